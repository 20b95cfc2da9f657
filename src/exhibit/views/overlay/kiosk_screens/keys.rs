//! The rows of the on-screen keyboard.

use bevy_egui::egui::{Rect, Ui, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::key::{Cap, cells, key};
use crate::content::strings::Strings;
use crate::desk::{MAX_CHARACTERS, count_characters};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{ClaimField, Command, KeySwitches};
use crate::exhibit::views::overlay::typing;

/// Typing may run this far past the limit, so that the refusal can say why it stopped.
const OVERRUN: usize = 10;

/// Puts this in the field, unless it runs too far.
pub fn retype(field: &ClaimField, text: String) -> Command {
    let fits = count_characters(&text) <= MAX_CHARACTERS + OVERRUN;
    Command::Type(if fits { text } else { field.text.clone() })
}

pub struct Keys<'a> {
    pub width: f32,
    words: &'a Strings,
    /// The letters' rows, then the figures'.
    sets: [Vec<Vec<&'a str>>; 2],
}

impl<'a> Keys<'a> {
    /// Where a row's keys would be too small for a finger, they run on into more rows. That would
    /// scramble a typewriter's order, so the letters then take the alphabet's.
    pub fn fitting(words: &'a Strings, width: f32) -> Self {
        let most = ((width / TARGET) as usize).max(1);
        let sets = ["kiosk.keyboard.letters", "kiosk.keyboard.figures"].map(|key| {
            let rows = words.list(key).iter();
            let rows: Vec<Vec<&str>> = rows.map(|row| row.graphemes(true).collect()).collect();
            if rows.iter().all(|row| row.len() <= most) {
                return rows;
            }
            let mut keys = rows.concat();
            keys.sort_by_cached_key(|key| {
                let is_letter = key.starts_with(char::is_alphabetic);
                (!is_letter, is_letter.then(|| key.nfd().collect::<String>()))
            });
            keys.chunks(most).map(<[_]>::to_vec).collect()
        });
        Self { width, words, sets }
    }

    pub fn rows(&self) -> usize {
        self.sets[0].len().max(self.sets[1].len()) + 1
    }

    /// The letters or the figures, over a row of the other keys.
    pub fn show(&self, ui: &Ui, region: Rect, field: &ClaimField) {
        let (text, KeySwitches { figures, shift }) = (&field.text, field.switches);
        let (rows, is_upper) = (
            &self.sets[usize::from(figures)],
            shift.unwrap_or(text.is_empty()),
        );
        let longest = rows.iter().map(Vec::len).max().unwrap_or(1);
        // Each row is set a little to the right of the one above, as on a typewriter.
        let stagger = 0.3 * f32::from(region.width() >= (longest + 1) as f32 * (TARGET + 8.0));
        let across = longest as f32 + stagger * rows.len().saturating_sub(1) as f32;
        let cell = region.size() / vec2(across, self.rows() as f32);
        for (row, letters) in rows.iter().enumerate() {
            let indent = stagger * row as f32 + (longest - letters.len()) as f32 / 2.0;
            for (column, &letter) in letters.iter().enumerate() {
                // The capital of ß is two letters, which no key stands for.
                let capital = letter.to_uppercase();
                let is_capital = is_upper && capital.graphemes(true).count() == 1;
                let letter = if is_capital { &capital } else { letter };
                let corner = region.min + vec2(indent + column as f32, row as f32) * cell;
                let added = retype(field, format!("{text}{letter}"));
                key(
                    ui,
                    Rect::from_min_size(corner, cell),
                    letter,
                    Cap::Letter,
                    added,
                );
            }
        }

        let weights = match region.width() {
            ..=500.0 => [1.0, 1.0, 2.2, 1.1, 1.2],
            _ => [1.5, 1.3, 3.6, 1.7, 2.3],
        };
        let places = cells(region.with_min_y(region.bottom() - cell.y), weights);
        let key = |place: usize, label, cap, command| {
            key(ui, places[place], self.words.get(label), cap, command);
        };
        let switch = |figures, shift| Command::SwitchKeys(KeySwitches { figures, shift });
        let other_page =
            ["kiosk.keyboard.to_figures", "kiosk.keyboard.to_letters"][usize::from(figures)];
        let (mut spaced, mut erased) = (text.clone(), text.clone());
        spaced.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '));
        typing::erase_last(&mut erased);
        let shifted = switch(figures, Some(!is_upper));
        key(0, "kiosk.keyboard.shift", Cap::Shift(is_upper), shifted);
        key(1, other_page, Cap::Page, switch(!figures, shift));
        key(2, "kiosk.keyboard.space", Cap::Space, retype(field, spaced));
        key(
            3,
            "kiosk.keyboard.delete",
            Cap::Erase,
            Command::Type(erased),
        );
        key(4, "overlay.field.submit", Cap::Return, Command::Submit);
    }
}
