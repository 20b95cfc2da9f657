//! Skin conductance, and the ways in which electrodes make it up.

use std::ops::Range;

use super::Reason;
use super::series::{BRIDGE_SECONDS, Series};
use super::spans::Spans;
use super::table::{
    CLIPPED_SECONDS, FLOOR_BELOW_MICROSIEMENS, FLOOR_SECONDS, FLOOR_WOBBLE_MICROSIEMENS,
    MOST_SKIN_SWINGS, PLAUSIBLE_MICROSIEMENS, SKIN_DRIFT_SECONDS, SKIN_FALL, SKIN_RISE,
    SKIN_STEP_FACTOR, SKIN_STEP_MICROSIEMENS, SKIN_SWING_MICROSIEMENS, WINDOW_SECONDS,
};

/// An electrode that has come back on takes this long to read true.
const RECOVERY_SECONDS: f64 = 1.0;
/// Long enough for a slope to stand out from a sensor's noise.
const SLOPE_SECONDS: f64 = 3.0;
/// A sensor that has covered fewer of its own steps than this may stand still by rounding alone.
const LEAST_STEPS_TO_CLIP: f64 = 50.0;

#[derive(Clone, Debug, Default)]
pub struct Skin {
    pub series: Series,
    /// Where it read less than any skin conducts.
    open: Spans,
    /// Where it read more than any skin conducts, or stood at the top of the sensor's range.
    overloaded: Spans,
    /// What the plausible readings so far tell of the sensor.
    last: Option<f64>,
    extent: Option<(f64, f64)>,
    finest_step: Option<f64>,
}

impl Skin {
    pub fn push(&mut self, seconds: f64, level: f64) {
        if !self.series.push(seconds, level) {
            return;
        }
        let spoilt = seconds..seconds + RECOVERY_SECONDS;
        if level < *PLAUSIBLE_MICROSIEMENS.start() {
            self.open.add(spoilt, 0.0);
        } else if level > *PLAUSIBLE_MICROSIEMENS.end() || self.is_clipped_at(level) {
            self.overloaded.add(spoilt, 0.0);
        }
    }

    fn is_clipped_at(&mut self, level: f64) -> bool {
        let step = (level - self.last.replace(level).unwrap_or(level)).abs();
        if step > 0.0 {
            self.finest_step = Some(step.min(self.finest_step.unwrap_or(step)));
        }
        let (lowest, highest) = self.extent.get_or_insert((level, level));
        (*lowest, *highest) = (lowest.min(level), highest.max(level));
        let has_climbed = |finest| *highest - *lowest > LEAST_STEPS_TO_CLIP * finest;
        level >= *highest
            && self.finest_step.is_some_and(has_climbed)
            && self.series.held_seconds() >= CLIPPED_SECONDS
    }

    /// The largest rise from any moment to a later one, beyond the drift that was already under way.
    pub fn response_in(&self, range: &Range<f64>) -> Option<f64> {
        let levels: Vec<(f64, f64)> = without_steps(
            self.series
                .levels(&(range.start - 0.5..range.end))
                .collect(),
        );
        let levels = &levels[levels.partition_point(|level| level.0 < range.start)..];
        // A response's recovery hides a drift for a while, but one seen before it and again at the
        // end has gone on throughout.
        let earlier = [1.0, 2.0]
            .map(|windows| self.drift_before(range.start - windows * WINDOW_SECONDS, range.start));
        let lasting = earlier[0]
            .max(earlier[1])
            .min(self.drift_before(range.end - SLOPE_SECONDS / 3.0, range.end));
        let rise_from = |(place, &(then, before)): (usize, &(f64, f64))| {
            let drift = self.drift_before(then, range.end).max(lasting);
            let later = levels[place..].iter();
            later.fold(0.0, |rise, (now, after)| {
                f64::max(rise, after - before - drift * (now - then))
            })
        };
        levels.iter().enumerate().map(rise_from).reduce(f64::max)
    }

    /// How fast the level had at the least been climbing, in µS a second. Where nothing came before,
    /// the seconds that follow must tell.
    fn drift_before(&self, seconds: f64, known_until: f64) -> f64 {
        let mut from = seconds - SKIN_DRIFT_SECONDS;
        let first = self.series.levels(&(from..known_until)).next();
        from = first.map_or(from, |(first, _)| first);
        let level = |step: u32| {
            let at = from + f64::from(step) * SLOPE_SECONDS;
            self.series.at(at).filter(|_| at < known_until)
        };
        let slope = |step| Some((level(step + 1)? - level(step)?) / SLOPE_SECONDS);
        let slopes =
            (0..(SKIN_DRIFT_SECONDS / SLOPE_SECONDS) as u32).map(|step| slope(step).unwrap_or(0.0));
        slopes.fold(f64::MAX, f64::min).max(0.0)
    }

    /// Why `range` is not what skin does, if it is not.
    pub fn artefact_in(&self, range: &Range<f64>) -> Option<Reason> {
        if self.open.seconds_in(range) > 0.0 || self.is_on_the_floor(range) {
            Some(Reason::NoContact)
        } else if self.overloaded.seconds_in(range) > 0.0
            || self.jumps_in(range)
            || self.ripples_in(range)
        {
            Some(Reason::ImplausibleSkin)
        } else {
            None
        }
    }

    /// An open circuit need not read near zero, but it reads low and dead still.
    fn is_on_the_floor(&self, range: &Range<f64>) -> bool {
        let stretch = range.start.min(range.end - FLOOR_SECONDS)..range.end;
        let mut levels = self.series.levels(&stretch).map(|(_, level)| level);
        let Some(first) = levels.next() else {
            return false;
        };
        first < FLOOR_BELOW_MICROSIEMENS
            && self.series.present.missing_seconds_in(&stretch) <= BRIDGE_SECONDS
            && levels.all(|level| (level - first).abs() <= FLOOR_WOBBLE_MICROSIEMENS)
    }

    fn ripples_in(&self, range: &Range<f64>) -> bool {
        let whole = range.start.min(range.end - WINDOW_SECONDS)..range.end;
        let least =
            (self.series.largest_rise(&whole).unwrap_or(0.0) / 3.0).max(SKIN_SWING_MICROSIEMENS);
        // The furthest that it has gone in its present direction, which is signed.
        let (mut furthest, mut sign, mut turns) = (f64::MIN, -1.0, 0);
        for (_, level) in self.series.levels(&whole) {
            if sign * level < furthest - least {
                (furthest, sign, turns) = (f64::MIN, -sign, turns + 1);
            }
            furthest = furthest.max(sign * level);
        }
        turns > 2 * MOST_SKIN_SWINGS
    }

    fn jumps_in(&self, range: &Range<f64>) -> bool {
        let levels = || (self.series).levels(&(range.start - RECOVERY_SECONDS..range.end));
        (levels().zip(levels().skip(1))).any(|((then, before), (now, after))| {
            let pace = if after > before { SKIN_RISE } else { SKIN_FALL };
            // A response is steep only briefly, so a quarter of the time may hold half of the change.
            (after - before).abs() > (pace.microsiemens + pace.share * before) * (now - then).sqrt()
        })
    }
}

/// Sweat takes a second or more to come, and eases in and out. A step does neither.
fn without_steps(mut levels: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    // A step may fall within a quarter second, and so be shared between two.
    for place in 0..levels.len().saturating_sub(4) {
        let [before, start, _, end, after] = std::array::from_fn(|step| levels[place + step]);
        let (step, beside) = (
            end.1 - start.1,
            (start.1 - before.1).abs().max((after.1 - end.1).abs()),
        );
        if end.0 - start.0 <= 0.5
            && step.abs() > SKIN_STEP_MICROSIEMENS.max(SKIN_STEP_FACTOR * beside)
        {
            levels[place + 2].1 = start.1;
            levels[place + 3..]
                .iter_mut()
                .for_each(|level| level.1 -= step);
        }
    }
    levels
}
