//! The 0.5 to 8 Hz band-pass.

use std::f64::consts::{PI, SQRT_2};

use biquad::{Biquad, Coefficients, DirectForm2Transposed};

use super::GRID_HZ;

const LOW_HZ: f64 = 0.5;
const HIGH_HZ: f64 = 8.0;
/// How late the filter makes an upstroke.
pub const DELAY_SECONDS: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct BandPass([DirectForm2Transposed<f64>; 2]);

impl BandPass {
    pub fn new() -> Self {
        let high_pass = butterworth(LOW_HZ, |_| [1.0, -2.0, 1.0]);
        let low_pass = butterworth(HIGH_HZ, |square| [square, 2.0 * square, square]);
        Self([high_pass, low_pass].map(DirectForm2Transposed::<f64>::new))
    }

    #[inline]
    pub fn run(&mut self, value: f64) -> f64 {
        let [high_pass, low_pass] = &mut self.0;
        low_pass.run(high_pass.run(value))
    }
}

/// Designed here with `libm`, because `biquad`'s own designs may use the platform's trigonometry.
fn butterworth(corner_hz: f64, numerator: impl Fn(f64) -> [f64; 3]) -> Coefficients<f64> {
    let warped = libm::tan(PI * corner_hz / GRID_HZ);
    let square = warped * warped;
    let scale = 1.0 + SQRT_2 * warped + square;
    let [b0, b1, b2] = numerator(square).map(|term| term / scale);
    Coefficients {
        a1: 2.0 * (square - 1.0) / scale,
        a2: (1.0 - SQRT_2 * warped + square) / scale,
        b0,
        b1,
        b2,
    }
}
