//! Tells beats from the lesser upstrokes between them.
//!
//! Below about 60 bpm the detector's 667 ms average no longer always holds a beat, so the wave after
//! the dicrotic notch, or plain noise, passes it. Those are both weak and early. A true beat may be
//! weak (on a breath) or early (ectopic), but is seldom both.

use std::ops::Range;

use super::GRID_HZ;
use crate::signal::statistics::quantile_in_place;

/// Just under the interval at 220 bpm.
const REFRACTORY_CELLS: f64 = 0.26 * GRID_HZ;
/// An upstroke this share as steep as the usual one is strong, and need not be on time.
const STRONG_SHARE: f64 = 0.75;
/// One this share as steep is as good as the same upstroke again.
const TWIN_SHARE: f64 = 0.9;
/// The share that is asked falls to nothing over this part of the usual interval.
const DUE: Range<f64> = 0.6..1.0;
/// The dicrotic wave comes this soon after a beat, where only a full-sized upstroke will do.
const ECHO_CELLS: f64 = 0.4 * GRID_HZ;
/// The same, as a share of the usual interval. It is under a half, so that a gate that has missed
/// every other beat can find them again.
const ECHO_PHASE: f64 = 0.46;
/// A later upstroke this share as steep as the usual one may be an early beat, if the last interval
/// held one too, within so many cells of the same place. Noise keeps no such time.
const DOUBTFUL_SHARE: f64 = 0.15;
const SAME_PLACE_CELLS: f64 = 0.08 * GRID_HZ;
/// Without a strong beat, the usual steepness fades to nothing over this long.
const FADE_CELLS: f64 = 8.0 * GRID_HZ;
/// After this long without a strong beat, the pulse has become weaker, and any beat sets the level.
const FORGET_CELLS: f64 = 3.0 * GRID_HZ;
/// A slow pulse is assumed at first, as that is where false beats come from.
const FIRST_INTERVAL_CELLS: f64 = 1.5 * GRID_HZ;
const INTERVALS: usize = 9;

#[derive(Clone, Debug, Default)]
pub struct Gate {
    last_cell: f64,
    last_strong_cell: f64,
    /// Of the last strong beats, the newest first. Weak ones stay out of this and of the intervals,
    /// or a few false beats would teach the gate to expect more.
    steepness: [f64; 3],
    intervals: [f64; INTERVALS],
    interval_count: usize,
    /// Counts the full-sized upstrokes that were turned away only for coming too soon.
    pub too_soon: u32,
    /// The wait and the steepness of the largest doubtful upstroke in this interval and in the last.
    doubt: Option<(f64, f64)>,
    last_doubt: Option<(f64, f64)>,
}

impl Gate {
    pub fn new(usual_steepness: f64) -> Self {
        Self {
            last_cell: -REFRACTORY_CELLS,
            steepness: [usual_steepness; 3],
            ..Self::default()
        }
    }

    pub fn admits(&mut self, cell: f64, steepness: f64) -> bool {
        let waited = cell - self.last_cell;

        let since_strong = cell - self.last_strong_cell;
        let [last, second, third] = self.steepness;
        // One jolt must not hide the beats that follow it.
        let usual = last.min(second.max(third));
        let strong = STRONG_SHARE * usual * (1.0 - since_strong / FADE_CELLS);
        if waited < REFRACTORY_CELLS {
            self.too_soon += u32::from(steepness >= TWIN_SHARE * usual);
            return false;
        }
        if steepness < usual {
            let mut intervals = self.intervals;
            let known = &mut intervals[..self.interval_count.min(INTERVALS)];
            let phase = waited / quantile_in_place(known, 0.5).unwrap_or(FIRST_INTERVAL_CELLS);
            let is_echo = waited < ECHO_CELLS && phase < ECHO_PHASE && self.interval_count > 2;
            let earliness = ((DUE.end - phase) / (DUE.end - DUE.start)).min(1.0);
            if is_echo || steepness < strong * earliness {
                let is_largest = self.doubt.is_none_or(|(_, other)| steepness > other);
                if waited >= ECHO_CELLS && steepness > DOUBTFUL_SHARE * usual && is_largest {
                    self.doubt = Some((waited, steepness));
                }
                return false;
            }
        }
        let follows_strong = self.last_strong_cell > 0.0 && since_strong <= FORGET_CELLS;
        self.last_cell = cell;
        if steepness >= strong || since_strong > FORGET_CELLS {
            self.last_strong_cell = cell;
            self.steepness = [steepness, last, second];
        }
        if steepness >= strong && follows_strong {
            self.intervals[self.interval_count % INTERVALS] = since_strong;
            self.interval_count += 1;
        }
        true
    }

    /// Whether the interval that has just ended may hold a weak, early beat. Call it once for each.
    pub fn take_doubt(&mut self) -> bool {
        let last = std::mem::replace(&mut self.last_doubt, self.doubt);
        (self.doubt.take().zip(last)).is_some_and(|(a, b)| (a.0 - b.0).abs() < SAME_PLACE_CELLS)
    }
}
