//! One unbroken stretch of pulse, on the grid.
//!
//! Each step takes up to a second's cells in a loop of its own, since one cell taken through all
//! the steps keeps the processor waiting on each result.

use std::ops::Range;

use super::detector::{self, Detector, Upstroke};
use super::filter::{self, Filter};
use super::jumps::Jumps;
use super::polarity::Polarity;
use super::presence::Found;
use super::shape::{self, RawSteps, ShapeMeter, Skewness};
use super::{CELLS_PER_SECOND, Findings, GRID_HZ, Piece, PulsePoint, TAP_POINTS};
use crate::signal::beats::Beat;
use crate::signal::table::{LEAST_WAVE_SKEWNESS, PULSE_SKEWNESS};

#[derive(Clone, Debug)]
pub struct Run {
    first_cell: u32,
    /// This second's cells, of which those in `waiting` have yet to be filtered.
    cells: [f64; CELLS_PER_SECOND],
    waiting: Range<usize>,
    hum_notch: Filter,
    low_pass: Filter,
    high_pass: Filter,
    shape: ShapeMeter,
    polarity: Polarity,
    /// The first filtered cells, which wait until it is known which way up they are.
    opening: Vec<f64>,
    searched_cells: u32,
    last_searched: f64,
    detector: Detector,
    last_beat_seconds: Option<f64>,
    jumps: Jumps,
    /// As the last second ended.
    level: f64,
    is_clear: bool,
}

impl Run {
    pub fn new(first_cell: u32) -> Self {
        Self {
            first_cell,
            cells: [0.0; CELLS_PER_SECOND],
            waiting: 0..0,
            hum_notch: Filter::hum_notch(),
            low_pass: Filter::low_pass(),
            high_pass: Filter::high_pass(),
            shape: ShapeMeter::new(),
            polarity: Polarity::default(),
            opening: Vec::new(),
            searched_cells: 0,
            last_searched: 0.0,
            detector: Detector::new(0.0),
            last_beat_seconds: None,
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
            *cell = self
                .low_pass
                .run(self.hum_notch.run(self.jumps.level_out(*cell)));
            *filtered = self.high_pass.run(*cell);
        }
        self.shape.extend(smooth);
        match self.polarity.sign {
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
        if let Some(skewness) = self.shape.end_second(steps) {
            self.end_piece(skewness, findings);
        }
    }

    fn end_piece(&mut self, skewness: Skewness, findings: &mut Findings) {
        let sign = self.polarity.weigh(skewness);
        self.is_clear = sign * skewness.slope >= PULSE_SKEWNESS.invalid
            || sign * skewness.wave >= LEAST_WAVE_SKEWNESS;
        if !self.opening.is_empty() {
            // The first second often holds the jolt of the finger landing.
            let slopes = self
                .opening
                .windows(2)
                .skip(CELLS_PER_SECOND)
                .map(|pair| sign * (pair[1] - pair[0]));
            self.detector = Detector::new(slopes.fold(0.0, f64::max));
            findings
                .present
                .add(self.searched_seconds()..self.searched_seconds(), 0.0);
            let opening = std::mem::take(&mut self.opening);
            self.search(&opening, sign, findings);
        }
        findings.pieces.push(Piece {
            end_seconds: self.searched_seconds() - shape::DELAY_CELLS as f64 / GRID_HZ,
            skewness: Skewness {
                slope: sign * skewness.slope,
                wave: sign * skewness.wave,
                ..skewness
            },
            was_inverted: sign < 0.0,
        });
    }

    fn search(&mut self, cells: &[f64], sign: f64, findings: &mut Findings) {
        let before = self.first_cell + self.searched_cells;
        let point = |(place, filtered): (usize, &f64)| PulsePoint {
            seconds: f64::from(before + 1 + place as u32) / GRID_HZ,
            value: sign * filtered,
        };
        findings.tap.extend(cells.iter().enumerate().map(point));
        let excess = findings.tap.len().saturating_sub(TAP_POINTS);
        findings.tap.drain(..excess);
        self.searched_cells += cells.len() as u32;
        let seconds = self.searched_seconds();
        findings.present.add(seconds..seconds, f64::INFINITY);

        for &filtered in cells {
            let slope = filtered - std::mem::replace(&mut self.last_searched, filtered);
            let Some(upstroke) = self.detector.push(sign * slope) else {
                continue;
            };
            let seconds = self.beat_seconds(upstroke);
            let since_last = self
                .last_beat_seconds
                .replace(seconds)
                .map(|last| seconds - last);
            // Something faster than any heart must not pass for a pulse at a fraction of its rate.
            let interval_seconds = since_last.map(|since| since / f64::from(1 + upstroke.too_soon));
            let found = Found {
                beat: Beat {
                    seconds,
                    interval_seconds,
                    height: Some(upstroke.height),
                    holds_doubt: upstroke.follows_doubt,
                    is_filler: false,
                },
                steepness: upstroke.steepness,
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
            if let Some(upstroke) = self.detector.push(0.0)
                && !findings.presence.is_faint(upstroke.steepness)
            {
                findings.beats.push_unmeasured(self.beat_seconds(upstroke));
            }
        }
    }

    fn searched_seconds(&self) -> f64 {
        f64::from(self.first_cell + self.searched_cells) / GRID_HZ
    }

    fn beat_seconds(&self, upstroke: Upstroke) -> f64 {
        ((f64::from(self.first_cell) + upstroke.cell) / GRID_HZ - filter::DELAY_SECONDS).max(0.0)
    }
}
