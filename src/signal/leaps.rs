//! Moments at which the heart's rate or the pulse's height changed faster than a body can.
//!
//! A sensor that starts to count each beat twice, or locks on to a tapping foot, or changes its gain,
//! gives a steady reading afterwards. Only the leap to it gives it away.

use super::beats::Beat;
use super::rhythm::factor;
use super::table::SAME_SHARE;

/// How many beats on either side make a leap, and not a missed beat or an early one.
const HELD_BEATS: usize = 4;
/// This much of a leap lies within two beats. A body takes longer.
const SUDDEN_PART: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub seconds: f64,
    pub from: f64,
    pub to: f64,
}

impl Leap {
    /// The leap at the middle one of these beats, if there is one. `step` is the change across it.
    #[cold]
    fn across(
        beats: &[Beat],
        step: f64,
        value_of: impl Fn(&Beat) -> Option<f64>,
        least_factor: f64,
    ) -> Option<Self> {
        // A small leap stands out only from values that keep closer together.
        let steady_factor = libm::cbrt(least_factor);
        let steady_mean = |side: &[Beat]| {
            let mean = side.iter().map(&value_of).sum::<Option<f64>>()? / HELD_BEATS as f64;
            let mut values = side.iter().filter_map(&value_of);
            values
                .all(|value| factor(value, mean) < steady_factor)
                .then_some(mean)
        };
        let (from, to) = (
            steady_mean(&beats[..HELD_BEATS])?,
            steady_mean(&beats[HELD_BEATS + 1..])?,
        );
        // Dated by the beat that shows it, so that no window changes once it is final.
        let seconds = beats.last()?.seconds;
        (factor(from, to) > least_factor && step / (to - from) > SUDDEN_PART).then_some(Self {
            seconds,
            from,
            to,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Leaps(pub Vec<Leap>);

impl Leaps {
    /// Takes the beats so far, each time that one is added.
    pub fn look_at(
        &mut self,
        beats: &[Beat],
        value_of: impl Fn(&Beat) -> Option<f64>,
        least_factor: f64,
    ) {
        // The beat in the middle may be part one and part the other.
        let Some(last) = beats.last_chunk::<{ 2 * HELD_BEATS + 1 }>() else {
            return;
        };
        let ends = [HELD_BEATS - 1, HELD_BEATS + 1].map(|place| value_of(&last[place]));
        // Nearly every beat is ruled out by this alone.
        if let [Some(before), Some(after)] = ends
            && factor(before, after) > f64::midpoint(1.0, least_factor)
        {
            self.0
                .extend(Leap::across(last, after - before, value_of, least_factor));
        }
    }

    /// The last leap before `seconds`, if it set out from about this value.
    pub fn last_from(&self, from: f64, seconds: f64) -> Option<Leap> {
        let before = &self.0[..self.0.partition_point(|leap| leap.seconds < seconds)];
        before
            .last()
            .copied()
            .filter(|leap| is_near(from, leap.from))
    }
}

pub fn is_near(value: f64, other: f64) -> bool {
    (value - other).abs() <= SAME_SHARE * other
}
