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

use crate::exhibit::examination::FrameStep;

/// What needs no GPU.
pub fn plugin(app: &mut App) {
    app.init_resource::<camera::Framing>()
        .init_resource::<camera::UpcomingFramings>()
        .add_plugins(camera::plugin)
        .add_systems(
            Update,
            (camera::frame, hotspots::publish)
                .chain()
                .in_set(FrameStep::Show),
        );
}

pub fn drawing_plugin(app: &mut App) {
    app.add_plugins((
        materials::plugin,
        scene::plugin,
        backdrop::plugin,
        movement::plugin,
        imprint::plugin,
        still::plugin,
    ));
}
