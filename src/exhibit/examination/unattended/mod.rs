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
pub use health::{Health, SensorTest};
pub use staff::{SettingChanged, StaffAction, StaffDoor, StaffScreen};
pub use visits::KioskVisits;

use super::Options;
use crate::kiosk::Setup;

pub fn plugin(app: &mut App) {
    let Some(setup) = app.world().resource::<Options>().kiosk.clone() else {
        return;
    };
    app.insert_resource(Kiosk(setup)).add_plugins((
        health::plugin,
        staff::plugin,
        visits::plugin,
        attract::plugin,
        #[cfg(not(target_arch = "wasm32"))]
        filing::plugin,
    ));
}

/// What staff have set. Only its settings follow their changes: `Venue` has the edition in use.
#[derive(Resource, Deref, DerefMut)]
pub struct Kiosk(Setup);
