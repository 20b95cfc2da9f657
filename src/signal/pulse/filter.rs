//! The filters that leave the 0.5 to 8 Hz band.
//!
//! They are designed here with `libm`, as `biquad`'s designs may use the platform's trigonometry.

use std::f64::consts::{PI, SQRT_2};

use biquad::{Coefficients, DirectForm2Transposed};

use super::GRID_HZ;

const LOW_HZ: f64 = 0.5;
const HIGH_HZ: f64 = 8.0;
/// On the grid, 50 Hz mains hum folds to nothing and 60 Hz hum folds to here.
const HUM_HZ: f64 = 10.0;
/// How late the filters together make an upstroke.
pub const DELAY_SECONDS: f64 = 0.02;

pub type Filter = DirectForm2Transposed<f64>;

/// First order: a steeper one rebounds after each beat, and the rebound looks like a beat.
pub fn high_pass() -> Filter {
    let warped = warp(LOW_HZ);
    from_terms([1.0, -1.0, 0.0], [warped + 1.0, warped - 1.0, 0.0])
}

/// Second-order Butterworth.
pub fn low_pass() -> Filter {
    let warped = warp(HIGH_HZ);
    let (square, damping) = (warped * warped, SQRT_2 * warped);
    from_terms(
        [square, 2.0 * square, square],
        [
            1.0 + damping + square,
            2.0 * (square - 1.0),
            1.0 - damping + square,
        ],
    )
}

/// Narrow, as a wide one shifts the phase of a fast pulse's harmonics and spoils its shape.
pub fn hum_notch() -> Filter {
    let warped = warp(HUM_HZ);
    let (square, damping) = (warped * warped, 0.06 * warped);
    let middle = 2.0 * (square - 1.0);
    from_terms(
        [1.0 + square, middle, 1.0 + square],
        [1.0 + damping + square, middle, 1.0 - damping + square],
    )
}

fn from_terms(numerator: [f64; 3], denominator: [f64; 3]) -> Filter {
    let [[b0, b1, b2], [_, a1, a2]] =
        [numerator, denominator].map(|terms| terms.map(|term| term / denominator[0]));
    Filter::new(Coefficients { a1, a2, b0, b1, b2 })
}

fn warp(corner_hz: f64) -> f64 {
    libm::tan(PI * corner_hz / GRID_HZ)
}
