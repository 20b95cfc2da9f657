//! What any paper holds: three pens' samples, question marks and beats.
//!
//! The Desk and the Chair both fill a [`Trace`], so whatever draws one need not know which it is.

pub mod lines;

use std::collections::VecDeque;
use std::ops::Range;

/// The pens, top lane first: black, red and violet.
pub const PENS: usize = 3;

/// One pen's line.
#[derive(Clone, Debug, Default)]
pub struct Pen {
    /// The strings key of the name printed on its lane.
    pub label_key: &'static str,
    /// From −1 to 1, up positive. NaN means that the pen is lifted.
    pub samples: VecDeque<f32>,
}

/// A question's mark on the paper.
#[derive(Clone, Debug, PartialEq)]
pub struct PaperMark {
    pub at_seconds: f64,
    /// A few characters, such as `Q2`.
    pub label: String,
    /// Whether the question counts. Those that do are marked in violet, the rest in black.
    pub counts: bool,
    /// The stretch of chart that belongs to this question.
    pub reaction_seconds: Range<f64>,
}

/// How the paper moves and is ruled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperFeed {
    /// Seconds of chart played in a real second.
    pub speed: f64,
    /// Seconds of chart in view while it runs.
    pub span_seconds: f64,
    /// Whether each reaction is shaded as well as bracketed.
    pub shades_reactions: bool,
}

/// A chart, or the recent part of an endless one. All times are chart seconds.
#[derive(Clone, Debug)]
pub struct Trace {
    pub rate_hz: f64,
    pub feed: PaperFeed,
    /// How many samples have been forgotten from the start of each pen.
    pub first_sample: u64,
    /// All three hold the same number of samples.
    pub pens: [Pen; PENS],
    pub marks: Vec<PaperMark>,
    /// In rising order. Each is one thump.
    pub beats: Vec<f64>,
}

impl Trace {
    pub fn new(rate_hz: f64, feed: PaperFeed, label_keys: [&'static str; PENS]) -> Self {
        Self {
            rate_hz,
            feed,
            first_sample: 0,
            pens: label_keys.map(|label_key| Pen {
                label_key,
                samples: VecDeque::new(),
            }),
            marks: Vec::new(),
            beats: Vec::new(),
        }
    }

    /// Adds one sample to each pen.
    pub fn push(&mut self, samples: [f32; PENS]) {
        for (pen, sample) in self.pens.iter_mut().zip(samples) {
            pen.samples.push_back(sample);
        }
    }

    /// The time of the sample that `push` would add next.
    pub fn next_seconds(&self) -> f64 {
        (self.first_sample + self.pens[0].samples.len() as u64) as f64 / self.rate_hz
    }

    /// From the oldest sample kept to the newest.
    pub fn seconds(&self) -> Range<f64> {
        let start = self.first_sample as f64 / self.rate_hz;
        start..(self.next_seconds() - 1.0 / self.rate_hz).max(start)
    }

    /// Where a pen stands at a time, or `None` where it is lifted or the chart does not reach.
    pub fn value_at(&self, pen: usize, chart_seconds: f64) -> Option<f32> {
        let place = chart_seconds * self.rate_hz - self.first_sample as f64;
        let samples = &self.pens[pen].samples;
        if place < 0.0 {
            return None;
        }
        let before = *samples.get(place as usize)?;
        let after = samples.get(place as usize + 1).copied().unwrap_or(before);
        Some(before + (after - before) * place.fract() as f32).filter(|value| !value.is_nan())
    }

    /// Drops what lies before a time, so that an endless chart stays the same size.
    pub fn forget_before(&mut self, chart_seconds: f64) {
        let count = ((chart_seconds * self.rate_hz) as u64)
            .saturating_sub(self.first_sample)
            .min(self.pens[0].samples.len() as u64);
        for pen in &mut self.pens {
            pen.samples.drain(..count as usize);
        }
        self.first_sample += count;
        self.beats.retain(|&beat| beat >= chart_seconds);
        self.marks
            .retain(|mark| mark.reaction_seconds.end >= chart_seconds);
    }
}
