//! Setting words of any script: wrapped, or made smaller to fit, but never cut.
//!
//! egui neither reorders text nor has the device's fonts, so what needs those is printed as a picture.

use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Id, Painter, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2,
};

use super::printed::{WHOLE_TEXTURE, printed};
use crate::base::palette::{CLEAR, Colour};
use crate::exhibit::views::overlay::{memory, theme};
use crate::print::{self, Area, Canvas, Face, Lettering, SHAPED_ASCENT, SHAPED_DESCENT};

const SMALLEST: f32 = 10.0;
/// From one printed line to the next, and the room left at each end for ink that overhangs, in ems.
const LEADING: f32 = 1.3;
const OVERHANG: f32 = 0.25;
/// The width of the line round a coloured doodle, in ems.
const OUTLINE: f32 = 0.07;
const UNDERLINE: Stroke = Stroke {
    width: 2.0,
    color: theme::VIOLET,
};

/// Words that are ready to paint.
#[derive(Clone)]
pub enum Typeset {
    Laid(Arc<Galley>),
    Shaped(Arc<ShapedLines>),
}

#[derive(Clone)]
pub struct ShapedLines {
    name: Id,
    /// In pixels.
    lettering: Lettering,
    lines: Vec<String>,
    /// In points.
    size: Vec2,
    /// What is highlighted, in points from its corner.
    marks: Vec<Rect>,
}

/// How words are to look.
#[derive(Clone, Copy)]
pub struct TypeStyle {
    face: Face,
    size: f32,
    ink: Color32,
    align: Align,
}

pub fn sans(size: f32, ink: Color32) -> TypeStyle {
    TypeStyle {
        face: Face::Sans,
        size,
        ink,
        align: Align::Min,
    }
}

pub fn typed(size: f32, ink: Color32) -> TypeStyle {
    let (face, plain) = (Face::Typewriter, sans(size, ink));
    TypeStyle { face, ..plain }
}

pub fn typed_bold(size: f32, ink: Color32) -> TypeStyle {
    let (face, plain) = (Face::TypewriterBold, sans(size, ink));
    TypeStyle { face, ..plain }
}

/// The size at which a typed line fills a width. Each character is six tenths of its size wide.
pub fn typed_size_across(width: f32, line: &str) -> f32 {
    (width / (0.61 * line.chars().count() as f32)).floor()
}

impl TypeStyle {
    pub fn centred(mut self) -> Self {
        self.align = Align::Center;
        self
    }

    pub(super) fn job(self, text: &str, width: f32) -> LayoutJob {
        let font = theme::font(self.face, self.size);
        let mut job = LayoutJob::simple(text.to_owned(), font, self.ink, width.max(1.0));
        job.halign = self.align;
        job
    }

    /// Wraps words to a width.
    pub fn set(self, ui: &Ui, text: &str, width: f32) -> Typeset {
        if !text.lines().any(print::needs_shaping) {
            return Typeset::Laid(ui.painter().layout_job(self.job(text, width)));
        }
        let (font, scale) = (theme::font(self.face, self.size), ui.pixels_per_point());
        let name = Id::new((text, font, self.ink, self.align, (width * scale) as u32));
        Typeset::Shaped(memory::kept(ui.ctx(), name, || {
            let ink = Colour(self.ink.to_srgba_unmultiplied());
            let mut lettering = Lettering::new(self.face, self.size * scale, ink);
            lettering.anchor = match self.align {
                Align::Center => 0.5,
                _ => f32::from(print::is_right_to_left(text)),
            };
            let lines = lettering.wrap(text, width.max(1.0) * scale);
            let widths = lines.iter().map(|line| lettering.width(line));
            let widest = widths.fold(1.0, f32::max).min(4096.0);
            let pixels = vec2(widest, lines.len() as f32 * LEADING * lettering.size).ceil();
            Arc::new(ShapedLines {
                name,
                lettering,
                lines,
                size: pixels / scale,
                marks: Vec::new(),
            })
        }))
    }

    /// As large as will fit a room with no word broken, up to its own size.
    pub fn fit(self, ui: &Ui, text: &str, room: Vec2) -> Typeset {
        self.shrink_to_fit(ui, text, room).1
    }

    /// The one size at which each of several texts fits its room.
    pub fn size_to_fit<'a>(self, ui: &Ui, all: impl IntoIterator<Item = (&'a str, Vec2)>) -> f32 {
        let sizes = (all.into_iter()).map(|(text, room)| self.shrink_to_fit(ui, text, room).0);
        sizes.fold(self.size, f32::min)
    }

    fn shrink_to_fit(mut self, ui: &Ui, text: &str, room: Vec2) -> (f32, Typeset) {
        // A word that is too long even at this size has to be broken.
        let least_fair_size = (0.6 * self.size).clamp(SMALLEST, 15.0);
        loop {
            let set = self.set(ui, text, room.x);
            let is_spoilt = set.breaks_a_word() && self.size > least_fair_size;
            if self.size <= SMALLEST || (set.size().y <= room.y + 0.5 && !is_spoilt) {
                return (self.size, set);
            }
            self.size = (self.size * 0.92).floor().max(SMALLEST);
        }
    }

    /// Fits words to a place, and paints them against one of its sides or corners.
    pub fn write(self, ui: &Ui, text: &str, place: Rect, side: Align2) -> Rect {
        let set = self.fit(ui, text, place.size());
        set.paint(ui.painter(), side, side.pos_in_rect(&place))
    }

    /// The same, with each line in the middle.
    pub fn write_centred(self, ui: &Ui, text: &str, place: Rect) {
        self.centred().write(ui, text, place, Align2::CENTER_CENTER);
    }

    /// Paints a figure or a word or two on one line, at its own size.
    pub fn write_at(self, ui: &Ui, text: impl Display, at: Pos2, anchor: Align2) -> Rect {
        let set = self.set(ui, &text.to_string(), f32::INFINITY);
        set.paint(ui.painter(), anchor, at)
    }
}

impl Typeset {
    pub fn size(&self) -> Vec2 {
        match self {
            Self::Laid(galley) => galley.size(),
            Self::Shaped(shaped) => shaped.size,
        }
    }

    fn breaks_a_word(&self) -> bool {
        let Self::Laid(galley) = self else {
            return false;
        };
        let all_but_last = galley.rows.iter().rev().skip(1);
        let wrapped = all_but_last.filter(|row| !row.ends_with_newline);
        let mut line_ends = wrapped.filter_map(|row| row.glyphs.last());
        line_ends.any(|glyph| !glyph.chr.is_whitespace())
    }

    /// Highlights some bytes of the text that it was set from.
    pub fn marked(&self, ui: &Ui, text: &str, piece: Range<usize>) -> Self {
        match self {
            Self::Laid(galley) => {
                let plain = galley.job.sections[0].format.clone();
                let marked = TextFormat {
                    color: theme::VIOLET,
                    background: highlight(),
                    underline: UNDERLINE,
                    ..plain.clone()
                };
                let mut job = LayoutJob {
                    wrap: galley.job.wrap.clone(),
                    ..LayoutJob::default()
                };
                job.append(&text[..piece.start], 0.0, plain.clone());
                job.append(&text[piece.clone()], 0.0, marked);
                job.append(&text[piece.end..], 0.0, plain);
                Self::Laid(ui.painter().layout_job(job))
            }
            Self::Shaped(shaped) => {
                Self::Shaped(memory::kept(ui.ctx(), shaped.name.with(&piece), || {
                    Arc::new(ShapedLines {
                        name: shaped.name.with(&piece),
                        marks: shaped.places_of(text, piece, ui.pixels_per_point()),
                        ..(**shaped).clone()
                    })
                }))
            }
        }
    }

    /// Gives the place that it took.
    pub fn paint(&self, painter: &Painter, anchor: Align2, at: Pos2) -> Rect {
        let place = anchor.anchor_size(at, self.size());
        match self {
            Self::Laid(galley) => {
                let corner = place.min - galley.rect.min.to_vec2();
                painter.galley(corner, galley.clone(), theme::INK);
            }
            Self::Shaped(shaped) => {
                for mark in &shaped.marks {
                    let mark = mark.translate(place.min.to_vec2());
                    painter.rect_filled(mark, 0.0, highlight());
                    painter.hline(mark.x_range(), mark.bottom(), UNDERLINE);
                }
                let scale = painter.pixels_per_point();
                let texture = printed(painter.ctx(), shaped.name, || shaped.print(scale));
                let corner = (place.min - shaped.margin() / scale).round_to_pixels(scale);
                let rect = Rect::from_min_size(corner, texture.size_vec2() / scale);
                painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
            }
        }
        place
    }
}

fn highlight() -> Color32 {
    theme::LILAC.gamma_multiply(0.45)
}

impl ShapedLines {
    fn places_of(&self, text: &str, piece: Range<usize>, scale: f32) -> Vec<Rect> {
        let (lettering, leading) = (self.lettering, LEADING * self.lettering.size);
        let anchor_x = self.size.x * scale * lettering.anchor;
        let place = |(row, across): (usize, Range<f32>)| {
            let corner = pos2(anchor_x + across.start, row as f32 * leading);
            Rect::from_min_size(corner, vec2(across.end - across.start, leading)) / scale
        };
        let places = lettering.places_of(&self.lines, text, piece);
        places.into_iter().map(place).collect()
    }

    /// The pixels round its lines that ink may reach.
    fn margin(&self) -> Vec2 {
        let above_or_below = (SHAPED_ASCENT - 1.0).max(SHAPED_DESCENT + 1.0 - LEADING);
        (vec2(OVERHANG, above_or_below) * self.lettering.size).ceil()
    }

    fn print(&self, scale: f32) -> Canvas {
        let (pixels, margin, lettering) =
            ((self.size * scale).round(), self.margin(), self.lettering);
        let whole = pixels + 2.0 * margin;
        let mut canvas = Canvas::new(whole.x as u32, whole.y as u32, CLEAR);
        for (row, line) in self.lines.iter().enumerate() {
            let baseline = ((row as f32 * LEADING + 1.0) * lettering.size).round();
            let at = margin + vec2(pixels.x * lettering.anchor, baseline);
            canvas.text(line, at.into(), lettering);
        }
        // A pale emoji, such as a yellow star, needs an outline to show on the highlight.
        for mark in &self.marks {
            let (corner, size) = (mark.min * scale + margin, mark.size() * scale);
            let area = Area::new(corner.x, corner.y, size.x, size.y);
            canvas.outline_pale(area, OUTLINE * lettering.size, lettering.colour);
        }
        canvas
    }
}
