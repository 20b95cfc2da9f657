//! What a run of numbers looks like, whatever it is called.

use std::ops::RangeInclusive;

use crate::signal::statistics::{Moments, quantile_in_place};

pub const HEART_RATE_BPM: RangeInclusive<f64> = 20.0..=260.0;
/// A typical interval, not every one: lists hold missed and extra beats.
const INTERVAL_SECONDS: RangeInclusive<f64> = 0.2..=3.0;
/// Long enough for two beats.
pub const PIECE_SECONDS: f64 = 2.0;

pub fn quantile(values: &[f64], share: f64) -> Option<f64> {
    quantile_in_place(&mut values.to_vec(), share)
}

/// Zero for no values.
pub fn median(values: &[f64]) -> f64 {
    quantile(values, 0.5).unwrap_or(0.0)
}

/// Devices write 0, -1 or 255 when they have no reading, so the first two do not count against it.
pub fn could_be_heart_rate(values: &[f64]) -> bool {
    let readings = || values.iter().filter(|value| ![0.0, -1.0].contains(value));
    let plausible = readings().filter(|value| HEART_RATE_BPM.contains(value));
    plausible.count() * 10 >= readings().count() * 8
}

/// The seconds in one unit, if `typical` is a beat interval in any.
pub fn interval_unit(typical: f64) -> Option<f64> {
    [1.0, 1e-3, 1e-6]
        .into_iter()
        .find(|&unit| is_interval(typical * unit))
}

pub fn is_interval(seconds: f64) -> bool {
    INTERVAL_SECONDS.contains(&seconds)
}

/// Whether it swings up and down with each beat. A heart rate only drifts in so short a time.
/// `None` if there is too little, or it never changes.
pub fn oscillates(values: &[f64], rate_hz: f64) -> Option<bool> {
    let piece = ((rate_hz * PIECE_SECONDS) as usize).max(2);
    let swings: Vec<_> = values
        .chunks_exact(piece)
        .filter_map(|piece| {
            let range = quantile(piece, 1.0)? - quantile(piece, 0.0)?;
            let travel: f64 = steps(piece).map(f64::abs).sum();
            (range > 0.0).then(|| travel / range)
        })
        .collect();
    quantile(&swings, 0.5).map(|swings| swings > 2.2)
}

/// How well each step foretells the next, from -1 to 1. A sampled wave is near 1.
pub fn smoothness(values: &[f64]) -> f64 {
    let agreement: f64 = steps(values)
        .zip(steps(values).skip(1))
        .map(|(a, b)| a * b)
        .sum();
    let power: f64 = steps(values).map(|step| step * step).sum();
    if power > 0.0 { agreement / power } else { 0.0 }
}

/// Tells a raw pulse around 500 from intervals around 500 ms. Slow breathing makes intervals smooth
/// and deep too, but never lopsided, spiky, threefold, or dozens of beats long.
pub fn is_wave(values: &[f64]) -> bool {
    const LEAST_VALUES: usize = 50;
    let [low, middle, high] = [0.05, 0.5, 0.95].map(|share| quantile(values, share).unwrap_or(0.0));
    let is_no_breath = skewness(values.iter().map(|value| value - middle)).abs() > 0.9
        || high > 2.6 * low
        || smoothness(values) > 0.95;
    let is_deep = high - low > 0.35 * middle.abs();
    values.len() >= LEAST_VALUES
        && smoothness(values) > 0.7
        && (skewness(steps(values)).abs() > 0.7 || (is_deep && is_no_breath))
}

/// Nothing for a column that stands still. For a pulse, more the smoother and more lopsided it is,
/// at whichever thinning of the rows suits their rate.
pub fn merit(values: &[f64], as_pulse: bool) -> f64 {
    let likeness = |stride: usize| {
        let chunks = values.chunks_exact(stride);
        let thinned: Vec<f64> = chunks.map(|chunk| chunk.iter().sum()).collect();
        let is_enough = as_pulse && could_be_pulse(&thinned);
        f64::from(is_enough) * smoothness(&thinned) * skewness(steps(&thinned)).abs().min(2.0)
    };
    let moves = steps(values).filter(|&step| step != 0.0).count() * 50 > values.len();
    0.11 * f64::from(moves) + [1, 3, 9, 27].map(likeness).into_iter().fold(0.0, f64::max)
}

/// Whether it mostly goes up by one.
pub fn counts(values: &[f64]) -> bool {
    let is_one = |step: &f64| (step - 1.0).abs() < 1e-9;
    let ones = steps(values).filter(is_one).count();
    ones >= 2 && 2 * ones > values.len()
}

/// Smooth, and going both ways: not noise, a clock, or a figure that is held between beats.
pub fn could_be_pulse(values: &[f64]) -> bool {
    let moves = |sign: f64| steps(values).filter(|step| step * sign > 0.0).count();
    values.len() >= 50
        && smoothness(values) > 0.2
        && moves(1.0).min(moves(-1.0)) * 10 > values.len()
}

/// Whether each value is repeated on row after row until the next, as no beat's interval is.
pub fn is_held(values: &[f64]) -> bool {
    let changes = steps(values).filter(|&step| step != 0.0).count();
    changes >= 3 && changes * 3 < values.len()
}

/// Even in hard exercise, one real interval in ten differs from the last by over 2%.
pub fn is_steadier_than_a_heart(values: &[f64]) -> bool {
    let changes: Vec<_> = steps(values).map(f64::abs).collect();
    let is_within = |share, part| quantile(&changes, share) <= Some(median(values) * part);
    changes.len() >= 20 && is_within(0.5, 0.006) && is_within(0.9, 0.012)
}

/// Whether its quickest changes over `span` values are falls. Sweat comes quickly and dries slowly.
pub fn falls_quicker_than_it_rises(values: &[f64], span: usize) -> bool {
    let later = values.iter().skip(span);
    let changes: Vec<_> = later.zip(values).map(|(now, then)| now - then).collect();
    let at = |share| quantile(&changes, share).unwrap_or(0.0);
    // A single response is too few rows to show in any share of them.
    -at(0.01) > (2.0 * at(0.99)).max(0.003 * median(values)) && -at(0.0) > at(1.0)
}

fn skewness(values: impl Iterator<Item = f64>) -> f64 {
    let mut moments = Moments::default();
    values.for_each(|value| moments.add(value));
    moments.skewness()
}

pub fn steps(values: &[f64]) -> impl Iterator<Item = f64> {
    values.windows(2).map(|pair| pair[1] - pair[0])
}
