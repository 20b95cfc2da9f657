//! How each sensor is worn, drawn in pen and ink as the P-7's handbook would.

mod drawings;

use tiny_skia::Transform;

use super::canvas::{Canvas, polyline};
use crate::base::palette::{BLACK, Colour, PAPER, VIOLET};
use crate::sensors::SensorKind;

pub const PLACEMENT_ASPECT: f32 = 1.5;
/// The drawings' own units, across.
const WIDTH: f32 = 300.0;
const OUTLINE: f32 = 1.3;
const HAIRLINE: f32 = 0.65;
const HATCH_PITCH: f32 = 3.2;
const STEPS: u8 = 8;

type InkPoint = [f32; 2];

/// Points are written `x y, x y, …`. The line curves through them, but turns a corner at one that ends in `!`.
pub enum Stroke {
    /// A closed outline, which hides what is behind it.
    Shape(&'static str),
    /// The same, filled with ink.
    Solid(&'static str),
    /// Hatching, with no outline.
    Shade(&'static str),
    Line(&'static str),
    Fine(&'static str),
    /// In violet, for what carries the signal.
    Accent(&'static str),
    /// A round shape: x, y and radius.
    Ball([f32; 3]),
    /// A shape that tapers from one ball to another.
    Limb([f32; 3], [f32; 3]),
    /// Another drawing: x, y, the degrees that it is turned by, and its scale.
    Part(&'static [Self], [f32; 4]),
}

/// The picture, `width` pixels across. Where nobody wears a sensor, a dummy does.
pub fn placement(kind: SensorKind, width: u32) -> Canvas {
    let mut canvas = Canvas::new(width, (width as f32 / PLACEMENT_ASPECT) as u32, PAPER);
    let drawing = match kind {
        SensorKind::Camera => drawings::PHONE,
        SensorKind::LineFeed => drawings::FINGER_SENSOR,
        SensorKind::Strap => drawings::STRAP_AND_WATCH,
        SensorKind::Replay | SensorKind::Simulated => drawings::DUMMY,
    };
    let scale = width as f32 / WIDTH;
    canvas.within(Transform::from_scale(scale, scale), |canvas| {
        draw(canvas, drawing);
    });
    canvas
}

fn draw(canvas: &mut Canvas, strokes: &[Stroke]) {
    for stroke in strokes {
        match *stroke {
            Stroke::Shape(points) => shape(canvas, &curve(points, true), PAPER),
            Stroke::Solid(points) => shape(canvas, &curve(points, true), BLACK),
            Stroke::Shade(points) => hatch(canvas, &curve(points, true)),
            Stroke::Line(points) => canvas.line(&curve(points, false), OUTLINE, BLACK),
            Stroke::Fine(points) => canvas.line(&curve(points, false), HAIRLINE, BLACK),
            Stroke::Accent(points) => canvas.line(&curve(points, false), 1.7, VIOLET),
            Stroke::Ball(ball) => shape(canvas, &limb(ball, ball), PAPER),
            Stroke::Limb(from, to) => shape(canvas, &limb(from, to), PAPER),
            Stroke::Part(part, [x, y, degrees, scale]) => {
                let place = Transform::from_translate(x, y).pre_rotate(degrees);
                canvas.within(place.pre_scale(scale, scale), |canvas| draw(canvas, part));
            }
        }
    }
}

/// A Catmull-Rom spline, as short straight lines.
fn curve(text: &str, is_closed: bool) -> Vec<InkPoint> {
    let read = |point: &str| {
        let (x, y) = point.trim().trim_end_matches('!').split_once(' ')?;
        Some(([x.parse().ok()?, y.parse().ok()?], point.ends_with('!')))
    };
    let points: Vec<(InkPoint, bool)> = text.split(',').filter_map(read).collect();
    let count = points.len();
    let spans = if is_closed { count } else { count - 1 };
    let mut line = vec![points[0].0];
    for start in 0..spans {
        let [before, (from, starts_sharp), (to, ends_sharp), after] =
            [count - 1, 0, 1, 2].map(|ahead| points[(start + ahead) % count]);
        let starts_sharp = starts_sharp || (!is_closed && start == 0);
        let ends_sharp = ends_sharp || (!is_closed && start + 1 == spans);
        let before = if starts_sharp { from } else { before.0 };
        let after = if ends_sharp { to } else { after.0 };
        line.extend((1..=STEPS).map(|step| {
            let along = f32::from(step) / f32::from(STEPS);
            let left = 1.0 - along;
            [0, 1].map(|axis| {
                let leaving = from[axis] + (to[axis] - before[axis]) / 6.0;
                let arriving = to[axis] - (after[axis] - from[axis]) / 6.0;
                let inner = 3.0 * left * along * (left * leaving + along * arriving);
                left.powi(3) * from[axis] + inner + along.powi(3) * to[axis]
            })
        }));
    }
    line
}

/// Half of each ball, on the side away from the other.
fn limb(from: [f32; 3], to: [f32; 3]) -> Vec<InkPoint> {
    let heading = (to[1] - from[1]).atan2(to[0] - from[0]).to_degrees();
    let half = |[x, y, radius]: [f32; 3], first: f32| {
        (0..=18_u8).map(move |step| {
            let (down, across) = (first + 10.0 * f32::from(step)).to_radians().sin_cos();
            [x + radius * across, y + radius * down]
        })
    };
    let mut line: Vec<InkPoint> =
        (half(from, heading + 90.0).chain(half(to, heading - 90.0))).collect();
    line.push(line[0]);
    line
}

/// The line swells on the side away from the lamp, as a nib's does.
fn shape(canvas: &mut Canvas, outline: &[InkPoint], fill: Colour) {
    canvas.within(Transform::from_translate(0.6, 0.7), |canvas| {
        canvas.line(outline, OUTLINE, BLACK);
    });
    canvas.fill(polyline(outline).as_ref(), fill);
    canvas.line(outline, OUTLINE, BLACK);
}

/// Each line is one on which x + y is the same.
fn hatch(canvas: &mut Canvas, outline: &[InkPoint]) {
    let level = |[x, y]: InkPoint| (x + y) / HATCH_PITCH;
    let mut crossings = Vec::new();
    for &[from, to] in outline.array_windows() {
        let (low, high) = (level(from).min(level(to)), level(from).max(level(to)));
        for line in low.ceil() as i32..high.ceil() as i32 {
            let along = (line as f32 - level(from)) / (level(to) - level(from));
            let at = [0, 1].map(|axis| from[axis] + along * (to[axis] - from[axis]));
            crossings.push((line, at));
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1[0].total_cmp(&b.1[0])));
    for pair in crossings.chunks_exact(2) {
        canvas.line(&[pair[0].1, pair[1].1], 0.8 * HAIRLINE, BLACK);
    }
}
