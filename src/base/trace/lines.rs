//! The lines that a trace puts on paper: the one drawing behind the strip, the P-7 and the sheets.
//!
//! Paper space runs across in chart seconds, and down from 0 at the top edge to 1 at the bottom.

use std::ops::Range;

use super::{PENS, PaperMark, Trace};
use crate::base::palette::{BLACK, Colour, INKS, VIOLET};

/// How far down the sprocket track reaches, at each edge.
pub const TRACK: f32 = 0.055;
/// How far down a mark's label is centred.
pub const LABEL_DOWN: f32 = 0.105;
/// How far a pen swings from the middle of its lane.
pub const SWING: f32 = 0.125;
const LANES: Range<f32> = 0.165..1.0 - TRACK;

/// Where a pen's value, from −1 to 1, lies down the paper.
pub fn down(pen: usize, value: f32) -> f32 {
    let lane = (LANES.end - LANES.start) / PENS as f32;
    LANES.start + lane * (pen as f32 + 0.5) - SWING * value
}

/// A value through a pen's gain, held inside its lane.
pub fn amplified(value: f32, gain: f32) -> f32 {
    (value * gain).clamp(-1.0, 1.0)
}

/// A stroke of ink.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// In paper space, with seconds counted from the origin that was asked for.
    pub points: Vec<[f32; 2]>,
    pub colour: Colour,
    /// As a share of a pen's own width.
    pub weight: f32,
}

/// The three pens' lines over a stretch of chart, counted from its start. A lifted pen leaves a gap.
pub fn pen_lines(trace: &Trace, seconds: Range<f64>, gains: [f32; PENS]) -> Vec<Line> {
    let index_at =
        |at: f64| ((at * trace.rate_hz).round() as u64).saturating_sub(trace.first_sample) as usize;
    let mut lines = Vec::new();
    for (pen, colour) in INKS.into_iter().enumerate() {
        let samples = &trace.pens[pen].samples;
        let points: Vec<[f32; 2]> = (index_at(seconds.start)
            ..samples.len().min(index_at(seconds.end) + 1))
            .map(|index| {
                let at = (trace.first_sample + index as u64) as f64 / trace.rate_hz;
                [
                    (at - seconds.start) as f32,
                    down(pen, amplified(samples[index], gains[pen])),
                ]
            })
            .collect();
        let strokes = points
            .split(|point| point[1].is_nan())
            .filter(|stroke| stroke.len() > 1);
        lines.extend(strokes.map(|stroke| Line {
            points: stroke.to_vec(),
            colour,
            weight: 1.0,
        }));
    }
    lines
}

pub fn mark_colour(mark: &PaperMark) -> Colour {
    if mark.counts { VIOLET } else { BLACK }
}

/// A mark's upright, and the bracket that ties its reaction to it, counted from the mark.
pub fn mark_lines(mark: &PaperMark) -> [Line; 3] {
    let colour = mark_colour(mark);
    let [start, end] = [mark.reaction_seconds.start, mark.reaction_seconds.end]
        .map(|at| (at - mark.at_seconds) as f32);
    // Neighbours overlap, and they alternate between control and claim, so each kind has a level.
    let level = if mark.counts { 0.158 } else { 0.140 };
    let line = |points: &[[f32; 2]], opacity, weight| Line {
        points: points.to_vec(),
        colour: colour.faded(opacity),
        weight,
    };
    [
        line(&[[0.0, TRACK], [0.0, LANES.end]], 0.8, 0.65),
        line(&[[0.0, level], [start.max(0.01), level]], 0.25, 0.5),
        line(
            &[
                [start, level + 0.022],
                [start, level],
                [end, level],
                [end, level + 0.022],
            ],
            0.55,
            0.6,
        ),
    ]
}

/// The wash over a mark's reaction, from the top of the lanes to the bottom, where the feed has one.
pub fn mark_shade(mark: &PaperMark) -> (Range<f32>, Colour) {
    (LANES, mark_colour(mark).faded(0.09))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::trace::PaperFeed;

    fn trace(values: &[f32]) -> Trace {
        let feed = PaperFeed {
            speed: 1.0,
            span_seconds: 9.0,
            shades_reactions: false,
        };
        let mut trace = Trace::new(10.0, feed, [""; PENS]);
        for &value in values {
            trace.push([value, f32::NAN, f32::NAN]);
        }
        trace
    }

    #[test]
    fn a_lifted_pen_leaves_a_gap() {
        let lines = pen_lines(
            &trace(&[0.0, 0.1, f32::NAN, 0.2, 0.3, 0.4]),
            0.0..1.0,
            [1.0; PENS],
        );
        let lengths: Vec<_> = lines.iter().map(|line| line.points.len()).collect();
        assert_eq!(lengths, [2, 3]);
    }

    #[test]
    fn no_gain_takes_a_pen_out_of_its_lane() {
        let lines = pen_lines(&trace(&[-1.0, 1.0]), 0.0..1.0, [9.0; PENS]);
        assert!(lines[0].points[0][1] < down(1, 1.0));
        assert!(lines[0].points[1][1] >= LANES.start);
    }

    #[test]
    fn forgetting_the_past_moves_no_line() {
        let mut trace = trace(&[0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]);
        let before = pen_lines(&trace, 0.4..0.7, [1.0; PENS]);
        trace.forget_before(0.3);
        assert_eq!(trace.pens[0].samples.len(), 5);
        assert_eq!(pen_lines(&trace, 0.4..0.7, [1.0; PENS]), before);
    }
}
