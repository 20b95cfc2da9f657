//! Shapes with their finishes, in the layout that `shaders/solid.wgsl` reads.

use std::ops::Range;

use bevy::mesh::Indices;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Capsule, Finish, Footprint, Shape};
use crate::exhibit::views::paper::triangle_mesh;

const CHUNK_TRIANGLES: usize = 800;

#[derive(Default)]
pub struct Solid {
    pub(super) points: Vec<Vec3>,
    pub(super) normals: Vec<Vec3>,
    print_uvs: Vec<Vec2>,
    /// A place in the light map, or zero; then the shares of lamp and room seen by the vertex.
    pub(super) light: Vec<Vec4>,
    finishes: Vec<[f32; 4]>,
    pub(super) triangles: Vec<[u32; 3]>,
    /// Where each shape's triangles end.
    shape_ends: Vec<usize>,
}

impl Solid {
    pub fn add(&mut self, place: Transform, shape: &Shape, finish: Finish) -> Range<usize> {
        let first = self.points.len();
        let finish = finish.attribute();
        for (&point, &normal) in shape.points.iter().zip(&shape.normals) {
            self.points.push(place * point);
            self.normals
                .push((place.rotation * (normal / place.scale)).normalize());
            self.print_uvs.push(shape.print.uv(point.xz()));
            self.light.push(vec4(0.0, 0.0, 1.0, 1.0));
            self.finishes.push(finish);
        }
        for triangle in &shape.triangles {
            let [a, b, c] = triangle.map(|index| first + index as usize);
            let facing = (self.points[b] - self.points[a]).cross(self.points[c] - self.points[a]);
            let outward = facing.dot(self.normals[a] + self.normals[b] + self.normals[c]);
            if outward.abs() > 1e-3 {
                let wound = if outward > 0.0 { [a, b, c] } else { [a, c, b] };
                self.triangles.push(wound.map(|index| index as u32));
            }
        }
        self.shape_ends.push(self.triangles.len());
        first..self.points.len()
    }

    /// Sets how much of the room each point sees, for a part that turns and so cannot be baked.
    pub fn occlude(&mut self, share_seen: impl Fn(Vec3) -> f32) {
        for (light, &point) in self.light.iter_mut().zip(&self.points) {
            light.w = share_seen(point);
        }
    }

    /// One capsule, along x.
    pub fn footprint(&self) -> Footprint {
        let (min, max) = (self.points.iter()).fold((Vec3::MAX, Vec3::MIN), |(min, max), &point| {
            (min.min(point), max.max(point))
        });
        let ends = [min.x, max.x].map(|x| min.midpoint(max).with_x(x));
        Footprint(vec![Capsule::new(ends, (max - min).yz().length() / 2.0)])
    }

    /// The same with far fewer triangles. Within each shape, the points in a cell all move to the
    /// one that belongs to the largest triangle, so that broad faces stay where they are.
    pub fn coarse(&self, cell_mm: f32) -> Self {
        let mut coarse = Self::default();
        let (mut start, mut kept_as) = (0, vec![None; self.points.len()]);
        let cell = |index: u32| (self.points[index as usize] / cell_mm).round().as_ivec3();
        for &end in &self.shape_ends {
            let triangles = &self.triangles[std::mem::replace(&mut start, end)..end];
            let mut anchors: HashMap<IVec3, (f32, Vec3)> = HashMap::new();
            for triangle in triangles {
                let corners @ [a, b, c] = triangle.map(|index| self.points[index as usize]);
                let area = (b - a).cross(c - a).length_squared();
                for (&index, point) in triangle.iter().zip(corners) {
                    let anchor = anchors.entry(cell(index)).or_insert((area, point));
                    if area > anchor.0 {
                        *anchor = (area, point);
                    }
                }
            }
            for triangle in triangles {
                let [a, b, c] = triangle.map(cell);
                if a != b && b != c && c != a {
                    let kept = triangle.map(|index| {
                        *kept_as[index as usize].get_or_insert_with(|| {
                            coarse.copy(self, index as usize, anchors[&cell(index)].1)
                        })
                    });
                    coarse.triangles.push(kept);
                }
            }
            coarse.shape_ends.push(coarse.triangles.len());
        }
        coarse
    }

    /// The same in runs of neighbouring shapes, so that a camera can leave out those that it does not see.
    pub fn chunks(&self) -> Vec<Self> {
        let (mut chunks, mut start) = (Vec::new(), 0);
        let mut kept_as = vec![None; self.points.len()];
        for &end in &self.shape_ends {
            if end - start >= CHUNK_TRIANGLES || end == self.triangles.len() && end > start {
                let mut chunk = Self::default();
                for triangle in &self.triangles[std::mem::replace(&mut start, end)..end] {
                    let kept = triangle.map(|index| index as usize).map(|index| {
                        *kept_as[index]
                            .get_or_insert_with(|| chunk.copy(self, index, self.points[index]))
                    });
                    chunk.triangles.push(kept);
                }
                chunks.push(chunk);
            }
        }
        chunks
    }

    /// Takes another's vertex, moved to a point, and gives its index.
    fn copy(&mut self, other: &Self, index: usize, point: Vec3) -> u32 {
        self.points.push(point);
        self.normals.push(other.normals[index]);
        self.print_uvs.push(other.print_uvs[index]);
        self.light.push(other.light[index]);
        self.finishes.push(other.finishes[index]);
        self.points.len() as u32 - 1
    }

    pub fn mesh(self) -> Mesh {
        triangle_mesh(self.points)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.print_uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, self.light)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.finishes)
            .with_inserted_indices(Indices::U32(self.triangles.into_flattened()))
    }
}
