//! Tells a pulse from the noise that is left when it has gone.
//!
//! The detector scales itself to whatever it is given, so it finds upstrokes in anything.

use super::gain::Gain;
use crate::signal::beats::{Beat, BeatList};
use crate::signal::rhythm::Rhythm;
use crate::signal::statistics::quantile_in_place;
use crate::signal::table::{FAINT_SHARE, FAINTEST_SHARE, SUDDEN_SHARE};

/// How many clear beats say what is usual.
const REMEMBERED_BEATS: usize = 15;
/// How many it takes to show a new strength.
const TELLING_BEATS: usize = 6;
/// A pulse may be faint for this long, as on a gasp.
const DIP_SECONDS: f64 = 2.5;
/// An interval this many times the last has room for another beat.
const ROOM_FACTOR: f64 = 1.6;

/// A beat as the sensor gave it.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub beat: Beat,
    pub steepness: f64,
    /// The raw wave's value at about that time.
    pub level: f64,
    /// Whether the last seconds had the shape of a pulse.
    pub is_clear: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The steepness of the last clear beats, as a ring.
    clear: [f64; REMEMBERED_BEATS],
    clear_count: usize,
    usual: f64,
    last: f64,
    last_beat: Beat,
    /// The latest upstrokes, while they are too faint to be believed, and when the first came.
    faint: Vec<Found>,
    faint_since_seconds: Option<f64>,
}

impl Presence {
    /// Vessels narrow over several beats, and never shut.
    pub fn is_faint(&self, steepness: f64) -> bool {
        steepness < FAINTEST_SHARE * self.usual
            || (steepness < FAINT_SHARE * self.usual && steepness < SUDDEN_SHARE * self.last)
    }

    /// The time of an upstroke that may yet turn out to be a beat, given all beats up to `seconds`.
    pub fn undecided_at(&self, seconds: f64) -> Option<f64> {
        self.faint_since_seconds
            .filter(|since| seconds - since < DIP_SECONDS)
    }

    pub fn end_run(&mut self) {
        self.faint.clear();
        self.faint_since_seconds = None;
    }

    /// Adds to `beats` whichever upstrokes this one shows to be beats.
    pub fn take(&mut self, mut found: Found, gain: &mut Gain, beats: &mut BeatList) {
        if self.is_faint(found.steepness) {
            self.faint_since_seconds.get_or_insert(found.beat.seconds);
            self.faint.push(found);
            if self.faint.len() > 2 * TELLING_BEATS {
                self.faint.remove(0);
            }
            if self.faint_is_a_pulse() {
                (self.clear_count, self.usual) = (0, 0.0);
                for found in self.faint.split_off(self.faint.len() - TELLING_BEATS) {
                    self.learn(found);
                    // Only listed, as its windows are already final.
                    beats.times.push(found.beat.seconds);
                }
                self.end_run();
            }
            return;
        }
        let is_dip = !self.faint.is_empty() && self.is_dip_before(&mut found.beat);
        for found in self.faint.iter().filter(|_| is_dip).chain([&found]) {
            let height = gain.height_of(found);
            beats.push(Beat {
                height,
                ..found.beat
            });
        }
        self.last_beat = found.beat;
        self.end_run();
        self.learn(found);
    }

    /// Faint upstrokes between two beats are beats too, if there is room for them and they were few.
    /// If not, the interval of `next` is put right.
    fn is_dip_before(&self, next: &mut Beat) -> bool {
        let span = next.seconds - self.last_beat.seconds;
        let follows = self.faint[0].beat.interval_seconds.is_some();
        if self.undecided_at(next.seconds).is_none() {
            next.interval_seconds = None;
        } else if follows
            && (self.last_beat.interval_seconds).is_some_and(|last| span < ROOM_FACTOR * last)
        {
            (next.interval_seconds, next.holds_doubt) = (Some(span), true);
        } else {
            return true;
        }
        false
    }

    /// Whether the faint upstrokes keep a heart's shape, size and time.
    fn faint_is_a_pulse(&self) -> bool {
        let Some(last) = self.faint.last_chunk::<TELLING_BEATS>() else {
            return false;
        };
        let steepness = || last.iter().map(|found| found.steepness);
        last[TELLING_BEATS / 2..].iter().all(|found| found.is_clear)
            && steepness().fold(0.0, f64::max) < 2.0 * steepness().fold(f64::MAX, f64::min)
            && Rhythm::of(&last.map(|found| found.beat)[1..], false).implausible_share == 0.0
    }

    fn learn(&mut self, found: Found) {
        self.last = found.steepness;
        if !found.is_clear {
            return;
        }
        self.clear[self.clear_count % REMEMBERED_BEATS] = found.steepness;
        self.clear_count += 1;
        if self.clear_count.is_multiple_of(TELLING_BEATS) {
            // Movement only ever makes upstrokes steeper, so the usual one is taken from below the middle.
            let mut clear = self.clear;
            let known = &mut clear[..self.clear_count.min(REMEMBERED_BEATS)];
            self.usual = quantile_in_place(known, 1.0 / 3.0).unwrap_or_default();
        }
    }
}
