//! The course of the heart and the skin over a short stretch, and what moved from one to the next.
//!
//! This is for Move the needle, which has no baseline and so gives no index.

use std::ops::Range;

use super::beats::{Beat, intervals};
use super::rhythm::factor;
use super::statistics::{deviation, mean, median};
use super::table::{
    NEEDLE_HEART_BPM, NEEDLE_HEIGHT_SHARE, NEEDLE_HELD_DEVIATIONS, NEEDLE_HELD_FASTER_BPM,
    NEEDLE_HELD_SLOWER_BPM, NEEDLE_SKIN_MICROSIEMENS, NEEDLE_SKIN_TIMES, NEEDLE_STEP_FACTOR,
    NEEDLE_SWING_BPM, STILL_SECONDS, WINDOW_SECONDS,
};
use super::{Pipeline, Reason, Signal, Window};

/// The median of this many beats follows a breath, but neither a missed beat nor a false one.
const NEIGHBOURS: usize = 5;

/// Something that went clearly beyond all that it did in the still stretch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// From its usual rate while still, to the furthest of a swing or the mean of a held change.
    Faster {
        from_bpm: f64,
        to_bpm: f64,
    },
    Slower {
        from_bpm: f64,
        to_bpm: f64,
    },
    /// The share of its usual height that the pulse lost.
    SmallerPulse {
        share: f64,
    },
    /// The rise in skin conductance.
    Sweat {
        microsiemens: f64,
    },
}

impl Change {
    /// As the JSON spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Faster { .. } => "faster",
            Self::Slower { .. } => "slower",
            Self::SmallerPulse { .. } => "smaller_pulse",
            Self::Sweat { .. } => "sweat",
        }
    }
}

/// One try of Move the needle, the same in the game, in a replay and in `analyze`.
#[derive(Clone, Debug, PartialEq)]
pub struct TaskResult {
    pub still: Course,
    pub task: Course,
    /// Empty if nothing moved clearly. The heart's comes first.
    pub changes: Vec<Change>,
}

impl TaskResult {
    /// Of the task that was set at `seconds`, against the stillness just before.
    pub fn of(pipeline: &Pipeline, seconds: f64) -> Result<Self, Reason> {
        let still = Course::of(pipeline, &(seconds - STILL_SECONDS..seconds))?;
        let task = Course::of(pipeline, &(seconds..seconds + WINDOW_SECONDS))?;
        let changes = [
            task.heart_change(&still),
            task.pulse_change(&still),
            task.skin_change(&still),
        ];
        Ok(Self {
            changes: changes.into_iter().flatten().collect(),
            still,
            task,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub seconds: Range<f64>,
    /// Times and heart rates in bpm. Empty where no sensor follows the heart.
    pub heart: Vec<(f64, f64)>,
    heights: Vec<f64>,
    skin_rise: Option<f64>,
}

impl Course {
    /// Judged as a window is.
    pub fn of(pipeline: &Pipeline, seconds: &Range<f64>) -> Result<Self, Reason> {
        let window = Window::measure(pipeline, seconds.clone());
        if let Some(reason) = window.fault() {
            return Err(reason);
        }
        let beats = pipeline.measured_beats().within(seconds);
        let runs = || beats.windows(NEIGHBOURS);
        let heart: Vec<_> = if window.features.get(Signal::BeatIntervals).is_some() {
            let point =
                |run: &[Beat]| Some((run[NEIGHBOURS / 2].seconds, 60.0 / median(intervals(run))?));
            runs().filter_map(point).collect()
        } else {
            pipeline.device_rate.series.levels(seconds).collect()
        };
        if (heart.windows(2)).any(|pair| factor(pair[0].1, pair[1].1) > NEEDLE_STEP_FACTOR) {
            return Err(Reason::ImplausibleBeats);
        }
        Ok(Self {
            seconds: seconds.clone(),
            heart,
            heights: runs()
                .filter_map(|run| median(run.iter().filter_map(|beat| beat.height)))
                .collect(),
            skin_rise: window.features.get(Signal::SkinConductance),
        })
    }

    fn rates(&self) -> impl Iterator<Item = f64> {
        self.heart.iter().map(|&(_, bpm)| bpm)
    }

    /// From the slowest that the heart went to the fastest.
    pub fn range_bpm(&self) -> Option<Range<f64>> {
        Some(self.rates().reduce(f64::min)?..self.rates().reduce(f64::max)?)
    }

    fn heart_change(&self, still: &Self) -> Option<Change> {
        let (from_bpm, to_bpm) = self.swing(still).or_else(|| self.held_change(still))?;
        Some(if to_bpm > from_bpm {
            Change::Faster { from_bpm, to_bpm }
        } else {
            Change::Slower { from_bpm, to_bpm }
        })
    }

    /// Sums do this: the heart climbs to a new pace and stays there. Gives the two paces.
    fn held_change(&self, still: &Self) -> Option<(f64, f64)> {
        let [before, after] = [still, self].map(|course| course.rates().collect::<Vec<_>>());
        let (from_bpm, to_bpm) = (mean(&before)?, mean(&after)?);
        let sway_bpm = NEEDLE_HELD_DEVIATIONS * deviation(&before)?;
        let is_faster = to_bpm > from_bpm + sway_bpm + NEEDLE_HELD_FASTER_BPM;
        let is_slower = to_bpm < from_bpm - sway_bpm - NEEDLE_HELD_SLOWER_BPM;
        (is_faster || is_slower).then_some((from_bpm, to_bpm))
    }

    /// A deep breath does this: the heart goes far out, and comes back. Gives from and to what rate.
    fn swing(&self, still: &Self) -> Option<(f64, f64)> {
        let (before, after) = (still.range_bpm()?, self.range_bpm()?);
        let is_wider = after.end - after.start > before.end - before.start + NEEDLE_SWING_BPM;
        let fastest = (after.end > before.end + NEEDLE_HEART_BPM).then_some(after.end);
        let slowest = (after.start < before.start - NEEDLE_HEART_BPM).then_some(after.start);
        median(still.rates()).zip(fastest.or(slowest).filter(|_| is_wider))
    }

    /// A finger that presses harder shrinks the pulse too, so the heart must also have left its range.
    fn pulse_change(&self, still: &Self) -> Option<Change> {
        let (before, after) = (still.range_bpm()?, self.range_bpm()?);
        let beyond_bpm = (after.end - before.end).max(before.start - after.start);
        let lowest = |course: &Self| course.heights.iter().copied().reduce(f64::min);
        let share = 1.0 - lowest(self)? / median(still.heights.iter().copied())?;
        (beyond_bpm > NEEDLE_HEART_BPM && lowest(self)? < NEEDLE_HEIGHT_SHARE * lowest(still)?)
            .then_some(Change::SmallerPulse { share })
    }

    fn skin_change(&self, still: &Self) -> Option<Change> {
        let microsiemens = self.skin_rise?;
        (microsiemens > NEEDLE_SKIN_TIMES * still.skin_rise? + NEEDLE_SKIN_MICROSIEMENS)
            .then_some(Change::Sweat { microsiemens })
    }
}
