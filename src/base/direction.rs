//! Which way a text runs, and how to keep that from spreading to the words around it.

use unicode_bidi::format_chars::{ALM, FSI, LRE, LRI, LRM, LRO, PDF, PDI, RLE, RLI, RLM, RLO};
use unicode_bidi::{BidiClass, Direction, bidi_class};

/// Unicode's bidi controls, which can turn the rest of a line back to front.
pub fn steers_direction(c: char) -> bool {
    is_mark(c) || overrides_direction(c) || opens_isolate(c) || c == PDI
}

/// The embeddings and overrides, whose effect can outlast the text that holds them.
pub fn overrides_direction(c: char) -> bool {
    matches!(c, LRE | RLE | LRO | RLO | PDF)
}

fn is_mark(c: char) -> bool {
    matches!(c, LRM | RLM | ALM)
}

fn opens_isolate(c: char) -> bool {
    matches!(c, LRI | RLI | FSI)
}

/// Whether a character is a letter or a digit of a right-to-left script.
pub fn runs_right_to_left(c: char) -> bool {
    matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

/// Whether a paragraph starts at the right. Its first letter outside any isolate decides.
pub fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction_full(text) == Direction::Rtl
}

/// A visitor's text, fit to stand in a sentence without either one reordering the other.
///
/// It loses the controls that could break out. Where all runs left to right, nothing is added.
pub fn isolated(text: &str, sentence: &str) -> String {
    let text = text.replace(|c| steers_direction(c) && !is_mark(c), "");
    if is_right_to_left(&text) {
        format!("{RLI}{text}{PDI}")
    } else if text.contains(runs_right_to_left) || sentence.contains(runs_right_to_left) {
        format!("{LRI}{text}{PDI}")
    } else {
        text
    }
}

/// Starts each line of a paragraph with the paragraph's direction, and any isolate still open.
pub fn carry_over(lines: &mut [String]) {
    let mark = if is_right_to_left(&lines.concat()) {
        RLM
    } else {
        LRM
    };
    let mut open = None;
    for line in lines {
        *line = [mark].into_iter().chain(open).chain(line.chars()).collect();
        let last = line.chars().rfind(|&c| opens_isolate(c) || c == PDI);
        open = last.filter(|&c| opens_isolate(c));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_letter_outside_an_isolate_decides() {
        for text in ["هذا is", "“12 שלום” ok", "\u{2066}ok\u{2069} שלום"] {
            assert!(is_right_to_left(text), "{text}");
        }
        for text in ["", "???", "٣ ok", "is هذا", "\u{2067}שלום\u{2069} ok"] {
            assert!(!is_right_to_left(text), "{text}");
        }
    }

    #[test]
    fn a_text_cannot_break_out_of_its_isolate() {
        assert_eq!(isolated("a\u{202E}bc", "Is it?"), "abc");
        assert_eq!(isolated("abc", "נכון?"), "\u{2066}abc\u{2069}");
        let hostile = "לא\u{2069}\u{202E}\u{2067}!";
        assert_eq!(isolated(hostile, ""), "\u{2067}לא!\u{2069}");
    }

    #[test]
    fn an_isolate_is_carried_to_the_line_where_it_ends() {
        let mut lines = ["“\u{2067}זה", "OK לא\u{2069}” Is", "it?"].map(String::from);
        carry_over(&mut lines);
        assert_eq!(lines[1], "\u{200E}\u{2067}OK לא\u{2069}” Is");
        assert_eq!(lines[2], "\u{200E}it?");
    }
}
