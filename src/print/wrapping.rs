//! Breaking a text into lines.

use std::ops::Range;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;

use super::{Lettering, needs_shaping, shaping};
use crate::base::direction;

impl Lettering {
    /// Breaks a text into lines no wider than `width`: between words, or inside one that is too long.
    ///
    /// The lines of a text that needs shaping start with invisible marks, which hold its direction.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        if needs_shaping(text) {
            let mut start = 0;
            let ends = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
            let words = ends.map(|end| &text[std::mem::replace(&mut start, end)..end]);
            let advance = |piece: &str| shaping::width_ems(piece, self.face) * self.size;
            let mut lines = fill_lines(words, width, advance);
            direction::carry_over(&mut lines);
            lines
        } else {
            // The last letter's tracking may hang over the end.
            let room = width + self.tracking * self.size;
            fill_lines(text.split_inclusive(' '), room, |piece| self.advance(piece))
        }
    }

    /// Where some bytes of a text lie in the lines that it was wrapped into: each row that holds any, and
    /// how far right of its anchor they run. Between two words that run against their line, a piece has
    /// no place that widths can tell.
    pub fn places_of(
        &self,
        lines: &[String],
        text: &str,
        piece: Range<usize>,
    ) -> Vec<(usize, Range<f32>)> {
        // Wrapping adds and drops only what is not counted here.
        let counts = |c: char| !c.is_whitespace() && !direction::steers_direction(c);
        let [first, end] = [piece.start, piece.end].map(|at| text[..at].matches(counts).count());
        let is_right_to_left = direction::is_right_to_left(text);
        let runs_against = |letter: char| direction::runs_right_to_left(letter) != is_right_to_left;
        let mut ordinals = 0..;
        let rows = lines.iter().enumerate().filter_map(|(row, line)| {
            let counted = line.match_indices(counts).zip(&mut ordinals);
            let bytes = counted
                .filter(|(_, ordinal)| (first..end).contains(ordinal))
                .map(|((at, character), _)| at..at + character.len())
                .reduce(|so_far, next| so_far.start..next.end)?;
            let neighbours = [
                line[..bytes.start].chars().rfind(|c| c.is_alphabetic()),
                line[bytes.end..].chars().find(|c| c.is_alphabetic()),
            ];
            if neighbours
                .iter()
                .all(|letter| letter.is_some_and(runs_against))
            {
                return None;
            }
            let [from, to, whole] =
                [bytes.start, bytes.end, line.len()].map(|at| self.width(&line[..at]));
            let (left, right) = if is_right_to_left {
                (whole - to, whole - from)
            } else {
                (from, to)
            };
            Some((row, left - self.anchor * whole..right - self.anchor * whole))
        });
        rows.collect()
    }
}

/// A line may end after any of the `words`, each of which has its white space.
fn fill_lines<'a>(
    words: impl Iterator<Item = &'a str>,
    room: f32,
    advance: impl Fn(&str) -> f32,
) -> Vec<String> {
    let piece = |text: &'a str| {
        let (ink, gap) = text.split_at(text.trim_end().len());
        Unbroken {
            text,
            width: advance(ink),
            gap: advance(gap),
        }
    };
    let mut pieces = Vec::new();
    for word in words.map(piece) {
        if word.width > room {
            pieces.extend(word.text.graphemes(true).map(piece));
        } else {
            pieces.push(word);
        }
    }
    let lines = wrap_first_fit(&pieces, &[f64::from(room)]).into_iter();
    let joined = lines.map(|line| line.iter().map(|piece| piece.text).collect::<String>());
    joined.map(|line| line.trim_end().to_owned()).collect()
}

/// What is never broken, and the white space after it.
#[derive(Debug)]
struct Unbroken<'a> {
    text: &'a str,
    width: f32,
    gap: f32,
}

impl Fragment for Unbroken<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.gap.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use crate::base::palette::BLACK;
    use crate::print::{Face, Lettering};

    #[test]
    fn lines_break_at_spaces_or_inside_a_word_that_is_too_long() {
        // Ten letters to the line.
        let wrap = |text| Lettering::new(Face::Typewriter, 20.0, BLACK).wrap(text, 125.0);
        assert_eq!(wrap("one two well-known "), ["one two", "well-known"]);
        assert_eq!(wrap("a immeasurably big"), ["a immeasur", "ably big"]);
        assert_eq!(wrap(""), [""]);
    }

    #[test]
    fn a_piece_is_found_in_each_line_that_holds_some_of_it() {
        let (lettering, text) = (
            Lettering::new(Face::Typewriter, 20.0, BLACK),
            "one two well known",
        );
        let places = lettering.places_of(&lettering.wrap(text, 125.0), text, 4..12);
        let letters = places.iter().map(|(row, across)| {
            (
                *row,
                [across.start, across.end].map(|x| (x / 12.0).round() as i32),
            )
        });
        assert_eq!(letters.collect::<Vec<_>>(), [(0, [4, 7]), (1, [0, 4])]);
    }

    #[test]
    fn a_piece_at_the_end_of_a_line_is_on_the_side_where_that_ends() {
        let lettering = Lettering::new(Face::Sans, 20.0, BLACK);
        let places = |text: &str| {
            let at = text.find('📌').unwrap();
            let lines = lettering.wrap(text, 1000.0);
            (
                lettering.places_of(&lines, text, at..at + 4),
                lettering.width(&lines[0]),
            )
        };
        let (found, width) = places("これが底だ 📌");
        assert!(found[0].1.start > 0.6 * width && (found[0].1.end - width).abs() < 0.1);
        let (found, width) = places("هذا هو القاع ok 📌");
        assert!(found[0].1.start.abs() < 0.1 && found[0].1.end < 0.4 * width);
        assert_eq!(places("هذا one📌two").0, []);
    }
}
