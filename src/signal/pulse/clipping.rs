//! Notices a pulse that keeps resting on the end of its sensor's range.

use std::ops::Range;

use crate::signal::spans::Spans;

const LEAST_VISITS: u32 = 8;
/// Of the recording's length.
const LEAST_SHARE: f64 = 0.02;

/// The furthest value in one direction, and how long the wave has stayed on it.
/// Both rails start at 0, so the first value reaches one of them, and is then given to both.
#[derive(Clone, Copy, Debug, Default)]
struct Rail {
    value: f64,
    visits: u32,
    held_seconds: f64,
}

impl Rail {
    /// Says whether the wave is back on a value that it has already come to twice, and never passed.
    #[cold]
    fn add(&mut self, value: f64, held_seconds: f64) -> bool {
        if self.visits == 0 || value > self.value {
            (self.value, self.visits, self.held_seconds) = (value, 0, 0.0);
        } else if value < self.value {
            return false;
        }
        self.visits = self.visits.saturating_add(1);
        self.held_seconds += held_seconds;
        self.visits > 2
    }
}

#[derive(Clone, Debug, Default)]
pub struct Clipping {
    top: Rail,
    bottom: Rail,
    pub spans: Spans,
}

impl Clipping {
    /// Takes a value, and the time for which it was repeated.
    #[inline]
    pub fn add(&mut self, value: f64, held: Range<f64>) {
        if value >= self.top.value || value <= -self.bottom.value {
            let is_on_top = self.top.add(value, held.end - held.start);
            let is_on_bottom = self.bottom.add(-value, held.end - held.start);
            if (is_on_top || is_on_bottom) && !held.is_empty() {
                self.spans.add(held, 0.0);
            }
        }
    }

    pub fn is_clipped(&self, of_seconds: f64) -> bool {
        [self.top, self.bottom]
            .iter()
            .any(|rail| rail.visits >= LEAST_VISITS && rail.held_seconds > LEAST_SHARE * of_seconds)
    }
}
