//! The heart as a strap or a watch reports it: beat intervals, and a rate.

use std::ops::Range;

use super::Reason;
use super::beats::{Beat, BeatList, Leap};
use super::rhythm::{factor, is_same};
use super::series::Series;
use super::spans::Spans;
use super::table::{
    FILLER_INTERVALS, FILLER_STEP_FACTOR, FROZEN_RATE_SECONDS, LARGEST_LEAP_BPM,
    LARGEST_WANDER_BPM, PLAUSIBLE_BPM,
};

/// An interval may start this far from the last beat and still follow it, as clocks jitter.
const JITTER_SECONDS: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub struct Strap {
    pub beats: BeatList,
    last_interval: Option<f64>,
    /// How often running the last interval has come, if the first of them was a jump.
    repeats: Option<usize>,
}

impl Strap {
    pub fn push(&mut self, seconds: f64, interval_seconds: f64) {
        let last_seconds = self.beats.times.last().copied();
        if interval_seconds <= 0.0 || last_seconds.is_some_and(|last| seconds <= last) {
            return;
        }
        // A longer interval is the device's way of saying that it lost the heart for a while.
        let is_heard = 60.0 / interval_seconds >= *PLAUSIBLE_BPM.start();
        let start_seconds = seconds - interval_seconds;
        let follows = last_seconds.is_some_and(|last| start_seconds - last <= JITTER_SECONDS);
        if !follows && start_seconds >= 0.0 {
            self.beats.push(Beat {
                seconds: start_seconds,
                ..Beat::default()
            });
        }
        if is_heard {
            self.beats
                .present
                .add(start_seconds..seconds, JITTER_SECONDS);
        }
        // A strap that has lost the heart may send one made-up interval over and over.
        let last = self.last_interval.replace(interval_seconds);
        self.repeats = if is_same(last, self.last_interval) {
            self.repeats.map(|count| count + 1)
        } else {
            last.is_some_and(|last| factor(last, interval_seconds) > FILLER_STEP_FACTOR)
                .then_some(1)
        };
        self.beats.push(Beat {
            seconds,
            interval_seconds: Some(interval_seconds),
            is_filler: self.repeats >= Some(FILLER_INTERVALS),
            ..Beat::default()
        });
    }
}

/// A heart rate that a device has worked out for itself, and goes on reporting off the skin.
#[derive(Clone, Debug, Default)]
pub struct DeviceRate {
    pub series: Series,
    pub leaps: Vec<Leap>,
    frozen: Spans,
}

impl DeviceRate {
    pub fn push(&mut self, seconds: f64, bpm: f64) {
        let last_bpm = self.series.at(seconds);
        if !self.series.push(seconds, bpm) {
            return;
        }
        if let Some(from) = last_bpm.filter(|last| (bpm - last).abs() > LARGEST_LEAP_BPM) {
            self.leaps.push(Leap {
                seconds,
                from,
                to: bpm,
            });
        }
        if self.series.held_seconds() >= FROZEN_RATE_SECONDS {
            self.frozen.add(seconds..seconds + 1.0, 0.0);
        }
    }

    /// Why `range` is not what a heart does, if it is not.
    pub fn artefact_in(&self, range: &Range<f64>) -> Option<Reason> {
        if self.frozen.seconds_in(range) > 0.0 {
            return Some(Reason::FrozenRate);
        }
        // Once a second, however often the device repeats itself.
        let seconds = range.end - range.start;
        let rates = (0..=seconds.round() as u32).map(|step| {
            let moment = range.start + f64::from(step);
            self.series.at(moment.min(range.end.next_down()))
        });
        let steps = || {
            let pairs = rates.clone().zip(rates.clone().skip(1));
            pairs.filter_map(|(before, after)| Some((after? - before?).abs()))
        };
        let leaps = steps().any(|step| step > LARGEST_LEAP_BPM)
            || steps().sum::<f64>() > LARGEST_WANDER_BPM * seconds;
        leaps.then_some(Reason::LeapingRate)
    }
}
