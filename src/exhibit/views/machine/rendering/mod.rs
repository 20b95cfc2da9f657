//! How the P-7 reaches the screen.

mod backdrop;
pub mod camera;
mod hotspots;
mod imprint;
mod materials;
mod movement;
mod scene;
pub mod shots;
mod still;

use bevy::prelude::*;
use bevy::render::RenderApp;

pub fn plugin(app: &mut App) {
    app.add_plugins(camera::plugin);
    // The rest needs a GPU.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins((
            materials::plugin,
            scene::plugin,
            backdrop::plugin,
            movement::plugin,
            imprint::plugin,
            still::plugin,
        ));
    }
}
