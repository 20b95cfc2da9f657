//! Everything that stands still, gathered into one mesh and lit.

use std::ops::Range;

use bevy::prelude::*;

use super::atlas::Atlas;
use super::baking::{self, BakedLight, Probe};
use super::prints::Prints;
use super::{Finish, Shape, Solid, textures};

const LIGHT_MAP_SIDE: u32 = 1024;
const LIGHT_MAP_GAP: u32 = 2;

/// Where the light of one shape's probes is kept.
enum Lit {
    /// With the length of their rows, if their light is to be softened.
    Vertices(Range<usize>, Option<usize>),
    /// A flat surface's part of the light map.
    Texels(URect),
}

#[derive(Default)]
pub struct Model {
    pub prints: Prints,
    pub solid: Solid,
    /// The triangles that can hide the paper.
    pub shields: Vec<Vec3>,
    /// What casts shadows: most of `solid`, and stand-ins for the moving parts.
    casters: Solid,
    probes: Vec<Probe>,
    /// In the order of their probes.
    lit: Vec<Lit>,
    atlas: Atlas<LIGHT_MAP_SIDE, LIGHT_MAP_GAP>,
}

impl Model {
    /// Adds a shape that is lit at its vertices.
    pub fn add(&mut self, place: Transform, shape: &Shape, finish: Finish) {
        self.add_run(place, shape, finish, None);
    }

    /// Adds rows of points whose light is softened, as it is on cloth, paper and china.
    pub fn add_soft(&mut self, place: Transform, shape: &Shape, finish: Finish) {
        self.add_run(place, shape, finish, Some(shape.columns));
    }

    fn add_run(&mut self, place: Transform, shape: &Shape, finish: Finish, columns: Option<usize>) {
        self.cast(place, shape);
        let vertices = self.solid.add(place, shape, finish);
        self.lit.push(Lit::Vertices(vertices.clone(), columns));
        for vertex in &self.solid.vertices[vertices] {
            self.probes.push(Probe::new(vertex.point, vertex.normal));
        }
    }

    /// Adds a shape that is too large to bake, and so neither casts shadows nor takes them.
    pub fn scenery(&mut self, place: Transform, shape: &Shape, finish: Finish) {
        self.solid.add(place, shape, finish);
    }

    /// Adds only a shape's shadow.
    pub fn cast(&mut self, place: Transform, shape: &Shape) {
        self.casters.add(place, shape, super::finish::HOLLOW);
    }

    /// Adds a flat shape, large enough to need its shadows in the light map.
    pub fn panel(&mut self, place: Transform, shape: &Shape, finish: Finish, texel_mm: f32) {
        let reach =
            (shape.points.iter()).fold(Vec2::ZERO, |reach, point| reach.max(point.xz().abs()));
        self.cast(place, shape);
        self.ground(place, shape, finish, reach, texel_mm);
    }

    /// Adds a flat shape that casts no shadow, and takes them as far as `reach` from its origin.
    pub fn ground(
        &mut self,
        place: Transform,
        shape: &Shape,
        finish: Finish,
        reach: Vec2,
        texel_mm: f32,
    ) {
        let size = (reach * 2.0 / texel_mm).as_uvec2();
        let Some(corner) = self.atlas.take(size) else {
            warn!("the light map is full");
            return self.add(place, shape, finish);
        };
        let last = size.as_vec2() - 1.0;
        for (index, point) in self.solid.add(place, shape, finish).zip(&shape.points) {
            let share = (point.xz() / reach * 0.5 + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
            let uv = (corner.as_vec2() + 0.5 + share * last) / LIGHT_MAP_SIDE as f32;
            self.solid.vertices[index].light = vec4(uv.x, uv.y, 1.0, 1.0);
        }
        self.lit
            .push(Lit::Texels(URect::from_corners(corner, corner + size)));
        let (world_from_panel, normal) = (place.compute_affine(), place.rotation * Vec3::Y);
        self.probes.extend((0..size.element_product()).map(|index| {
            let flat = (uvec2(index % size.x, index / size.x).as_vec2() / last * 2.0 - 1.0) * reach;
            let point = world_from_panel.transform_point3(vec3(flat.x, 0.0, flat.y));
            Probe::new(point, normal)
        }));
    }

    /// Says that a shape can come between the eye and the paper, and must then hide the ink.
    pub fn shield(&mut self, place: Transform, shape: &Shape) {
        let corners = shape.triangles.as_flattened().iter();
        self.shields
            .extend(corners.map(|&index| place * shape.points[index as usize]));
    }

    pub fn light(&self) -> BakedLight {
        let points: Vec<Vec3> = self.casters.vertices.iter().map(|it| it.point).collect();
        baking::bake(&points, &self.casters.shapes.concat(), &self.probes)
    }

    /// Lights the vertices, and gives the light map. It works the light out, unless it is given that.
    pub fn bake(&mut self, light: Option<BakedLight>) -> Image {
        let light = light.filter(|light| light.0.len() == 2 * self.probes.len());
        let light = light.unwrap_or_else(|| self.light());
        let mut shares = light.shares();
        let mut texels = vec![[u8::MAX; 4]; LIGHT_MAP_SIDE.pow(2) as usize];
        for lit in self.lit.drain(..) {
            match lit {
                Lit::Vertices(vertices, columns) => {
                    let mut light: Vec<Vec2> = shares.by_ref().take(vertices.len()).collect();
                    if let Some(columns) = columns {
                        baking::soften(&mut light, columns);
                    }
                    for (vertex, light) in self.solid.vertices[vertices].iter_mut().zip(light) {
                        vertex.light = vec4(0.0, 0.0, light.x, light.y);
                    }
                }
                Lit::Texels(patch) => {
                    let (columns, rows) = (patch.width() as usize, patch.height() as usize);
                    let mut light: Vec<Vec2> = shares.by_ref().take(columns * rows).collect();
                    baking::soften(&mut light, columns);
                    for (row, light) in (patch.min.y..).zip(light.chunks(columns)) {
                        let start = (row * LIGHT_MAP_SIDE + patch.min.x) as usize;
                        for (texel, light) in texels[start..].iter_mut().zip(light) {
                            *texel = [(light.x * 255.0) as u8, (light.y * 255.0) as u8, 0, 0];
                        }
                    }
                }
            }
        }
        textures::mipmapped(texels.into_flattened(), LIGHT_MAP_SIDE, 1)
    }
}
