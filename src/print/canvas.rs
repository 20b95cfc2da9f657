//! A picture that shapes and text are printed on.

use std::f32::consts::FRAC_PI_4;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{
    BlendMode, ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder,
    Pixmap, PixmapPaint, Stroke, Transform,
};

use super::{Lettering, needs_shaping};
use crate::base::palette::{CLEAR, Colour};
use crate::base::random::Mulberry32;

/// A rectangle, y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    /// Between two opposite corners, whichever they are.
    pub fn between([x1, y1]: [f32; 2], [x2, y2]: [f32; 2]) -> Self {
        Self::new(x1.min(x2), y1.min(y2), (x2 - x1).abs(), (y2 - y1).abs())
    }

    /// The point at a share of the width and of the height.
    pub fn at(self, across: f32, down: f32) -> [f32; 2] {
        [
            self.left + across * self.width,
            self.top + down * self.height,
        ]
    }

    pub fn inset(self, by: f32) -> Self {
        let [width, height] = [self.width, self.height].map(|side| side - 2.0 * by);
        Self::new(self.left + by, self.top + by, width, height)
    }

    fn rounded(self, radius: f32) -> Option<Path> {
        let ([left, top], [right, bottom]) = (self.at(0.0, 0.0), self.at(1.0, 1.0));
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.line_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        path.close();
        path.finish()
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub(super) pixmap: Pixmap,
    transform: Transform,
}

impl Canvas {
    /// Each side is held to between 1 and 8,192 pixels.
    #[expect(
        clippy::expect_used,
        reason = "only a side of zero or of billions is refused"
    )]
    pub fn new(width: u32, height: u32, ground: Colour) -> Self {
        let mut pixmap =
            Pixmap::new(width.clamp(1, 8192), height.clamp(1, 8192)).expect("a valid size");
        let [red, green, blue, alpha] = ground.0;
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        Self {
            pixmap,
            transform: Transform::identity(),
        }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.pixmap.width(), self.pixmap.height()]
    }

    /// sRGB pixels, row by row, with premultiplied alpha.
    pub fn rgba(&self) -> &[u8] {
        self.pixmap.data()
    }

    /// Prints with a transform added: moved, turned or scaled.
    pub fn within(&mut self, transform: Transform, print: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_concat(transform);
        print(self);
        self.transform = outer;
    }

    /// How many pixels a unit spans under the present transform.
    pub(super) fn scale(&self) -> f32 {
        self.transform.sx.hypot(self.transform.ky)
    }

    /// tiny-skia gives no path for an empty outline, and then nothing is printed.
    pub(super) fn fill(&mut self, path: Option<&Path>, colour: Colour) {
        // It would warn in the log of one with no area, such as the bar of an index at rest.
        let Some(path) = path.filter(|path| path.bounds().to_non_zero_rect().is_some()) else {
            return;
        };
        let (paint, rule) = (paint(colour), FillRule::Winding);
        (self.pixmap).fill_path(path, &paint, rule, self.transform, None);
    }

    fn stroke(&mut self, path: Option<&Path>, width: f32, colour: Colour) {
        let Some(path) = path else { return };
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap
            .stroke_path(path, &paint(colour), &stroke, self.transform, None);
    }

    /// A line through any number of points.
    pub fn line(&mut self, points: &[[f32; 2]], width: f32, colour: Colour) {
        self.stroke(polyline(points).as_ref(), width, colour);
    }

    /// A level line, from one side of an area to the other.
    pub fn rule(&mut self, area: Area, y: f32, width: f32, colour: Colour) {
        let ends = [[area.left, y], [area.left + area.width, y]];
        self.line(&ends, width, colour);
    }

    /// A filled rectangle with corners of a radius.
    pub fn block(&mut self, area: Area, radius: f32, colour: Colour) {
        self.fill(area.rounded(radius).as_ref(), colour);
    }

    /// A rectangle's outline.
    pub fn frame(&mut self, area: Area, radius: f32, width: f32, colour: Colour) {
        self.stroke(area.rounded(radius).as_ref(), width, colour);
    }

    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius).as_ref(), colour);
    }

    /// One line of text, whose baseline passes through `at`.
    pub fn text(&mut self, text: &str, at: [f32; 2], lettering: Lettering) {
        if needs_shaping(text) {
            return self.shaped_text(text, at, lettering);
        }
        let (path, spread) = (lettering.outline(text, at), lettering.spread);
        self.fill(path.as_ref(), lettering.colour);
        if spread > 0.0 {
            self.stroke(path.as_ref(), spread * lettering.size, lettering.colour);
        }
    }

    /// Lays another canvas on this one, with its top left corner at `at`.
    pub fn paste(&mut self, other: &Self, at: [f32; 2]) {
        let paint = PixmapPaint {
            quality: FilterQuality::Bicubic,
            ..PixmapPaint::default()
        };
        let placed = self.transform.pre_translate(at[0], at[1]);
        self.pixmap
            .draw_pixmap(0, 0, other.pixmap.as_ref(), &paint, placed, None);
    }

    /// Draws a line round whatever is pale in an area of pixels. The ground must be clear.
    pub fn outline_pale(&mut self, area: Area, width: f32, Colour(ink): Colour) {
        let (left, top) = (area.left.round(), area.top.round());
        let mut silhouette = Self::new(area.width.ceil() as u32, area.height.ceil() as u32, CLEAR);
        silhouette.paste(self, [-left, -top]);
        for pixel in silhouette.pixmap.pixels_mut() {
            let is_pale = pixel.red().max(pixel.green()) > pixel.alpha() / 2;
            let alpha = if is_pale { pixel.alpha() } else { 0 };
            *pixel = ColorU8::from_rgba(ink[0], ink[1], ink[2], alpha).premultiply();
        }
        let beneath = PixmapPaint {
            blend_mode: BlendMode::DestinationOver,
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        for eighth in 0..8_u8 {
            let (down, across) = (f32::from(eighth) * FRAC_PI_4).sin_cos();
            let moved = Transform::from_translate(left + width * across, top + width * down);
            (self.pixmap).draw_pixmap(0, 0, silhouette.pixmap.as_ref(), &beneath, moved, None);
        }
    }

    /// Darkens each pixel by a seeded share of up to `depth`, like the tooth of paper.
    pub fn grain(&mut self, depth: f32) {
        let mut random = Mulberry32::new(7);
        for pixel in self.pixmap.data_mut().chunks_exact_mut(4) {
            // A few levels, not 256, keep the saved picture small.
            let keep = 1.0 - depth * random.index(3) as f32 / 2.0;
            for channel in &mut pixel[..3] {
                *channel = (f32::from(*channel) * keep) as u8;
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, image::ImageError> {
        encode_png(self.rgba(), self.size())
    }
}

/// Encodes opaque RGBA pixels as a PNG file.
pub fn encode_png(rgba: &[u8], [width, height]: [u32; 2]) -> Result<Vec<u8>, image::ImageError> {
    let rgb: Vec<u8> = rgba
        .chunks_exact(4)
        .flat_map(|it| &it[..3])
        .copied()
        .collect();
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(&rgb, width, height, ExtendedColorType::Rgb8)?;
    Ok(file)
}

pub(super) fn polyline(points: &[[f32; 2]]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &[x, y] in rest {
        path.line_to(x, y);
    }
    path.finish()
}

fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::palette::BLACK;

    #[test]
    fn only_what_is_pale_and_in_the_area_is_outlined() {
        let yellow = Colour([255, 220, 40, 255]);
        let mut canvas = Canvas::new(60, 20, CLEAR);
        for (x, colour) in [(10.0, yellow), (30.0, BLACK), (50.0, yellow)] {
            canvas.disc([x, 10.0], 5.0, colour);
        }
        canvas.outline_pale(Area::new(2.0, 2.0, 38.0, 16.0), 2.0, BLACK);
        let at = |x: usize| &canvas.rgba()[4 * (10 * 60 + x)..][..4];
        assert_eq!([at(10), at(15)], [yellow.0, BLACK.0]);
        assert_eq!([at(18), at(35), at(55)], [CLEAR.0; 3]);
    }
}
