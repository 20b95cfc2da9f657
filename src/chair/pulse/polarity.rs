//! Which way up the pulse is. It rises fast and falls slowly, so upright its slope skews positive.

use super::shape::Skewness;

/// How much of the evidence is kept from one second to the next.
const MEMORY: f64 = 0.93;
/// How much evidence it takes to turn the pulse over once it has been judged.
const HYSTERESIS: f64 = 0.5;
/// A slope that skews less than this says nothing, and the wave's narrow peaks are taken as up.
const TELLING_SKEWNESS: f64 = 0.35;

#[derive(Clone, Debug, Default)]
pub struct Polarity {
    evidence: f64,
    /// What to multiply the wave by, once a piece has been weighed.
    pub sign: Option<f64>,
}

impl Polarity {
    /// Takes the latest piece, as the sensor gave it, and returns the sign.
    pub fn weigh(&mut self, Skewness { slope, wave }: Skewness) -> f64 {
        let vote = if slope.abs() >= TELLING_SKEWNESS {
            slope.clamp(-1.0, 1.0)
        } else {
            TELLING_SKEWNESS * wave.clamp(-1.0, 1.0) + slope
        };
        self.evidence = MEMORY * self.evidence + vote;
        let leaning = self.evidence + HYSTERESIS * self.sign.unwrap_or(0.0);
        *self.sign.insert(leaning.signum())
    }
}
