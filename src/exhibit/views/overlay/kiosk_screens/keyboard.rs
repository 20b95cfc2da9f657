//! The on-screen keyboard: a sheet of paper over a typewriter's keys.

use bevy_egui::egui::{Align2, Area, Id, Rect, Sense, Ui, pos2, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::key::{CASE, Cap, cells, key};
use crate::content::strings::Strings;
use crate::desk::{MAX_CHARACTERS, count_characters};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{ClaimField, Command, KeySwitches, Mode};
use crate::exhibit::views::overlay::widgets::{self, Typeset, sans, typed};
use crate::exhibit::views::overlay::{Screen, controls, theme, typing};

const WIDEST: f32 = 800.0;
const TALLEST_KEY: f32 = 58.0;
/// The typed line, and the message under it.
const PAPER_HEIGHT: f32 = 84.0;
/// Typing may run this far past the limit, so that the refusal can say why it stopped.
const OVERRUN: usize = 10;

pub fn show(screen: Screen) {
    let (context, field) = (screen.context(), &screen.visitor.field);
    let is_covered = context.memory(|memory| memory.top_modal_layer().is_some());
    let is_offered = screen.visitor.mode == Mode::Desk && screen.venue.input.has_keyboard();
    if !field.has_keyboard && (is_covered || !is_offered) {
        return;
    }
    let mut text = field.text.clone();
    let is_entered = typing::take_real_keys(context, &mut text);
    if text != field.text {
        screen.send(Command::Keyboard(true));
        screen.send(retype(field, text));
    } else if !field.has_keyboard {
        return;
    }
    if is_entered {
        screen.send(Command::Submit);
    }
    let reach = screen.layout.reach;
    let margin = if reach.width() > 500.0 { 8.0 } else { 3.0 };
    let width = reach.width().min(WIDEST) - 4.0 * margin;
    let keys = Keys::fitting(&screen.words, width);
    // The paper may stand above the reach, but not its button.
    let spare = reach.height() - TARGET - 3.0 * margin - 8.0;
    let height = (spare / keys.rows() as f32).clamp(TARGET, TALLEST_KEY) * keys.rows() as f32
        + PAPER_HEIGHT
        + 3.0 * margin;
    let region = Align2::CENTER_BOTTOM.anchor_size(
        reach.center_bottom() - vec2(0.0, margin),
        vec2(width + 2.0 * margin, height),
    );

    let area = Area::new(Id::new("keyboard")).fixed_pos(region.min);
    let is_dismissed = widgets::modal(&screen, area, 150, |ui| {
        ui.allocate_rect(region, Sense::hover());
        ui.painter().rect_filled(region, 12.0, CASE);
        let inner = region.shrink(margin);
        let (paper, rest) = inner.split_top_bottom_at_y(inner.top() + PAPER_HEIGHT);
        keys.show(ui, rest.with_min_y(rest.top() + margin), field);
        show_paper(ui, &screen, paper);
    });
    if is_dismissed {
        screen.send(Command::Keyboard(false));
    }
}

/// The claim so far with its caret, the message under it, the count and the close button.
fn show_paper(ui: &Ui, screen: &Screen, paper: Rect) {
    let (painter, inside) = (ui.painter(), paper.shrink2(vec2(10.0, 3.0)));
    painter.add(widgets::stock(ui, paper, theme::PAPER));
    let written = inside.with_max_x(paper.right() - TARGET - 6.0);
    let (line, foot) = written.split_top_bottom_at_y(written.top() + 46.0);
    let (text, ink) = typing::claim_or_hint(screen);
    controls::text(ui, text);
    let room = line.shrink2(vec2(3.0, 1.0));
    let set = typed(26.0, ink).fit(ui, text, room.size());
    let place = set.paint(painter, Align2::LEFT_CENTER, room.left_center());
    let caret = match &set {
        _ if screen.visitor.field.text.is_empty() => place,
        Typeset::Laid(galley) => {
            (galley.pos_from_cursor(galley.end())).translate(place.min.to_vec2())
        }
        Typeset::Shaped(_) => place.with_min_x(place.right()),
    };
    painter.vline(caret.left(), caret.y_range(), (2.0, theme::VIOLET));
    painter.hline(line.x_range(), line.bottom(), (1.0, theme::HEAD_RULE));

    let (message, ink) = typing::message(ui, screen);
    sans(15.0, ink).write(ui, &message, foot, Align2::LEFT_CENTER);
    let corner = paper.right_bottom() - vec2(3.0, 0.0);
    let corner = Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(TARGET, TARGET));
    let above = pos2(corner.center().x, inside.top() + 18.0);
    typing::tally(ui, screen, above, Align2::CENTER_CENTER);
    (screen.close_button(Command::Keyboard(false))).show_at(ui, corner);
}

/// Puts this in the field, unless it runs too far.
fn retype(field: &ClaimField, text: String) -> Command {
    let fits = count_characters(&text) <= MAX_CHARACTERS + OVERRUN;
    Command::Type(if fits { text } else { field.text.clone() })
}

struct Keys<'a> {
    words: &'a Strings,
    /// The letters' rows, then the figures'.
    sets: [Vec<Vec<&'a str>>; 2],
}

impl<'a> Keys<'a> {
    /// Where a row's keys would be too small for a finger, they run on into more rows. That would
    /// scramble a typewriter's order, so the letters then take the alphabet's.
    fn fitting(words: &'a Strings, width: f32) -> Self {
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
        Self { words, sets }
    }

    fn rows(&self) -> usize {
        self.sets[0].len().max(self.sets[1].len()) + 1
    }

    /// The letters or the figures, over a row of the other keys.
    fn show(&self, ui: &Ui, region: Rect, field: &ClaimField) {
        let (text, KeySwitches { figures, shift }) = (&field.text, field.switches);
        let rows = &self.sets[usize::from(figures)];
        let is_upper = shift.unwrap_or(text.is_empty());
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
                let place = Rect::from_min_size(corner, cell);
                key(ui, place, letter, Cap::Letter, added);
            }
        }

        let weights = match region.width() {
            ..=500.0 => [1.0, 1.0, 2.2, 1.1, 1.2],
            _ => [1.5, 1.3, 3.6, 1.7, 2.3],
        };
        let places = cells(region.with_min_y(region.bottom() - cell.y), weights);
        let switch = |figures, shift| Command::SwitchKeys(KeySwitches { figures, shift });
        let other_page =
            ["kiosk.keyboard.to_figures", "kiosk.keyboard.to_letters"][usize::from(figures)];
        let (mut spaced, mut erased) = (text.clone(), text.clone());
        spaced.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '));
        typing::erase_last(&mut erased);
        let shifted = switch(figures, Some(!is_upper));
        let others = [
            ("kiosk.keyboard.shift", Cap::Shift(is_upper), shifted),
            (other_page, Cap::Page, switch(!figures, shift)),
            ("kiosk.keyboard.space", Cap::Space, retype(field, spaced)),
            ("kiosk.keyboard.delete", Cap::Erase, Command::Type(erased)),
            ("overlay.field.submit", Cap::Return, Command::Submit),
        ];
        for (place, (label, cap, command)) in places.into_iter().zip(others) {
            key(ui, place, self.words.get(label), cap, command);
        }
    }
}
