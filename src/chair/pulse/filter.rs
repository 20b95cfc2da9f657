//! The two halves of the 0.5 to 8 Hz band.

use std::f64::consts::{PI, SQRT_2};

use biquad::{Biquad, Coefficients, DirectForm2Transposed};

use super::GRID_HZ;

const LOW_HZ: f64 = 0.5;
const HIGH_HZ: f64 = 8.0;
/// How late the two filters together make an upstroke.
pub const DELAY_SECONDS: f64 = 0.02;

/// A second-order Butterworth filter.
#[derive(Clone, Debug)]
pub struct Filter(DirectForm2Transposed<f64>);

impl Filter {
    pub fn high_pass() -> Self {
        Self::new(LOW_HZ, |_| [1.0, -2.0, 1.0])
    }

    pub fn low_pass() -> Self {
        Self::new(HIGH_HZ, |square| [square, 2.0 * square, square])
    }

    /// Designed with `libm`, because `biquad`'s own designs may use the platform's trigonometry.
    fn new(corner_hz: f64, numerator: impl Fn(f64) -> [f64; 3]) -> Self {
        let warped = libm::tan(PI * corner_hz / GRID_HZ);
        let square = warped * warped;
        let scale = 1.0 + SQRT_2 * warped + square;
        let [b0, b1, b2] = numerator(square).map(|term| term / scale);
        let a1 = 2.0 * (square - 1.0) / scale;
        let a2 = (1.0 - SQRT_2 * warped + square) / scale;
        Self(DirectForm2Transposed::<f64>::new(Coefficients {
            a1,
            a2,
            b0,
            b1,
            b2,
        }))
    }

    #[inline]
    pub fn run(&mut self, value: f64) -> f64 {
        self.0.run(value)
    }
}
