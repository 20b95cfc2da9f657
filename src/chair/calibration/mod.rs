//! The rest that gives the baseline, and the neutral questions after it.

use super::game::{Activity, Flow, Game, Seat};
use super::turn::LEAD_IN_SECONDS;
use super::{Holding, Label, Prompt, Step, Turn};
use crate::signal::table::{LONGEST_REST_SECONDS, REST_STEP_SECONDS, SHORTEST_REST_SECONDS};
use crate::signal::{Baseline, NoBaseline};

pub const NEUTRAL_QUESTIONS: usize = 3;

/// The baseline is on the record once the rest is over. The questions after it are only practice.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    pub from_seconds: f64,
    /// When a baseline is next tried for.
    pub until_seconds: f64,
    /// Why the last attempt failed, if this is not the first.
    pub failure: Option<NoBaseline>,
}

impl Calibration {
    pub(super) fn new(failure: Option<NoBaseline>, seat: &Seat) -> Self {
        // A whole second leaves the press of the button behind, and adds up exactly.
        let from_seconds = seat.hookup.now_seconds.ceil();
        Self {
            from_seconds,
            until_seconds: from_seconds + SHORTEST_REST_SECONDS,
            failure,
        }
    }
}

fn ask(place: usize, seat: &mut Seat) {
    let label = Label::Listed("sitting.neutral.questions", place);
    seat.put(Prompt::Neutral(place), label, LEAD_IN_SECONDS);
}

impl Game for Calibration {
    fn step(&self) -> Step<'_> {
        Step::Calibration(self)
    }

    fn activity(&self, _: &Seat) -> Activity {
        Activity::Measuring(self.from_seconds..self.until_seconds)
    }

    fn at_stake(&self, _: &Seat) -> Option<Holding> {
        None
    }

    fn watch(&mut self, seat: &mut Seat) {
        if !seat.hookup.has_settled(self.until_seconds) {
            return;
        }
        match Baseline::of(&seat.hookup.pipeline, self.from_seconds..self.until_seconds) {
            Ok(baseline) => {
                seat.baseline = Some(baseline);
                ask(0, seat);
            }
            Err(_) if self.until_seconds - self.from_seconds < LONGEST_REST_SECONDS => {
                self.until_seconds += REST_STEP_SECONDS;
            }
            Err(failure) => *self = Self::new(Some(failure), seat),
        }
    }

    /// Each question that has been answered or skipped brings on the next.
    fn after_turn(&mut self, turn: Turn, seat: &mut Seat) -> Flow {
        match turn.prompt {
            Prompt::Neutral(place) if place + 1 < NEUTRAL_QUESTIONS => ask(place + 1, seat),
            _ => return Flow::Closed,
        }
        Flow::GoesOn
    }
}
