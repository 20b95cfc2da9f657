//! The whole sitting on one length of paper, with a time scale under it.

use std::ops::Range;

use super::{SMALL, SittingReport, TINY, questions};
use crate::base::palette::PENCIL;
use crate::base::trace::Trace;
use crate::chair::{chart, clock_text};
use crate::content::strings::Strings;
use crate::print::{Canvas, ChartArea};
use crate::signal::{Baseline, MarkKind};

/// More marks than this would be a wall of ink.
const MOST_MARKS: usize = 80;

/// How much of its lane a line fills, and how far below the middle it sits to clear the lane's name.
const SWING: f32 = 0.7;
const DROP: f32 = 0.22;

pub fn trace(report: &SittingReport, seconds: &Range<f64>, strings: &Strings) -> Trace {
    let mut trace = chart::stretch(report.pipeline, report.overview, seconds);
    for value in trace.pens.iter_mut().flat_map(|pen| &mut pen.samples) {
        *value = (SWING * *value - DROP).clamp(-1.0, 1.0);
    }
    let marked = questions::tagged(&report.analysis.windows, strings);
    if marked.len() <= MOST_MARKS {
        let marks = marked.into_iter().filter_map(|(tag, scored)| {
            let mut mark = chart::mark(scored.window.at_seconds, scored.kind?, tag);
            // Now that the card is known, the eye should find its showings.
            mark.counts &= scored.kind != Some(MarkKind::Irrelevant);
            Some(mark)
        });
        trace.marks = marks.collect();
    }
    trace
}

pub fn print_time_scale(
    form: &mut Canvas,
    chart: &ChartArea,
    baseline: Option<&Baseline>,
    strings: &Strings,
) {
    let Range { start, end } = chart.seconds;
    let steps = [
        1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600,
    ];
    let step = (steps.into_iter().map(f64::from))
        .find(|step| (end - start) / step <= 14.0)
        .unwrap_or(86_400.0);
    for count in (start / step).ceil() as u32..=(end / step) as u32 {
        let seconds = f64::from(count) * step;
        let [x, y] = chart.at(seconds, 1.0);
        form.line(&[[x, y], [x, y + 6.0]], 1.0, PENCIL);
        form.text(&clock_text(seconds), [x, y + 19.0], TINY);
    }
    if let Some(baseline) = baseline {
        let [left, y] = chart.at(baseline.from_seconds, 0.14);
        let [right, _] = chart.at(baseline.to_seconds, 0.14);
        let name = strings.get("sitting.sheet.rest");
        // On a long recording the bracket alone would shrink to a stray mark.
        if SMALL.width(name) < right - left {
            let bracket = [[left, y + 6.0], [left, y], [right, y], [right, y + 6.0]];
            form.line(&bracket, 1.2, PENCIL.faded(0.7));
            form.text(name, [left.midpoint(right), y - 5.0], SMALL.centred());
        }
    }
}
