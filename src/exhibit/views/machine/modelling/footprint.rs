//! The room that a moving part takes up, which tells what must be painted again when it moves.

use bevy::prelude::*;

use super::baking::TO_LAMP;
use crate::exhibit::views::repaint::Extent;

#[derive(Component, Clone, Default)]
#[require(Extent)]
pub struct Footprint(pub Vec<Capsule>);

impl Footprint {
    pub fn of_triangles(corners: &[Vec3]) -> Self {
        let around = |&[a, b, c]: &[Vec3; 3]| Capsule::new([a, b.midpoint(c)], b.distance(c) / 2.0);
        Self(corners.as_chunks().0.iter().map(around).collect())
    }
}

/// All that lies within a radius of a line, in the part's own space.
#[derive(Clone, Copy)]
pub struct Capsule {
    pub ends: [Vec3; 2],
    pub radius: f32,
    /// For the shadow of that: the normal and the offset of the plane that it falls on.
    pub falls_on: Option<Vec4>,
}

impl Capsule {
    pub fn new(ends: [Vec3; 2], radius: f32) -> Self {
        Self {
            ends,
            radius,
            falls_on: None,
        }
    }

    /// Its ends in the room, each with its radius. A shadow falls and softens as in `shaders/wire.wgsl`.
    pub fn balls(self, place: &GlobalTransform) -> [(Vec3, f32); 2] {
        self.ends.map(|end| {
            let centre = place.transform_point(end);
            let fall = self.falls_on.map_or(0.0, |plane| {
                (centre.dot(plane.xyz()) - plane.w).max(0.0) / TO_LAMP.dot(plane.xyz())
            });
            (centre - TO_LAMP * fall, self.radius + 0.1 * fall)
        })
    }
}
