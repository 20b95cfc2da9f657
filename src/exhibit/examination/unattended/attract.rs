//! The attract loop: one shot for each standing claim, and no two shots alike.

use std::f64::consts::TAU;

use bevy::prelude::*;

use crate::exhibit::examination::{GraphicsQuality, timeline};

/// Each shot opens on the whole machine, at rest.
const OPENING_SECONDS: f64 = 4.0;
/// A test, and time to read its verdict.
pub const CLAIM_SECONDS: f64 = timeline::OVER + 2.0;
pub const SHOT_SECONDS: f64 = OPENING_SECONDS + CLAIM_SECONDS;
/// The lamp goes down for this long before a cut, and comes up for as long after it.
const FADE_SECONDS: f64 = 0.7;

#[derive(Resource, Default)]
pub struct Attract {
    /// Counts the shots since launch.
    pub shot: u64,
    /// How far into the shot, or `None` during a visit.
    seconds: Option<f64>,
}

impl Attract {
    pub(super) fn advance(&mut self, is_running: bool, delta_seconds: f64) {
        let later = self.seconds.map(|seconds| seconds + delta_seconds);
        let same_shot = later.filter(|&seconds| seconds < SHOT_SECONDS);
        self.shot += u64::from(is_running && same_shot.is_none());
        self.seconds = is_running.then(|| same_shot.unwrap_or(0.0));
    }

    pub fn is_running(&self) -> bool {
        self.seconds.is_some()
    }

    pub fn has_opened(&self) -> bool {
        self.seconds
            .is_some_and(|seconds| seconds >= OPENING_SECONDS)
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

    /// A moving view is slow and soft at low quality, so there each shot is a still from a new angle.
    pub fn viewpoint(&self, moving: bool, quality: GraphicsQuality) -> Vec3 {
        let seconds = self.loop_seconds(moving && quality == GraphicsQuality::High);
        Vec3::new(0.3 * swing(seconds, 67.0), 0.3 * swing(seconds, 97.0), 0.0)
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
