//! Thin moving parts, as ribbons that `shaders/wire.wgsl` turns to the eye and shades as if round.
//! Their edges are smooth with no multisampling.

use bevy::prelude::*;

use super::finish::linear;
use super::solid::{Vertex, mesh_of};
use super::{Capsule, Footprint};
use crate::base::palette::Colour;
use crate::exhibit::views::paper::ladder;

const SHADOW_KIND: f32 = 3.0;
const SHADOW_OPACITY: f32 = 0.7;

/// What a wire is made of.
#[derive(Clone, Copy)]
pub enum Strand {
    Painted(Colour),
    Metal(Colour),
    /// Metal that shows only while it points up or to the left, where the paper wraps the roller.
    Pin(Colour),
}

#[derive(Clone, Copy)]
struct Knot {
    at: Vec3,
    radius: f32,
    heading: Vec3,
    /// The kind of strand. A shadow adds its plane: the y and z of the normal, and the offset.
    look: Vec4,
    colour: Vec4,
}

#[derive(Component, Clone, Default)]
pub struct Wires(Vec<Vec<Knot>>);

impl Wires {
    /// Adds a wire through points given as `[x, y, z, radius]`. Later wires cover earlier ones.
    pub fn with(mut self, strand: Strand, points: &[[f32; 4]]) -> Self {
        let (kind, colour) = match strand {
            Strand::Painted(colour) => (0.0, colour),
            Strand::Metal(colour) => (1.0, colour),
            Strand::Pin(colour) => (2.0, colour),
        };
        let centre = |index: usize| Vec3::from_slice(&points[index.min(points.len() - 1)]);
        let knots = points.iter().enumerate().map(|(index, point)| Knot {
            at: centre(index),
            radius: point[3],
            heading: (centre(index + 1) - centre(index.saturating_sub(1))).normalize(),
            look: Vec4::X * kind,
            colour: linear(colour),
        });
        self.0.push(knots.collect());
        self
    }

    /// Gives the wires so far a shadow, on a surface that is level or pitched towards the visitor.
    pub fn shadowing(self, surface: Transform) -> Self {
        let normal = surface.rotation * Vec3::Y;
        let offset = normal.dot(surface.translation);
        let mut shadows = self.0.clone();
        for knot in shadows.iter_mut().flatten() {
            knot.look = vec4(SHADOW_KIND, normal.y, normal.z, offset);
            knot.colour = Vec4::W * SHADOW_OPACITY;
        }
        Self([shadows, self.0].concat())
    }

    pub fn footprint(&self) -> Footprint {
        let lengths = self.0.iter().flat_map(|wire| wire.array_windows());
        let capsules = lengths.map(|[from, to]| Capsule {
            ends: [from.at, to.at],
            radius: from.radius.max(to.radius),
            falls_on: (from.look.x >= SHADOW_KIND).then(|| from.look.with_x(0.0)),
        });
        Footprint(capsules.collect())
    }

    pub fn mesh(&self) -> Mesh {
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        for wire in &self.0 {
            indices.extend(ladder(vertices.len(), wire.len() - 1));
            for knot in wire {
                vertices.extend([-1.0, 1.0].map(|side| Vertex {
                    point: knot.at,
                    normal: knot.heading,
                    uv: vec2(side, knot.radius),
                    light: knot.look,
                    finish: knot.colour,
                }));
            }
        }
        mesh_of(&vertices, indices)
    }
}
