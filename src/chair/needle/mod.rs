//! Move the needle: keep still, do one thing that is no lie, and see the pens jump.

mod result;

use std::ops::Range;

pub use result::NeedleResult;

use super::game::{Activity, Game, Seat};
use super::turn::LEAD_IN_SECONDS;
use super::{Holding, Label, Step};
use crate::sensors::Cue;
use crate::signal::table::STILL_SECONDS;
use crate::signal::{Course, MarkKind, Reason, WINDOW_SECONDS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The keys of what the sitter is told to do, large and small.
    pub keys: [&'static str; 2],
    /// The key of its name on the record.
    name_key: &'static str,
    cue: Cue,
}

/// They take turns. Sums come first, since they have been shown to move most people.
pub const TASKS: [Task; 2] = [
    Task {
        keys: ["sitting.needle.sums", "sitting.needle.sums_hint"],
        name_key: "sitting.needle.sums_name",
        cue: Cue::Sums,
    },
    Task {
        keys: ["sitting.needle.deep_breath", "sitting.needle.task_hint"],
        name_key: "sitting.needle.breath_name",
        cue: Cue::DeepBreath,
    },
];

/// Each follows the last with no press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeedleStep {
    /// For a good signal. [`LiveSignal::advice_key`](super::LiveSignal::advice_key) says how to get one.
    Waiting,
    /// The task must stay out of sight, or thinking of it would move the pens.
    Still,
    Task(Task),
    /// It is the last on the record.
    Result,
}

impl NeedleStep {
    /// The key of what the sitter is told while still.
    pub const STILL_KEY: &str = "sitting.needle.still";
}

pub struct Needle {
    /// Why the last try was given up, and the game began again.
    pub last_fault: Option<Reason>,
    pub(super) step: NeedleStep,
    /// That step's stretch of paper. The wait lasts at least so long.
    pub(super) seconds: Range<f64>,
}

impl Needle {
    pub(super) fn new(seat: &Seat) -> Self {
        let now = seat.hookup.now_seconds;
        Self {
            last_fault: None,
            step: NeedleStep::Waiting,
            seconds: now..now + LEAD_IN_SECONDS,
        }
    }

    /// Takes the next step if it is due, or says why the try must be given up.
    fn go_on(&mut self, seat: &mut Seat) -> Result<(), Reason> {
        let now = seat.hookup.now_seconds;
        match self.step {
            NeedleStep::Waiting if now >= self.seconds.end && seat.is_ready() => {
                (self.step, self.seconds) = (NeedleStep::Still, now..now + STILL_SECONDS);
            }
            NeedleStep::Still if is_measured(&self.seconds, seat)? => {
                // No task is set after a stillness that it could not be compared with.
                Course::of(&seat.hookup.pipeline, &self.seconds)?;
                let task = TASKS[seat.tries().len() % TASKS.len()];
                let at = seat.hookup.cue(task.cue);
                (self.step, self.seconds) = (NeedleStep::Task(task), at..at + WINDOW_SECONDS);
            }
            NeedleStep::Task(task) if is_measured(&self.seconds, seat)? => {
                let label = Label::Listed(task.name_key, 0);
                let scored = seat.score(self.seconds.start, MarkKind::Task, label);
                if let Some(Err(reason)) = scored.task {
                    return Err(reason);
                }
                seat.windows.push(scored);
                self.step = NeedleStep::Result;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Whether a stretch is final and drawn, or why it is not worth finishing.
fn is_measured(seconds: &Range<f64>, Seat { hookup, .. }: &Seat) -> Result<bool, Reason> {
    if hookup.has_settled(seconds.end) && hookup.pen_seconds() >= seconds.end {
        return Ok(true);
    }
    hookup.early_fault(seconds).map_or(Ok(false), Err)
}

impl Game for Needle {
    fn step(&self) -> Step<'_> {
        Step::Needle(self.step)
    }

    fn activity(&self, _: &Seat) -> Activity {
        match self.step {
            NeedleStep::Waiting => Activity::Watching,
            NeedleStep::Still | NeedleStep::Task(_) => Activity::Measuring(self.seconds.clone()),
            NeedleStep::Result => Activity::Reporting,
        }
    }

    fn at_stake(&self, _: &Seat) -> Option<Holding> {
        None
    }

    fn watch(&mut self, seat: &mut Seat) {
        if let Err(reason) = self.go_on(seat) {
            *self = Self::new(seat);
            self.last_fault = Some(reason);
        }
    }
}
