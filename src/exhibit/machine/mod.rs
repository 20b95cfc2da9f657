//! The P-7 and its room.

use bevy::prelude::*;

use super::stage::WindowCamera;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Camera2d,
            Camera {
                clear_color: Color::srgb(0.09, 0.06, 0.04).into(),
                ..default()
            },
            Msaa::Off,
            WindowCamera,
        ));
    });
}
