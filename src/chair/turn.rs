//! Putting one question or card, and scoring the window that follows it.

use super::game::{Activity, Seat};
use super::{Label, Step, StepProgress};
use crate::sensors::Cue;
use crate::signal::{MarkKind, Reason, Showing, WINDOW_SECONDS};

/// Time for the hand that pressed a button to come to rest.
pub const LEAD_IN_SECONDS: f64 = 2.5;
/// From the signal's return to the question that waited for it.
const RESUME_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// One of calibration's questions, counted from zero.
    Neutral(usize),
    /// Spoken aloud, so its words are never known.
    Friend,
    Dealt,
    Showing(Showing),
}

impl Prompt {
    /// Every card is irrelevant until the reveal.
    pub(super) fn kind(self) -> MarkKind {
        match self {
            Self::Neutral(_) => MarkKind::Neutral,
            Self::Friend | Self::Dealt => MarkKind::Question,
            Self::Showing(Showing::Buffer) => MarkKind::Buffer,
            Self::Showing(Showing::Card(_)) => MarkKind::Irrelevant,
        }
    }

    fn cue(self) -> Cue {
        match self {
            Self::Neutral(_) => Cue::Neutral,
            Self::Friend | Self::Dealt => Cue::Question,
            Self::Showing(Showing::Buffer) => Cue::Buffer,
            Self::Showing(Showing::Card(place)) => Cue::Card(place),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub prompt: Prompt,
    pub label: Label,
    /// Until it is put, the prompt must stay out of sight.
    pub is_put: bool,
    /// It is being kept back until the signal is good.
    pub(super) awaits_signal: bool,
    pub(super) at_seconds: f64,
    fault: Option<Reason>,
}

impl Turn {
    /// To be put after a wait. A friend is already asking, so there is none for them.
    pub(super) fn new(prompt: Prompt, label: Label, wait_seconds: f64, seat: &Seat) -> Self {
        let wait_seconds = if prompt == Prompt::Friend {
            0.0
        } else {
            wait_seconds
        };
        Self {
            prompt,
            label,
            is_put: false,
            at_seconds: seat.hookup.now_seconds + wait_seconds,
            awaits_signal: false,
            fault: None,
        }
    }

    /// The key of what to show until it is put.
    pub fn waiting_key(&self) -> &'static str {
        if self.awaits_signal {
            "sitting.awaiting_signal"
        } else {
            "sitting.get_ready"
        }
    }

    pub(super) fn ask_again(&mut self, seat: &Seat) {
        *self = Self::new(self.prompt, self.label.clone(), LEAD_IN_SECONDS, seat);
    }

    pub(super) fn step(&self) -> Step<'_> {
        (self.fault).map_or(Step::Turn(self), |reason| Step::Spoilt(self, reason))
    }

    pub fn showing(&self) -> Option<Showing> {
        match self.prompt {
            Prompt::Showing(showing) => Some(showing),
            Prompt::Neutral(_) | Prompt::Friend | Prompt::Dealt => None,
        }
    }

    /// A spoilt turn waits to be told what to do.
    pub(super) fn activity(&self, progress: StepProgress) -> Activity {
        (self.fault).map_or(Activity::Measuring(progress), |_| Activity::Waiting)
    }

    pub(super) fn end_seconds(&self) -> f64 {
        self.at_seconds + WINDOW_SECONDS
    }

    pub(super) fn progress(&self, seat: &Seat) -> StepProgress {
        StepProgress::of(self.at_seconds..self.end_seconds(), seat.hookup.now_seconds)
    }

    /// Says whether the turn is over, with its window on the record. A spoilt one stays off it.
    pub(super) fn watch(&mut self, seat: &mut Seat) -> bool {
        if !self.is_put {
            self.put_when_due(seat);
        }
        if !self.is_put || self.fault.is_some() {
            return false;
        }
        // The buffer card is never scored, so a bad signal does not spoil it.
        let kind = self.prompt.kind();
        let can_spoil = kind != MarkKind::Buffer;
        if !seat.hookup.has_settled(self.end_seconds()) {
            let seconds = self.at_seconds..self.end_seconds();
            self.fault = seat.hookup.early_fault(&seconds).filter(|_| can_spoil);
            return false;
        }
        let scored = seat.score(self.at_seconds, kind, self.label.clone());
        if can_spoil && scored.score.is_none() {
            self.fault = Some(scored.window.fault().unwrap_or(Reason::Missing));
            return false;
        }
        seat.windows.push(scored);
        true
    }

    fn put_when_due(&mut self, seat: &mut Seat) {
        let now = seat.hookup.now_seconds;
        self.awaits_signal = !seat.is_ready();
        if self.awaits_signal {
            self.at_seconds = self.at_seconds.max(now + RESUME_SECONDS);
        } else if now >= self.at_seconds {
            // The window opens when the prompt is really seen, however late this frame is.
            (self.at_seconds, self.is_put) = ((now * 100.0).ceil() / 100.0, true);
            seat.hookup.cue(self.at_seconds, self.prompt.cue());
        }
    }
}
