//! What a distant light sees of the model.

use bevy::math::Affine3A;
use bevy::prelude::*;

pub const TEXEL_MM: f32 = 1.6;

/// For each texel, how near the light the nearest surface comes.
#[derive(Default)]
pub struct DepthMap {
    map_from_world: Affine3A,
    size: UVec2,
    heights: Vec<f32>,
    projected: Vec<Vec3A>,
}

impl DepthMap {
    pub fn draw(&mut self, to_light: Vec3, points: &[Vec3], triangles: &[[u32; 3]]) {
        let across = Vec3::X.reject_from(to_light).normalize();
        let axes = Mat3::from_cols(across, to_light.cross(across), to_light);
        self.map_from_world = Affine3A::from_mat3(axes.transpose() / TEXEL_MM);
        let (mut low, mut high) = (Vec3A::MAX, Vec3A::MIN);
        self.projected.clear();
        for &point in points {
            let point = self.map_from_world.matrix3 * Vec3A::from(point);
            (low, high) = (low.min(point), high.max(point));
            self.projected.push(point);
        }
        // The first row and column stay empty, and stand for everything beyond them.
        self.map_from_world.translation = 2.0 - low;
        self.size = (high - low + 4.0).truncate().as_uvec2();
        self.heights.clear();
        self.heights
            .resize(self.size.element_product() as usize, f32::MIN);
        let shift = self.map_from_world.translation - Vec3A::new(0.5, 0.5, 0.0);
        for triangle in triangles {
            self.fill(triangle.map(|index| self.projected[index as usize] + shift));
        }
    }

    #[inline]
    pub fn lights(&self, point: Vec3A) -> bool {
        let point = self.map_from_world.transform_point3a(point);
        let (column, row) = (point.x as u32, point.y as u32);
        column >= self.size.x
            || row >= self.size.y
            || self.heights[(row * self.size.x + column) as usize] <= point.z + 0.1
    }

    /// Fills a triangle that faces the light, row by row. Texel centres are at whole numbers.
    #[inline]
    fn fill(&mut self, mut corners: [Vec3A; 3]) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        if normal.z <= 1e-4 {
            return;
        }
        corners.sort_by(|one, other| one.y.total_cmp(&other.y));
        let [top, middle, bottom] = corners;
        let slope = -normal / normal.z;
        for row in top.y as u32 + 1..=bottom.y as u32 {
            let y = row as f32;
            let cross =
                |from: Vec3A, to: Vec3A| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            let long = cross(top, bottom);
            let short = if y <= middle.y {
                cross(top, middle)
            } else {
                cross(middle, bottom)
            };
            let (left, right) = (long.min(short) as u32 + 1, long.max(short) as u32 + 1);
            let mut height = top.z + slope.x * (left as f32 - top.x) + slope.y * (y - top.y);
            let start = row * self.size.x;
            for texel in &mut self.heights[(start + left) as usize..(start + right) as usize] {
                *texel = if height > *texel { height } else { *texel };
                height += slope.x;
            }
        }
    }
}
