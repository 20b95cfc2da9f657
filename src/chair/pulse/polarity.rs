//! Which way up the pulse is. It rises fast and falls slowly, so upright its slope skews positive.

/// How much of the evidence is kept from one second to the next.
const MEMORY: f64 = 0.93;

#[derive(Clone, Debug, Default)]
pub struct Polarity {
    evidence: f64,
}

impl Polarity {
    /// Takes the skewness of the latest piece of slope, as the sensor gave it.
    pub fn weigh(&mut self, skewness: f64) {
        self.evidence = MEMORY * self.evidence + skewness.clamp(-1.0, 1.0);
    }

    /// What to multiply the wave by.
    pub fn sign(&self) -> f64 {
        if self.evidence < 0.0 { -1.0 } else { 1.0 }
    }
}
