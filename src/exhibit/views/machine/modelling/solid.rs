//! Shapes with their finishes, in the layout that `shaders/solid.wgsl` reads.

use std::mem::take;
use std::ops::Range;

use bevy::mesh::Indices;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Capsule, Finish, Footprint, Shape};
use crate::exhibit::views::paper::triangle_mesh;

const CHUNK_TRIANGLES: usize = 800;

/// The wires' shader takes the same attributes, and gives them meanings of its own.
#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub point: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// A place in the light map, or zero; then the shares of lamp and room seen by the vertex.
    pub light: Vec4,
    pub finish: Vec4,
}

#[derive(Clone, Default)]
pub struct Solid {
    pub(super) vertices: Vec<Vertex>,
    /// The triangles of each shape.
    pub(super) shapes: Vec<Vec<[u32; 3]>>,
}

impl Solid {
    pub fn add(&mut self, place: Transform, shape: &Shape, finish: Finish) -> Range<usize> {
        let (first, finish) = (self.vertices.len(), finish.attribute());
        for (&point, &normal) in shape.points.iter().zip(&shape.normals) {
            self.vertices.push(Vertex {
                point: place * point,
                normal: (place.rotation * (normal / place.scale)).normalize(),
                uv: shape.print.uv(point.xz()),
                light: vec4(0.0, 0.0, 1.0, 1.0),
                finish,
            });
        }
        let wound_outwards = shape.triangles.iter().filter_map(|triangle| {
            let corners = triangle.map(|index| first as u32 + index);
            let [a, b, c] = corners.map(|index| &self.vertices[index as usize]);
            let facing = (b.point - a.point).cross(c.point - a.point);
            let outward = facing.dot(a.normal + b.normal + c.normal);
            let order = if outward > 0.0 { [0, 1, 2] } else { [0, 2, 1] };
            (outward.abs() > 1e-3).then(|| order.map(|corner| corners[corner]))
        });
        self.shapes.push(wound_outwards.collect());
        first..self.vertices.len()
    }

    /// Sets how much of the room each point sees, for a part that turns and so cannot be baked.
    pub fn occlude(&mut self, share_seen: impl Fn(Vec3) -> f32) {
        for vertex in &mut self.vertices {
            vertex.light.w = share_seen(vertex.point);
        }
    }

    /// One capsule, along x.
    pub fn footprint(&self) -> Footprint {
        let points = self.vertices.iter().map(|vertex| vertex.point);
        let min = points.clone().fold(Vec3::MAX, Vec3::min);
        let max = points.fold(Vec3::MIN, Vec3::max);
        let ends = [min.x, max.x].map(|x| min.midpoint(max).with_x(x));
        Footprint(vec![Capsule::new(ends, (max - min).yz().length() / 2.0)])
    }

    /// The same with far fewer triangles. Within each shape, the points in a cell all move to the
    /// one that belongs to the largest triangle, so that broad faces stay where they are.
    pub fn coarse(&self, cell_mm: f32) -> Self {
        let mut coarse = self.clone();
        let point = |index: u32| self.vertices[index as usize].point;
        let cell = |index: u32| (point(index) / cell_mm).round().as_ivec3();
        for triangles in &mut coarse.shapes {
            let mut anchors: HashMap<IVec3, (f32, Vec3)> = HashMap::new();
            for &triangle in &*triangles {
                let [a, b, c] = triangle.map(point);
                let area = (b - a).cross(c - a).length_squared();
                for index in triangle {
                    let anchor = anchors.entry(cell(index)).or_insert((area, point(index)));
                    if area > anchor.0 {
                        *anchor = (area, point(index));
                    }
                }
            }
            triangles.retain(|triangle| {
                let [a, b, c] = triangle.map(cell);
                a != b && b != c && c != a
            });
            for &index in triangles.as_flattened() {
                coarse.vertices[index as usize].point = anchors[&cell(index)].1;
            }
        }
        coarse
    }

    /// Meshes of runs of neighbouring shapes, so that a camera can leave out those that it does not see.
    /// Each has only the vertices that its triangles use.
    pub fn chunks(&self) -> Vec<Mesh> {
        let (mut chunks, mut kept_as) = (Vec::new(), vec![None; self.vertices.len()]);
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        for triangles in &self.shapes {
            for &index in triangles.as_flattened() {
                indices.push(*kept_as[index as usize].get_or_insert_with(|| {
                    vertices.push(self.vertices[index as usize]);
                    vertices.len() as u32 - 1
                }));
            }
            if indices.len() >= 3 * CHUNK_TRIANGLES {
                chunks.push(mesh_of(&take(&mut vertices), take(&mut indices)));
            }
        }
        chunks.extend((!indices.is_empty()).then(|| mesh_of(&vertices, indices)));
        chunks
    }

    pub fn mesh(&self) -> Mesh {
        mesh_of(&self.vertices, self.shapes.concat().into_flattened())
    }
}

pub(super) fn mesh_of(vertices: &[Vertex], indices: Vec<u32>) -> Mesh {
    let attributes = |it: &Vertex| (it.point, it.normal, it.uv, it.light, it.finish);
    let (points, normals, uvs, lights, finishes): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        vertices.iter().map(attributes).collect();
    triangle_mesh(points)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, lights)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, finishes)
        .with_inserted_indices(Indices::U32(indices))
}
