//! The one message through which touch, keys, the page and the kiosk's timer act.

use bevy::prelude::*;

use super::chair::ChairAction;
use super::{KnobId, Mode, Page};
use crate::desk::Claim;
use crate::exhibit::kiosk::StaffAction;

/// It has no `Debug`, so that what a visitor types cannot reach a log.
#[derive(Message, Clone)]
pub enum Command {
    /// The claim field now holds this.
    Type(String),
    /// Examine what the field holds, or say why not.
    Submit,
    /// Run a claim that is on the board, leaving the rows where they are.
    Run(Claim),
    /// Save the Desk's finished chart.
    Save,
    /// Hand over the finished claim's link: copied in a browser, a QR code in the kiosk.
    ShareLink,
    Switch(Mode),
    /// Open a page, or close it.
    Show(Option<Page>),
    /// Set a knob, from 0 to 1.
    Turn(KnobId, f32),
    /// Move the viewpoint by this much yaw, pitch and closeness.
    Look(Vec3),
    Mute(bool),
    PauseMotion(bool),
    /// Bring the controls to the lower half of the screen.
    ReachLow(bool),
    /// Show a passing message.
    Tell(String),
    Chair(ChairAction),
    /// Someone has touched the kiosk.
    Present,
    Staff(StaffAction),
    /// End the visit, and clear every trace of the visitor.
    Reset,
}
