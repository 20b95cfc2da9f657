//! Where the visitor looks from.

use bevy::prelude::*;

use super::{Clock, Command, Preferences};
use crate::exhibit::Step;
use crate::exhibit::awake::Awake;

/// How long a view is held before it drifts home.
const HELD_SECONDS: f64 = 5.0;
/// The time in which the drift closes two thirds of the way.
const DRIFT_SECONDS: f64 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_systems(Update, obey.in_set(Step::Obey));
}

/// All zero at home.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    /// From −1 to 1.
    pub yaw: f32,
    /// From −1 to 1.
    pub pitch: f32,
    /// From 0 to 1.
    pub closeness: f32,
}

fn obey(
    mut commands: MessageReader<Command>,
    mut viewpoint: ResMut<Viewpoint>,
    mut held_until: Local<f64>,
    mut awake: ResMut<Awake>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
) {
    let mut view = Vec3::new(viewpoint.yaw, viewpoint.pitch, viewpoint.closeness);
    for command in commands.read() {
        match *command {
            Command::Look(by) if by.is_finite() => {
                view = (view + by).clamp(Vec3::new(-1.0, -1.0, 0.0), Vec3::ONE);
                *held_until = clock.seconds + HELD_SECONDS;
            }
            // A visitor who came close to work a knob is still using the view.
            Command::Turn(..) => *held_until = clock.seconds + HELD_SECONDS,
            Command::Reset => view = Vec3::ZERO,
            _ => {}
        }
    }
    if view != Vec3::ZERO && !preferences.motion_paused {
        awake.keep_drawing();
        let drifted_seconds = clock.seconds - *held_until;
        if drifted_seconds > 0.0 {
            let eased_in = (drifted_seconds / DRIFT_SECONDS).min(1.0);
            view *= (-eased_in * clock.delta_seconds / DRIFT_SECONDS).exp() as f32;
            if view.length() < 0.003 {
                view = Vec3::ZERO;
            }
        }
    }
    viewpoint.set_if_neq(Viewpoint {
        yaw: view.x,
        pitch: view.y,
        closeness: view.z,
    });
}
