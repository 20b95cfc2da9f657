//! The built-in fonts, and which of them prints a character.

use std::sync::LazyLock;

use ttf_parser::GlyphId;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub const NAMES: [&str; 4] = [
    "Courier Prime",
    "Courier Prime Bold",
    "Source Sans 3",
    "Noto Emoji",
];

#[cfg(not(target_arch = "wasm32"))]
pub static FILES: [&[u8]; NAMES.len()] = [
    include_bytes!("../../assets/fonts/CourierPrime-Regular.ttf"),
    include_bytes!("../../assets/fonts/CourierPrime-Bold.ttf"),
    include_bytes!("../../assets/fonts/SourceSans3-Medium.ttf"),
    include_bytes!("../../assets/fonts/NotoEmoji-Medium.ttf"),
];

/// A page fetches them for the first frame. It leaves emoji to the browser, which spares a tenth of its download.
#[cfg(target_arch = "wasm32")]
pub static FILES: LazyLock<[&[u8]; NAMES.len()]> = LazyLock::new(|| {
    let file = |place| &*fetched_font(place).leak();
    [file(0), file(1), file(2), &[]]
});

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchedFont)]
    fn fetched_font(place: usize) -> Vec<u8>;
}

/// Where the emoji font is in [`FILES`].
pub(super) const EMOJI: usize = 3;

static PARSED: LazyLock<[Option<ttf_parser::Face<'static>>; 4]> =
    LazyLock::new(|| FILES.map(|file| ttf_parser::Face::parse(file, 0).ok()));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Typewriter,
    TypewriterBold,
    Sans,
}

impl Face {
    /// Indexes into [`FILES`], in the order they are tried. The typewriter has no Greek or Cyrillic.
    pub fn fonts(self) -> &'static [usize] {
        let all: &[usize] = match self {
            Self::Typewriter => &[0, 2, EMOJI],
            Self::TypewriterBold => &[1, 2, EMOJI],
            Self::Sans => &[2, 0, EMOJI],
        };
        &all[..all.len() - usize::from(FILES[EMOJI].is_empty())]
    }

    pub(super) fn glyph(self, character: char) -> Option<Glyph> {
        self.fonts().iter().find_map(|&font| glyph(font, character))
    }
}

/// A character in one of [`FILES`].
pub(super) fn glyph(font: usize, character: char) -> Option<Glyph> {
    let font = PARSED[font].as_ref()?;
    let id = font.glyph_index(character)?;
    Some(Glyph { font, id })
}

pub(super) struct Glyph {
    pub font: &'static ttf_parser::Face<'static>,
    pub id: GlyphId,
}

/// Whether a character only steers its neighbours: joiners, variation selectors and skin tones.
pub fn leaves_no_ink(character: char) -> bool {
    matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}')
        || character.general_category() == GeneralCategory::Format
}
