//! Measuring and outlining text.

use tiny_skia::{Path, PathBuilder, Transform};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::fonts::{Face, Glyph, leaves_no_ink};
use super::{needs_shaping, shaping};
use crate::base::palette::Colour;

/// How a text is set. Sizes are in the canvas's units.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
    /// Extra space after each character, in ems.
    pub tracking: f32,
    /// The share of its width that lies left of where it is placed.
    pub anchor: f32,
    /// How far the ink spreads, in ems. 0.03 makes the sans bold.
    pub spread: f32,
}

impl Lettering {
    pub const fn new(face: Face, size: f32, colour: Colour) -> Self {
        Self {
            face,
            size,
            colour,
            tracking: 0.0,
            anchor: 0.0,
            spread: 0.0,
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            anchor: 0.5,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            anchor: 1.0,
            ..self
        }
    }

    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub const fn bold(self) -> Self {
        Self {
            spread: 0.03,
            ..self
        }
    }

    pub fn width(&self, text: &str) -> f32 {
        if needs_shaping(text) {
            return shaping::width_ems(text, self.face) * self.size;
        }
        (self.advance(text) - self.tracking * self.size).max(0.0)
    }

    /// How far a text in the embedded fonts moves the pen.
    pub(super) fn advance(&self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// The same lettering, made smaller if that is needed to fit `text` on one line.
    pub fn fitted(self, text: &str, width: f32) -> Self {
        let size = self.size * (width / self.width(text)).min(1.0);
        Self { size, ..self }
    }

    /// The outline of a text in the embedded fonts, whose baseline passes through `at`.
    pub(super) fn outline(&self, text: &str, at: [f32; 2]) -> Option<Path> {
        let (mut path, mut x) = (PathBuilder::new(), at[0] - self.anchor * self.width(text));
        for (glyph, advance) in self.glyphs(text) {
            let mut outline = GlyphOutline::default();
            glyph.font.outline_glyph(glyph.id, &mut outline);
            // A font has y up, and the canvas has it down.
            let scale = self.size / f32::from(glyph.font.units_per_em());
            let placed = Transform::from_row(scale, 0.0, 0.0, -scale, x, at[1]);
            if let Some(outline) = outline.0.finish().and_then(|it| it.transform(placed)) {
                path.push_path(&outline);
            }
            x += advance;
        }
        path.finish()
    }

    fn glyphs(&self, text: &str) -> impl Iterator<Item = (Glyph, f32)> {
        text.nfc()
            .filter(|&character| !leaves_no_ink(character))
            .filter_map(|character| {
                let glyph = self.face.glyph(character)?;
                if is_combining_mark(character) {
                    return Some((glyph, 0.0));
                }
                let ems = f32::from(glyph.font.glyph_hor_advance(glyph.id)?)
                    / f32::from(glyph.font.units_per_em());
                Some((glyph, (ems + self.tracking) * self.size))
            })
    }
}

#[derive(Default)]
struct GlyphOutline(PathBuilder);

impl ttf_parser::OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
