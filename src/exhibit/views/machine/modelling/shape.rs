//! Surfaces: turned on a lathe, extruded with a bevel, or swept along a path.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Contour, Print};

/// A surface about its own origin. Its normals say which side is out, whatever the winding.
#[derive(Clone, Default)]
pub struct Shape {
    pub points: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    /// How many points make a row, where they lie in rows.
    pub columns: usize,
    /// Projected straight down on to it, centred on its origin.
    pub print: Print,
}

impl Shape {
    /// Carries a profile of `[outward, height, bevel]` round an outline that lies flat.
    pub fn moulding(outline: &Contour, profile: &[[f32; 3]]) -> Self {
        let mut shape = Self::default();
        for level in Contour::open(profile).0 {
            for station in &outline.0 {
                let flat = station.at + station.normal * level.at.x;
                let lean = station.normal * level.normal.x;
                shape.points.push(vec3(flat.x, level.at.y, flat.y));
                shape.normals.push(vec3(lean.x, level.normal.y, lean.y));
            }
        }
        shape.stitch(outline.0.len());
        shape
    }

    /// Spins a profile of `[radius, height, bevel]` about y.
    pub fn lathe(sides: usize, profile: &[[f32; 3]]) -> Self {
        Self::moulding(&Contour::circle(0.0, sides), profile)
    }

    /// A cylinder standing on its origin, bevelled at both ends.
    pub fn drum(radius: f32, height: f32, bevel: f32) -> Self {
        let profile = [
            [0.0, 0.0, 0.0],
            [radius, 0.0, bevel],
            [radius, height, bevel],
            [0.0, height, 0.0],
        ];
        Self::lathe((radius.sqrt() * 6.5) as usize + 2, &profile)
    }

    /// A convex outline, filled with few triangles: without a GPU, every edge is shaded twice.
    pub fn flat(outline: &Contour) -> Self {
        let mut shape = Self::default();
        shape.cap(&outline.corners(), 0.0, 0.0);
        shape
    }

    /// A flat rectangle with round corners.
    pub fn rectangle([width, depth]: [f32; 2], corner: f32) -> Self {
        Self::flat(&Contour::rectangle(width, depth, corner))
    }

    /// A convex outline raised to a height, with its top edge bevelled.
    pub fn extrusion(outline: &Contour, height: f32, bevel: f32) -> Self {
        let inset = bevel * 1.02;
        let profile = [[0.0; 3], [0.0, height, bevel], [-inset, height, 0.0]];
        let mut shape = Self::moulding(outline, &profile);
        shape.cap(outline, inset, height);
        shape
    }

    /// A block standing on its origin, with round corners and a bevelled top.
    pub fn slab([width, height, depth]: [f32; 3], corner: f32, bevel: f32) -> Self {
        Self::extrusion(&Contour::rectangle(width, depth, corner), height, bevel)
    }

    /// A tube along a path. `girth` gives its half-width and half-height at each point.
    pub fn sweep(path: &[Vec3], sides: usize, girth: impl Fn(usize) -> Vec2) -> Self {
        let mut across = (path[1] - path[0]).cross(Vec3::Y).normalize_or(Vec3::Z);
        let mut points = Vec::new();
        for (index, &centre) in path.iter().enumerate() {
            let heading = path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)];
            across = across.reject_from(heading).normalize();
            let up = across.cross(heading).normalize();
            points.extend((0..=sides).map(|side| {
                let reach = Vec2::from_angle(TAU * side as f32 / sides as f32) * girth(index);
                centre + across * reach.x + up * reach.y
            }));
        }
        Self::sheet(points, sides + 1)
    }

    pub fn tube(path: &[Vec3], sides: usize, radius: f32) -> Self {
        Self::sweep(path, sides, |_| Vec2::splat(radius))
    }

    /// A smooth surface through rows of points. It faces along (next row) × (next column).
    pub fn sheet(points: Vec<Vec3>, columns: usize) -> Self {
        let mut shape = Self {
            normals: vec![Vec3::ZERO; points.len()],
            points,
            ..default()
        };
        shape.stitch(columns);
        for triangle in &shape.triangles {
            let [first, second, third] = triangle.map(|index| shape.points[index as usize]);
            for &index in triangle {
                shape.normals[index as usize] += (second - first).cross(third - first);
            }
        }
        for (row, normals) in shape
            .points
            .chunks(columns)
            .zip(shape.normals.chunks_mut(columns))
        {
            if row[0].abs_diff_eq(row[columns - 1], 0.01) {
                normals[0] += normals[columns - 1];
                normals[columns - 1] = normals[0];
            }
            for normal in normals {
                *normal = normal.normalize_or(Vec3::Y);
            }
        }
        shape
    }

    pub fn printed(self, print: Print) -> Self {
        Self { print, ..self }
    }

    fn stitch(&mut self, columns: usize) {
        self.columns = columns;
        let (count, columns) = (self.points.len() as u32, columns as u32);
        for here in (0..count - columns).filter(|index| index % columns != columns - 1) {
            let next = here + columns;
            self.triangles
                .extend([[here, next, here + 1], [here + 1, next, next + 1]]);
        }
    }

    fn cap(&mut self, outline: &Contour, inset: f32, height: f32) {
        let rim: Vec<Vec2> = (outline.0.iter())
            .map(|station| station.at - station.normal * inset)
            .collect();
        let centre = rim.iter().sum::<Vec2>() / rim.len() as f32;
        let hub = self.points.len() as u32;
        for flat in [centre].iter().chain(&rim) {
            self.points.push(vec3(flat.x, height, flat.y));
            self.normals.push(Vec3::Y);
        }
        let fan = (1..rim.len() as u32).map(|spoke| [hub, hub + spoke, hub + spoke + 1]);
        self.triangles.extend(fan);
    }
}
