//! Move the needle: keep still, do one thing that is no lie, and see the pens jump.

mod result;

use std::ops::Range;

pub use result::NeedleResult;

use super::game::{Activity, Flow, Game, Playable, Seat, Standing};
use super::turn::LEAD_IN_SECONDS;
use super::{Label, Step, StepProgress};
use crate::sensors::Cue;
use crate::signal::table::STILL_SECONDS;
use crate::signal::{Course, MarkKind, Reason, WINDOW_SECONDS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Sums,
    DeepBreath,
}

impl Task {
    /// Sums come first, since they have been shown to move most people.
    const IN_TURN: [Self; 2] = [Self::Sums, Self::DeepBreath];

    /// The keys of what the sitter is told to do, large and small.
    pub fn keys(self) -> [&'static str; 2] {
        match self {
            Self::Sums => ["sitting.needle.sums", "sitting.needle.sums_hint"],
            Self::DeepBreath => ["sitting.needle.deep_breath", "sitting.needle.task_hint"],
        }
    }

    /// Its name on the record.
    fn label(self) -> Label {
        let key = match self {
            Self::Sums => "sitting.needle.sums_name",
            Self::DeepBreath => "sitting.needle.breath_name",
        };
        Label::Listed(key, 0)
    }

    fn cue(self) -> Cue {
        match self {
            Self::Sums => Cue::Sums,
            Self::DeepBreath => Cue::DeepBreath,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeedleAction {
    /// Each try has the next task.
    Play,
}

/// Each follows the last with no press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeedleStep {
    /// For a good signal. [`LiveSignal::advice_key`](super::LiveSignal::advice_key) says how to get one.
    Waiting,
    /// The task must stay out of sight, or thinking of it would move the pens.
    Still,
    Task(Task),
    Result,
}

impl NeedleStep {
    /// The key of what the sitter is told while still.
    pub const STILL_KEY: &str = "sitting.needle.still";
}

pub struct Needle {
    /// Why the last try was given up, and the game began again.
    pub last_fault: Option<Reason>,
    task: Task,
    phase: NeedlePhase,
}

enum NeedlePhase {
    Waiting {
        until_seconds: f64,
    },
    Still(Range<f64>),
    Task(Range<f64>),
    /// Its result is the last on the record.
    Done,
}

impl Needle {
    fn start(task: Task, seat: &Seat) -> Self {
        let until_seconds = seat.hookup.now_seconds + LEAD_IN_SECONDS;
        Self {
            last_fault: None,
            task,
            phase: NeedlePhase::Waiting { until_seconds },
        }
    }

    /// The task's stretch of paper, while it is under way.
    pub(super) fn task_seconds(&self) -> Option<&Range<f64>> {
        match &self.phase {
            NeedlePhase::Task(seconds) => Some(seconds),
            _ => None,
        }
    }

    fn next_phase(&self, seat: &mut Seat) -> Result<Option<NeedlePhase>, Reason> {
        let now = seat.hookup.now_seconds;
        Ok(match &self.phase {
            NeedlePhase::Waiting { until_seconds } => (now >= *until_seconds && seat.is_ready())
                .then_some(NeedlePhase::Still(now..now + STILL_SECONDS)),
            NeedlePhase::Still(seconds) if is_measured(seconds, seat)? => {
                // No task is set after a stillness that it could not be compared with.
                Course::of(&seat.hookup.pipeline, seconds)?;
                let at = (now * 100.0).ceil() / 100.0;
                seat.hookup.cue(at, self.task.cue());
                Some(NeedlePhase::Task(at..at + WINDOW_SECONDS))
            }
            NeedlePhase::Task(seconds) if is_measured(seconds, seat)? => {
                let scored = seat.score(seconds.start, MarkKind::Task, self.task.label());
                if let Some(Err(reason)) = scored.task {
                    return Err(reason);
                }
                seat.windows.push(scored);
                Some(NeedlePhase::Done)
            }
            NeedlePhase::Still(_) | NeedlePhase::Task(_) | NeedlePhase::Done => None,
        })
    }
}

/// Whether a stretch is final and drawn, or why it is not worth finishing.
fn is_measured(seconds: &Range<f64>, Seat { hookup, .. }: &Seat) -> Result<bool, Reason> {
    if hookup.has_settled(seconds.end) && hookup.pen_seconds() >= seconds.end {
        return Ok(true);
    }
    hookup.early_fault(seconds).map_or(Ok(false), Err)
}

impl Playable for Needle {
    type Action = NeedleAction;

    fn begun_by(_: NeedleAction, seat: &mut Seat) -> Option<Self> {
        let task = Task::IN_TURN[seat.tries().count() % Task::IN_TURN.len()];
        Some(Self::start(task, seat))
    }
}

impl Game for Needle {
    fn step(&self) -> Step<'_> {
        Step::Needle(match self.phase {
            NeedlePhase::Waiting { .. } => NeedleStep::Waiting,
            NeedlePhase::Still(_) => NeedleStep::Still,
            NeedlePhase::Task(..) => NeedleStep::Task(self.task),
            NeedlePhase::Done => NeedleStep::Result,
        })
    }

    fn watch(&mut self, seat: &mut Seat) -> Flow {
        match self.next_phase(seat) {
            Ok(None) => {}
            Ok(Some(phase)) => self.phase = phase,
            Err(reason) => {
                *self = Self::start(self.task, seat);
                self.last_fault = Some(reason);
            }
        }
        Flow::GoesOn
    }

    fn standing(&self, seat: &Seat) -> Standing {
        let activity = match &self.phase {
            NeedlePhase::Waiting { .. } => Activity::Watching,
            NeedlePhase::Still(seconds) | NeedlePhase::Task(seconds) => {
                Activity::Measuring(StepProgress::of(seconds.clone(), seat.hookup.now_seconds))
            }
            NeedlePhase::Done => Activity::Reporting,
        };
        activity.with_nothing_at_stake()
    }

    fn spoken_key(&self, seat: &Seat) -> Option<&'static str> {
        match self.phase {
            NeedlePhase::Waiting { .. } => None,
            NeedlePhase::Still(_) => Some(NeedleStep::STILL_KEY),
            NeedlePhase::Task(..) => Some(self.task.keys()[0]),
            NeedlePhase::Done => seat.tries().last().map(NeedleResult::point_key),
        }
    }
}
