//! Heartbeats, from a pulse wave or from a strap, and the leaps in their rate and height.

use std::ops::Range;

use super::rhythm::factor;
use super::spans::{Spans, within};
use super::table::{HEIGHT_LEAP_FACTOR, LEAP_FACTOR, SAME_SHARE};

/// How many beats on either side make a leap, and not a missed beat or an early one.
const HELD_BEATS: usize = 4;
/// This much of a leap lies within two beats. A body takes longer.
const SUDDEN_PART: f64 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Beat {
    pub seconds: f64,
    /// From the beat before, unless a gap lies between them.
    pub interval_seconds: Option<f64>,
    /// From foot to crest, where there is a wave and its gain is known.
    pub height: Option<f64>,
    /// Its interval holds an upstroke that was passed over, and may have been a weak beat.
    pub holds_doubt: bool,
    /// Its strap has sent this very interval too often running to be measuring it.
    pub is_filler: bool,
}

#[derive(Clone, Debug, Default)]
pub struct BeatList {
    /// Of every beat, with those that take no part in any window.
    pub times: Vec<f64>,
    measured: Vec<Beat>,
    /// When the sensor could have found beats.
    pub present: Spans,
    pub rate_leaps: Vec<Leap>,
    pub height_leaps: Vec<Leap>,
}

impl BeatList {
    pub fn push(&mut self, beat: Beat) {
        self.times.push(beat.seconds);
        self.measured.push(beat);
        let bpm = |beat: &Beat| Some(60.0 / beat.interval_seconds?);
        let rate_leap = Leap::ending(&self.measured, bpm, LEAP_FACTOR);
        let height_leap = Leap::ending(&self.measured, |beat| beat.height, HEIGHT_LEAP_FACTOR);
        self.rate_leaps.extend(rate_leap);
        self.height_leaps.extend(height_leap);
    }

    pub fn within(&self, range: &Range<f64>) -> &[Beat] {
        within(&self.measured, range, |beat| beat.seconds)
    }
}

pub fn intervals(beats: &[Beat]) -> impl Iterator<Item = f64> {
    beats.iter().filter_map(|beat| beat.interval_seconds)
}

/// A moment at which the heart's rate or the pulse's height changed faster than a body can.
///
/// A sensor that starts to count each beat twice, or locks on to a tapping foot, or changes its gain,
/// gives a steady reading afterwards. Only the leap to it gives it away.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub seconds: f64,
    pub from: f64,
    pub to: f64,
}

impl Leap {
    /// The leap that the last of these beats completes, if there is one.
    pub fn ending(
        beats: &[Beat],
        value_of: impl Fn(&Beat) -> Option<f64>,
        least_factor: f64,
    ) -> Option<Self> {
        // The beat in the middle may be part one and part the other.
        let beats = beats.last_chunk::<{ 2 * HELD_BEATS + 1 }>()?;
        let (earlier, later) = (&beats[..HELD_BEATS], &beats[HELD_BEATS + 1..]);
        let (before, after) = (value_of(earlier.last()?)?, value_of(later.first()?)?);
        // Nearly every beat is ruled out by this alone.
        if factor(before, after) <= f64::midpoint(1.0, least_factor) {
            return None;
        }
        // A small leap stands out only from values that keep closer together.
        let steady_factor = libm::cbrt(least_factor);
        let steady_mean = |side: &[Beat]| {
            let mean = side.iter().map(&value_of).sum::<Option<f64>>()? / HELD_BEATS as f64;
            let mut values = side.iter().filter_map(&value_of);
            values
                .all(|value| factor(value, mean) < steady_factor)
                .then_some(mean)
        };
        let (from, to) = (steady_mean(earlier)?, steady_mean(later)?);
        let is_sudden = (after - before) / (to - from) > SUDDEN_PART;
        // Dated by the beat that shows it, so that no window changes once it is final.
        let seconds = later.last()?.seconds;
        (factor(from, to) > least_factor && is_sudden).then_some(Self { seconds, from, to })
    }
}

/// The last leap before `seconds`, if it set out from about this value.
pub fn last_from(leaps: &[Leap], from: f64, seconds: f64) -> Option<&Leap> {
    let before = &leaps[..leaps.partition_point(|leap| leap.seconds < seconds)];
    before.last().filter(|leap| is_near(from, leap.from))
}

pub fn is_near(value: f64, other: f64) -> bool {
    (value - other).abs() <= SAME_SHARE * other
}
