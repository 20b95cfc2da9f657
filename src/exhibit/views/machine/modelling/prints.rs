//! The one picture that holds every scale, label and card.

use bevy::prelude::*;

use super::atlas::Atlas;
use super::textures;
use crate::base::palette::CLEAR;
use crate::print::Canvas;

const SIDE: u32 = 2048;
const GAP: u32 = 16;

/// Where one piece of printing lies in the atlas. The default prints nothing.
#[derive(Clone, Copy, Default)]
pub struct Print {
    area: Rect,
    pixels_per_mm: f32,
}

impl Print {
    /// The texture coordinate for a point so many millimetres from the print's centre.
    pub fn uv(self, from_centre: Vec2) -> Vec2 {
        let pixel = self.area.center() + from_centre * self.pixels_per_mm;
        pixel.clamp(self.area.min, self.area.max) / SIDE as f32
    }
}

pub struct Prints {
    canvas: Canvas,
    atlas: Atlas<SIDE, GAP>,
}

impl Default for Prints {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(SIDE, SIDE, CLEAR),
            atlas: Atlas::default(),
        }
    }
}

impl Prints {
    /// Paints in millimetres from the centre of a new print.
    pub fn add(
        &mut self,
        size: [f32; 2],
        pixels_per_mm: f32,
        paint: impl FnOnce(&mut Canvas),
    ) -> Print {
        let pixels = (Vec2::from(size) * pixels_per_mm).ceil();
        let corner = self.atlas.take(pixels.as_uvec2());
        #[expect(
            clippy::expect_used,
            reason = "no size depends on the words, so prints that fit in the tests always fit"
        )]
        let corner = corner.expect("the atlas of prints has room").as_vec2();
        let area = Rect::from_corners(corner, corner + pixels);
        let placed = tiny_skia::Transform::from_translate(area.center().x, area.center().y);
        self.canvas
            .within(placed.pre_scale(pixels_per_mm, pixels_per_mm), paint);
        Print {
            area,
            pixels_per_mm,
        }
    }

    /// The picture of all that is printed, which needs no baking.
    pub fn image(&self) -> Image {
        textures::mipmapped(self.canvas.rgba().to_vec(), SIDE, 5)
    }
}
