//! Putting one question or card, and scoring the window that follows it.

use std::ops::Range;

use super::Label;
use super::game::Seat;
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
    Question,
    Showing(Showing),
}

impl Prompt {
    /// Every card is irrelevant until the reveal.
    pub(super) fn kind(self) -> MarkKind {
        match self {
            Self::Neutral(_) => MarkKind::Neutral,
            Self::Question => MarkKind::Question,
            Self::Showing(Showing::Buffer) => MarkKind::Buffer,
            Self::Showing(Showing::Card(_)) => MarkKind::Irrelevant,
        }
    }

    fn cue(self) -> Cue {
        match self {
            Self::Neutral(_) => Cue::Neutral,
            Self::Question => Cue::Question,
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
    pub awaits_signal: bool,
    pub(super) at_seconds: f64,
    /// What has spoilt it. It then waits to be told what to do.
    pub(super) fault: Option<Reason>,
}

impl Seat {
    /// Begins a turn, whose question or card is put after a wait.
    pub(super) fn put(&mut self, prompt: Prompt, label: Label, wait_seconds: f64) {
        self.turn = Some(Turn {
            prompt,
            label,
            is_put: false,
            at_seconds: self.hookup.now_seconds + wait_seconds,
            awaits_signal: false,
            fault: None,
        });
    }
}

impl Turn {
    /// Its window.
    pub(super) fn seconds(&self) -> Range<f64> {
        self.at_seconds..self.at_seconds + WINDOW_SECONDS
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
        let (kind, seconds) = (self.prompt.kind(), self.seconds());
        let can_spoil = kind != MarkKind::Buffer;
        if !seat.hookup.has_settled(seconds.end) {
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
            (self.at_seconds, self.is_put) = (seat.hookup.cue(self.prompt.cue()), true);
        }
    }
}
