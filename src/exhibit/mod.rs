//! The exhibit: all of Bevy.
//!
//! Data goes one way. `input` and the platform send `Command`s, `examination` obeys them, and the
//! `views` only read what it holds.

#[cfg(not(target_arch = "wasm32"))]
pub mod bench;
mod display;
mod examination;
mod input;
mod platform;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod tour;
mod views;
mod workarounds;

use bevy::prelude::*;

pub use examination::{GraphicsQuality, Options};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::native::{open, render_sheet};
#[cfg(target_arch = "wasm32")]
pub use platform::web::run_in_page;

/// The whole exhibit, on top of the engine's plugins.
fn add_to(app: &mut App, options: Options) {
    app.insert_resource(options).add_plugins((
        workarounds::plugin,
        examination::plugin,
        display::plugin,
        views::plugin,
        input::plugin,
    ));
}
