//! The skewness of the pulse and of its slope, over 3 s pieces, and from that which way up it is.
//!
//! The detector's high-pass cannot serve here. Its phase shift evens out a finger pulse's rise and
//! fall, and takes a clean one's skewness from 1.0 to 0.3. Taking off a centred mean removes the
//! same drift with no such shift, at the price of a delay that only the beats cannot afford.

use super::{CELLS_PER_SECOND, GRID_HZ, PIECE_SECONDS};
use crate::signal::Reason;
use crate::signal::rhythm::Rhythm;
use crate::signal::statistics::{Moments, median};
use crate::signal::table::{IMPLAUSIBLE_SHARE, LEAST_WAVE_SKEWNESS, PULSE_SKEWNESS};

/// Cells either side of the centre of the 1.5 s mean, which halves the power at 0.5 Hz.
pub const DELAY_CELLS: usize = 37;
const MEAN_CELLS: usize = 2 * DELAY_CELLS + 1;
const RING: usize = 128;
/// A wave whose spread is under this share of the mean step between raw samples is only what leaked
/// through the filters, however regular it looks.
const LEAST_WAVE_SHARE: f64 = 0.1;
/// How much of the evidence on which way is up is kept from one second to the next.
const MEMORY: f64 = 0.93;
/// How much evidence it takes to turn the pulse over once it has been judged.
const HYSTERESIS: f64 = 0.5;
/// A slope that skews less than this says little, and the wave has a say too.
const TELLING_SLOPE: f64 = 0.35;
/// A wave that skews more than this, and far more than its slope, comes from a sensor that has
/// already taken the slope. Its spikes point up.
const SPIKY_WAVE: f64 = 1.2;
/// A piece less steady than this, such as one in which the finger lands, counts for less.
const STEADY: f64 = 0.4;

/// The skewness of the upright pulse's slope, and of the wave itself.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub end_seconds: f64,
    pub slope: f64,
    pub wave: f64,
    was_inverted: bool,
}

/// How these pieces fall short of a pulse, if they do, given the rhythm of their beats.
pub fn fault(pieces: &[Piece], rhythm: &Rhythm) -> Option<Reason> {
    // Elgendi's skewness index is the median over the pieces.
    let reason = PULSE_SKEWNESS.reason(median(pieces.iter().map(|piece| piece.slope))?)?;
    // Some sensors high-pass so hard that what they send is already the slope.
    let is_a_slope = rhythm.implausible_share <= IMPLAUSIBLE_SHARE.fair
        && median(pieces.iter().map(|piece| piece.wave))? >= LEAST_WAVE_SKEWNESS;
    Some(if is_a_slope {
        Reason::WeakPulseShape
    } else {
        reason
    })
}

/// Whether most of the clear pulse had to be turned over.
pub fn is_inverted(pieces: &[Piece]) -> bool {
    let clear = || (pieces.iter()).filter(|piece| piece.slope >= PULSE_SKEWNESS.invalid);
    let inverted = clear().filter(|piece| piece.was_inverted).count();
    2 * inverted > clear().count() && 4 * inverted > pieces.len()
}

/// The sizes of one second's steps between raw samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct RawSteps {
    pub sum: f64,
    pub count: u32,
}

#[derive(Clone, Debug)]
pub struct ShapeMeter {
    values: [f64; RING],
    cells: usize,
    sum: f64,
    last_wave: f64,
    /// Each of the last seconds, the newest first.
    slopes: [Moments; PIECE_SECONDS],
    waves: [Moments; PIECE_SECONDS],
    evidence: f64,
    /// What to multiply the wave by to turn it upright, once a piece has been weighed.
    pub sign: Option<f64>,
}

impl ShapeMeter {
    pub fn new() -> Self {
        Self {
            values: [0.0; RING],
            cells: 0,
            sum: 0.0,
            last_wave: 0.0,
            slopes: Default::default(),
            waves: Default::default(),
            evidence: 0.0,
            sign: None,
        }
    }

    /// Takes low-passed cells.
    pub fn extend(&mut self, values: &[f64]) {
        for &value in values {
            self.cells += 1;
            self.values[self.cells % RING] = value;
            self.sum += value - self.back(MEAN_CELLS);
            let wave = self.back(DELAY_CELLS) - self.sum * (1.0 / MEAN_CELLS as f64);
            self.slopes[0].add(wave - self.last_wave);
            self.waves[0].add(wave);
            self.last_wave = wave;
        }
    }

    #[inline]
    fn back(&self, cells: usize) -> f64 {
        self.values[(self.cells + RING - cells) % RING]
    }

    /// From the third second on, each second ends a piece.
    pub fn end_second(&mut self, seconds: f64, steps: RawSteps) -> Option<Piece> {
        // Summed afresh, so that the rounding of one wild sample does not stay for good.
        self.sum = (0..MEAN_CELLS).map(|cells| self.back(cells)).sum();
        let [a, b, c] = self.slopes.map(Moments::deviation);
        // The quietest second over the loudest. A jolt makes it small.
        let steadiness = a.min(b).min(c) / a.max(b).max(c).max(f64::MIN_POSITIVE);
        let is_leak =
            self.waves[0].deviation() * f64::from(steps.count) < LEAST_WAVE_SHARE * steps.sum;
        let [slope, wave] = [&mut self.slopes, &mut self.waves].map(|seconds| {
            let piece = seconds
                .iter()
                .copied()
                .fold(Moments::default(), Moments::join);
            seconds.rotate_right(1);
            seconds[0] = Moments::default();
            if is_leak { 0.0 } else { piece.skewness() }
        });
        if self.cells < PIECE_SECONDS * CELLS_PER_SECOND {
            return None;
        }
        let sign = self.weigh(slope, wave, steadiness);
        Some(Piece {
            end_seconds: seconds - DELAY_CELLS as f64 / GRID_HZ,
            slope: sign * slope,
            wave: sign * wave,
            was_inverted: sign < 0.0,
        })
    }

    /// Gives the new sign. A pulse rises fast and falls slowly, so upright its slope skews positive.
    fn weigh(&mut self, slope: f64, wave: f64, steadiness: f64) -> f64 {
        let vote = if wave.abs() > SPIKY_WAVE.max(2.0 * slope.abs()) {
            wave
        } else if slope.abs() < TELLING_SLOPE {
            slope + TELLING_SLOPE * wave
        } else {
            slope
        };
        let trust = (steadiness / STEADY).min(1.0);
        self.evidence = MEMORY * self.evidence + trust * trust * vote.clamp(-1.0, 1.0);
        let leaning = self.evidence + HYSTERESIS * self.sign.unwrap_or(0.0);
        *self.sign.insert(leaning.signum())
    }
}
