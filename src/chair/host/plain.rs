//! Reducing a model's writing to plain words.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const PUNCTUATION: &str = ".,;:!?'’‘“”\"-–—()%/¿¡«»。、";

/// One line with no markup, list marker, emoji, control or invisible character.
pub fn line(text: &str) -> String {
    let mut kept = String::new();
    let mut in_tag = false;
    let mut marks = 0;
    for c in text.nfkc() {
        marks = if is_combining_mark(c) { marks + 1 } else { 0 };
        match c {
            '<' | '>' => in_tag = c == '<',
            // Variation selectors are marks too, left over from emoji.
            '\u{FE00}'..='\u{FE0F}' => {}
            _ if in_tag => {}
            _ if c.is_whitespace() => kept.push(' '),
            _ if marks > 2 => {}
            _ if marks > 0 || c.is_alphanumeric() || PUNCTUATION.contains(c) => kept.push(c),
            _ => {}
        }
    }
    let is_marker = |word: &&str| {
        let rest = word
            .trim_start_matches(['Q', '('])
            .trim_start_matches(char::is_numeric);
        matches!(rest, "." | ")" | ":" | "-" | "–" | "—")
    };
    let words: Vec<&str> = kept.split_whitespace().skip_while(is_marker).collect();
    let unquoted = words.join(" ").replace(['"', '“', '”'], "");
    unquoted.trim().to_owned()
}

/// Whether `text` holds any of the words or phrases. An entry ending in `*` matches any ending, and
/// one starting with `^` only at the start.
pub fn mentions<'a>(text: &str, mut entries: impl Iterator<Item = &'a String>) -> bool {
    let text = format!(" {} ", folded(text));
    entries.any(|entry| {
        let ending = if entry.ends_with('*') { "" } else { " " };
        let place = text.find(&format!(" {}{ending}", folded(entry)));
        place.is_some_and(|place| place == 0 || !entry.starts_with('^'))
    })
}

/// Lower-case words without accents, one space apart.
fn folded(text: &str) -> String {
    let bare: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let words = bare.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}

/// Whether a word after the first has a capital or a digit, as a place, a person or an age would.
pub fn names_something(sentence: &str) -> bool {
    let mut later_words = sentence.split_whitespace().skip(1);
    later_words.any(|word| word.contains(|c: char| c.is_uppercase() || c.is_numeric()))
}

/// Whether it holds something like a web address or a telephone number.
pub fn points_elsewhere(text: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    let dotted = |run: &[char]| {
        run[0].is_alphanumeric() && run[1] == '.' && run[2..].iter().all(char::is_ascii_alphabetic)
    };
    let mut digit_runs = text.split(|c: char| !c.is_ascii_digit() && !" -()".contains(c));
    text.contains("//")
        || letters.windows(4).any(dotted)
        || digit_runs.any(|run| run.matches(|c: char| c.is_ascii_digit()).count() > 6)
}
