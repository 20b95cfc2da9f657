//! A heart rate that a device has worked out for itself, and goes on reporting off the skin.

use std::ops::Range;

use super::Reason;
use super::leaps::Leap;
use super::series::Series;
use super::spans::Spans;
use super::table::{FROZEN_RATE_SECONDS, LARGEST_LEAP_BPM, LARGEST_WANDER_BPM};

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
