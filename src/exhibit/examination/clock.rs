//! The exhibit's time.

use bevy::prelude::*;
use bevy::time::TimeSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(First, tick.after(TimeSystems));
}

/// Real time in `f64`. Bevy's virtual time falls behind the sound on slow frames, and an `f32`
/// steps visibly after a week.
#[derive(Resource)]
pub struct Clock {
    pub seconds: f64,
    /// Since the last frame. It is long after a nap, so nothing may assume it small.
    pub delta_seconds: f64,
    /// Exhibit seconds to a real one. Only the soak benchmark changes it.
    pub speed: f64,
    /// Since launch, whatever the speed.
    pub real_seconds: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            seconds: 0.0,
            delta_seconds: 0.0,
            speed: 1.0,
            real_seconds: 0.0,
        }
    }
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    clock.delta_seconds = time.delta_secs_f64() * clock.speed;
    clock.seconds += clock.delta_seconds;
    clock.real_seconds = time.elapsed_secs_f64();
}
