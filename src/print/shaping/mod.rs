//! Text that the embedded fonts cannot set letter by letter, set with the device's own.
//!
//! A shaped line is printed as a picture of bounded height, so no pile of accents leaves its place.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod system;
#[cfg(test)]
mod tests;

use tiny_skia::Transform;
use unicode_bidi::format_chars::LRM;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

#[cfg(target_arch = "wasm32")]
use self::browser as device;
#[cfg(not(target_arch = "wasm32"))]
use self::system as device;
use super::fonts::leaves_no_ink;
use super::{Canvas, Face, Lettering};
use crate::base::direction::{overrides_direction, runs_right_to_left, steers_direction};
use crate::base::palette::CLEAR;

/// How far a shaped line's ink may reach above its baseline, in ems.
pub const SHAPED_ASCENT: f32 = 1.15;
/// And how far below.
pub const SHAPED_DESCENT: f32 = 0.55;
/// How far it may hang over each end.
const OVERHANG: f32 = 0.25;
/// The longest emoji has 10 code points. What a character piles up past this is left out.
const MOST_CODE_POINTS: usize = 12;
/// The most accents that can be typed over one letter without the shaper.
const MOST_PLAIN_MARKS: usize = 2;
/// A picture that would be longer is printed coarser, and stretched.
const MOST_PIXELS: f32 = 8000.0;

/// Whether the embedded fonts, set left to right one letter at a time, will not do for a text.
pub fn needs_shaping(text: &str) -> bool {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return false;
    }
    let mut marks = 0;
    // `Lettering::wrap` starts each line of a shaped paragraph with this mark, so that all are set alike.
    text.starts_with(LRM)
        || text.nfc().any(|c| {
            marks = if is_combining_mark(c) { marks + 1 } else { 0 };
            marks > MOST_PLAIN_MARKS || joins_emoji(c) || runs_right_to_left(c) || !is_embedded(c)
        })
}

/// Whether this device has fonts for every character of a text.
pub fn can_print(text: &str) -> bool {
    let others: String = printable_line(text)
        .chars()
        .filter(|&c| !is_embedded(c))
        .collect();
    others.is_empty() || device::has_fonts_for(&others)
}

fn is_embedded(c: char) -> bool {
    leaves_no_ink(c) || Face::Sans.glyph(c).is_some()
}

/// The joiner, the keycap, the halves of a flag, the skin tones and the tags.
fn joins_emoji(c: char) -> bool {
    matches!(c,
        '\u{200D}' | '\u{20E3}' | '\u{1F1E6}'..='\u{1F1FF}' | '\u{1F3FB}'..='\u{1F3FF}'
        | '\u{E0020}'..='\u{E007F}')
}

/// One line, with no overrides, no more than `MOST_CODE_POINTS` to a character, and no invisible ones but
/// those that set the direction or join emoji.
fn printable_line(text: &str) -> String {
    let text: String = text.nfc().filter(|&c| !overrides_direction(c)).collect();
    let clusters = text.graphemes(true).filter(|cluster| {
        cluster.contains(|c| !leaves_no_ink(c) || steers_direction(c) || joins_emoji(c))
    });
    let kept = clusters.flat_map(|cluster| cluster.chars().take(MOST_CODE_POINTS));
    let ends_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    kept.map(|c| if ends_line(c) { ' ' } else { c }).collect()
}

pub(super) fn width_ems(text: &str, face: Face) -> f32 {
    device::width_ems(&printable_line(text), face)
}

impl Canvas {
    /// Tracking and spread are left out: they would part joined letters, and blot dense ones.
    pub(super) fn shaped_text(&mut self, text: &str, at: [f32; 2], lettering: Lettering) {
        let text = printable_line(text);
        let ems = device::width_ems(&text, lettering.face);
        let [wide, tall] = [ems + 2.0 * OVERHANG, SHAPED_ASCENT + SHAPED_DESCENT];
        let size = (lettering.size * self.scale()).min(MOST_PIXELS / wide.max(tall));
        let mut picture = Self::new((wide * size).ceil() as u32, (tall * size) as u32, CLEAR);
        let origin = [OVERHANG, SHAPED_ASCENT].map(|ems| (ems * size).floor());
        device::print(&mut picture, &text, origin, Lettering { size, ..lettering });

        let left = at[0] - lettering.anchor * ems * lettering.size;
        let shrink = lettering.size / size;
        let placed = Transform::from_translate(left, at[1]).pre_scale(shrink, shrink);
        self.within(placed, |canvas| {
            canvas.paste(&picture, origin.map(|pixels| -pixels));
        });
    }

    /// Replaces the pixels with those of a picture whose alpha is not premultiplied.
    fn set_pixels(&mut self, rgba: &[u8]) {
        let pixels = self.pixmap.pixels_mut();
        for (pixel, new) in pixels.iter_mut().zip(rgba.chunks_exact(4)) {
            *pixel = tiny_skia::ColorU8::from_rgba(new[0], new[1], new[2], new[3]).premultiply();
        }
    }
}
