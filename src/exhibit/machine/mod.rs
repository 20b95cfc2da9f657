//! The P-7 and its room.
//!
//! `workshop` holds the tools, `parts` what is made with them and how it moves, and `view` the way
//! it reaches the screen: all that stands still is drawn once, and only the mechanism every frame.

mod parts;
#[cfg(test)]
mod tests;
mod view;
mod workshop;

use bevy::prelude::*;
use bevy::render::RenderApp;

pub fn plugin(app: &mut App) {
    app.add_plugins((parts::plugin, view::plugin));
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(view::drawing_plugin);
    }
}
