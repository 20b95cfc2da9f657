//! The one seeded generator, which gives the same draws on every device.

/// The mulberry32 generator.
#[derive(Clone, Debug)]
pub struct Mulberry32(u32);

impl Mulberry32 {
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// The next draw, from 0 up to but not including 1.
    pub fn draw(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let mut bits = (self.0 ^ (self.0 >> 15)).wrapping_mul(self.0 | 1);
        bits ^= bits.wrapping_add((bits ^ (bits >> 7)).wrapping_mul(bits | 0x3D));
        f64::from(bits ^ (bits >> 14)) / 4_294_967_296.0
    }

    /// One draw, scaled to lie from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + self.draw() * (high - low)
    }

    /// One draw, as the seed of another generator.
    pub fn seed(&mut self) -> u32 {
        (self.draw() * f64::from(u32::MAX)) as u32
    }

    /// One draw, as an index into `count` things.
    pub fn index(&mut self, count: usize) -> usize {
        (self.draw() * count as f64) as usize
    }
}

/// Settings under which a property test tries the same cases on every run.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1962),
        failure_persistence: None,
        ..Default::default()
    }
}
