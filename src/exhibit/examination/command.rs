//! The one message through which touch, keys, the page and the kiosk's timer act.

use bevy::prelude::*;

use super::unattended::StaffAction;
use super::{FileAnswer, KeySwitches, KnobId, Mode, Notice, Page, Supply};
use crate::chair::Action;
use crate::desk::Claim;
use crate::examiner::ExaminerAction;
use crate::kiosk::Incident;

/// It has no `Debug`, so that what a visitor types cannot reach a log.
#[derive(Message, Clone)]
pub enum Command {
    /// The claim field now holds this.
    Type(String),
    /// Examine what the field holds, or say why not.
    Submit,
    /// Open or close the kiosk's keyboard.
    Keyboard(bool),
    SwitchKeys(KeySwitches),
    /// Run a claim that is on the board, leaving the rows where they are.
    Run(Claim),
    /// Put a claim at the top of the board, and run it.
    Examine(Claim),
    /// Choose one of the words for a slot of the tiles' sentence.
    LayTile {
        slot: usize,
        word: usize,
    },
    ExamineTiles,
    /// Change one slot of the sentence that was examined, and stamp it again at once.
    SwapTile(usize),
    /// Put the test away, finished or not.
    NextClaim,
    /// Save the sheet of the finished test, or of the sitting.
    SaveSheet,
    /// Put the finished test's sheet on the clipboard.
    CopySheet,
    SaveRecording,
    /// Have the platform show its file picker, and open the recording that is chosen. Never in a kiosk.
    PickRecording,
    /// Copy the finished claim's link.
    CopyLink,
    Switch(Mode),
    /// Open a page, or close it.
    Show(Option<Page>),
    /// Open the card of a part of the machine, by its place among the hotspots, or close it.
    Explain(Option<usize>),
    /// Set a knob, from 0 to 1.
    Turn(KnobId, f32),
    /// Move the viewpoint by this much yaw, pitch and closeness.
    Look(Vec3),
    /// Put the viewpoint here.
    LookFrom(Vec3),
    Mute(bool),
    PauseMotion(bool),
    /// Bring the controls to the lower half of the screen.
    ReachLow(bool),
    /// Change to one of the venue's languages, by its place among them.
    Speak(usize),
    Tell(Notice),
    Supply(Supply),
    Chair(Action),
    /// Go part of the way to answering what the Chair asks about a file.
    Answer(FileAnswer),
    Examiner(ExaminerAction),
    /// Someone has touched the kiosk.
    Present,
    Staff(StaffAction),
    /// Put something in the kiosk's logbook.
    Report(Incident),
    /// End the visit, and clear every trace of the visitor.
    Reset,
}

impl<A: Into<Action>> From<A> for Command {
    fn from(action: A) -> Self {
        Self::Chair(action.into())
    }
}

impl From<ExaminerAction> for Command {
    fn from(action: ExaminerAction) -> Self {
        Self::Examiner(action)
    }
}

impl From<StaffAction> for Command {
    fn from(action: StaffAction) -> Self {
        Self::Staff(action)
    }
}

impl From<Page> for Command {
    fn from(page: Page) -> Self {
        Self::Show(Some(page))
    }
}

/// A file that the visitor asked for. The platform saves or downloads it, and tells them how that went.
#[derive(Message, Clone)]
pub struct Export {
    /// A bare name, made by the exhibit and never from what a visitor typed.
    pub file_name: String,
    pub bytes: Vec<u8>,
}

/// The pixels of a sheet that the visitor asked to copy.
#[derive(Message, Clone)]
pub struct CopiedSheet {
    pub rgba: Vec<u8>,
}
