//! How the Chair's paper is ruled, named, marked and drawn, on the machine and on the sheet alike.

use std::ops::Range;

use super::{Label, Overview};
use crate::base::trace::{PENS, PaperFeed, PaperMark, Trace};
use crate::content::strings::Strings;
use crate::signal::table::PLAUSIBLE_BPM;
use crate::signal::{MarkKind, Pipeline, Signal, WINDOW_SECONDS};

pub const FEED: PaperFeed = PaperFeed {
    speed: 1.0,
    span_seconds: 30.0,
    shades_reactions: true,
};

/// Where the violet pen stands on a strap's beat, and between beats.
const TICK_TOP: f32 = 0.55;
const TICK_FLOOR: f32 = -0.7;

/// About one to a pixel of the sheet. Each holds two samples: the pulse's extremes.
const COLUMNS: f64 = 1120.0;
/// A lane is never magnified past this much either side of its middle.
const LEAST_REACH_BPM: f32 = 10.0;
const LEAST_REACH_MICROSIEMENS: f32 = 0.1;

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

/// The three pens' lines over any stretch of a sitting, drawn again from what was measured.
/// Each line is scaled to fill its lane, and a stray peak may run beyond it.
pub fn stretch(pipeline: &Pipeline, overview: &Overview, seconds: &Range<f64>) -> Trace {
    let step = overview.whole_bins_seconds((seconds.end - seconds.start) / COLUMNS);
    let columns = (seconds.start / step).ceil() as u64..(seconds.end / step) as u64;
    let starts = || columns.clone().map(|column| column as f64 * step);
    let slow = |value_at: &dyn Fn(f64) -> Option<f64>| -> Vec<f32> {
        starts()
            .flat_map(|at| [at, at + step / 2.0])
            .map(|at| value_at(at).map_or(f32::NAN, |value| value as f32))
            .collect()
    };
    // Beats and readings come in steps, which a pen's own weight would round off.
    let reach = (1.0 / step) as usize;
    let heart = smoothed(&slow(&|at| pipeline.heart_rate_at(at)), 2 * reach);
    let skin = smoothed(&slow(&|at| pipeline.skin_at(at)), reach / 2);
    let pulse: Vec<f32> = if overview.is_empty() {
        starts()
            .flat_map(|at| ticks(pipeline.beats(), at..at + step))
            .collect()
    } else {
        let extremes = |at| overview.extremes(at, at + step).unwrap_or([f32::NAN; 2]);
        let wave = starts().flat_map(extremes).collect();
        fitted(wave, f32::MIN_POSITIVE, 0.02)
    };

    let mut trace = Trace::new(2.0 / step, FEED, pen_labels(pipeline));
    trace.first_sample = 2 * columns.start;
    trace.pens[0].samples = fitted(heart, LEAST_REACH_BPM, 0.002).into();
    trace.pens[1].samples = fitted(skin, LEAST_REACH_MICROSIEMENS, 0.002).into();
    trace.pens[2].samples = pulse.into();
    trace
}

/// One column of a strap's line.
fn ticks(beats: &[f64], seconds: Range<f64>) -> [f32; 2] {
    let floor = tick_at(beats, seconds.start, 0.0);
    let next = beats.get(beats.partition_point(|&beat| beat < seconds.start));
    if next.is_some_and(|beat| seconds.contains(beat)) {
        [TICK_TOP, floor]
    } else {
        [floor; 2]
    }
}

/// The mean of each value and its neighbours. A gap stays a gap.
fn smoothed(values: &[f32], reach: usize) -> Vec<f32> {
    let mean_about = |index: usize| {
        if values[index].is_nan() {
            return f32::NAN;
        }
        let near = &values[index.saturating_sub(reach)..values.len().min(index + reach + 1)];
        let known = || near.iter().filter(|value| !value.is_nan());
        known().sum::<f32>() / known().count() as f32
    };
    (0..values.len()).map(mean_about).collect()
}

/// Scales values to lie from −1 to 1, but for a share of them at each end.
fn fitted(mut values: Vec<f32>, least_reach: f32, spilt_share: f32) -> Vec<f32> {
    let mut known: Vec<f32> = values.iter().copied().filter(|v| v.is_finite()).collect();
    known.sort_by(f32::total_cmp);
    let spilt = (known.len() as f32 * spilt_share) as usize;
    if let (Some(low), Some(high)) = (known.get(spilt), known.iter().nth_back(spilt)) {
        let reach = ((high - low) / 2.0).max(least_reach);
        for value in &mut values {
            *value = (*value - low.midpoint(*high)) / reach;
        }
    }
    values
}
