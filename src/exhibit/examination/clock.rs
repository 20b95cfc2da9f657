//! The exhibit's time.

use bevy::prelude::*;
use bevy::time::TimeSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(First, tick.after(TimeSystems));
}

/// Real time in `f64`. Bevy's virtual time falls behind the sound on slow frames, and an `f32`
/// steps visibly after a week.
#[derive(Resource, Default)]
pub struct Clock {
    /// Since launch.
    pub seconds: f64,
    /// Since the last frame, or 0 if the app stood idle in between. So whatever a press begins after
    /// a long wait begins at its start.
    pub delta_seconds: f64,
    /// Set at the end of a frame after which nothing moves, and so no frame is due.
    pub is_idle: bool,
    /// Over the last second or so.
    pub frames_per_second: f64,
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    let delta_seconds = time.delta_secs_f64();
    clock.seconds = time.elapsed_secs_f64();
    clock.delta_seconds = if clock.is_idle { 0.0 } else { delta_seconds };
    clock.frames_per_second = (clock.frames_per_second * (1.0 - delta_seconds) + 1.0).max(0.0);
}
