//! The P-7 and its room.
//!
//! `modelling` holds the tools, `parts` what is made with them and how it moves, and `rendering` the way
//! it reaches the screen: all that stands still is drawn once, and only the mechanism every frame.

mod modelling;
mod parts;
mod rendering;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use {modelling::BakedLight, parts::model, rendering::shots::CameraPose};

pub fn plugin(app: &mut App) {
    app.add_plugins((parts::plugin, rendering::plugin));
}
