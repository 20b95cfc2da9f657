//! Everything that stands still, gathered into one mesh and lit.

use std::ops::Range;

use bevy::prelude::*;

use super::atlas::Atlas;
use super::baking::{self, BakedLight, Probe};
use super::prints::Prints;
use super::{Finish, Shape, Solid, textures};

const LIGHT_MAP_SIDE: u32 = 1024;
const LIGHT_MAP_GAP: u32 = 2;

/// Where a probe's light is kept: in the solid, or in the light map.
enum Lit {
    Vertex(u32),
    Texel(u32),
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
    /// One for each probe.
    lit: Vec<Lit>,
    /// The grids of probes whose light is softened, each with the length of its rows.
    softened: Vec<(Range<usize>, usize)>,
    atlas: Atlas<LIGHT_MAP_SIDE, LIGHT_MAP_GAP>,
}

impl Model {
    /// Adds a shape that is lit at its vertices.
    pub fn add(&mut self, place: Transform, shape: &Shape, finish: Finish) {
        self.cast(place, shape);
        for index in self.solid.add(place, shape, finish) {
            let vertex = &self.solid.vertices[index];
            self.probes.push(Probe::new(vertex.point, vertex.normal));
            self.lit.push(Lit::Vertex(index as u32));
        }
    }

    /// Adds rows of points whose light is softened, as it is on cloth, paper and china.
    pub fn add_soft(&mut self, place: Transform, shape: &Shape, finish: Finish) {
        let probes = self.probes.len()..self.probes.len() + shape.points.len();
        self.softened.push((probes, shape.columns));
        self.add(place, shape, finish);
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
        let probes = self.probes.len()..self.probes.len() + size.element_product() as usize;
        self.softened.push((probes, size.x as usize));
        let (world_from_panel, normal) = (place.compute_affine(), place.rotation * Vec3::Y);
        for texel in (0..size.element_product()).map(|at| uvec2(at % size.x, at / size.x)) {
            let (flat, in_map) = ((texel.as_vec2() / last * 2.0 - 1.0) * reach, corner + texel);
            let point = world_from_panel.transform_point3(vec3(flat.x, 0.0, flat.y));
            self.probes.push(Probe::new(point, normal));
            (self.lit).push(Lit::Texel(in_map.y * LIGHT_MAP_SIDE + in_map.x));
        }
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
        let mut shares: Vec<Vec2> = light.unwrap_or_else(|| self.light()).shares().collect();
        for (probes, columns) in &self.softened {
            baking::soften(&mut shares[probes.clone()], *columns);
        }
        let mut texels = vec![[u8::MAX; 4]; LIGHT_MAP_SIDE.pow(2) as usize];
        for (lit, share) in self.lit.iter().zip(shares) {
            match *lit {
                Lit::Vertex(at) => {
                    self.solid.vertices[at as usize].light = vec4(0.0, 0.0, share.x, share.y);
                }
                Lit::Texel(at) => {
                    texels[at as usize] = [(share.x * 255.0) as u8, (share.y * 255.0) as u8, 0, 0];
                }
            }
        }
        textures::mipmapped(texels.into_flattened(), LIGHT_MAP_SIDE, 1)
    }
}
