//! All that belongs to one visitor. A reset builds it afresh, so it cannot miss a field.

use std::sync::Arc;

use bevy::prelude::*;

use super::unattended::KioskVisits;
use super::{
    ClaimField, Clock, Command, Desk, FrameStep, KnobId, Knobs, Notice, Test, Translation, Venue,
    Viewpoint,
};
use crate::chair::{Action, ChairVisit, Sitting};
use crate::content::strings::Strings;
use crate::examiner::{ExaminerGame, NOTCHES};
use crate::kiosk::Mode;

const NOTICE_SECONDS: f64 = 8.0;

pub fn plugin(app: &mut App) {
    let visitor = Visitor::new(app.world().resource(), 0);
    app.insert_resource(visitor).add_systems(
        Update,
        (
            obey.in_set(FrameStep::Obey),
            advance.in_set(FrameStep::Advance),
        ),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    HowItWorks,
    Scoring,
    LookInside,
    /// The choice among three languages or more.
    Languages,
    /// All else that can be done with a verdict.
    More,
    /// The model behind Be the examiner.
    ExaminerDetails,
    Science,
    /// The figures behind the Chair's results.
    Details,
    /// Each try of Move the needle.
    Charts,
    /// The QR code that opens the Chair.
    OnYourPhone,
    /// The kiosk's QR code.
    TakeHome,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    pub muted: bool,
    /// Stops all that moves by itself: the resting baseline, the view's drift and the flourishes.
    pub motion_paused: bool,
    pub reach_low: bool,
}

/// How far the visitor has got with a question about a file.
#[derive(Clone, Default)]
pub enum FileAnswer {
    #[default]
    NotBegun,
    /// What has been typed on the keypad.
    Rate(String),
    /// The column is chosen, and what it holds is not.
    Column(usize),
}

#[derive(Resource)]
pub struct Visitor {
    /// Counts the visitors, so that a view can drop what it remembers of the last one.
    pub number: u32,
    /// A place among the venue's languages.
    pub language: usize,
    pub mode: Mode,
    pub page: Option<Page>,
    /// The part of the machine whose card is open, by its place among the hotspots.
    pub part: Option<usize>,
    pub field: ClaimField,
    pub desk: Desk,
    pub examiner: ExaminerGame,
    pub chair: ChairVisit,
    pub file_answer: FileAnswer,
    pub knobs: Knobs,
    pub viewpoint: Viewpoint,
    pub preferences: Preferences,
    /// With the seconds that it has left.
    pub notice: Option<(Notice, f64)>,
    view_rested_seconds: f64,
}

impl Visitor {
    fn new(venue: &Venue, number: u32) -> Self {
        Self {
            number,
            language: venue.offered[0],
            mode: Mode::Desk,
            page: None,
            part: None,
            field: ClaimField::default(),
            desk: Desk::new(&venue.languages[venue.offered[0]].standing),
            examiner: ExaminerGame::new(fastrand::u32(..)),
            chair: ChairVisit::new(venue.chair.clone(), fastrand::u32(..)),
            file_answer: FileAnswer::NotBegun,
            knobs: Knobs::new(venue.volume()),
            viewpoint: Viewpoint::default(),
            preferences: venue.preferences,
            notice: None,
            view_rested_seconds: 0.0,
        }
    }

    /// Whether something of theirs will change on screen with no help from them.
    pub fn is_in_motion(&self) -> bool {
        let drifts = self.viewpoint != Viewpoint::default() && !self.preferences.motion_paused;
        let is_wired = self.chair.sitting().is_some_and(Sitting::is_open);
        let plays = match self.mode {
            Mode::Desk => self.desk.test.as_ref().is_some_and(Test::is_in_motion),
            Mode::Examiner => self.examiner.is_in_motion(),
            Mode::Chair => false,
        };
        drifts || is_wired || plays || self.chair.hosting.is_writing() || self.notice.is_some()
    }

    /// Where a knob points, from 0 to 1. Be the examiner borrows one, and gives it back as it was.
    pub fn knob_setting(&self, knob: KnobId) -> f32 {
        if knob == KnobId::JUMPINESS && self.mode == Mode::Examiner && self.examiner.has_knob() {
            f32::from(self.examiner.notch()) / f32::from(NOTCHES)
        } else {
            self.knobs.get(knob)
        }
    }

    fn obey(&mut self, command: &Command, venue: &Venue) {
        let strings = &venue.languages[self.language].strings;
        match command {
            Command::Type(text) => {
                self.field.set(text);
                self.field.is_beside_test = !text.is_empty() && self.desk.test.is_some();
            }
            Command::Keyboard(open) => self.field.has_keyboard = *open,
            Command::SwitchKeys(switches) => self.field.switches = *switches,
            // The second half of a double press finds the field empty, and its claim running.
            Command::Submit if self.desk.test.is_some() && self.field.text.is_empty() => {}
            Command::Submit => {
                self.switch(Mode::Desk, strings);
                if let Some(claim) = self.field.submit(venue.filter.as_ref()) {
                    self.obey(&Command::Examine(claim), venue);
                }
            }
            Command::Examine(claim) => {
                self.desk.board.put_on_top(claim.clone());
                self.obey(&Command::Run(claim.clone()), venue);
            }
            Command::Run(claim) => {
                self.switch(Mode::Desk, strings);
                self.knobs.turn(KnobId::Wind, 1.0);
                self.field.is_beside_test = false;
                self.desk.start(claim.clone(), strings);
            }
            Command::LayTile { .. } | Command::ExamineTiles | Command::SwapTile(_) => {
                self.work_tiles(command, venue);
            }
            Command::NextClaim => {
                self.desk.test = None;
                self.switch(Mode::Desk, strings);
            }
            Command::Switch(mode) => self.switch(*mode, strings),
            Command::Show(page) => (self.page, self.part) = (*page, None),
            Command::Explain(part) => self.part = *part,
            Command::Turn(knob, to) => {
                self.knobs.turn(*knob, *to);
                // A visitor who came close to work a knob is still using the view.
                self.view_rested_seconds = 0.0;
            }
            Command::Look(by) => {
                self.viewpoint.shift(*by);
                self.view_rested_seconds = 0.0;
            }
            Command::LookFrom(place) => {
                self.viewpoint = Viewpoint::default();
                self.obey(&Command::Look(*place), venue);
            }
            Command::Mute(muted) => self.preferences.muted = *muted,
            Command::PauseMotion(paused) => self.preferences.motion_paused = *paused,
            Command::ReachLow(low) => self.preferences.reach_low = *low,
            Command::Speak(language) => {
                if let Some(translation) = venue.languages.get(*language) {
                    self.desk.translate(translation);
                    self.language = *language;
                }
            }
            Command::Tell(notice) => self.notice = Some((notice.clone(), NOTICE_SECONDS)),
            Command::SaveSheet | Command::CopySheet => {
                self.notice = Some((Notice::new("overlay.save.working"), NOTICE_SECONDS));
            }
            Command::Chair(action) => {
                self.file_answer = FileAnswer::NotBegun;
                self.chair.act(action.clone(), strings);
            }
            Command::Answer(answer) => self.file_answer = answer.clone(),
            Command::Examiner(action) => self.examiner.act(*action),
            Command::Reset => *self = Self::new(venue, self.number.wrapping_add(1)),
            // These change nothing of the visitor's.
            Command::SaveRecording
            | Command::PickRecording
            | Command::CopyLink
            | Command::Supply(_)
            | Command::Present
            | Command::Staff(_)
            | Command::Report(_) => {}
        }
    }

    fn work_tiles(&mut self, command: &Command, venue: &Venue) -> Option<()> {
        let Translation { tiles, strings, .. } = &venue.languages[self.language];
        let tiles = tiles.as_ref()?;
        match *command {
            Command::LayTile { slot, word } => {
                tiles.rack(0).get(slot)?.get(word)?;
                self.desk.tiles[slot] = word;
            }
            Command::SwapTile(slot) => {
                self.desk.test.as_ref().filter(|test| test.is_from_tiles)?;
                tiles.rack(0).get(slot)?;
                self.desk.tiles = tiles.swapped(self.desk.tiles, slot);
                self.knobs.turn(KnobId::Wind, 1.0);
                (self.desk).change_claim(tiles.claim(self.desk.tiles)?, strings);
            }
            _ => {
                self.obey(&Command::Examine(tiles.claim(self.desk.tiles)?), venue);
                self.desk.test.as_mut()?.is_from_tiles = true;
            }
        }
        Some(())
    }

    /// For when staff change the edition in the middle of a visit.
    pub(super) fn clear_desk(&mut self, venue: &Venue) {
        self.desk = Desk {
            // The kiosk's figures follow this count.
            tests_started: self.desk.tests_started,
            ..Desk::new(&venue.languages[self.language].standing)
        };
        self.field = ClaimField::default();
    }

    fn switch(&mut self, mode: Mode, strings: &Strings) {
        if mode == Mode::Examiner && self.mode != mode {
            self.examiner.enter();
        }
        self.mode = mode;
        (self.page, self.part, self.notice, self.viewpoint) = default();
        if mode != Mode::Chair {
            self.chair.act_unasked(Action::Unhook, strings);
        }
    }
}

fn obey(
    mut commands: MessageReader<Command>,
    mut visitor: ResMut<Visitor>,
    mut visits: Option<ResMut<KioskVisits>>,
    (mut venue, clock): (ResMut<Venue>, Res<Clock>),
) {
    for command in commands.read() {
        if let Command::Supply(supply) = command {
            let before = venue.languages[visitor.language].strings.clone();
            venue.receive(supply);
            // The visitor may have chosen a language that had yet to come.
            if !Arc::ptr_eq(&before, &venue.languages[visitor.language].strings) {
                let again = Command::Speak(visitor.language);
                visitor.obey(&again, &venue);
            }
        }
        if let Some(visits) = &mut visits {
            // A visit is counted before the reset clears it.
            if matches!(command, Command::Reset) {
                visits.end_visit(&visitor, &venue);
            } else if matches!(command, Command::Present) && visits.touch(clock.seconds) {
                visitor.obey(&Command::Reset, &venue);
                visitor.obey(&Command::Switch(venue.settings().opens_on), &venue);
            }
        }
        visitor.obey(command, &venue);
    }
}

pub(super) fn advance(mut visitor: ResMut<Visitor>, venue: Res<Venue>, clock: Res<Clock>) {
    let (visitor, seconds) = (&mut *visitor, clock.delta_seconds);
    visitor
        .chair
        .advance(seconds, &venue.languages[visitor.language].strings);
    match visitor.mode {
        Mode::Desk => visitor.desk.advance(seconds),
        Mode::Examiner => visitor.examiner.advance(seconds),
        Mode::Chair => {}
    }
    visitor.view_rested_seconds += seconds;
    if !visitor.preferences.motion_paused {
        visitor
            .viewpoint
            .drift_home(visitor.view_rested_seconds, seconds);
    }
    visitor.notice.take_if(|(_, left)| {
        *left -= seconds;
        *left < 0.0
    });
}
