//! The rest that gives the baseline, and the neutral questions after it.

use super::game::{Activity, Flow, Game, Playable, Seat, Standing};
use super::turn::LEAD_IN_SECONDS;
use super::{Label, Prompt, Step, StepProgress, Turn};
use crate::signal::table::{LONGEST_REST_SECONDS, REST_STEP_SECONDS, SHORTEST_REST_SECONDS};
use crate::signal::{Baseline, NoBaseline};

pub const NEUTRAL_QUESTIONS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Rest {
    pub from_seconds: f64,
    /// When a baseline is next tried for.
    pub until_seconds: f64,
    /// Why the last attempt failed, if this is not the first.
    pub failure: Option<NoBaseline>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalibrationAction {
    Start,
}

pub enum Calibration {
    Resting(Rest),
    Asking(Turn),
}

impl Calibration {
    pub fn can_begin(seat: &Seat) -> bool {
        seat.baseline.is_none() && (seat.hookup.live.is_heard() || !seat.hookup.is_wired())
    }

    fn start(failure: Option<NoBaseline>, seat: &Seat) -> Self {
        // A whole second leaves the press of the button behind, and adds up exactly.
        let from_seconds = seat.hookup.now_seconds.ceil();
        Self::Resting(Rest {
            from_seconds,
            until_seconds: from_seconds + SHORTEST_REST_SECONDS,
            failure,
        })
    }

    /// Each question that has been answered or skipped brings on the next.
    fn ask_next(&mut self, seat: &Seat) -> Flow {
        let place = match self {
            Self::Asking(Turn {
                prompt: Prompt::Neutral(place),
                ..
            }) => *place + 1,
            _ => 0,
        };
        if place == NEUTRAL_QUESTIONS {
            return Flow::Closed;
        }
        let label = Label::Listed("sitting.neutral.questions", place);
        let turn = Turn::new(Prompt::Neutral(place), label, LEAD_IN_SECONDS, seat);
        *self = Self::Asking(turn);
        Flow::GoesOn
    }
}

impl Playable for Calibration {
    type Action = CalibrationAction;

    fn begun_by(_: CalibrationAction, seat: &mut Seat) -> Option<Self> {
        Self::can_begin(seat).then(|| Self::start(None, seat))
    }
}

impl Game for Calibration {
    fn step(&self) -> Step<'_> {
        match self {
            Self::Resting(rest) => Step::Calibration(rest),
            Self::Asking(turn) => turn.step(),
        }
    }

    fn watch(&mut self, seat: &mut Seat) -> Flow {
        match self {
            Self::Resting(rest) if seat.hookup.has_settled(rest.until_seconds) => {
                match Baseline::of(&seat.hookup.pipeline, rest.from_seconds..rest.until_seconds) {
                    Ok(baseline) => {
                        seat.baseline = Some(baseline);
                        return self.ask_next(seat);
                    }
                    Err(_) if rest.until_seconds - rest.from_seconds < LONGEST_REST_SECONDS => {
                        rest.until_seconds += REST_STEP_SECONDS;
                    }
                    Err(failure) => *self = Self::start(Some(failure), seat),
                }
            }
            Self::Resting(_) => {}
            Self::Asking(turn) => {
                if turn.watch(seat) {
                    return self.ask_next(seat);
                }
            }
        }
        Flow::GoesOn
    }

    /// The baseline is on the record once the rest is over. The questions after it are only practice.
    fn standing(&self, seat: &Seat) -> Standing {
        let activity = match self {
            Self::Resting(rest) => Activity::Measuring(StepProgress::of(
                rest.from_seconds..rest.until_seconds,
                seat.hookup.now_seconds,
            )),
            Self::Asking(turn) => turn.activity(turn.progress(seat)),
        };
        activity.with_nothing_at_stake()
    }

    fn after_spoilt(&mut self, asks_again: bool, seat: &mut Seat) -> Flow {
        match self {
            Self::Asking(turn) if asks_again => turn.ask_again(seat),
            _ => return self.ask_next(seat),
        }
        Flow::GoesOn
    }
}
