//! What a visitor may put to the machine.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::normalise::{is_invisible, normalise};
use crate::base::direction::isolated;
use crate::content::strings::Strings;
use crate::content::value::Value;

pub const MIN_CHARACTERS: usize = 3;
pub const MAX_CHARACTERS: usize = 60;
pub const MAX_INPUT_BYTES: usize = 4096;

/// A text of a length that can be examined. Two claims are equal when their normalised texts are.
#[derive(Clone)]
pub struct Claim {
    shown: String,
    normalised: String,
}

impl Claim {
    pub fn new(input: &str) -> Result<Self, Refusal> {
        if input.len() > MAX_INPUT_BYTES {
            return Err(Refusal::Oversized(input.len()));
        }
        let shown = shown_text(input);
        match count_shown(&shown) {
            found if found < MIN_CHARACTERS => Err(Refusal::TooShort(found)),
            found if found > MAX_CHARACTERS => Err(Refusal::TooLong(found)),
            _ => Ok(Self {
                shown,
                normalised: normalise(input),
            }),
        }
    }

    /// From a file that staff wrote.
    pub(crate) fn read(value: Value) -> Result<Self, String> {
        Self::new(value.text()?).map_err(|refusal| format!("is refused. {refusal}"))
    }

    /// As typed, but trimmed, with one space for each run of white space or control characters.
    pub fn shown(&self) -> &str {
        &self.shown
    }

    /// The shown text in quotation marks, which its own direction cannot disturb.
    pub fn quoted(&self, strings: &Strings) -> String {
        strings.fill("overlay.quoted", &[("text", &isolated(&self.shown, ""))])
    }

    /// The text that the rule reads.
    pub fn normalised(&self) -> &str {
        &self.normalised
    }
}

impl PartialEq for Claim {
    fn eq(&self, other: &Self) -> bool {
        self.normalised == other.normalised
    }
}

/// Leaves the words out, so that no log can come to hold what a visitor typed.
impl fmt::Debug for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Claim").finish_non_exhaustive()
    }
}

/// Why a text cannot be examined, with the length found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Strings::english()))]
pub enum Refusal {
    TooShort(usize),
    TooLong(usize),
    Oversized(usize),
}

impl Refusal {
    /// Gives the limit and the length found.
    pub fn message(self, strings: &Strings) -> String {
        let (key, limit, found) = match self {
            Self::TooShort(found) => ("desk.refusal.too_short", MIN_CHARACTERS, found),
            Self::TooLong(found) => ("desk.refusal.too_long", MAX_CHARACTERS, found),
            Self::Oversized(found) => ("desk.refusal.too_many_bytes", MAX_INPUT_BYTES, found),
        };
        strings.fill(key, &[("limit", &limit), ("found", &found)])
    }
}

/// The length of a typed text as a person counts it, and as [`Claim::new`] does.
pub fn count_characters(input: &str) -> usize {
    count_shown(&shown_text(input))
}

fn shown_text(input: &str) -> String {
    let pieces = input.split(|c: char| c.is_whitespace() || c.is_control());
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    pieces.join(" ")
}

fn count_shown(shown: &str) -> usize {
    if shown.is_ascii() {
        return shown.len();
    }
    characters(shown).count()
}

/// Each character that counts, with the byte it starts at.
pub(super) fn characters(shown: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    let clusters = shown.grapheme_indices(true);
    clusters.filter(|(_, cluster)| !cluster.chars().all(is_invisible))
}
