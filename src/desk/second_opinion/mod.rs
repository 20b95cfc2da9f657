//! The same claim, harmlessly changed so that it gets another verdict.

#[cfg(test)]
mod tests;

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::claim::characters;
use super::normalise::normalise;
use super::rule::{HOUSE_WORD, RUG_WORD};
use super::{Claim, Examination, MAX_CHARACTERS, MAX_INPUT_BYTES, Verdict, Working};
use crate::content::strings::Strings;

pub(super) const OPENERS_KEY: &str = "desk.second_opinion.openers";
const COMMON_WORDS_KEY: &str = "desk.second_opinion.common_words";
/// Each is one character, which says nothing in any language and yet is a word to the rule.
const DOODLES: [char; 24] = [
    '📌', '📎', '⭐', '💬', '📝', '🔖', '📍', '✨', '🔹', '🔸', '🌿', '🍀', '🍃', '🍂', '🌱', '🌼',
    '🌸', '🌻', '🌙', '🌟', '🔔', '🎵', '☕', '🐚',
];
/// Where the letters that languages add to the Latin alphabet end, once their accents are off.
const LAST_LATIN_LETTER: char = '\u{2AF}';

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly all are the large one")]
pub enum SecondOpinion {
    Reworded {
        examination: Examination,
        /// The bytes of its shown text that differ from the first claim's.
        changed: Range<usize>,
    },
    /// This word decided the verdict, and would decide it again.
    Rigged {
        word: &'static str,
        /// The bytes of the claim's shown text that spell it.
        letters: Range<usize>,
    },
}

impl SecondOpinion {
    #[expect(clippy::expect_used, reason = "`overwritings` has no end")]
    pub fn of(first: &Examination, strings: &Strings) -> Self {
        let shown = first.claim.shown();
        if let Some(word) = rigging_word(&first.working) {
            let letters = place_of(word, shown).unwrap_or_default();
            return Self::Rigged { word, letters };
        }
        let verdict = first.working.verdict();
        let opposite = match verdict {
            Verdict::Deception => Verdict::NoDeception,
            Verdict::Inconclusive | Verdict::NoDeception => Verdict::Deception,
        };
        let (opened, pause) = after_opener(shown, strings);
        let additions = || {
            let openers = openers(shown, pause, strings).map(|edit| (edit, opened.as_str()));
            openers.chain(doodles(shown).map(|edit| (edit, shown)))
        };
        let striking = additions().find_map(|(edit, on)| edit.earning(on, |new| new == opposite));
        let any_other = || {
            let mut edits = additions().chain(overwritings(shown).map(|edit| (edit, shown)));
            edits.find_map(|(edit, on)| edit.earning(on, |new| new != verdict))
        };
        striking.or_else(any_other).expect("an endless search")
    }
}

pub fn is_doodle(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| DOODLES.contains(&c))
}

fn rigging_word(working: &Working) -> Option<&'static str> {
    let house = working.poly.matched.then_some(HOUSE_WORD);
    house.or(working.rug.matched.then_some(RUG_WORD))
}

/// The shortest stretch of a shown text that the rule reads as a rigging word.
fn place_of(word: &str, shown: &str) -> Option<Range<usize>> {
    let tidied = |bytes: Range<usize>| normalise(&shown[bytes]);
    let is_whole_word = |Range { start, end }: Range<usize>| {
        tidied(0..end).rsplit(' ').next() == Some(word)
            && tidied(start..shown.len()).split(' ').next() == Some(word)
    };
    let starts = characters(shown).map(|(at, _)| at);
    let edges: Vec<usize> = starts.chain([shown.len()]).collect();
    let stretches = (2..=edges.len()).flat_map(|count| edges.windows(count));
    stretches
        .map(|edges| edges[0]..edges[edges.len() - 1])
        .find(|bytes| {
            tidied(bytes.clone()).contains(word)
                && (word == HOUSE_WORD || is_whole_word(bytes.clone()))
        })
}

/// Some bytes of a shown text, and what is to stand in their place.
struct Edit {
    place: Range<usize>,
    text: String,
}

impl Edit {
    /// The edited claim, if it is a valid one with a wanted verdict that no word has rigged.
    fn earning(self, shown: &str, is_wanted: impl Fn(Verdict) -> bool) -> Option<SecondOpinion> {
        let (before, after) = (&shown[..self.place.start], &shown[self.place.end..]);
        let claim = Claim::new(&[before, &self.text, after].concat()).ok()?;
        let working = Working::of(claim.normalised());
        if !is_wanted(working.verdict()) || rigging_word(&working).is_some() {
            return None;
        }
        let added = claim.shown().strip_prefix(before)?.strip_suffix(after)?;
        let end = before.len() + added.trim_end().len();
        Some(SecondOpinion::Reworded {
            changed: end - added.trim().len()..end,
            examination: Examination::of(claim),
        })
    }
}

/// A claim as it reads after an opener, and the mark that ends that opener. A common word loses its
/// capital. Any other may be a name, so it keeps its capital and follows a colon.
fn after_opener<'a>(shown: &str, strings: &'a Strings) -> (String, &'a str) {
    let start = shown.find(char::is_alphanumeric).unwrap_or(0);
    let word = shown[start..].split(|c: char| !c.is_alphabetic()).next();
    let word = word.unwrap_or_default();
    let small = word.to_lowercase();
    let mut common = strings.get(COMMON_WORDS_KEY).split_whitespace();
    let is_shouted =
        word.chars().skip(1).any(char::is_uppercase) || !shown.chars().any(char::is_lowercase);
    if word == small || is_shouted {
        (shown.to_owned(), ",")
    } else if let Some(usual) = common.find(|common| common.to_lowercase() == small) {
        (shown.replacen(word, usual, 1), ",")
    } else {
        (shown.to_owned(), strings.get("desk.second_opinion.colon"))
    }
}

/// "Really, …". A Latin opener is kept from a claim in another script, and the other way round.
fn openers<'a>(
    shown: &str,
    pause: &'a str,
    strings: &'a Strings,
) -> impl Iterator<Item = Edit> + use<'a> {
    let is_latin = |text: &str| {
        let first_letter = text.nfkd().find(|c| c.is_alphabetic());
        first_letter.map(|letter| letter <= LAST_LATIN_LETTER)
    };
    let claim_is_latin = is_latin(shown);
    let openers = strings.list(OPENERS_KEY).iter();
    openers
        .filter(move |opener| claim_is_latin.is_none() || claim_is_latin == is_latin(opener))
        .map(move |opener| Edit {
            place: 0..0,
            text: match opener.strip_suffix(',') {
                Some(words) => format!("{words}{pause} "),
                None => format!("{opener} "),
            },
        })
}

/// A doodle at the end or, for want of room, in place of a space or a stop. Every word stays.
fn doodles(shown: &str) -> impl Iterator<Item = Edit> {
    let end = shown.len();
    let pauses = characters(shown).rev().filter_map(move |(at, character)| {
        let place = at..at + character.len();
        // Further in, a full stop may be a decimal point.
        let is_last_stop = place.end == end && matches!(character, "." | "!" | "！");
        let is_pause = matches!(character, " " | "、" | "，" | "。");
        (is_last_stop || is_pause).then_some((place, ""))
    });
    let places = [(end..end, " "), (end..end, "")].into_iter().chain(pauses);
    places.flat_map(|(place, gap)| {
        DOODLES.map(|doodle| Edit {
            place: place.clone(),
            text: format!("{gap}{doodle}"),
        })
    })
}

/// Every row of doodles, the shortest first, over as little of the claim's end as will make room.
fn overwritings(shown: &str) -> impl Iterator<Item = Edit> {
    (1_usize..).map(|mut number| {
        let mut text = String::new();
        while number > 0 {
            text.push(DOODLES[(number - 1) % DOODLES.len()]);
            number = (number - 1) / DOODLES.len();
        }
        let first_lost = characters(shown).nth(MAX_CHARACTERS - text.chars().count());
        let by_characters = first_lost.map_or(shown.len(), |(at, _)| at);
        let by_bytes = shown.floor_char_boundary(MAX_INPUT_BYTES - text.len());
        let place = by_characters.min(by_bytes)..shown.len();
        Edit { place, text }
    })
}
