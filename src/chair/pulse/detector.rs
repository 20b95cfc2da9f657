//! Elgendi's two-moving-average detector, run on the pulse's slope.
//!
//! A wrist pulse has two humps, and peak finders hop between them. It has only one steep upstroke.

use super::GRID_HZ;

/// Cells either side of the centre of the 111 ms and 667 ms averages.
const PEAK_REACH: usize = 2;
const BEAT_REACH: usize = 16;
/// The share of the long-run energy that is added to the threshold.
const OFFSET: f64 = 0.02;
const LONG_RUN_CELLS: f64 = 5.0 * GRID_HZ;
const SHORTEST_BLOCK: usize = 4;
const LONGEST_BLOCK: usize = 20;
/// Just under the interval at 220 bpm.
const REFRACTORY_CELLS: f64 = 0.26 * GRID_HZ;
/// The wave that follows the dicrotic notch is a smaller, early upstroke. A beat must be this share
/// as steep as the last, falling to nothing over `ECHO_CELLS`.
const ECHO_SHARE: f64 = 0.75;
const ECHO_CELLS: f64 = 1.8 * GRID_HZ;
const RING: usize = 64;

/// No beat is reported later than this after it happened.
pub const LONGEST_WAIT_CELLS: usize = BEAT_REACH + LONGEST_BLOCK + 4;

#[derive(Clone, Copy, Debug)]
pub struct Upstroke {
    /// Where the slope is steepest, counted from the first cell pushed, between cells.
    pub cell: f64,
    pub height: f64,
}

#[derive(Clone, Debug)]
pub struct Detector {
    slopes: [f64; RING],
    /// The square of each rising slope.
    energies: [f64; RING],
    /// Starts at `RING`, so that looking back never goes below zero.
    newest: usize,
    beat_sum: f64,
    long_run_energy: f64,
    block_cells: usize,
    last_cell: f64,
    /// The steepest slope of each of the last beats, the newest first.
    steepness: [f64; 3],
}

impl Detector {
    pub fn new() -> Self {
        Self {
            slopes: [0.0; RING],
            energies: [0.0; RING],
            newest: RING - 1,
            beat_sum: 0.0,
            long_run_energy: 0.0,
            block_cells: 0,
            last_cell: -ECHO_CELLS,
            steepness: [0.0; 3],
        }
    }

    #[inline]
    pub fn push(&mut self, slope: f64) -> Option<Upstroke> {
        self.newest += 1;
        let rise = slope.max(0.0);
        let energy = rise * rise;
        self.slopes[self.newest % RING] = slope;
        self.energies[self.newest % RING] = energy;
        self.long_run_energy += (energy - self.long_run_energy) * (1.0 / LONG_RUN_CELLS);

        let centre = self.newest - BEAT_REACH;
        self.beat_sum += energy - self.energies[(centre - BEAT_REACH - 1) % RING];
        if self.newest.is_multiple_of(RING) {
            self.beat_sum = self.energy_about(centre, BEAT_REACH);
        }
        let peak_mean = self.energy_about(centre, PEAK_REACH) * (1.0 / (2 * PEAK_REACH + 1) as f64);
        let beat_mean = self.beat_sum * (1.0 / (2 * BEAT_REACH + 1) as f64);
        if peak_mean > beat_mean + OFFSET * self.long_run_energy && self.block_cells < LONGEST_BLOCK
        {
            self.block_cells += 1;
            return None;
        }
        let cells = std::mem::take(&mut self.block_cells);
        if cells < SHORTEST_BLOCK {
            return None;
        }
        self.upstroke_in(centre - cells..centre)
    }

    #[inline]
    fn energy_about(&self, centre: usize, reach: usize) -> f64 {
        (centre - reach..centre + reach + 1)
            .map(|cell| self.energies[cell % RING])
            .sum()
    }

    fn upstroke_in(&mut self, block: std::ops::Range<usize>) -> Option<Upstroke> {
        let slope = |cell: usize| self.slopes[cell % RING];
        let steepest = block.max_by(|a, b| slope(*a).total_cmp(&slope(*b)))?;
        let [before, peak, after] = [steepest - 1, steepest, steepest + 1].map(slope);
        let between = 0.5 * (before - after) / (before - 2.0 * peak + after);
        let cell = steepest as f64 - RING as f64 + if between.abs() <= 0.5 { between } else { 0.0 };
        let [last, second, third] = self.steepness;
        // One jolt must not hide the beats that follow it.
        let usual = last.min(second.max(third));
        let waited = cell - self.last_cell;
        if waited < REFRACTORY_CELLS || peak < usual * ECHO_SHARE * (1.0 - waited / ECHO_CELLS) {
            return None;
        }
        let is_rising = |slope: &f64| *slope > 0.0;
        let foot = (1..BEAT_REACH)
            .map(|back| slope(steepest - back))
            .take_while(is_rising);
        let crest = (0..BEAT_REACH)
            .map(|on| slope(steepest + on))
            .take_while(is_rising);
        let height = foot.chain(crest).sum();
        self.last_cell = cell;
        self.steepness = [peak, last, second];
        Some(Upstroke { cell, height })
    }
}
