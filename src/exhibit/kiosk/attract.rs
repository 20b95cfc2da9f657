//! The attract loop: one shot for each standing claim, and no two shots alike.

use std::f64::consts::TAU;

use bevy::prelude::*;

use super::{Turn, Visits};
use crate::exhibit::Quality;
use crate::exhibit::examination::{Clock, Command, Preferences, Venue, Viewpoint, timeline};
use crate::exhibit::layout::Poster;
use crate::exhibit::ready::Ready;
use crate::kiosk::Phase;

const SHOT_SECONDS: f64 = timeline::OVER + 4.5;
/// The lamp goes down for this long before a cut, and comes up for as long after it.
const FADE_SECONDS: f64 = 0.7;

/// A moving view is slow and soft at low quality, so there it comes to rest this far into a shot.
const GLIDE_SECONDS: f64 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Attract>()
        .add_systems(Update, direct.in_set(Turn::Attract));
}

#[derive(Resource, Default)]
pub struct Attract {
    /// Counts the shots since launch.
    shot: u64,
    /// How far into the shot, or `None` during a visit.
    seconds: Option<f64>,
}

impl Attract {
    pub fn is_running(&self) -> bool {
        self.seconds.is_some()
    }

    /// From 0 when lit to 1 at a cut.
    pub fn darkness(&self) -> f32 {
        let to_cut = self
            .seconds
            .map_or(FADE_SECONDS, |seconds| seconds.min(SHOT_SECONDS - seconds));
        (1.0 - to_cut / FADE_SECONDS).clamp(0.0, 1.0) as f32
    }

    /// Where things stand in the room that they have, from −1 to 1 each way.
    pub fn wander(&self, moving: bool) -> Vec2 {
        let seconds = self.loop_seconds(moving);
        Vec2::new(swing(seconds, 101.0), swing(seconds, 83.0))
    }

    fn viewpoint(&self, moving: bool, quality: Quality) -> Vec3 {
        let mut seconds = self.loop_seconds(moving);
        if moving && quality == Quality::Low {
            let glided = self.seconds.unwrap_or(0.0).min(GLIDE_SECONDS);
            seconds = self.loop_seconds(false) + glided * (2.0 - glided / GLIDE_SECONDS);
        }
        Vec3::new(
            0.7 * swing(seconds, 67.0),
            0.6 * swing(seconds, 97.0),
            0.11 + 0.11 * swing(seconds, 149.0),
        )
    }

    /// With the motion paused it advances only at the cuts, which is enough to spare the screen.
    fn loop_seconds(&self, moving: bool) -> f64 {
        self.shot as f64 * SHOT_SECONDS + self.seconds.filter(|_| moving).unwrap_or(0.0)
    }
}

/// The periods in use are primes, so that the picture does not come round with the claims.
fn swing(seconds: f64, period_seconds: f64) -> f32 {
    (TAU * (seconds / period_seconds).fract()).sin() as f32
}

fn direct(
    mut attract: ResMut<Attract>,
    mut poster: ResMut<Poster>,
    mut commands: MessageWriter<Command>,
    (visits, venue, ready, quality): (Res<Visits>, Res<Venue>, Res<Ready>, Res<Quality>),
    (clock, viewpoint, preferences): (Res<Clock>, Res<Viewpoint>, Res<Preferences>),
) {
    if visits.phase != Phase::Attract {
        (attract.seconds, *poster) = (None, Poster::Off);
        return;
    }
    // The first frames are slow, and would eat the first shot.
    let step = if ready.is_shown() {
        clock.delta_seconds
    } else {
        0.0
    };
    let is_first_frame = attract.seconds.is_none();
    attract.seconds = attract
        .seconds
        .map(|seconds| seconds + step)
        .filter(|&seconds| seconds < SHOT_SECONDS);
    if attract.seconds.is_none() {
        attract.seconds = Some(0.0);
        let turn = attract.shot as usize % venue.standing.len().max(1);
        commands.write_batch(venue.standing.get(turn).cloned().map(Command::Run));
        attract.shot += 1;
    }
    *poster = if attract.shot.is_multiple_of(2) {
        Poster::WordsFirst
    } else {
        Poster::MachineFirst
    };
    // A reset has just been sent, and will put the view home before this moves it.
    let from = if is_first_frame {
        Viewpoint::default()
    } else {
        *viewpoint
    };
    let from = Vec3::new(from.yaw, from.pitch, from.closeness);
    commands.write(Command::Look(
        attract.viewpoint(!preferences.motion_paused, *quality) - from,
    ));
}
