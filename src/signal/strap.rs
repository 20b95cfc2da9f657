//! Beat intervals as a device reports them.

use super::beats::{Beat, BeatList};
use super::rhythm::{factor, is_same};
use super::table::{FILLER_INTERVALS, FILLER_STEP_FACTOR, PLAUSIBLE_BPM};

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
