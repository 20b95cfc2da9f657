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
mod polarity;
mod presence;
mod resampler;
mod run;
mod shape;

use std::collections::VecDeque;
use std::ops::Range;

use super::beats::BeatList;
use super::rhythm::Rhythm;
use super::spans::{Spans, within};
use super::statistics::median;
use super::table::{IMPLAUSIBLE_SHARE, LEAST_WAVE_SKEWNESS, PULSE_GAP_SECONDS, PULSE_SKEWNESS};
use super::{Quality, Sample};
use clipping::Clipping;
use gain::Gain;
use presence::Presence;
use resampler::Resampler;
use run::Run;
use shape::Skewness;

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

#[derive(Clone, Copy, Debug)]
struct Piece {
    end_seconds: f64,
    /// Of the upright pulse.
    skewness: Skewness,
    was_inverted: bool,
}

/// What the runs leave behind.
#[derive(Clone, Debug, Default)]
struct Findings {
    beats: BeatList,
    presence: Presence,
    gain: Gain,
    pieces: Vec<Piece>,
    present: Spans,
    tap: VecDeque<PulsePoint>,
}

/// One value, for as long as the sensor repeats it.
#[derive(Clone, Copy, Debug)]
struct Level {
    value: f64,
    latest_seconds: f64,
    /// When it first came, if it has come again.
    held_since: Option<f64>,
}

impl Level {
    #[inline]
    fn repeats(&self, value: f64) -> bool {
        (value - self.value).abs() <= ROUNDING * value.abs()
    }

    fn first_seconds(&self) -> f64 {
        self.held_since.unwrap_or(self.latest_seconds)
    }

    fn held_seconds(&self) -> f64 {
        self.latest_seconds - self.first_seconds()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pulse {
    /// Held back until it ends, since only then is it known not to be a flat run.
    level: Option<Level>,
    run: Option<(Resampler, Run)>,
    findings: Findings,
    clipping: Clipping,
    pub flat_seconds: f64,
}

impl Pulse {
    /// A short cut for `push`, as nearly every sample is a new value that follows a new value.
    /// Returns the first sample that is not, or for which `value_of` gives nothing.
    pub fn take_usual(
        &mut self,
        samples: &mut impl Iterator<Item = Sample>,
        value_of: impl Fn(&Sample) -> Option<f64>,
    ) -> Option<Sample> {
        let level = self.level.as_mut().filter(|it| it.held_since.is_none());
        let Some((level, (kept, run))) = level.zip(self.run.as_mut()) else {
            return samples.next();
        };
        // Copies, which can stay in registers.
        let (mut last, mut resampler) = (*level, *kept);
        let other = loop {
            let Some(sample) = samples.next() else {
                break None;
            };
            let follows =
                (0.0..=PULSE_GAP_SECONDS).contains(&(sample.seconds - last.latest_seconds));
            let Some(value) = value_of(&sample).filter(|value| follows && !last.repeats(*value))
            else {
                break Some(sample);
            };
            self.clipping.add(last.value, 0.0);
            resampler.push(last.latest_seconds, last.value, run, &mut self.findings);
            (last.latest_seconds, last.value) = (sample.seconds, value);
        };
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
                level.held_since = Some(level.first_seconds());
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
            latest_seconds: seconds,
            held_since: None,
        });
    }

    fn release(&mut self, level: Level) {
        let (resampler, run) = self.run.get_or_insert_with(|| {
            let first_cell = (level.first_seconds() * GRID_HZ) as u32;
            (
                Resampler::new(first_cell, level.value),
                Run::new(first_cell),
            )
        });
        resampler.push(level.first_seconds(), level.value, run, &mut self.findings);
        self.clipping.add(level.value, level.held_seconds());
        if level.held_seconds() > 0.0 {
            self.clipping
                .add_held(level.value, level.first_seconds()..level.latest_seconds);
            resampler.push(level.latest_seconds, level.value, run, &mut self.findings);
        }
    }

    /// The level that ends a run is left out of it: it is often the drop to a dead sensor's zero.
    #[cold]
    fn end_run(&mut self, last: Level) {
        if last.held_seconds() > PULSE_GAP_SECONDS {
            self.flat_seconds += last.held_seconds();
        }
        if let Some((_, run)) = self.run.take() {
            run.end(&mut self.findings);
            self.findings.presence.end_run();
            self.findings.gain.note_break(true);
        }
    }

    pub fn finish(&mut self) {
        if let Some(level) = &mut self.level {
            let last = *level;
            level.held_since = None;
            self.end_run(last);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.level.is_none()
    }

    pub fn latest_seconds(&self) -> f64 {
        self.level.map_or(0.0, |level| level.latest_seconds)
    }

    pub fn beats(&self) -> &BeatList {
        &self.findings.beats
    }

    pub fn present(&self) -> &Spans {
        &self.findings.present
    }

    pub fn settled_seconds(&self) -> f64 {
        let searched = self.present().end_seconds();
        let seconds = searched.map_or(0.0, |seconds| seconds - UNSETTLED_CELLS as f64 / GRID_HZ);
        (self.findings.presence.undecided_at(seconds)).map_or(seconds, |since| since.min(seconds))
    }

    /// Elgendi's skewness index: the median over the pieces that lie in `range`.
    fn skewness(&self, range: &Range<f64>, of: impl Fn(Skewness) -> f64) -> Option<f64> {
        let ends = range.start + PIECE_SECONDS as f64..range.end.next_up();
        let pieces = within(&self.findings.pieces, &ends, |piece| piece.end_seconds);
        median(pieces.iter().map(|piece| of(piece.skewness)))
    }

    /// How like a pulse `range` is, given the rhythm of its beats. `None` if it holds no piece.
    pub fn shape_quality(&self, range: &Range<f64>, rhythm: &Rhythm) -> Option<Quality> {
        let quality = Quality::of(self.skewness(range, |piece| piece.slope)?, PULSE_SKEWNESS);
        // Some sensors high-pass so hard that what they send is already the slope.
        let is_a_slope = || {
            rhythm.implausible_share <= IMPLAUSIBLE_SHARE.fair
                && self.skewness(range, |piece| piece.wave) >= Some(LEAST_WAVE_SKEWNESS)
        };
        Some(if quality == Quality::Invalid && is_a_slope() {
            Quality::Fair
        } else {
            quality
        })
    }

    /// Whether most of the clear pulse had to be turned over.
    pub fn is_inverted(&self) -> bool {
        let pieces = &self.findings.pieces;
        let is_clear = |piece: &&Piece| piece.skewness.slope >= PULSE_SKEWNESS.invalid;
        let inverted = pieces
            .iter()
            .filter(is_clear)
            .filter(|piece| piece.was_inverted)
            .count();
        2 * inverted > pieces.iter().filter(is_clear).count() && 4 * inverted > pieces.len()
    }

    pub fn is_clipped(&self) -> bool {
        self.clipping
            .is_clipped(self.present().seconds_in(&(0.0..f64::MAX)))
    }

    pub fn clipped_share(&self, range: &Range<f64>) -> f64 {
        self.clipping.spans.seconds_in(range) / (range.end - range.start)
    }

    pub fn drain(&mut self) -> impl Iterator<Item = PulsePoint> {
        self.findings.tap.drain(..)
    }
}
