//! Elgendi's two-moving-average detector, run on the pulse's slope.
//!
//! A wrist pulse has two humps, and peak finders hop between them. It has only one steep upstroke.

use std::ops::Range;

use super::gate::Gate;
use super::{GRID_HZ, filter};
use crate::signal::beats::Beat;

/// Cells either side of the centre of the 111 ms and 667 ms averages.
const PEAK_REACH: usize = 2;
const BEAT_REACH: usize = 16;
/// A block is a stretch in which the short average is above the long one.
const SHORTEST_BLOCK: usize = 4;
const LONGEST_BLOCK: usize = 20;
const RING: usize = 64;

/// No beat is reported later than this after it happened.
pub const LONGEST_WAIT_CELLS: usize = BEAT_REACH + LONGEST_BLOCK + 4;

#[derive(Clone, Debug)]
pub struct Detector {
    first_cell: u32,
    slopes: [f64; RING],
    /// The square of each rising slope.
    energies: [f64; RING],
    /// The first cell is number `RING`, so that looking back never goes below zero.
    newest: usize,
    beat_sum: f64,
    block_cells: usize,
    pub gate: Gate,
    last_beat_seconds: Option<f64>,
}

impl Detector {
    pub fn new(first_cell: u32) -> Self {
        Self {
            first_cell,
            slopes: [0.0; RING],
            energies: [0.0; RING],
            newest: RING - 1,
            beat_sum: 0.0,
            block_cells: 0,
            gate: Gate::new(0.0),
            last_beat_seconds: None,
        }
    }

    /// Gives a beat, timed where its slope is steepest, and that slope.
    #[inline]
    pub fn push(&mut self, slope: f64) -> Option<(Beat, f64)> {
        self.newest += 1;
        let rise = slope.max(0.0);
        self.slopes[self.newest % RING] = slope;
        self.energies[self.newest % RING] = rise * rise;

        let centre = self.newest - BEAT_REACH;
        self.beat_sum += rise * rise - self.energies[(centre - BEAT_REACH - 1) % RING];
        if self.newest.is_multiple_of(RING) {
            // Summed afresh, so that the rounding of one wild sample does not stay for good.
            self.beat_sum = self.energy_about(centre, BEAT_REACH);
        }
        let peak_mean = self.energy_about(centre, PEAK_REACH) * (1.0 / (2 * PEAK_REACH + 1) as f64);
        let beat_mean = self.beat_sum.abs() * (1.0 / (2 * BEAT_REACH + 1) as f64);
        if peak_mean > beat_mean && self.block_cells < LONGEST_BLOCK {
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
        let cells = 2 * reach + 1;
        (0..cells)
            .map(|step| self.energies[(centre - reach + step) % RING])
            .sum()
    }

    #[cold]
    fn upstroke_in(&mut self, block: Range<usize>) -> Option<(Beat, f64)> {
        let slope = |cell: usize| self.slopes[cell % RING];
        let steepest = block.max_by(|a, b| slope(*a).total_cmp(&slope(*b)))?;
        let [before, peak, after] = [steepest - 1, steepest, steepest + 1].map(slope);
        // The top of the parabola through the three slopes.
        let between = 0.5 * (before - after) / (before - 2.0 * peak + after);
        let cell = steepest as f64 - RING as f64 + if between.abs() <= 0.5 { between } else { 0.0 };
        if peak <= 0.0 || !self.gate.admits(cell, peak) {
            return None;
        }
        let is_rising = |slope: &f64| *slope > 0.0;
        let foot = (1..BEAT_REACH)
            .map(|back| slope(steepest - back))
            .take_while(is_rising);
        let crest = (0..BEAT_REACH)
            .map(|on| slope(steepest + on))
            .take_while(is_rising);
        let seconds =
            ((f64::from(self.first_cell) + cell) / GRID_HZ - filter::DELAY_SECONDS).max(0.0);
        let last_seconds = self.last_beat_seconds.replace(seconds);
        // Something faster than any heart must not pass for a pulse at a fraction of its rate.
        let upstrokes = f64::from(1 + std::mem::take(&mut self.gate.too_soon));
        let beat = Beat {
            seconds,
            interval_seconds: last_seconds.map(|last| (seconds - last) / upstrokes),
            height: Some(foot.chain(crest).sum()),
            holds_doubt: self.gate.take_doubt(),
            is_filler: false,
        };
        Some((beat, peak))
    }
}
