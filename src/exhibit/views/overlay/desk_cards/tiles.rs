//! Word tiles: a sentence that is always whole, so that any word is one touch away.

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{
    self, Align2, Color32, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::{field, report};
use crate::desk::edition::{SLOTS, Tiles};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Test};
use crate::exhibit::views::overlay::widgets::{self, Button, Icon, Tone, typed, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

const GAP: egui::Vec2 = vec2(14.0, 6.0);
const PADDING: egui::Vec2 = vec2(5.0, 3.0);
const THICKNESS: f32 = 2.5;
const SIDE: Color32 = Color32::from_rgb(0xA8, 0x91, 0x62);
const LAID_EDGE: (f32, Color32) = (2.0, theme::VIOLET);

/// The sentence as it stands, and the button that examines it.
pub fn slip(ui: &mut Ui, screen: &Screen, tiles: &Tiles) {
    let Some(claim) = tiles.claim(screen.visitor.desk.tiles) else {
        return;
    };
    let (slip, go) = field::claim_row(ui);
    blank(ui, slip, theme::PAPER, Stroke::new(1.2, theme::RULE));
    let room = widgets::tape_beside(ui, screen, &claim, 13.0, slip.shrink2(vec2(8.0, 3.0)));
    typed_bold(20.0, theme::VIOLET).write(ui, claim.shown(), room, Align2::LEFT_CENTER);
    let submit = screen.words.get("overlay.field.submit");
    let label = format!("{submit} {}", claim.quoted(&screen.words));
    let tone = if screen.venue.input.has_keyboard() {
        Tone::Plain
    } else {
        Tone::Primary
    };
    let button = Button::new("examine tiles", label, tone, Command::ExamineTiles);
    button.icon(Icon::Go).show_at(ui, go);
}

/// Every word, in a column for each slot, with a thread through the chosen ones.
pub fn rack(ui: &mut Ui, screen: &Screen, tiles: &Tiles) {
    let choice = screen.visitor.desk.tiles;
    let height = |words: usize| words as f32 * (TARGET + GAP.y) - GAP.y;
    let rack = tiles.rack(choice[0]);
    let most = rack.iter().map(|words| words.len()).max().unwrap_or(1);
    let room = widgets::row(ui, height(most));
    let columns = columns(tiles, room);
    let place = |slot: usize, word: usize| {
        let top = room.center().y - height(rack[slot].len()) / 2.0 + height(word) + GAP.y;
        Rect::from_x_y_ranges(columns[slot].x_range(), top..=top + TARGET)
    };
    thread(ui, std::array::from_fn(|slot| place(slot, choice[slot])));
    let all = (rack.into_iter().enumerate()).flat_map(|(slot, words)| {
        let numbered = words.iter().enumerate();
        numbered.map(move |(word, text)| (slot, word, text.as_str(), place(slot, word)))
    });
    let size = type_size(ui, all.clone().map(|(.., text, place)| (text, place)));
    for (slot, word, text, place) in all {
        let response = ui.interact(place, Id::new(("tile", slot, word)), Sense::click());
        let is_chosen = choice[slot] == word;
        tile(ui, &response, text, size, is_chosen);
        if controls::clicked(ui, response, text, Some(is_chosen)) {
            screen.send(Command::LayTile { slot, word });
        }
    }
}

/// What follows a sentence of tiles: a touch swaps a word, and the stamp comes down again.
pub fn swaps(ui: &mut Ui, screen: &Screen, test: &Test, tiles: &Tiles, scale: f32) {
    let (words, claim) = (&screen.words, &test.examination.claim);
    widgets::taped(ui, screen, claim, 22.0 * scale, |ui| {
        widgets::caption(ui, words.get("overlay.tiles.swap"), theme::VIOLET);
    });
    let row = widgets::row(ui, TARGET + THICKNESS);
    let places = columns(tiles, row.with_max_y(row.top() + TARGET));
    thread(ui, places);
    let laid = tiles.words(screen.visitor.desk.tiles).unwrap_or_default();
    let size = type_size(ui, laid.into_iter().zip(places));
    for (slot, (word, place)) in laid.into_iter().zip(places).enumerate() {
        let label = words.fill("overlay.tiles.swap_word", &[("word", &word)]);
        let response = ui.interact(place, Id::new(("swap", slot)), Sense::click());
        tile(ui, &response, word, size, true);
        if controls::clicked(ui, response, &label, None) {
            screen.send(Command::SwapTile(slot));
        }
    }
    report::outcome(ui, screen, test, scale);
}

/// The one size at which every word fits its tile.
fn type_size<'a>(ui: &Ui, all: impl Iterator<Item = (&'a str, Rect)>) -> f32 {
    let rooms = all.map(|(word, place)| (word, place.shrink2(PADDING).size()));
    typed_bold(18.0, theme::INK).size_to_fit(ui, rooms)
}

/// Each as wide as its longest word deserves.
fn columns(tiles: &Tiles, room: Rect) -> [Rect; SLOTS] {
    let weights: [f32; SLOTS] = std::array::from_fn(|slot| {
        let words = tiles.all_in(slot).flat_map(|text| text.split(' '));
        words.map(|word| word.chars().count()).fold(5, usize::max) as f32 + 1.0
    });
    let spare = room.width() - (SLOTS - 1) as f32 * GAP.x - SLOTS as f32 * TARGET / 4.0;
    let unit = spare.max(0.0) / weights.iter().sum::<f32>();
    let mut left = room.left();
    weights.map(|weight| {
        let column = room.with_min_x(left);
        let column = column.with_max_x(left + TARGET / 4.0 + unit * weight);
        left = column.right() + GAP.x;
        column
    })
}

fn thread(ui: &Ui, through: [Rect; SLOTS]) {
    for pair in through.windows(2) {
        let (from, to) = (pair[0].right_center(), pair[1].left_center());
        let pull = vec2(GAP.x, 0.0);
        ui.painter().add(CubicBezierShape::from_points_stroke(
            [from, from + pull, to - pull, to],
            false,
            Color32::TRANSPARENT,
            Stroke::new(2.0, theme::VIOLET),
        ));
    }
}

/// A tile with nothing on it, thick enough to show its near side.
fn blank(ui: &Ui, place: Rect, fill: Color32, edge: Stroke) {
    let (painter, radius) = (ui.painter(), theme::RADIUS + 1.0);
    painter.rect_filled(place.translate(vec2(0.0, THICKNESS)), radius, SIDE);
    painter.rect(place, radius, fill, edge, StrokeKind::Inside);
}

/// A word, laid in the sentence or lying in the rack.
fn tile(ui: &Ui, response: &Response, word: &str, size: f32, is_laid: bool) {
    let (fill, style) = match (is_laid, response.hovered()) {
        (true, _) => (theme::PAPER, typed_bold(size, theme::VIOLET)),
        (false, true) => (theme::WASH, typed(size, theme::VIOLET)),
        (false, false) => (theme::MANILA, typed(size, theme::INK)),
    };
    let edge = if is_laid { LAID_EDGE } else { (1.0, SIDE) };
    blank(ui, response.rect, fill, edge.into());
    style.write_centred(ui, word, response.rect.shrink2(PADDING));
    widgets::focus_ring(ui, response, theme::INK);
}
