//! The resources that say what is running. Commands change them, and the views only read.

pub mod chair;
mod clock;
mod command;
mod desk;
mod entry;
mod export;
mod knobs;
mod navigation;
mod notice;
mod paper;
mod preferences;
mod venue;
mod viewpoint;

use bevy::prelude::*;

pub use clock::Clock;
pub use command::Command;
pub use desk::{Desk, Test, timeline};
pub use entry::Entry;
pub use export::Export;
pub use knobs::{KnobId, Knobs};
pub use navigation::{Mode, Navigation, Page};
pub use notice::Notice;
pub use paper::Paper;
pub use preferences::Preferences;
pub use venue::{Venue, Words};
pub use viewpoint::Viewpoint;

pub fn plugin(app: &mut App) {
    app.add_message::<Command>()
        .add_message::<Export>()
        .init_resource::<Paper>()
        .add_plugins((
            clock::plugin,
            entry::plugin,
            desk::plugin,
            chair::plugin,
            knobs::plugin,
            navigation::plugin,
            notice::plugin,
            preferences::plugin,
            viewpoint::plugin,
        ));
}
