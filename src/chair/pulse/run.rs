//! One unbroken stretch of pulse.

use super::detector::{self, Detector, Upstroke};
use super::filter::{self, BandPass};
use super::polarity::Polarity;
use super::resampler::Resampler;
use super::{Findings, GRID_HZ, PIECE_SECONDS, Piece, PulsePoint, TAP_POINTS};
use crate::chair::beats::Beat;
use crate::chair::statistics::Moments;

const CELLS_PER_SECOND: u32 = GRID_HZ as u32;

/// A cell of the filtered wave, with its rise from the cell before.
#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    value: f64,
    slope: f64,
}

#[derive(Clone, Debug)]
pub struct Run {
    first_cell: u32,
    /// Taken off every sample, so that a high level does not ring the filter.
    first_value: f64,
    resampler: Resampler,
    filter: BandPass,
    last_filtered: f64,
    filtered_cells: u32,
    /// The slope in each of the last seconds, the newest last.
    seconds: [Moments; PIECE_SECONDS],
    polarity: Polarity,
    /// The opening cells, which wait until it is known which way up they are.
    opening: Option<Vec<Cell>>,
    searched_cells: u32,
    detector: Detector,
    last_beat_seconds: Option<f64>,
}

impl Run {
    pub fn new(seconds: f64, value: f64) -> Self {
        let first_cell = (seconds * GRID_HZ) as u32;
        Self {
            first_cell,
            first_value: value,
            resampler: Resampler::new(first_cell),
            filter: BandPass::new(),
            last_filtered: 0.0,
            filtered_cells: 0,
            seconds: Default::default(),
            polarity: Polarity::default(),
            opening: Some(Vec::new()),
            searched_cells: 0,
            detector: Detector::new(),
            last_beat_seconds: None,
        }
    }

    #[inline]
    pub fn push(&mut self, seconds: f64, value: f64, findings: &mut Findings) {
        while let Some(mean) = self.resampler.advance(seconds, value - self.first_value) {
            let value = self.filter.run(mean);
            let cell = Cell {
                value,
                slope: value - self.last_filtered,
            };
            self.last_filtered = value;
            self.filtered_cells += 1;
            self.seconds[PIECE_SECONDS - 1].add(cell.slope);
            match &mut self.opening {
                Some(opening) => opening.push(cell),
                None => self.search(cell, findings),
            }
            if self.filtered_cells.is_multiple_of(CELLS_PER_SECOND) {
                self.end_second(findings);
            }
        }
    }

    fn end_second(&mut self, findings: &mut Findings) {
        let piece = self
            .seconds
            .into_iter()
            .fold(Moments::default(), Moments::join);
        self.seconds.rotate_left(1);
        self.seconds[PIECE_SECONDS - 1] = Moments::default();
        if piece.count() < PIECE_SECONDS as f64 * GRID_HZ {
            return;
        }
        let skewness = piece.skewness();
        self.polarity.weigh(skewness);
        let sign = self.polarity.sign();
        findings.pieces.push(Piece {
            end_seconds: self.edge_seconds(self.filtered_cells),
            skewness: sign * skewness,
            was_inverted: sign < 0.0,
        });
        for cell in self.opening.take().into_iter().flatten() {
            self.search(cell, findings);
        }
    }

    #[inline]
    fn search(&mut self, cell: Cell, findings: &mut Findings) {
        let sign = self.polarity.sign();
        self.searched_cells += 1;
        let end_seconds = self.edge_seconds(self.searched_cells);
        if self.searched_cells == 1 {
            findings.present.add(self.edge_seconds(0)..end_seconds, 0.0);
        }
        findings
            .present
            .add(end_seconds..end_seconds, f64::INFINITY);
        findings.settled_seconds = end_seconds - detector::LONGEST_WAIT_SECONDS;
        if findings.tap.len() == TAP_POINTS {
            findings.tap.pop_front();
        }
        findings.tap.push_back(PulsePoint {
            seconds: end_seconds,
            value: sign * cell.value,
        });

        if let Some(upstroke) = self.detector.push(sign * cell.slope) {
            let seconds = self.beat_seconds(upstroke);
            let interval_seconds = self
                .last_beat_seconds
                .replace(seconds)
                .map(|last| seconds - last);
            findings.beats.push(Beat {
                seconds,
                interval_seconds,
                height: Some(upstroke.height),
            });
        }
    }

    /// Brings out a beat that the detector still holds. No window counts it: live, nothing tells a
    /// run that it has ended until the next one starts, and windows must be final before that.
    pub fn end(mut self, findings: &mut Findings) {
        for _ in 0..(detector::LONGEST_WAIT_SECONDS * GRID_HZ) as u32 {
            if let Some(upstroke) = self.detector.push(0.0) {
                findings.beats.push_unmeasured(self.beat_seconds(upstroke));
            }
        }
    }

    fn edge_seconds(&self, cells: u32) -> f64 {
        f64::from(self.first_cell + cells) / GRID_HZ
    }

    fn beat_seconds(&self, upstroke: Upstroke) -> f64 {
        ((f64::from(self.first_cell) + upstroke.cell) / GRID_HZ - filter::DELAY_SECONDS).max(0.0)
    }
}
