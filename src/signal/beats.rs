//! Heartbeats, from a pulse wave or from a strap.

use std::ops::Range;

use super::leaps::Leap;
use super::spans::{Spans, within};
use super::table::{HEIGHT_LEAP_FACTOR, LEAP_FACTOR};

#[derive(Clone, Copy, Debug, Default)]
pub struct Beat {
    pub seconds: f64,
    /// From the beat before, unless a gap lies between them.
    pub interval_seconds: Option<f64>,
    /// From foot to crest, where there is a wave and its gain is known.
    pub height: Option<f64>,
    /// Its interval holds an upstroke that was passed over, and may have been a weak beat.
    pub holds_doubt: bool,
    /// Its strap has sent this very interval too often running to be measuring it.
    pub is_filler: bool,
}

#[derive(Clone, Debug, Default)]
pub struct BeatList {
    /// Of every beat, with those that take no part in any window.
    pub times: Vec<f64>,
    measured: Vec<Beat>,
    /// When the sensor could have found beats.
    pub present: Spans,
    pub rate_leaps: Vec<Leap>,
    pub height_leaps: Vec<Leap>,
}

impl BeatList {
    pub fn push(&mut self, beat: Beat) {
        self.times.push(beat.seconds);
        self.measured.push(beat);
        let bpm = |beat: &Beat| Some(60.0 / beat.interval_seconds?);
        let rate_leap = Leap::ending(&self.measured, bpm, LEAP_FACTOR);
        let height_leap = Leap::ending(&self.measured, |beat| beat.height, HEIGHT_LEAP_FACTOR);
        self.rate_leaps.extend(rate_leap);
        self.height_leaps.extend(height_leap);
    }

    pub fn within(&self, range: &Range<f64>) -> &[Beat] {
        within(&self.measured, range, |beat| beat.seconds)
    }
}

pub fn intervals(beats: &[Beat]) -> impl Iterator<Item = f64> {
    beats.iter().filter_map(|beat| beat.interval_seconds)
}
