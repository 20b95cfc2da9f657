//! What every game has to work with, and what a sitting asks of one.

use std::any::Any;
use std::ops::Range;

use super::hookup::Hookup;
use super::hosting::Dealer;
use super::turn::LEAD_IN_SECONDS;
use super::{CardOutcome, Ending, GameAction, Holding, Label, NeedleResult, Step, Turn};
use crate::base::random::Mulberry32;
use crate::signal::{Baseline, Mark, MarkKind, ScoredWindow};

/// The wired sitter, and the record that outlasts each game.
pub struct Seat {
    pub hookup: Hookup,
    pub baseline: Option<Baseline>,
    /// All that has been scored, in time order.
    pub windows: Vec<ScoredWindow<Label>>,
    /// Where among those the latest game's own begin.
    pub round_start: usize,
    /// Each finished round of cards, played here or in the recording.
    pub card_rounds: Vec<CardOutcome>,
    /// The question or card that a game is putting. The game waits until it is over.
    pub turn: Option<Turn>,
    pub random: Mulberry32,
    /// A signal has come back after a while away, and nobody has said whose it is.
    pub may_be_someone_new: bool,
}

impl Seat {
    /// Whether something may be put to the sitter.
    pub fn is_ready(&self) -> bool {
        self.hookup.live.is_ready() && !self.may_be_someone_new
    }

    /// Whether there is a signal to begin on, or else a sensor that can be asked for again.
    pub fn can_calibrate(&self) -> bool {
        self.baseline.is_none() && (self.hookup.live.is_heard() || !self.hookup.is_wired())
    }

    pub fn score(&self, seconds: f64, kind: MarkKind, label: Label) -> ScoredWindow<Label> {
        let mark = Mark {
            seconds,
            kind,
            label,
        };
        ScoredWindow::of_mark(mark, &self.hookup.pipeline, self.baseline.as_ref())
    }

    /// The windows of the game under way, or just played.
    pub fn round(&self) -> &[ScoredWindow<Label>] {
        &self.windows[self.round_start..]
    }

    /// Each try of Move the needle, in time order.
    pub fn tries(&self) -> Vec<NeedleResult<'_>> {
        self.windows.iter().filter_map(NeedleResult::of).collect()
    }
}

/// What a game is doing. The camera, the clock and the kiosk's timer all follow from it.
#[derive(Debug, PartialEq)]
pub enum Activity {
    /// Watching the signal come in.
    Watching,
    /// Running by the clock, through these seconds.
    Measuring(Range<f64>),
    /// Running by a recording's clock, whose length may not be known yet.
    Replaying(Option<f64>),
    /// Waiting for a press, with the sitter still wired.
    Waiting,
    /// Showing what it found, for which it needs no sensor.
    Reporting,
}

/// What becomes of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoesOn,
    /// It is finished or given up.
    Closed,
}

/// Calibration and a replay are played by the same rules as the games.
pub trait Game: Any + Send + Sync {
    /// Its own step, which is on show between turns.
    fn step(&self) -> Step<'_>;

    /// What it is doing at that step.
    fn activity(&self, seat: &Seat) -> Activity;

    /// What would be lost if it were given up now. What is on the [`Seat`]'s record for good is safe.
    /// It has no default, so that no game can drop a visitor's results unasked by leaving it out.
    fn at_stake(&self, seat: &Seat) -> Option<Holding>;

    /// An action that does not belong to the step at hand is ignored.
    fn act(&mut self, _action: GameAction, _seat: &mut Seat, _dealer: Dealer) {}

    /// Called as time passes, between turns.
    fn watch(&mut self, _seat: &mut Seat) {}

    /// The stretch that the stopwatch times during a turn.
    fn timed_seconds(&self, turn: &Turn) -> Range<f64> {
        turn.seconds()
    }

    /// A turn has been scored, or was spoilt and is done without.
    fn after_turn(&mut self, _turn: Turn, _seat: &mut Seat) -> Flow {
        Flow::GoesOn
    }

    /// A turn was spoilt, and the sitter wants it again.
    fn ask_again(&mut self, turn: Turn, seat: &mut Seat) {
        seat.put(turn.prompt, turn.label, LEAD_IN_SECONDS);
    }

    /// Back or Cancel. It may drop only what [`Game::at_stake`] names, which has been agreed to.
    fn back(&mut self, _seat: &mut Seat, _dealer: Dealer) -> Flow {
        Flow::Closed
    }

    /// The sensor has closed for good, and nobody was asked, so whatever can be kept is.
    fn finish(&mut self, _ending: Ending, _seat: &mut Seat) -> Flow {
        Flow::Closed
    }
}
