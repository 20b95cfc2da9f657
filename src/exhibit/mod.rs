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
fn plugin(options: Options) -> impl Fn(&mut App) {
    move |app| {
        app.insert_resource(options.clone()).add_plugins((
            workarounds::plugin,
            examination::plugin,
            display::plugin,
            views::plugin,
            input::plugin,
        ));
    }
}
