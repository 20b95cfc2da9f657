//! All the exhibit's state. Commands and the passing of time change it, and nothing else does.

mod clock;
mod command;
mod desk;
mod field;
mod frame_step;
mod knobs;
mod notice;
mod options;
mod paper;
mod stamping;
mod supply;
pub mod unattended;
mod venue;
mod viewpoint;
mod visitor;

use bevy::prelude::*;

pub use crate::kiosk::Mode;
pub use clock::Clock;
pub use command::{Command, CopiedSheet, Export};
pub use desk::{Act, Desk, Test, timeline};
pub use field::{ClaimField, KeySwitches};
pub use frame_step::FrameStep;
pub use knobs::{KnobId, Knobs};
pub use notice::Notice;
pub use options::{GraphicsQuality, Options};
pub use paper::Paper;
pub use stamping::{StampFace, Stamping};
pub use supply::Supply;
pub use venue::{Translation, Typing, Venue, Words};
pub use viewpoint::Viewpoint;
pub use visitor::{FileAnswer, Page, Visitor};

pub fn plugin(app: &mut App) {
    app.add_message::<Command>()
        .add_message::<Export>()
        .add_message::<CopiedSheet>()
        .add_plugins((
            frame_step::plugin,
            clock::plugin,
            venue::plugin,
            unattended::plugin,
            visitor::plugin,
            paper::plugin,
        ));
}
