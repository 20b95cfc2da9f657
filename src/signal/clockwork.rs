//! Beats too even to be a heart's: a flickering light, a hunting exposure, a strap's filler.
//!
//! A clock's ticks lie on a straight line, give or take the error of timing them, and that error is
//! new at each tick. A heart strays from any line, and takes a breath or more to come back.

use super::beats::{Beat, BeatList, intervals};
use super::statistics::{mean, median};
use super::table::{CLOCKWORK_SECONDS, NOISY_CLOCKWORK_SECONDS, WINDOW_SECONDS};

/// Any heart may keep time for less long than this.
const LEAST_SECONDS: f64 = 12.0;
/// Errors of timing are less alike than this from one beat to the next, and to the one after.
const UNRELATED: f64 = 0.35;

/// Whether the beats up to this moment keep time as only a machine does.
pub fn ticks_until(beats: &BeatList, seconds: f64) -> bool {
    let ticks_for = |windows: f64| {
        let beats = beats.within(&(seconds - windows * WINDOW_SECONDS..seconds));
        let (period, strays) = fit_clock(beats, windows * LEAST_SECONDS)?;
        let likeness = |beats_apart: usize| -> f64 {
            let pairs = strays.iter().zip(strays.iter().skip(beats_apart));
            pairs.map(|(a, b)| a * b).sum()
        };
        // One window has too few beats to show that strays are unrelated.
        let is_unrelated = |apart| likeness(apart).abs() < UNRELATED * likeness(0);
        let least_seconds = if windows > 1.0 && (1..=2).all(is_unrelated) {
            NOISY_CLOCKWORK_SECONDS
        } else {
            CLOCKWORK_SECONDS
        };
        let stray_seconds = (likeness(0) / strays.len() as f64).sqrt();
        // A faster heart is more even, by the square of its interval.
        Some(stray_seconds < least_seconds * (period * period).min(1.0))
    };
    ticks_for(1.0) == Some(true) || ticks_for(2.0) == Some(true)
}

/// The period of the clock that fits the beats best, and how far each strays from it, in seconds.
fn fit_clock(beats: &[Beat], least_seconds: f64) -> Option<(f64, Vec<f64>)> {
    // A pulse's first beat is timed while the filters are still settling.
    let beats = &beats[usize::from(beats.first()?.interval_seconds.is_none())..];
    let first = beats.first()?.seconds;
    let times: Vec<f64> = beats.iter().map(|beat| beat.seconds - first).collect();
    let usual = median(intervals(beats)).filter(|_| times.last() >= Some(&least_seconds))?;
    // A tick that was missed still counts.
    let mut ticks = vec![0.0];
    for pair in times.windows(2) {
        ticks.push(ticks[ticks.len() - 1] + libm::round((pair[1] - pair[0]) / usual));
    }
    let (middle_tick, middle_time) = (mean(&ticks)?, mean(&times)?);
    let points =
        || (ticks.iter().zip(&times)).map(|(tick, at)| (tick - middle_tick, at - middle_time));
    let period = points().map(|(tick, at)| tick * at).sum::<f64>()
        / points().map(|(tick, _)| tick * tick).sum::<f64>();
    let strays = points().map(|(tick, at)| at - period * tick);
    Some((period, strays.collect()))
}
