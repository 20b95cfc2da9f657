//! A slow signal, kept as a summary of each quarter second whatever its rate.

use std::ops::Range;

use super::spans::{Spans, within};
use super::statistics::Moments;

const BINS_PER_SECOND: f64 = 4.0;
/// Lets a 1 Hz sensor run late, or drop one reading, without a gap.
pub const BRIDGE_SECONDS: f64 = 2.1;

#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Each with its start.
    bins: Vec<(f64, Moments)>,
    pub present: Spans,
    /// The latest value, and since when it has been repeated.
    held: (f64, f64),
}

impl Series {
    /// Says whether it took the reading, which it does unless that is earlier than the last.
    pub fn push(&mut self, seconds: f64, value: f64) -> bool {
        let waited = self.present.end_seconds().map(|end| seconds - end);
        if waited.is_some_and(|waited| waited < 0.0) {
            return false;
        }
        if waited.is_none_or(|waited| waited > BRIDGE_SECONDS)
            || self.held.0.total_cmp(&value).is_ne()
        {
            self.held = (value, seconds);
        }
        self.present.add(seconds..seconds, BRIDGE_SECONDS);
        let start_seconds = f64::from((seconds * BINS_PER_SECOND) as u32) / BINS_PER_SECOND;
        if self.settled_seconds() < Some(start_seconds) {
            self.bins.push((start_seconds, Moments::default()));
        }
        if let Some((_, moments)) = self.bins.last_mut() {
            moments.add(value);
        }
        true
    }

    /// How long the latest value has stood unchanged.
    pub fn held_seconds(&self) -> f64 {
        (self.present.end_seconds()).map_or(0.0, |end| end - self.held.1)
    }

    pub fn is_empty(&self) -> bool {
        self.bins.is_empty()
    }

    /// No later reading can change what lies before this.
    pub fn settled_seconds(&self) -> Option<f64> {
        self.bins.last().map(|bin| bin.0)
    }

    /// The start and the mean of each quarter second that has a reading.
    pub fn levels(
        &self,
        range: &Range<f64>,
    ) -> impl DoubleEndedIterator<Item = (f64, f64)> + use<'_> {
        let bins = within(&self.bins, range, |bin| bin.0).iter();
        bins.map(|(start_seconds, moments)| (*start_seconds, moments.mean()))
    }

    /// The value at a moment, unless the last reading before it is stale.
    pub fn at(&self, seconds: f64) -> Option<f64> {
        let recent = seconds - BRIDGE_SECONDS..seconds.next_up();
        Some(self.levels(&recent).next_back()?.1)
    }

    pub fn moments(&self, range: &Range<f64>) -> Option<Moments> {
        let bins = within(&self.bins, range, |bin| bin.0).iter();
        bins.map(|bin| bin.1).reduce(Moments::join)
    }

    /// The largest climb from any moment to a later one.
    pub fn largest_rise(&self, range: &Range<f64>) -> Option<f64> {
        let mut levels = self.levels(range).map(|(_, level)| level);
        let mut lowest = levels.next()?;
        Some(levels.fold(0.0, |rise, level| {
            lowest = lowest.min(level);
            (level - lowest).max(rise)
        }))
    }
}
