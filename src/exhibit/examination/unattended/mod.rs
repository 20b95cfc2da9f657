//! What a kiosk keeps from visitor to visitor. Only a kiosk has these resources.

mod attract;
#[cfg(not(target_arch = "wasm32"))]
mod filing;
mod health;
mod sensor_test;
mod staff;
mod visits;

use bevy::prelude::*;

pub use attract::Attract;
#[cfg(not(target_arch = "wasm32"))]
pub use attract::{CLAIM_SECONDS, SHOT_SECONDS};
#[cfg(not(target_arch = "wasm32"))]
pub use filing::{Filing, is_filing_due};
pub use health::Health;
pub use sensor_test::SensorTest;
pub use staff::{SettingChanged, StaffAction, StaffDoor, StaffScreen};
pub use visits::KioskVisits;

use super::Options;
use crate::content::Problem;
use crate::kiosk::{Settings, SettingsOrigin};

pub fn plugin(app: &mut App) {
    let Some(setup) = app.world().resource::<Options>().kiosk.clone() else {
        return;
    };
    app.insert_resource(Kiosk {
        settings: setup.settings,
        problems: setup.problems,
        origin: setup.origin,
    })
    .add_plugins((
        health::plugin,
        staff::plugin,
        sensor_test::plugin,
        visits::plugin,
        attract::plugin,
        #[cfg(not(target_arch = "wasm32"))]
        filing::plugin,
    ));
}

/// What staff have set.
#[derive(Resource)]
pub struct Kiosk {
    pub settings: Settings,
    pub problems: Vec<Problem>,
    pub origin: SettingsOrigin,
}
