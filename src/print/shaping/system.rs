//! Shaping by cosmic-text, with the system's fonts. They are not read until a text needs them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::{self, ID};
use cosmic_text::{
    Attrs, AttrsList, CacheKeyFlags, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping,
    SwashCache, SwashContent, SwashImage, Wrap,
};
use unicode_segmentation::UnicodeSegmentation;

use super::joins_emoji;
use crate::base::palette::{CLEAR, Colour};
use crate::print::fonts::{self, EMOJI, FILES, leaves_no_ink};
use crate::print::{Canvas, Face, Lettering};

/// What the embedded fonts are called here, where the system may have fonts of their own names.
const EMBEDDED: [&str; FILES.len()] = ["P-7 type", "P-7 bold", "P-7 sans", "P-7 emoji"];
const COLOUR_EMOJI: [&str; 3] = ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"];
/// No font is called this, so the shaper picks one by script and locale.
const BY_SCRIPT: &str = "";
/// Stands in for a character that no font holds.
const MISSING: &str = "□";
const MOST_REMEMBERED_CHARACTERS: usize = 4096;

pub fn has_fonts_for(characters: &str) -> bool {
    let mut shaper = shaper();
    characters
        .chars()
        .all(|c| shaper.system_has(&c.to_string()))
}

pub fn width_ems(text: &str, face: Face) -> f32 {
    let glyphs = shaper().lay_out(text, face);
    glyphs.iter().map(|glyph| glyph.w).sum()
}

pub fn print(picture: &mut Canvas, text: &str, [x, y]: [f32; 2], lettering: Lettering) {
    let mut shaper = shaper();
    for glyph in shaper.lay_out(text, lettering.face) {
        let placed = glyph.physical((x, y), lettering.size);
        if let Some(image) = shaper.image(placed.cache_key) {
            let place = image.placement;
            let mut inked = Canvas::new(place.width, place.height, CLEAR);
            inked.set_pixels(&rgba(image, lettering.colour));
            let corner = [placed.x + place.left, placed.y - place.top];
            picture.paste(&inked, corner.map(|pixels| pixels as f32));
        }
    }
}

fn rgba(image: SwashImage, colour: Colour) -> Vec<u8> {
    if image.content == SwashContent::Color {
        return image.data;
    }
    let [red, green, blue, alpha] = colour.0;
    let faded = |cover| (u16::from(cover) * u16::from(alpha) / 255) as u8;
    let inked = |cover| [red, green, blue, faded(cover)];
    image.data.into_iter().flat_map(inked).collect()
}

fn shaper() -> MutexGuard<'static, Shaper> {
    static SHAPER: LazyLock<Mutex<Shaper>> =
        LazyLock::new(|| Mutex::new(Shaper::new(FontSystem::new())));
    SHAPER.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Shaper {
    fonts: FontSystem,
    rasteriser: SwashCache,
    emoji_family: &'static str,
    /// Whether any font has each. To find that none does the shaper tries them all, which is too
    /// slow to repeat for each measuring of a line.
    tried_characters: HashMap<String, bool>,
}

impl Shaper {
    fn new(mut fonts: FontSystem) -> Self {
        for (name, file) in EMBEDDED.into_iter().zip(FILES) {
            fonts.db_mut().push_face_info(fontdb::FaceInfo {
                id: ID::dummy(),
                source: fontdb::Source::Binary(Arc::new(file)),
                index: 0,
                families: vec![(name.into(), fontdb::Language::English_UnitedStates)],
                post_script_name: name.into(),
                style: fontdb::Style::Normal,
                // The shaper falls back only between fonts of one weight.
                weight: fontdb::Weight::NORMAL,
                stretch: fontdb::Stretch::Normal,
                monospaced: false,
            });
        }
        let mut shaper = Self {
            fonts,
            rasteriser: SwashCache::new(),
            emoji_family: EMBEDDED[EMOJI],
            tried_characters: HashMap::new(),
        };
        let colour = COLOUR_EMOJI
            .into_iter()
            .find(|family| shaper.prints_in_colour(family));
        shaper.emoji_family = colour.unwrap_or(EMBEDDED[EMOJI]);
        shaper
    }

    /// Some systems have their emoji in a form that the rasteriser leaves blank.
    fn prints_in_colour(&mut self, family: &str) -> bool {
        let is_named =
            |face: &fontdb::FaceInfo| face.families.iter().any(|(name, _)| name == family);
        if !self.fonts.db().faces().any(is_named) {
            return false;
        }
        let rocket = self.shape("🚀", &AttrsList::new(&in_family(family))).pop();
        let image = rocket.and_then(|glyph| self.image(glyph.physical((0.0, 0.0), 16.0).cache_key));
        image.is_some_and(|image| image.content == SwashContent::Color)
    }

    fn image(&mut self, glyph: cosmic_text::CacheKey) -> Option<SwashImage> {
        self.rasteriser.get_image_uncached(&mut self.fonts, glyph)
    }

    /// A line's glyphs at a size of 1, from 0 rightwards.
    fn lay_out(&mut self, text: &str, face: Face) -> Vec<LayoutGlyph> {
        let mut line = String::new();
        let mut families = AttrsList::new(&in_family(BY_SCRIPT));
        for cluster in text.graphemes(true) {
            // A letter whose accents no font can add goes without them.
            let bare = &cluster[..cluster.ceil_char_boundary(1)];
            let (cluster, family) = [cluster, bare, MISSING]
                .into_iter()
                .find_map(|cluster| Some((cluster, self.family(cluster, face)?)))
                .unwrap_or_default();
            families.add_span(line.len()..line.len() + cluster.len(), &in_family(family));
            line += cluster;
        }
        self.shape(&line, &families)
    }

    fn shape(&mut self, line: &str, families: &AttrsList) -> Vec<LayoutGlyph> {
        let shaped = ShapeLine::new(&mut self.fonts, line, families, Shaping::Advanced, 1);
        let lines = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        let mut glyphs: Vec<_> = lines.into_iter().flat_map(|line| line.glyphs).collect();
        let left = glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        for glyph in &mut glyphs {
            glyph.x -= left;
        }
        glyphs
    }

    /// The family to set one character in, if any font has all of it.
    fn family(&mut self, cluster: &str, face: Face) -> Option<&'static str> {
        let inked = || cluster.chars().filter(|&c| !leaves_no_ink(c));
        // The emoji font has a space too, and a very wide one.
        let asks_for_emoji =
            !cluster.starts_with(' ') && cluster.contains(|c| c == '\u{FE0F}' || joins_emoji(c));
        let emoji_first = asks_for_emoji.then_some(&EMOJI);
        let mut embedded = emoji_first.into_iter().chain(face.fonts());
        match embedded.find(|&&font| inked().all(|c| fonts::glyph(font, c).is_some())) {
            Some(&EMOJI) => Some(self.emoji_family),
            Some(&font) => Some(EMBEDDED[font]),
            None => self.system_has(cluster).then_some(BY_SCRIPT),
        }
    }

    fn system_has(&mut self, cluster: &str) -> bool {
        if let Some(&is_had) = self.tried_characters.get(cluster) {
            return is_had;
        }
        if self.tried_characters.len() > MOST_REMEMBERED_CHARACTERS {
            self.tried_characters.clear();
        }
        let glyphs = self.shape(cluster, &AttrsList::new(&in_family(BY_SCRIPT)));
        // Glyph 0 is a font's sign that it lacks the character.
        let is_had = glyphs.iter().all(|glyph| glyph.glyph_id != 0);
        self.tried_characters.insert(cluster.to_owned(), is_had);
        is_had
    }
}

fn in_family(name: &str) -> Attrs<'_> {
    let attrs = Attrs::new().family(Family::Name(name));
    attrs.cache_key_flags(CacheKeyFlags::DISABLE_HINTING)
}

#[cfg(test)]
mod tests {
    //! These need Debian's `fonts-noto-core` and `fonts-noto-color-emoji`.

    use std::collections::BTreeSet;

    use super::*;

    const JOINED: [&str; 5] = ["🇯🇵", "👨‍👩‍👧", "👍🏽", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"];

    fn inked(shaper: &mut Shaper, text: &str) -> Vec<LayoutGlyph> {
        let mut glyphs = shaper.lay_out(text, Face::Sans);
        glyphs.retain(|glyph| glyph.w > 0.0);
        glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
        glyphs
    }

    #[test]
    fn arabic_letters_join_and_run_from_the_right() {
        let glyphs = inked(&mut shaper(), "ممم");
        let starts: Vec<_> = glyphs.iter().map(|glyph| glyph.start).collect();
        assert_eq!(starts, [4, 2, 0]);
        let forms: BTreeSet<_> = glyphs.iter().map(|glyph| glyph.glyph_id).collect();
        assert_eq!(forms.len(), 3);
    }

    #[test]
    fn arabic_punctuation_keeps_its_place_and_its_words_font() {
        let glyphs = inked(&mut shaper(), "\u{200E}مم؟");
        let starts: Vec<_> = glyphs.iter().map(|glyph| glyph.start).collect();
        assert_eq!(starts, [7, 5, 3]);
        assert!(
            glyphs
                .iter()
                .all(|glyph| glyph.font_id == glyphs[0].font_id)
        );
    }

    #[test]
    fn a_claim_runs_its_own_way_inside_its_quotation_marks() {
        let claim = crate::desk::Claim::new("אב 12!\u{2069}\u{202E}").unwrap();
        let text = crate::desk::QUESTIONS[1]
            .words(claim.shown(), crate::content::strings::Strings::english());
        let glyphs = inked(&mut shaper(), &text);
        let seen: String = glyphs
            .iter()
            .map(|glyph| &text[glyph.start..glyph.end])
            .collect();
        assert_eq!(seen, "“!12 \u{5D1}\u{5D0}” Is that true?");
    }

    #[test]
    fn flags_and_joined_emoji_are_one_glyph_in_colour() {
        let mut shaper = shaper();
        for emoji in JOINED {
            let glyphs = inked(&mut shaper, emoji);
            assert_eq!(glyphs.len(), 1, "{emoji}");
            let image = shaper.image(glyphs[0].physical((0.0, 0.0), 20.0).cache_key);
            assert_eq!(image.unwrap().content, SwashContent::Color, "{emoji}");
        }
    }

    #[test]
    fn a_system_with_no_fonts_has_whole_emoji_and_boxes() {
        let bare = FontSystem::new_with_locale_and_db("en".into(), fontdb::Database::new());
        let mut shaper = Shaper::new(bare);
        let mut ids = |text| -> Vec<_> {
            inked(&mut shaper, text)
                .iter()
                .map(|glyph| glyph.glyph_id)
                .collect()
        };
        for emoji in JOINED {
            assert!(matches!(ids(emoji)[..], [1..=u16::MAX]), "{emoji}");
        }
        assert_eq!(ids("底だ"), ids("□□"));
    }
}
