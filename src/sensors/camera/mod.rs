//! A fingertip on a camera's lens, and the advice that gets it there.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::{Advice, Fault, Status};
use crate::signal::Sample;
use crate::signal::camera::{CameraPulse, Frame};

/// Long enough to hold a whole beat of the slowest heart.
const JUDGED_SECONDS: f64 = 2.0;
/// The swing of the light within that time, in thousandths, outside which it is no pulse.
const FAINTEST_SWING: f64 = 1.5;
const WILDEST_SWING: f64 = 300.0;
const SILENT_SECONDS: f64 = 2.0;

/// Turns frames into a pulse wave, and into advice while there is none.
#[derive(Debug, Default)]
pub struct Fingertip {
    /// The last frame's time and what it called for.
    latest: Option<(f64, Status)>,
    pulse: CameraPulse,
    /// Times and values of the wave that is being judged.
    recent: VecDeque<(f64, f64)>,
}

impl Fingertip {
    pub fn push(&mut self, frame: Frame, samples: &mut Vec<Sample>) {
        let seconds = frame.seconds;
        if !seconds.is_finite() || self.latest.is_some_and(|(last, _)| seconds <= last) {
            return;
        }
        let add = |reading| samples.push(Sample { seconds, reading });
        let status = match self.pulse.push(frame, add) {
            Ok(value) => self.judge(seconds, value),
            Err(advice) => {
                self.recent.clear();
                Status::Coaching(advice)
            }
        };
        self.latest = Some((seconds, status));
    }

    pub fn status(&self, now_seconds: f64) -> Status {
        match self.latest {
            None => Status::Connecting,
            Some((last, _)) if now_seconds - last > SILENT_SECONDS => {
                Status::Fault(Fault::CameraStopped)
            }
            Some((_, status)) => status,
        }
    }

    fn judge(&mut self, seconds: f64, value: f64) -> Status {
        self.recent.push_back((seconds, value));
        let is_old = |&(then, _): &(f64, f64)| seconds - then >= JUDGED_SECONDS;
        while self.recent.get(1).is_some_and(is_old) {
            self.recent.pop_front();
        }
        let values = || self.recent.iter().map(|&(_, value)| value);
        let swing = values().fold(value, f64::max) - values().fold(value, f64::min);
        if !self.recent.front().is_some_and(is_old) || swing > WILDEST_SWING {
            Status::Coaching(Advice::HoldStill)
        } else if swing < FAINTEST_SWING {
            Status::Coaching(Advice::PressLighter)
        } else {
            Status::Live
        }
    }
}
