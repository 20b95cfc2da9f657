//! How the Chair's paper is ruled, named and marked, on the machine and on the sheet alike.

use super::Label;
pub use super::stretch::stretch;
use crate::base::trace::{PENS, PaperFeed, PaperMark};
use crate::content::strings::Strings;
use crate::signal::table::PLAUSIBLE_BPM;
use crate::signal::{MarkKind, Pipeline, Signal, WINDOW_SECONDS};

pub const FEED: PaperFeed = PaperFeed {
    speed: 1.0,
    span_seconds: 30.0,
    shades_reactions: true,
};

/// Where the violet pen stands on a strap's beat, and between beats.
pub const TICK_TOP: f32 = 0.55;
const TICK_FLOOR: f32 = -0.7;

pub const HEART_RATE_KEY: &str = "sitting.pen.heart_rate";

/// The keys of the lanes' names, for the signals that there are.
pub fn pen_labels(pipeline: &Pipeline) -> [&'static str; PENS] {
    let signals = pipeline.signals();
    let has_ticks =
        signals.contains(&Signal::BeatIntervals) && !signals.contains(&Signal::PulseAmplitude);
    let violet = if has_ticks {
        "sitting.pen.beats"
    } else {
        "sitting.pen.pulse"
    };
    [HEART_RATE_KEY, "sitting.pen.skin", violet]
}

/// A strap's line: a tick that lasts `tick_seconds` at each beat. It lifts when the next beat is overdue.
pub fn tick_at(beats: &[f64], seconds: f64, tick_seconds: f64) -> f32 {
    let passed = &beats[..beats.partition_point(|&beat| beat <= seconds)];
    match passed.last().map(|last| seconds - last) {
        Some(since) if since < tick_seconds => TICK_TOP,
        Some(since) if since <= 60.0 / PLAUSIBLE_BPM.start() => TICK_FLOOR,
        _ => f32::NAN,
    }
}

pub fn mark(at_seconds: f64, kind: MarkKind, label: String) -> PaperMark {
    PaperMark {
        at_seconds,
        label,
        counts: !matches!(kind, MarkKind::Neutral | MarkKind::Buffer),
        reaction_seconds: at_seconds..at_seconds + WINDOW_SECONDS,
    }
}

/// Names marks in the order they were put: `N1`, `Q1`, `Q2`, `7♣`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tags([u32; 6]);

impl Tags {
    /// Counts a mark that needs no name.
    pub fn pass(&mut self, kind: MarkKind) {
        self.0[kind as usize] += 1;
    }

    pub fn next(&mut self, kind: MarkKind, label: &Label, strings: &Strings) -> String {
        let key = match kind {
            MarkKind::Neutral => "sitting.tag.neutral",
            MarkKind::Question => "sitting.tag.question",
            MarkKind::Buffer => "sitting.tag.buffer",
            MarkKind::Target => "sitting.tag.target",
            MarkKind::Irrelevant => "sitting.tag.irrelevant",
            MarkKind::Task => "sitting.tag.task",
        };
        self.pass(kind);
        let is_card = !matches!(kind, MarkKind::Neutral | MarkKind::Question);
        match is_card.then(|| label.card(strings)).flatten() {
            Some(card) => card.short_name(),
            None => strings.fill(key, &[("number", &self.0[kind as usize])]),
        }
    }
}
