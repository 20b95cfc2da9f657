//! How the kiosk is doing, for the staff screen and the system's log.

use bevy::prelude::*;

use super::Kiosk;
use crate::exhibit::Step;
use crate::exhibit::examination::Clock;
use crate::exhibit::ready::Ready;
use crate::exhibit::sound::Sound;

use crate::kiosk::{Incident, Logbook};

const RATE_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Health>()
        .add_systems(Update, measure.in_set(Step::Measure));
}

#[derive(Resource)]
pub struct Health {
    pub logbook: Logbook,
    pub uptime_seconds: f64,
    pub frames_per_second: f64,
    /// `None` until a sound has been offered to one.
    pub has_sound_device: Option<bool>,
    /// Each display's number, name and size.
    pub displays: Vec<String>,
}

impl FromWorld for Health {
    fn from_world(world: &mut World) -> Self {
        let mut health = Self {
            logbook: Logbook::default(),
            uptime_seconds: 0.0,
            frames_per_second: 0.0,
            has_sound_device: None,
            displays: Vec::new(),
        };
        for problem in &world.resource::<Kiosk>().problems {
            health.note(Incident::Settings(problem.clone()));
        }
        health
    }
}

impl Health {
    pub fn note(&mut self, incident: Incident) {
        warn!(target: "polygraph_desk", "{incident}");
        self.logbook.note(incident, self.uptime_seconds);
    }
}

fn measure(
    mut health: ResMut<Health>,
    mut last: Local<(f64, u32)>,
    clock: Res<Clock>,
    ready: Res<Ready>,
    sound: Res<Sound>,
) {
    health.has_sound_device = sound.has_device;
    health.uptime_seconds = clock.seconds;
    let (seconds, frames) = (clock.seconds - last.0, ready.rendered_frames());
    if seconds >= RATE_SECONDS {
        health.frames_per_second = f64::from(frames.wrapping_sub(last.1)) / seconds;
        *last = (clock.seconds, frames);
    }
}
