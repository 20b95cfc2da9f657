//! How the kiosk is doing, for the staff screen and the status file.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::sound::Speaker;
use crate::content::filter::has_patterns;
use crate::exhibit::display::GraphicsAdapter;
use crate::exhibit::examination::unattended::{Health, KioskVisits};
use crate::exhibit::examination::{Clock, Venue};
use crate::kiosk::Incident;
use crate::sensors::SensorChoice;

/// A write that failed is tried each minute, so one that has not failed for this long has worked.
const RETRIED_SECONDS: f64 = 90.0;

#[derive(SystemParam)]
pub struct Checkup<'w> {
    pub health: Res<'w, Health>,
    pub visits: Res<'w, KioskVisits>,
    pub adapter: Res<'w, GraphicsAdapter>,
    pub speaker: Res<'w, Speaker>,
    pub clock: Res<'w, Clock>,
    pub venue: Res<'w, Venue>,
}

/// Something that needs staff. Its name in the status file is part of that format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    SettingsMistakes,
    SoftwareRendering,
    NoSoundDevice,
    SensorMissing,
    SensorFault,
    FileNotWritten,
}

impl Checkup<'_> {
    /// The codes of those on offer that the word filter does not know. No repair would end that, so it is no `Warning`.
    pub fn unfiltered_languages(&self) -> impl Iterator<Item = &str> {
        let offered = self.venue.offered.iter();
        offered
            .map(|&place| self.venue.languages[place].strings.language_tag())
            .filter(|code| self.venue.filter.is_some() && !has_patterns(code))
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let chair_is_on = self.venue.settings().chair.enabled;
        let is_unplugged = match self.venue.chair.sensor.as_ref().filter(|_| chair_is_on) {
            Some(SensorChoice::Port(name)) => {
                name.starts_with('/') && !std::path::Path::new(name).exists()
            }
            Some(SensorChoice::File(path)) => !path.exists(),
            _ => false,
        };
        let cannot_write = self.health.logbook.newest_first().any(|entry| {
            matches!(entry.incident, Incident::NotWritten(_))
                && self.clock.seconds - entry.last_seconds < RETRIED_SECONDS
        });
        let lacks_sound =
            self.venue.settings().volume_percent > 0 && self.speaker.opening().is_none();
        let is_faulty = !is_unplugged && self.health.sensor_fault.is_some();
        let all = [
            (
                Warning::SettingsMistakes,
                !self.venue.setup.problems.is_empty(),
            ),
            (Warning::SoftwareRendering, self.adapter.is_software),
            (Warning::NoSoundDevice, lacks_sound),
            (Warning::SensorMissing, is_unplugged),
            (Warning::SensorFault, is_faulty),
            (Warning::FileNotWritten, cannot_write),
        ];
        all.into_iter()
            .filter_map(|(warning, is_so)| is_so.then_some(warning))
            .collect()
    }
}
