//! Why a recording shows no index.

use super::Playback;
use crate::chair::Ending;
use crate::chair::game::Seat;
use crate::signal::table::WINDOW_SECONDS;
use crate::signal::{Baseline, Reason, Signal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoScores {
    /// Its rest, or the first window after it, is still playing.
    NotYet,
    Stopped,
    NoSignal,
    TooShort,
    RoughRest(Reason),
    RoughWindows(Reason),
}

impl NoScores {
    /// The keys of the one or two sentences that say so.
    pub fn keys(self) -> Vec<&'static str> {
        match self {
            Self::NotYet => vec!["sitting.playback.lead"],
            Self::Stopped => vec!["sitting.playback.stopped"],
            Self::NoSignal => vec!["chair.notice.no_signal"],
            Self::TooShort => vec!["sitting.playback.too_short"],
            Self::RoughRest(reason) => vec!["sitting.playback.rough_rest", reason.key()],
            Self::RoughWindows(reason) => vec!["sitting.playback.rough_windows", reason.key()],
        }
    }
}

impl Playback {
    pub fn no_scores(&self, seat: &Seat, ending: Option<Ending>) -> Option<NoScores> {
        let pipeline = &seat.hookup.pipeline;
        if seat.windows.iter().any(|scored| scored.score.is_some()) || !seat.tries().is_empty() {
            return None;
        }
        if seat.windows.is_empty() && ending != Some(Ending::SignalEnded) {
            return Some(ending.map_or(NoScores::NotYet, |_| NoScores::Stopped));
        }
        if (pipeline.signals().iter()).all(|signal| *signal == Signal::Movement) {
            return Some(NoScores::NoSignal);
        }
        let rough = match Baseline::of(pipeline, self.rest.clone()) {
            Err(failure) => failure.reason.map(NoScores::RoughRest),
            Ok(_) => (seat.windows.iter())
                .find(|scored| {
                    scored.window.at_seconds + WINDOW_SECONDS <= pipeline.duration_seconds()
                })
                .and_then(|scored| scored.window.fault())
                .map(NoScores::RoughWindows),
        };
        Some(rough.unwrap_or(NoScores::TooShort))
    }
}
