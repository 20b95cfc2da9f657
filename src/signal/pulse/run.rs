//! One unbroken stretch of pulse, on the grid.
//!
//! Each step takes up to a second's cells in a loop of its own, since one cell taken through all
//! the steps keeps the processor waiting on each result.

use std::ops::Range;

use biquad::Biquad;

use super::detector::{self, Detector};
use super::filter::{self, Filter};
use super::gate::Gate;
use super::jumps::Jumps;
use super::presence::Found;
use super::shape::{RawSteps, ShapeMeter};
use super::{CELLS_PER_SECOND, Findings, GRID_HZ, PulsePoint, TAP_POINTS};
use crate::signal::table::{LEAST_WAVE_SKEWNESS, PULSE_SKEWNESS};

#[derive(Clone, Debug)]
pub struct Run {
    /// Where on the grid the filters have got to.
    next_cell: u32,
    /// This second's cells, of which those in `waiting` have yet to be filtered.
    cells: [f64; CELLS_PER_SECOND],
    waiting: Range<usize>,
    hum_notch: Filter,
    low_pass: Filter,
    high_pass: Filter,
    shape: ShapeMeter,
    /// The first filtered cells, which wait until it is known which way up they are.
    opening: Vec<f64>,
    last_searched: f64,
    detector: Detector,
    jumps: Jumps,
    /// As the last second ended.
    level: f64,
    is_clear: bool,
}

impl Run {
    pub fn new(first_cell: u32) -> Self {
        Self {
            next_cell: first_cell,
            cells: [0.0; CELLS_PER_SECOND],
            waiting: 0..0,
            hum_notch: filter::hum_notch(),
            low_pass: filter::low_pass(),
            high_pass: filter::high_pass(),
            shape: ShapeMeter::new(),
            opening: Vec::new(),
            last_searched: 0.0,
            detector: Detector::new(first_cell),
            jumps: Jumps::new(),
            level: 0.0,
            is_clear: false,
        }
    }

    /// Returns whether the cell is its second's last, after which `end_second` is due.
    #[inline]
    pub fn add_cell(&mut self, mean: f64) -> bool {
        self.cells[self.waiting.end] = mean;
        self.waiting.end += 1;
        self.waiting.end == CELLS_PER_SECOND
    }

    pub fn catch_up(&mut self, findings: &mut Findings) {
        let smooth = &mut self.cells[self.waiting.clone()];
        self.waiting.start = self.waiting.end;
        let filtered = &mut [0.0; CELLS_PER_SECOND][..smooth.len()];
        for (cell, filtered) in smooth.iter_mut().zip(&mut *filtered) {
            let levelled = self.jumps.level_out(*cell);
            *cell = self.low_pass.run(self.hum_notch.run(levelled));
            *filtered = self.high_pass.run(*cell);
        }
        self.next_cell += smooth.len() as u32;
        self.shape.extend(smooth);
        match self.shape.sign {
            Some(sign) => self.search(filtered, sign, findings),
            None => self.opening.extend_from_slice(filtered),
        }
    }

    #[cold]
    pub fn end_second(&mut self, steps: RawSteps, level: f64, findings: &mut Findings) {
        self.catch_up(findings);
        (self.waiting, self.level) = (0..0, level);
        if self.jumps.end_second() {
            findings.gain.note_break(false);
        }
        let seconds = f64::from(self.next_cell) / GRID_HZ;
        let Some((piece, sign)) = self.shape.end_second(seconds, steps).zip(self.shape.sign) else {
            return;
        };
        self.is_clear = piece.slope >= PULSE_SKEWNESS.invalid || piece.wave >= LEAST_WAVE_SKEWNESS;
        findings.pieces.push(piece);
        if !self.opening.is_empty() {
            let opening = std::mem::take(&mut self.opening);
            // The first second often holds the jolt of the finger landing.
            let pairs = opening.windows(2).skip(CELLS_PER_SECOND);
            let slopes = pairs.map(|pair| sign * (pair[1] - pair[0]));
            self.detector.gate = Gate::new(slopes.fold(0.0, f64::max));
            self.search(&opening, sign, findings);
        }
    }

    /// Takes the cells that were filtered last.
    fn search(&mut self, cells: &[f64], sign: f64, findings: &mut Findings) {
        let before = self.next_cell - cells.len() as u32;
        let point = |(place, filtered): (usize, &f64)| PulsePoint {
            seconds: f64::from(before + 1 + place as u32) / GRID_HZ,
            value: sign * filtered,
        };
        findings.tap.extend(cells.iter().enumerate().map(point));
        let excess = findings.tap.len().saturating_sub(TAP_POINTS);
        findings.tap.drain(..excess);
        let [from, to] = [before, self.next_cell].map(|cell| f64::from(cell) / GRID_HZ);
        findings.beats.present.add(from..to, 0.0);

        for &filtered in cells {
            let slope = filtered - std::mem::replace(&mut self.last_searched, filtered);
            let Some((beat, steepness)) = self.detector.push(sign * slope) else {
                continue;
            };
            let found = Found {
                beat,
                steepness,
                level: self.level,
                is_clear: self.is_clear,
            };
            (findings.presence).take(found, &mut findings.gain, &mut findings.beats);
        }
    }

    /// Brings out a beat that the detector still holds. No window counts it: live, nothing tells a
    /// run that it has ended until the next one starts, and windows must be final before that.
    pub fn end(mut self, findings: &mut Findings) {
        self.catch_up(findings);
        for _ in 0..detector::LONGEST_WAIT_CELLS {
            if let Some((beat, steepness)) = self.detector.push(0.0)
                && !findings.presence.is_faint(steepness)
            {
                findings.beats.times.push(beat.seconds);
            }
        }
        findings.presence.end_run();
        findings.gain.note_break(true);
    }
}
