//! What a stretch of beats says, and which of its intervals a heart could have made.

use std::ops::Range;

use super::beats::{Beat, BeatList, intervals};
use super::statistics::{mean, median};
use super::table::{
    GLIDE_FACTOR, PLAUSIBLE_BPM, PLAUSIBLE_DEVIATION, SWING_FACTOR, SWING_MISFIT,
    SWING_SHORTEST_BEATS, SWING_STEP_FACTOR, WINDOW_SECONDS,
};

/// RMSSD is never taken below a sensor's resolution, so that its logarithm is finite.
const LEAST_RMSSD_MS: f64 = 1.0;
/// Fewer intervals can fit a wave by luck.
const LEAST_SWING_INTERVALS: usize = 8;

/// Of the plausible intervals alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rhythm {
    pub bpm: Option<f64>,
    pub ln_rmssd: Option<f64>,
    pub ln_height: Option<f64>,
    pub implausible_share: f64,
    /// The plausible intervals, added up.
    pub explained_seconds: f64,
}

impl Rhythm {
    /// Of the beats in `range`. One too short to show a breath's swing is judged with those before.
    pub fn within(beats: &BeatList, range: &Range<f64>) -> Self {
        let whole = range.start.min(range.end - WINDOW_SECONDS)..range.end;
        Self::of(
            beats.within(range),
            swings_with_the_breath(beats.within(&whole)),
        )
    }

    pub fn of(beats: &[Beat], is_swinging: bool) -> Self {
        let count = intervals(beats).count();
        if count == 0 {
            return Self::default();
        }
        let intervals = plausible_intervals(beats, is_swinging);
        let plausible: Vec<f64> = intervals.iter().flatten().copied().collect();
        let squared_steps: Vec<f64> = intervals
            .windows(2)
            .filter_map(|pair| {
                let step_ms = 1000.0 * (pair[1]? - pair[0]?);
                Some(step_ms * step_ms)
            })
            .collect();
        Self {
            bpm: mean(&plausible).map(|interval| 60.0 / interval),
            ln_rmssd: mean(&squared_steps)
                .map(|square| libm::log(square.sqrt().max(LEAST_RMSSD_MS))),
            ln_height: median(beats.iter().filter_map(|beat| beat.height))
                .filter(|height| *height > 0.0)
                .map(libm::log),
            implausible_share: (count - plausible.len()) as f64 / count as f64,
            explained_seconds: plausible.iter().sum(),
        }
    }
}

/// Each beat's interval, or `None` where it has none that is plausible.
fn plausible_intervals(beats: &[Beat], is_swinging: bool) -> Vec<Option<f64>> {
    let usual = median(intervals(beats)).unwrap_or_default();
    let length = |place: usize| beats.get(place)?.interval_seconds;
    let is_usual =
        |interval: &f64| is_swinging || (interval - usual).abs() <= PLAUSIBLE_DEVIATION * usual;
    let mut kept: Vec<_> = (0..beats.len())
        .map(|place| length(place).filter(is_usual))
        .collect();

    // One deep breath takes the heart far from its usual pace, but by small steps.
    for place in (0..beats.len()).chain((0..beats.len()).rev()) {
        let beside = [place.wrapping_sub(1), place + 1];
        let is_within = |other: Option<f64>, limit| Some(factor(length(place)?, other?) <= limit);
        let glides = |&other: &usize| {
            is_within(kept.get(other).copied().flatten(), GLIDE_FACTOR) == Some(true)
        };
        let jumps = |&other: &usize| is_within(length(other), SWING_STEP_FACTOR) == Some(false);
        if beside.iter().any(glides)
            && !beside.iter().any(jumps)
            && is_within(Some(usual), SWING_STEP_FACTOR) == Some(true)
        {
            kept[place] = length(place);
        }
    }

    // An upstroke that is passed over now and then is noise. One in most intervals is a beat.
    let hides_beats = 2 * beats.iter().filter(|beat| beat.holds_doubt).count() > beats.len();
    for (interval, beat) in kept.iter_mut().zip(beats) {
        interval.take_if(|interval| {
            !PLAUSIBLE_BPM.contains(&(60.0 / *interval)) || (hides_beats && beat.holds_doubt)
        });
    }

    // Filler is known only by its repeats, and is then set aside from its first interval on.
    let mut is_filler = false;
    for place in (0..beats.len()).rev() {
        is_filler =
            beats[place].is_filler || (is_filler && is_same(length(place), length(place + 1)));
        kept[place].take_if(|_| is_filler);
    }
    kept
}

/// Whether the intervals rise and fall as one wave, as a child's do with each breath.
///
/// In a wave, each value's two neighbours add up to a fixed multiple of it, `2 cos(2π / period)`.
/// Missed, extra and early beats do not fit, or fit only a period shorter than any breath.
fn swings_with_the_breath(beats: &[Beat]) -> bool {
    let intervals: Vec<f64> = intervals(beats).collect();
    let longest = intervals.iter().copied().fold(0.0, f64::max);
    if intervals.len() < LEAST_SWING_INTERVALS
        || intervals
            .iter()
            .any(|&interval| longest > SWING_FACTOR * interval)
        || intervals
            .windows(2)
            .any(|pair| factor(pair[0], pair[1]) > SWING_STEP_FACTOR)
    {
        return false;
    }
    let logs: Vec<f64> = intervals.into_iter().map(libm::log).collect();
    let centre = mean(&logs).unwrap_or_default();
    let points =
        || (logs.windows(3)).map(|three| (three[1] - centre, three[0] + three[2] - 2.0 * centre));
    let power: f64 = points().map(|(own, _)| own * own).sum();
    let multiple = points().map(|(own, beside)| own * beside).sum::<f64>() / power;
    let misses = points().map(|(own, beside)| beside - multiple * own);
    multiple > 2.0 * libm::cos(std::f64::consts::TAU / SWING_SHORTEST_BEATS)
        && misses.map(|miss| miss * miss).sum::<f64>() < SWING_MISFIT * SWING_MISFIT * power
}

pub fn is_same(a_seconds: Option<f64>, b_seconds: Option<f64>) -> bool {
    a_seconds
        .zip(b_seconds)
        .is_some_and(|(a, b)| (a - b).abs() < 1e-5)
}

/// How many times the larger is the smaller.
pub fn factor(a: f64, b: f64) -> f64 {
    a.max(b) / a.min(b)
}
