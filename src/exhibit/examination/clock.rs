//! The exhibit's time.

use bevy::prelude::*;
use bevy::time::TimeSystems;

use crate::base::moment::Moment;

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
    /// Since the last frame. It is long after a nap, so nothing may assume it small.
    pub delta_seconds: f64,
    /// For pairing presses.
    pub moment: Moment,
    /// Over the last second or so.
    pub frames_per_second: f64,
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    (clock.seconds, clock.delta_seconds) = (time.elapsed_secs_f64(), time.delta_secs_f64());
    clock.moment = clock.moment.next_at(clock.seconds);
    clock.frames_per_second =
        (clock.frames_per_second * (1.0 - clock.delta_seconds) + 1.0).max(0.0);
}
