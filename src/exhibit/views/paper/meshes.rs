//! Paper and ink as triangles.

use std::ops::Range;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy_prototype_lyon::prelude::tess::{
    self, BuffersBuilder, LineJoin, StrokeOptions, StrokeTessellator, StrokeVertex, VertexBuffers,
};

use crate::base::palette::Colour;
use crate::base::trace::lines::{self, Line};
use crate::base::trace::{PENS, PaperFeed, PaperMark, Trace};

/// Lines are tessellated as if a span of paper were this size. The shader has the same figures.
const NOMINAL: Vec2 = Vec2::new(1000.0, 200.0);
/// No piece of a line runs further along the paper than this, so that it can follow the roller.
const LONGEST_STEP: f32 = 10.0;
/// A point this near the line between its neighbours is left out.
const TOLERANCE: f32 = 0.08;

/// A position, a normal and a colour, which `InkVertex` in the shader describes.
type Vertex = (Vec3, Vec3, [f32; 4]);

/// Collects lines into one mesh, whose seconds count from an origin.
pub struct Ink {
    feed: PaperFeed,
    origin_seconds: f64,
    buffers: VertexBuffers<Vertex, u32>,
}

impl Ink {
    pub fn new(feed: PaperFeed, origin_seconds: f64) -> Self {
        Self {
            feed,
            origin_seconds,
            buffers: VertexBuffers::new(),
        }
    }

    /// Adds the pens' lines from the origin to a time.
    pub fn pens(&mut self, trace: &Trace, until_seconds: f64, gains: [f32; PENS]) {
        for line in lines::pen_lines(trace, self.origin_seconds..until_seconds, gains) {
            self.stroke(&line, 0.0);
        }
    }

    pub fn mark(&mut self, mark: &PaperMark) {
        let from_origin = |seconds: f64| (seconds - self.origin_seconds) as f32;
        let reaction =
            from_origin(mark.reaction_seconds.start)..from_origin(mark.reaction_seconds.end);
        let at = from_origin(mark.at_seconds);
        if self.feed.shades_reactions {
            let (down, colour) = lines::mark_shade(mark);
            self.wash(reaction, down, colour);
        }
        for line in lines::mark_lines(mark) {
            self.stroke(&line, at);
        }
    }

    /// The mesh, unless nothing was drawn.
    pub fn finish(self) -> Option<Mesh> {
        let VertexBuffers { vertices, indices } = self.buffers;
        let (positions, normals, colours): (Vec<_>, Vec<_>, Vec<_>) =
            vertices.into_iter().collect();
        (!indices.is_empty()).then(|| {
            triangle_mesh(positions)
                .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
                .with_inserted_indices(Indices::U32(indices))
        })
    }

    fn nominal_from_paper(&self) -> Vec2 {
        NOMINAL / Vec2::new(self.feed.span_seconds as f32, 1.0)
    }

    fn stroke(&mut self, line: &Line, at_seconds: f32) {
        let scale = self.nominal_from_paper();
        let points: Vec<Vec2> = line
            .points
            .iter()
            .map(|&[x, y]| Vec2::new(x + at_seconds, y) * scale)
            .collect();
        let points: Vec<_> = evened(&points)
            .into_iter()
            .map(|at| tess::math::point(at.x, at.y))
            .collect();
        let polygon = tess::path::Polygon {
            points: &points,
            closed: false,
        };
        // A round join would cost a triangle at every point, and look the same on so thin a line.
        let options = StrokeOptions::DEFAULT
            .with_line_width(1.0)
            .with_line_join(LineJoin::MiterClip);
        let colour = shares(line.colour);
        let mut output = BuffersBuilder::new(&mut self.buffers, |vertex: StrokeVertex| {
            let centre = Vec2::from(vertex.position_on_path().to_array()) / scale;
            // The inside of a sharp turn would reach far past the line that it belongs to.
            let normal = Vec2::from(vertex.normal().to_array()).clamp_length_max(1.6);
            let side = vertex.side().to_f32();
            (centre.extend(side), normal.extend(line.weight), colour)
        });
        if let Err(error) =
            StrokeTessellator::new().tessellate_polygon(polygon, &options, &mut output)
        {
            warn!("a line was left off the paper: {error}");
        }
    }

    fn wash(&mut self, seconds: Range<f32>, down: Range<f32>, colour: Colour) {
        let length = (seconds.end - seconds.start) * self.nominal_from_paper().x;
        let steps = steps_along(length);
        let VertexBuffers { vertices, indices } = &mut self.buffers;
        indices.extend(ladder(vertices.len(), steps));
        for step in 0..=steps {
            let at = seconds.start.lerp(seconds.end, step as f32 / steps as f32);
            let vertex = |down| (vec3(at, down, 0.0), Vec3::ZERO, shares(colour));
            vertices.extend([down.start, down.end].map(vertex));
        }
    }
}

/// A blank length of paper, in shares of its length and width.
pub fn blank(creases: &[f32]) -> Mesh {
    let corners = (creases.iter()).flat_map(|&along| [0.0, 1.0].map(|down| vec3(along, down, 0.0)));
    let indices = ladder(0, creases.len() - 1).collect();
    triangle_mesh(corners.collect()).with_inserted_indices(Indices::U32(indices))
}

/// A mesh that is not kept on the CPU once the GPU has it.
pub fn triangle_mesh(positions: Vec<Vec3>) -> Mesh {
    let usage = RenderAssetUsages::RENDER_WORLD;
    Mesh::new(PrimitiveTopology::TriangleList, usage)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
}

/// The triangles between pairs of vertices, from the one whose index is `first`.
pub fn ladder(first: usize, steps: usize) -> impl Iterator<Item = u32> {
    let rungs = (0..steps).map(move |step| (first + 2 * step) as u32);
    rungs.flat_map(|rung| [0, 1, 2, 2, 1, 3].map(|corner| rung + corner))
}

fn steps_along(length: f32) -> usize {
    (length / LONGEST_STEP).ceil().max(1.0) as usize
}

fn shares(colour: Colour) -> [f32; 4] {
    colour.0.map(|channel| f32::from(channel) / 255.0)
}

/// The same line with needless points left out and long steps cut up.
fn evened(points: &[Vec2]) -> Vec<Vec2> {
    let mut kept = points[..points.len().min(1)].to_vec();
    let mut from = 0;
    for to in 1..points.len() {
        let reaches_next = points.get(to + 1).is_some_and(|&next| {
            let way = (next - points[from]).normalize_or_zero();
            next.x - points[from].x <= LONGEST_STEP
                && points[from + 1..=to]
                    .iter()
                    .all(|&point| way.perp_dot(point - points[from]).abs() < TOLERANCE)
        });
        if !reaches_next {
            let steps = steps_along(points[to].x - points[from].x);
            let along = (1..=steps).map(|step| step as f32 / steps as f32);
            kept.extend(along.map(|share| points[from].lerp(points[to], share)));
            from = to;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evening_keeps_corners_and_drops_straight_runs() {
        let points: Vec<_> = (0..=8)
            .map(|x| Vec2::new(x as f32, (x as f32 - 4.0).abs()))
            .collect();
        assert_eq!(evened(&points), [points[0], points[4], points[8]]);
    }

    #[test]
    fn evening_cuts_up_a_long_step() {
        assert_eq!(evened(&[Vec2::ZERO, Vec2::X * 3.0 * LONGEST_STEP]).len(), 4);
    }
}
