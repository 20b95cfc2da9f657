//! Flat outlines and profiles with rounded corners.

use std::f32::consts::TAU;

use bevy::prelude::*;

/// Light is baked at vertices, so no straight run goes further than this without one.
const LONGEST_RUN: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Station {
    pub at: Vec2,
    pub normal: Vec2,
}

/// A line that runs anticlockwise round the material, so that its normals point to its right.
pub struct Contour(pub Vec<Station>);

impl Contour {
    /// An open line through corners given as `[x, y, bevel]`.
    pub fn open(corners: &[[f32; 3]]) -> Self {
        let point = |index: usize| Vec2::from_slice(&corners[index]);
        let last = corners.len() - 1;
        let mut contour = Self(vec![station(point(0), point(1) - point(0))]);
        for (index, corner) in corners.iter().enumerate().take(last).skip(1) {
            contour.round([index - 1, index, index + 1].map(point), corner[2]);
        }
        contour.run_to(station(point(last), point(last) - point(last - 1)));
        contour
    }

    /// A loop through corners given as `[x, y, bevel]`.
    pub fn closed(corners: &[[f32; 3]]) -> Self {
        let middle = Vec3::from(corners[0]).midpoint(corners[corners.len() - 1].into());
        Self::open(&[&[middle.into()], corners, &[middle.into()]].concat())
    }

    pub fn rectangle(width: f32, depth: f32, corner: f32) -> Self {
        let (x, y) = (width / 2.0, depth / 2.0);
        Self::closed(&[[x, -y], [x, y], [-x, y], [-x, -y]].map(|[x, y]| [x, y, corner]))
    }

    pub fn circle(radius: f32, sides: usize) -> Self {
        let stations = (0..=sides).map(|side| {
            let normal = Vec2::from_angle(TAU * side as f32 / sides as f32);
            Station {
                at: normal * radius,
                normal,
            }
        });
        Self(stations.collect())
    }

    /// A straight line along x that faces +y, with a station only at each end.
    pub fn line(length: f32) -> Self {
        Self::open(&[[length / 2.0, 0.0, 0.0], [-length / 2.0, 0.0, 0.0]]).corners()
    }

    /// The same line, without the stations along its straight runs.
    pub fn corners(&self) -> Self {
        let is_straight = |index: usize| {
            let around = self.0.get(index.wrapping_sub(1)..index + 2);
            around.is_some_and(|three| three[0].normal.abs_diff_eq(three[2].normal, 1e-4))
        };
        let kept = (0..self.0.len()).filter(|&index| !is_straight(index));
        Self(kept.map(|index| self.0[index]).collect())
    }

    fn run_to(&mut self, end: Station) {
        let start = self.0.last().map_or(end.at, |last| last.at);
        let steps = (start.distance(end.at) / LONGEST_RUN).ceil().max(1.0);
        self.0.extend((1..=steps as usize).map(|step| Station {
            at: start.lerp(end.at, step as f32 / steps),
            normal: end.normal,
        }));
    }

    /// A circular arc that leaves each edge `bevel` short of the corner.
    fn round(&mut self, [before, corner, after]: [Vec2; 3], bevel: f32) {
        let (inward, onward) = ((corner - before).normalize(), (after - corner).normalize());
        let (start, end) = (corner - inward * bevel, corner + onward * bevel);
        self.run_to(station(start, inward));
        let steps = (bevel.sqrt() * 1.5).ceil().clamp(1.0, 7.0);
        let weight = inward.midpoint(onward).length();
        self.0.extend((1..=steps as usize).map(|step| {
            let share = step as f32 / steps;
            let rest = 1.0 - share;
            let pulls = Vec3::new(rest * rest, 2.0 * weight * rest * share, share * share);
            let at = (start * pulls.x + corner * pulls.y + end * pulls.z) / pulls.element_sum();
            station(at, inward.lerp(onward, share))
        }));
    }
}

fn station(at: Vec2, heading: Vec2) -> Station {
    Station {
        at,
        normal: -heading.normalize().perp(),
    }
}
