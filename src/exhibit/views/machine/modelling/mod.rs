//! The tools that the P-7 is made with. Lengths are millimetres, y is up and z points at the visitor.

mod atlas;
mod baking;
mod contour;
mod depth_map;
pub mod finish;
mod footprint;
mod model;
mod place;
mod prints;
mod shape;
mod solid;
mod textures;
mod wire;

#[cfg(any(target_arch = "wasm32", test))]
pub use baking::BakedLight;
pub use contour::Contour;
pub use finish::Finish;
pub use footprint::{Capsule, Footprint};
pub use model::Model;
pub use place::{Rotate, at, between, curve, evenly_spaced, length_of, spread};
pub use prints::Print;
pub use shape::Shape;
pub use solid::Solid;
pub use textures::{mipmapped, noise};
pub use wire::{Strand, Wires};
