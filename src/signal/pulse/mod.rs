//! From a raw pulse wave to beats.
//!
//! The wave is cut into runs at its gaps. Each run is resampled, filtered, turned upright and
//! searched for upstrokes, with no state carried over a gap.

mod clipping;
mod detector;
mod filter;
mod gain;
mod gate;
mod jumps;
mod presence;
mod resampler;
mod run;
pub mod shape;

use std::collections::VecDeque;
use std::ops::Range;

use super::beats::BeatList;
use super::sample::is_usable;
use super::spans::within;
use super::table::{LONGEST_RECORDING_SECONDS, PULSE_GAP_SECONDS};
use super::{Reading, Sample};
use clipping::Clipping;
use gain::Gain;
use presence::Presence;
use resampler::Resampler;
use run::Run;
use shape::Piece;

/// Every wave is resampled to this rate, so nothing later depends on the sensor's.
const CELLS_PER_SECOND: usize = 50;
const GRID_HZ: f64 = CELLS_PER_SECOND as f64;
/// The length of the pieces whose skewness is taken. One ends every second.
const PIECE_SECONDS: usize = 3;
/// Beats and pieces are both out by this many cells after their time.
const UNSETTLED_CELLS: usize = detector::LONGEST_WAIT_CELLS;
const _: () = assert!(UNSETTLED_CELLS > shape::DELAY_CELLS);
/// Values that differ by less than this share are the same value.
const ROUNDING: f64 = 1e-10;
const TAP_POINTS: usize = 4096;

/// A point of the filtered, upright pulse, in the sensor's unit about zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PulsePoint {
    pub seconds: f64,
    pub value: f64,
}

/// What the runs leave behind.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub beats: BeatList,
    presence: Presence,
    gain: Gain,
    pub pieces: Vec<Piece>,
    pub tap: VecDeque<PulsePoint>,
}

/// One value, for as long as the sensor repeats it.
#[derive(Clone, Copy, Debug)]
struct Level {
    value: f64,
    first_seconds: f64,
    latest_seconds: f64,
}

impl Level {
    #[inline]
    fn repeats(&self, value: f64) -> bool {
        (value - self.value).abs() <= ROUNDING * value.abs()
    }

    fn held_seconds(&self) -> f64 {
        self.latest_seconds - self.first_seconds
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pulse {
    /// Held back until it ends, since only then is it known not to be a flat run.
    level: Option<Level>,
    run: Option<(Resampler, Run)>,
    pub findings: Findings,
    pub clipping: Clipping,
    pub flat_seconds: f64,
}

impl Pulse {
    /// A short cut for `push`, as nearly every sample is a new value that follows a new value.
    /// Returns the first sample that is not.
    pub fn take_usual(&mut self, samples: &mut impl Iterator<Item = Sample>) -> Option<Sample> {
        let level = self.level.as_mut().filter(|it| it.held_seconds() == 0.0);
        let Some((level, (kept, run))) = level.zip(self.run.as_mut()) else {
            return samples.next();
        };
        // Copies, which can stay in registers.
        let (mut last, mut resampler) = (*level, *kept);
        let other = loop {
            let Some(sample) = samples.next() else {
                break None;
            };
            let Reading::Pulse(value) = sample.reading else {
                break Some(sample);
            };
            let follows =
                (0.0..=PULSE_GAP_SECONDS).contains(&(sample.seconds - last.latest_seconds));
            let is_sound = sample.seconds <= LONGEST_RECORDING_SECONDS && is_usable(value);
            if !(is_sound && follows) || last.repeats(value) {
                break Some(sample);
            }
            self.clipping.add(last.value, 0.0..0.0);
            resampler.push(last.latest_seconds, last.value, run, &mut self.findings);
            (last.latest_seconds, last.value) = (sample.seconds, value);
        };
        last.first_seconds = last.latest_seconds;
        (*level, *kept) = (last, resampler);
        other
    }

    /// Brings the findings up to date with the samples, which otherwise happens once a second.
    pub fn catch_up(&mut self) {
        if let Some((_, run)) = &mut self.run {
            run.catch_up(&mut self.findings);
        }
    }

    pub fn push(&mut self, seconds: f64, value: f64) {
        if let Some(level) = &mut self.level {
            let step_seconds = seconds - level.latest_seconds;
            if step_seconds < 0.0 {
                return;
            }
            let is_gap = step_seconds > PULSE_GAP_SECONDS;
            if !is_gap && level.repeats(value) {
                level.latest_seconds = seconds;
                return;
            }
            let level = *level;
            if is_gap || level.held_seconds() > PULSE_GAP_SECONDS {
                self.end_run(level);
            } else {
                self.release(level);
            }
        }
        self.level = Some(Level {
            value,
            first_seconds: seconds,
            latest_seconds: seconds,
        });
    }

    fn release(&mut self, level: Level) {
        let held = level.first_seconds..level.latest_seconds;
        let cell = (held.start * GRID_HZ) as u32;
        let start = || (Resampler::new(cell, level.value), Run::new(cell));
        let (resampler, run) = self.run.get_or_insert_with(start);
        resampler.push(held.start, level.value, run, &mut self.findings);
        if !held.is_empty() {
            resampler.push(held.end, level.value, run, &mut self.findings);
        }
        self.clipping.add(level.value, held);
    }

    /// The level that ends a run is left out of it: it is often the drop to a dead sensor's zero.
    #[cold]
    fn end_run(&mut self, last: Level) {
        if last.held_seconds() > PULSE_GAP_SECONDS {
            self.flat_seconds += last.held_seconds();
        }
        if let Some((_, run)) = self.run.take() {
            run.end(&mut self.findings);
        }
    }

    pub fn finish(&mut self) {
        if let Some(level) = &mut self.level {
            let last = *level;
            level.first_seconds = level.latest_seconds;
            self.end_run(last);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.level.is_none()
    }

    pub fn latest_seconds(&self) -> f64 {
        self.level.map_or(0.0, |level| level.latest_seconds)
    }

    pub fn settled_seconds(&self) -> f64 {
        let searched = self.findings.beats.present.end_seconds();
        let seconds = searched.map_or(0.0, |seconds| seconds - UNSETTLED_CELLS as f64 / GRID_HZ);
        (self.findings.presence.undecided_at(seconds)).map_or(seconds, |since| since.min(seconds))
    }

    /// The pieces that lie wholly in `range`.
    pub fn pieces_in(&self, range: &Range<f64>) -> &[Piece] {
        let ends = range.start + PIECE_SECONDS as f64..range.end.next_up();
        within(&self.findings.pieces, &ends, |piece| piece.end_seconds)
    }

    pub fn is_clipped(&self) -> bool {
        let seconds = self.findings.beats.present.seconds_in(&(0.0..f64::MAX));
        self.clipping.is_clipped(seconds)
    }
}
