//! A length of chart paper, printed.

use std::ops::Range;

use tiny_skia::Transform;

use super::{Area, Canvas, Face, Lettering};
use crate::base::palette::{GRID, INKS, NIGHT, PAPER};
use crate::base::trace::lines::{self, LABEL_DOWN, Line, TRACK};
use crate::base::trace::{PENS, PaperMark, Trace};
use crate::content::strings::Strings;

/// A pen's width on a sheet, in pixels.
pub const PEN_PIXELS: f32 = 2.0;

/// Where a stretch of chart lies on a canvas.
#[derive(Clone, Debug)]
pub struct ChartArea {
    pub area: Area,
    pub seconds: Range<f64>,
}

impl ChartArea {
    /// The canvas point for a point of paper space.
    pub fn at(&self, chart_seconds: f64, down: f32) -> [f32; 2] {
        let across = (chart_seconds - self.seconds.start) / (self.seconds.end - self.seconds.start);
        self.area.at(across.clamp(0.0, 1.0) as f32, down)
    }

    /// The top and bottom of a pen's line over its first `pixels`, or its lane's middle if it has none.
    pub fn line_start(&self, trace: &Trace, pen: usize, pixels: f32) -> [f32; 2] {
        let Range { start, end } = self.seconds;
        let seconds = start..start + (end - start) * f64::from(pixels / self.area.width);
        let strokes = lines::pen_lines(trace, seconds, [1.0; PENS]);
        let own = strokes.iter().filter(|line| line.colour == INKS[pen]);
        let downs = own.flat_map(|line| &line.points).map(|&[_, down]| down);
        [downs.clone().reduce(f32::min), downs.reduce(f32::max)]
            .map(|down| self.area.at(0.0, down.unwrap_or(lines::down(pen, 0.0)))[1])
    }

    fn marks_of<'a>(&'a self, trace: &'a Trace) -> impl Iterator<Item = &'a PaperMark> {
        (trace.marks.iter()).filter(|mark| self.seconds.contains(&mark.at_seconds))
    }

    /// Every multiple of `step` seconds on the paper, or none if they would crowd closer than `pixels`.
    fn every(&self, step: f64, pixels: f32) -> impl Iterator<Item = f64> + use<> {
        let first = (self.seconds.start / step).ceil();
        let last = (self.seconds.end / step).floor();
        let fits = (last - first) as f32 * pixels <= self.area.width;
        (0..=if fits { (last - first) as i64 } else { -1 })
            .map(move |index| (first + index as f64) * step)
    }
}

/// A stretch of chart that fills a canvas, without its marks. `scale` is the pixels in a point.
pub fn torn_off_chart(trace: &Trace, seconds: Range<f64>, pixels: [f32; 2], scale: f32) -> Canvas {
    let mut canvas = Canvas::new(pixels[0] as u32, pixels[1] as u32, PAPER);
    let area = Area::new(0.0, 0.0, pixels[0] / scale, pixels[1] / scale);
    let chart = ChartArea { area, seconds };
    let mut trace = trace.clone();
    trace.marks.clear();
    canvas.within(Transform::from_scale(scale, scale), |canvas| {
        canvas.ruled_paper(&chart, &trace);
        canvas.chart_ink(&chart, &trace);
    });
    canvas
}

impl Canvas {
    /// Ruled paper, with each pen's name just above the start of its line.
    pub fn chart_paper(&mut self, chart: &ChartArea, trace: &Trace, strings: &Strings) {
        self.ruled_paper(chart, trace);
        for (pen, ink) in INKS.into_iter().enumerate() {
            let name = strings.get(trace.pens[pen].label_key);
            let lettering = Lettering::new(Face::Sans, 13.0, ink);
            let [left, lane_top] = chart.area.at(0.0, lines::down(pen, 1.0));
            let [line_top, _] = chart.line_start(trace, pen, 12.0 + lettering.width(name));
            let baseline = (line_top - 6.0).max(lane_top + 9.0);
            self.text(name, [left + 6.0, baseline], lettering);
        }
    }

    /// Ruled paper, with the names of the marks.
    pub fn ruled_paper(&mut self, chart: &ChartArea, trace: &Trace) {
        let area = chart.area;
        self.block(area, 0.0, PAPER);
        for (step, opacity) in [(0.2, 0.2), (1.0, 0.45), (60.0, 0.3)] {
            for at in chart.every(step, 6.0) {
                let ends = [TRACK, 1.0 - TRACK]
                    .map(|down| chart.at(at, down))
                    .map(|[x, y]| [x.floor() + 0.5, y]);
                self.line(&ends, 1.0, GRID.faded(opacity));
            }
        }
        for row in 0..=15_u8 {
            let y =
                area.at(0.0, TRACK + (1.0 - 2.0 * TRACK) * f32::from(row) / 15.0)[1].floor() + 0.5;
            let opacity = if row % 15 == 0 { 0.55 } else { 0.2 };
            self.rule(area, y, 1.0, GRID.faded(opacity));
        }
        let holes = (area.width / 36.0).floor().max(1.0);
        for hole in 0..holes as u32 {
            for down in [TRACK / 2.0, 1.0 - TRACK / 2.0] {
                let centre = area.at((hole as f32 + 0.5) / holes, down);
                self.disc(centre, area.height * 0.012, NIGHT.faded(0.55));
            }
        }
        self.frame(area, 0.0, 1.0, GRID.faded(0.7));

        let mut clear_from = f32::MIN;
        for mark in chart.marks_of(trace) {
            let lettering = Lettering::new(Face::TypewriterBold, 16.0, lines::mark_colour(mark));
            let [x, y] = chart.at(mark.at_seconds, LABEL_DOWN);
            let right = x + 5.0 + lettering.width(&mark.label);
            if x >= clear_from && right <= area.left + area.width {
                self.text(&mark.label, [x + 5.0, y + 4.0], lettering);
                clear_from = right;
            }
        }
    }

    /// The marks and the pens' lines.
    pub fn chart_ink(&mut self, chart: &ChartArea, trace: &Trace) {
        for mark in chart.marks_of(trace) {
            if trace.feed.shades_reactions {
                let (down, colour) = lines::mark_shade(mark);
                let from = chart.at(mark.reaction_seconds.start, down.start);
                let to = chart.at(mark.reaction_seconds.end, down.end);
                self.block(Area::between(from, to), 0.0, colour);
            }
            self.ink(chart, mark.at_seconds, &lines::mark_lines(mark), PEN_PIXELS);
        }
        // A crowded chart takes a finer pen, or its beats would run together.
        let spans = (chart.seconds.end - chart.seconds.start) / trace.feed.span_seconds;
        let pixels = if spans > 2.0 {
            PEN_PIXELS / 2.0
        } else {
            PEN_PIXELS
        };
        let pens = lines::pen_lines(trace, chart.seconds.clone(), [1.0; PENS]);
        self.ink(chart, chart.seconds.start, &pens, pixels);
    }

    fn ink(&mut self, chart: &ChartArea, origin_seconds: f64, lines: &[Line], pen_pixels: f32) {
        for line in lines {
            let points: Vec<_> = line
                .points
                .iter()
                .map(|&[seconds, down]| chart.at(origin_seconds + f64::from(seconds), down))
                .collect();
            self.line(&points, pen_pixels * line.weight, line.colour);
        }
    }
}
