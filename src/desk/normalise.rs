//! The one spelling of a claim that the rule reads.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

const APOSTROPHES: [char; 7] = [
    '\'', '`', '\u{B4}', '\u{2BC}', '\u{2018}', '\u{2019}', '\u{FF07}',
];
const MINUS_SIGN: char = '\u{2212}';
/// The one accent that is kept, or `≠` would become `=`.
const STROKE: char = '\u{338}';

/// The input's words, joined by single spaces.
pub fn normalise(input: &str) -> String {
    let mut normalised = String::new();
    normalise_into(input, &mut normalised);
    normalised
}

/// The same, in place of what `normalised` holds. ASCII takes a short cut that reuses the string.
pub fn normalise_into(input: &str, normalised: &mut String) {
    normalised.clear();
    if input.is_ascii() {
        normalise_ascii(input, normalised);
    } else {
        normalise_any(input, normalised);
    }
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE00}'..='\u{FE0F}') || c.general_category() == GeneralCategory::Format
}

#[derive(Clone, Copy, PartialEq)]
enum WordPart {
    InWord,
    Separator,
    OwnWord,
}

fn normalise_any(input: &str, normalised: &mut String) {
    let kept = input
        .chars()
        .filter(|&c| !APOSTROPHES.contains(&c) && !is_invisible(c));
    let mut folded = String::with_capacity(input.len());
    for c in kept.nfkd().flat_map(char::to_lowercase) {
        match c {
            'ß' => folded.push_str("ss"),
            'ς' => folded.push('σ'),
            '\u{300}'..='\u{36F}' if c != STROKE => {}
            _ => folded.push(c),
        }
    }
    let mut in_word = false;
    for (c, role) in folded.nfc().map(|c| (c, role(c))) {
        let continues_word = in_word && role == WordPart::InWord;
        in_word = role == WordPart::InWord;
        if role != WordPart::Separator {
            normalised.extend((!continues_word && !normalised.is_empty()).then_some(' '));
            normalised.push(c);
        }
    }
}

fn role(c: char) -> WordPart {
    use GeneralCategory::{Control, CurrencySymbol, ModifierSymbol};
    use GeneralCategoryGroup::{Letter, Mark, Number, Punctuation, Separator};
    match (c.general_category_group(), c.general_category()) {
        (Letter | Mark | Number, _) => WordPart::InWord,
        (Punctuation | Separator, _) | (_, Control | CurrencySymbol | ModifierSymbol) => {
            WordPart::Separator
        }
        _ if c == MINUS_SIGN => WordPart::Separator,
        _ => WordPart::OwnWord,
    }
}

/// Every byte is written, and kept or not by arithmetic, since branches on text are mispredicted.
#[expect(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
fn normalise_ascii(input: &str, normalised: &mut String) {
    let mut bytes = std::mem::take(normalised).into_bytes();
    bytes.resize(2 * input.len(), 0);
    let (mut length, mut in_word) = (0, false);
    for byte in input.bytes().filter(|byte| !matches!(byte, b'\'' | b'`')) {
        let role = ASCII_ROLES[usize::from(byte)];
        let (is_kept, is_letter) = (role != WordPart::Separator, role == WordPart::InWord);
        bytes[length] = b' ';
        length += usize::from(is_kept & !(in_word & is_letter) & (length > 0));
        bytes[length] = byte.to_ascii_lowercase();
        length += usize::from(is_kept);
        in_word = is_letter;
    }
    bytes.truncate(length);
    *normalised = String::from_utf8(bytes).unwrap_or_default();
}

const ASCII_ROLES: [WordPart; 128] = {
    let mut roles = [WordPart::Separator; 128];
    let mut byte = 0u8;
    while byte.is_ascii() {
        roles[byte as usize] = match byte {
            _ if byte.is_ascii_alphanumeric() => WordPart::InWord,
            b'+' | b'<' | b'=' | b'>' | b'|' | b'~' => WordPart::OwnWord,
            _ => WordPart::Separator,
        };
        byte += 1;
    }
    roles
};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::random::seeded;

    proptest! {
        #![proptest_config(seeded(4000))]

        #[test]
        fn the_ascii_short_cut_agrees_with_the_general_way(input in "[\\x00-\\x7F]{0,40}") {
            let (mut short, mut general) = (String::new(), String::new());
            normalise_ascii(&input, &mut short);
            normalise_any(&input, &mut general);
            prop_assert_eq!(short, general);
        }
    }
}
