//! The same claim, harmlessly changed so that it gets another verdict.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::claim::characters;
use super::rule::{HOUSE_WORD, RUG_WORD};
use super::{Claim, Examination, MAX_CHARACTERS, MAX_INPUT_BYTES, Verdict, Working};
use crate::content::strings::Strings;

pub(super) const OPENERS_KEY: &str = "desk.second_opinion.openers";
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
    Rigged { word: &'static str },
}

impl SecondOpinion {
    #[expect(clippy::expect_used, reason = "`overwritings` has no end")]
    pub fn of(first: &Examination, strings: &Strings) -> Self {
        if let Some(word) = rigging_word(&first.working) {
            return Self::Rigged { word };
        }
        let shown = first.claim.shown();
        let verdict = first.working.verdict();
        let opposite = match verdict {
            Verdict::Deception => Verdict::NoDeception,
            Verdict::Inconclusive | Verdict::NoDeception => Verdict::Deception,
        };
        let additions = || openers(shown, strings).chain(doodles(shown));
        let striking = additions().find_map(|edit| edit.earning(shown, |new| new == opposite));
        let any_other = || {
            let mut edits = additions().chain(overwritings(shown));
            edits.find_map(|edit| edit.earning(shown, |new| new != verdict))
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

/// "Really, …". A Latin opener is kept from a claim in another script, and the other way round.
fn openers<'a>(shown: &str, strings: &'a Strings) -> impl Iterator<Item = Edit> + use<'a> {
    let is_latin = |text: &str| {
        let first_letter = text.nfkd().find(|c| c.is_alphabetic());
        first_letter.map(|letter| letter <= LAST_LATIN_LETTER)
    };
    let claim_is_latin = is_latin(shown);
    let openers = strings.list(OPENERS_KEY).iter();
    openers
        .filter(move |opener| claim_is_latin.is_none() || claim_is_latin == is_latin(opener))
        .map(|opener| Edit {
            place: 0..0,
            text: format!("{opener} "),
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::random::seeded;
    use crate::content::strings::{Language, Wording};
    use crate::content::translation::built_in;
    use crate::desk::count_characters;
    use crate::desk::tests::{examine, many};

    /// Checks all that holds of every rewording, and gives it with what it added and what it lost.
    fn reword(text: &str, strings: &Strings) -> (Examination, String, String) {
        let first = examine(text);
        let SecondOpinion::Reworded {
            examination,
            changed,
        } = SecondOpinion::of(&first, strings)
        else {
            panic!("{text} is rigged");
        };
        let shown = examination.claim.shown();
        assert_eq!(examine(shown).working, examination.working);
        assert_ne!(examination.working.verdict(), first.working.verdict());
        assert_eq!(rigging_word(&examination.working), None);
        assert!(!changed.is_empty());
        let rest = first.claim.shown();
        let rest = rest.strip_prefix(shown[..changed.start].trim_end());
        let lost = rest
            .unwrap()
            .strip_suffix(shown[changed.end..].trim_start());
        let added = shown[changed].to_owned();
        (examination, added, lost.unwrap().trim().to_owned())
    }

    #[test]
    fn the_best_known_claim_really_is_deceptive() {
        let (second, added, _) = reword("Dev is based", Strings::english());
        assert_eq!(second.claim.shown(), "Really, Dev is based");
        assert_eq!(second.working.verdict(), Verdict::Deception);
        assert_eq!(added, "Really,");
    }

    #[test]
    fn a_rigged_claim_names_its_word() {
        for (text, expected) in [
            ("This is not a RUG!", "rug"),
            ("Monopoly is fun", "poly"),
            ("$POLY is no rug", "poly"),
        ] {
            let opinion = SecondOpinion::of(&examine(text), Strings::english());
            assert!(matches!(opinion, SecondOpinion::Rigged { word } if word == expected));
        }
    }

    #[test]
    fn in_each_language_nearly_every_claim_gets_an_opener_and_the_opposite_verdict() {
        for (_, language) in Language::BY_CODE {
            let strings = built_in(language);
            let openers = strings.list("desk.second_opinion.openers");
            let opened = many(1000).filter(|first| {
                let (second, added, _) = reword(first.claim.shown(), &strings);
                assert_ne!(second.working.verdict(), Verdict::Inconclusive);
                openers.contains(&added)
            });
            assert!(opened.count() > 980);
        }
    }

    #[test]
    fn another_script_gets_a_doodle_and_a_claim_with_no_words_an_opener() {
        for text in ["これが底だ", "هذا هو القاع", "Это дно", "นี่คือจุดต่ำสุด"]
        {
            let (second, added, _) = reword(text, Strings::english());
            assert!(is_doodle(&added));
            assert_eq!(second.claim.shown(), format!("{text} {added}"));
        }
        assert!(reword("???", Strings::english()).1.ends_with(','));
    }

    #[test]
    fn a_full_claim_gives_up_a_pause_before_a_letter() {
        let fill = |end: &str| "あ".repeat(60 - count_characters(end)) + end;
        for (text, expected) in [
            (fill("は底だ。"), "。"),
            (fill("、底だ"), "、"),
            (fill("is 3.5"), ""),
            (fill("底だ"), "だ"),
            ("?".repeat(60), "?"),
            ("👨‍👩‍👧".repeat(60), "👨‍👩‍👧"),
        ] {
            let (_, added, lost) = reword(&text, Strings::english());
            assert!(is_doodle(&added));
            assert_eq!(lost, expected);
        }
    }

    #[test]
    fn making_room_never_uncovers_a_rug() {
        let text = "x".repeat(55) + "-rugs";
        assert_eq!(reword(&text, Strings::english()).2, "gs");
    }

    #[test]
    fn a_claim_at_the_byte_limit_has_one() {
        let marks = "\u{301}".repeat(2046);
        for text in [
            format!("a{marks}bcd"),
            format!("abcd{marks}"),
            format!("{}abcd", "\u{200B}".repeat(1364)),
        ] {
            assert_eq!(text.len(), MAX_INPUT_BYTES);
            assert!(reword(&text, Strings::english()).2.len() <= 16);
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_claim_has_one_whatever_the_strings_file_says(
            text in "(?s).{3,60}|[a-z .]{56,60}|[ぁ-ん]{58,60}|[!-/]{3,60}|[rugpoly -]{60}",
            openers in prop::collection::vec("(?s).{0,70}|poly|rug|\u{200B}| ", 0..4),
        ) {
            let claim = Claim::new(&text);
            prop_assume!(claim.is_ok_and(|c| rigging_word(&Working::of(c.normalised())).is_none()));
            let mut strings = Strings::default();
            strings.set("desk.second_opinion.openers".into(), Wording::List(openers));
            for strings in [&strings, Strings::english()] {
                let (_, _, lost) = reword(&text, strings);
                prop_assert!(count_characters(&lost) <= 2);
                prop_assert!(lost.is_empty() || count_characters(&text) == MAX_CHARACTERS);
            }
        }

        #[test]
        fn a_full_sentence_keeps_every_word(text in "([a-f]{5} ){9}[a-f]{6}") {
            prop_assert_eq!(reword(&text, Strings::english()).2, "");
        }
    }
}
