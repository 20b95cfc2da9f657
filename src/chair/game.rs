//! What every game has to work with, and what a sitting asks of one.

use std::ops::Range;

use super::hookup::Hookup;
use super::hosting::Dealer;
use super::{CardOutcome, Ending, Holding, Label, NeedleResult, Step};
use crate::base::random::Mulberry32;
use crate::signal::{Baseline, Mark, MarkKind, ScoredWindow};

/// The wired sitter, and the record that outlasts each game.
pub struct Seat {
    pub hookup: Hookup,
    pub baseline: Option<Baseline>,
    /// All that has been scored, in time order.
    pub windows: Vec<ScoredWindow<Label>>,
    /// Each finished round of cards, played here or in the recording.
    pub card_rounds: Vec<CardOutcome>,
    pub random: Mulberry32,
    /// A signal has come back after a while away, and nobody has said whose it is.
    pub may_be_someone_new: bool,
}

impl Seat {
    /// Whether something may be put to the sitter.
    pub fn is_ready(&self) -> bool {
        self.hookup.live.is_ready() && !self.may_be_someone_new
    }

    pub fn score(&self, seconds: f64, kind: MarkKind, label: Label) -> ScoredWindow<Label> {
        let mark = Mark {
            seconds,
            kind,
            label,
        };
        ScoredWindow::of_mark(mark, &self.hookup.pipeline, self.baseline.as_ref())
    }

    /// Each try of Move the needle, in time order.
    pub fn tries(&self) -> impl Iterator<Item = NeedleResult<'_>> {
        self.windows.iter().filter_map(NeedleResult::of)
    }
}

/// What a game is doing. The camera, the clock and the kiosk's timer all follow from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    /// Watching the signal come in.
    Watching,
    /// Running by the clock.
    Measuring(StepProgress),
    /// Running by a recording's clock, whose length may not be known yet.
    Replaying(Option<StepProgress>),
    /// Waiting for a press, with the sitter still wired.
    Waiting,
    /// Showing what it found, for which it needs no sensor.
    Reporting,
}

/// A game's answer to the one question that is asked of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub activity: Activity,
    /// What would be lost if it were given up now. What is on the [`Seat`]'s record for good is safe.
    pub at_stake: Option<Holding>,
}

impl Activity {
    pub(super) fn with_nothing_at_stake(self) -> Standing {
        Standing {
            activity: self,
            at_stake: None,
        }
    }
}

/// How far a long step has got, on the sensor's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepProgress {
    /// From 0 to 1.
    pub done: f32,
    pub left_seconds: f64,
}

impl StepProgress {
    pub(super) fn of(seconds: Range<f64>, now_seconds: f64) -> Self {
        let whole_seconds = seconds.end - seconds.start;
        let left_seconds = (seconds.end - now_seconds).min(whole_seconds).max(0.0);
        Self {
            done: (1.0 - left_seconds / whole_seconds.max(f64::MIN_POSITIVE)) as f32,
            left_seconds,
        }
    }
}

/// What becomes of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoesOn,
    /// It is finished or given up.
    Closed,
}

/// Calibration and a replay are played by the same rules as the games.
pub trait Game {
    fn step(&self) -> Step<'_>;

    fn standing(&self, seat: &Seat) -> Standing;

    /// Called as time passes.
    fn watch(&mut self, seat: &mut Seat) -> Flow;

    /// Back or Cancel. It may drop only what [`Standing::at_stake`] names, which has been agreed to.
    fn back(&mut self, _seat: &mut Seat, _dealer: Dealer) -> Flow {
        Flow::Closed
    }

    /// The sensor has closed for good, and nobody was asked, so whatever can be kept is.
    fn finish(&mut self, _ending: Ending, _seat: &mut Seat) -> Flow {
        Flow::Closed
    }

    /// At [`Step::Spoilt`]: to put the question or the card again, or go on without it.
    fn after_spoilt(&mut self, _asks_again: bool, _seat: &mut Seat) -> Flow {
        Flow::GoesOn
    }

    /// The key of what the examiner says at one of its own steps.
    fn spoken_key(&self, _seat: &Seat) -> Option<&'static str> {
        None
    }

    /// Where in the record its own windows begin.
    fn first_window(&self) -> usize {
        0
    }
}

/// A game's own actions.
pub trait Playable: Sized {
    type Action;

    /// `None` unless the action begins this game, and it can be played now.
    fn begun_by(action: Self::Action, seat: &mut Seat) -> Option<Self>;

    /// An action that does not belong to the step at hand is ignored.
    fn act(&mut self, _action: Self::Action, _seat: &mut Seat, _dealer: Dealer) -> Flow {
        Flow::GoesOn
    }
}
