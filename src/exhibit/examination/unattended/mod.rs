//! What a kiosk keeps from visitor to visitor. Only a kiosk has these resources.

mod attract;
#[cfg(not(target_arch = "wasm32"))]
mod filing;
mod health;
mod staff;
mod visits;

use bevy::prelude::*;

pub use attract::{Attract, CLAIM_SECONDS, SHOT_SECONDS};
#[cfg(not(target_arch = "wasm32"))]
pub use filing::{Filing, is_filing_due};
pub use health::Health;
pub use staff::{SettingChanged, StaffAction, StaffDoor, StaffScreen};
pub use visits::KioskVisits;

use super::{FrameStep, Options, visitor};
use crate::kiosk::Incident;

pub fn plugin(app: &mut App) {
    let options = app.world().resource::<Options>();
    let Some(setup) = &options.kiosk else {
        return;
    };
    let (mut health, mut visits) = (Health::default(), KioskVisits::default());
    for problem in &setup.problems {
        health.note(Incident::Settings(problem.clone()), 0.0);
    }
    // Whoever asked for a claim at launch is the first visitor.
    if options.claim.is_some() {
        visits.touch(0.0);
    }
    let advance = visits::advance.after(visitor::advance);
    app.insert_resource(health)
        .insert_resource(visits)
        .init_resource::<Attract>()
        .init_resource::<StaffDoor>()
        .add_message::<SettingChanged>()
        .add_systems(Update, staff::obey.in_set(FrameStep::Obey))
        .add_systems(Update, advance.in_set(FrameStep::Advance))
        .add_systems(Update, health::watch_sensor.in_set(FrameStep::Measure));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(filing::plugin);
}
