//! Word tiles: a sentence that is always whole, so that any word is one touch away.

use bevy::prelude::*;
use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::second_opinion;
use crate::desk::edition::{SLOTS, Tiles};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Swap, Test};
use crate::exhibit::views::overlay::widgets::{self, Button, Icon, Tone, style};
use crate::exhibit::views::overlay::{Screen, controls, theme};

const GAP: egui::Vec2 = vec2(14.0, 6.0);
const THICKNESS: f32 = 2.5;
const SIDE: Color32 = Color32::from_rgb(0xA8, 0x91, 0x62);

/// The sentence as it stands, and the button that examines it.
pub fn slip(ui: &mut Ui, screen: &Screen, tiles: &Tiles, commands: &mut MessageWriter<Command>) {
    let Some(claim) = tiles.claim(screen.visitor.desk.tiles) else {
        return;
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width().max(2.0 * TARGET), TARGET + 4.0));
    let (slip, go) = row.split_left_right_at_x(row.right() - row.height());
    let slip = slip.with_max_x(slip.right() - 6.0);
    blank(ui, slip, theme::PAPER, Stroke::new(1.2, theme::RULE));
    style(theme::typed_bold(20.0), theme::VIOLET).write(
        ui,
        claim.shown(),
        slip.shrink2(vec2(10.0, 3.0)),
        Align2::LEFT_CENTER,
    );
    let submit = screen.words.get("overlay.field.submit");
    let label = format!("{submit} {}", claim.quoted());
    let tone = if screen.venue.input.has_keyboard() {
        Tone::Plain
    } else {
        Tone::Primary
    };
    let button = Button::labelled(Id::new("examine tiles"), &label, tone).icon(Icon::Go);
    commands.write_batch(button.show_at(ui, go).then_some(Command::ExamineTiles));
}

/// Every word, in a column for each slot, with a thread through the chosen ones.
pub fn rack(ui: &mut Ui, screen: &Screen, tiles: &Tiles, commands: &mut MessageWriter<Command>) {
    let choice = screen.visitor.desk.tiles;
    let height = |words: usize| words as f32 * (TARGET + GAP.y) - GAP.y;
    let most = tiles.0.iter().map(Vec::len).max().unwrap_or(1);
    let (_, room) = ui.allocate_space(vec2(ui.available_width().max(0.0), height(most)));
    let columns = columns(tiles, room);
    let place = |slot: usize, word: usize| {
        let top = room.center().y - height(tiles.0[slot].len()) / 2.0 + height(word) + GAP.y;
        Rect::from_x_y_ranges(columns[slot].x_range(), top..=top + TARGET)
    };
    thread(ui, std::array::from_fn(|slot| place(slot, choice[slot])));
    for (slot, words) in tiles.0.iter().enumerate() {
        for (word, text) in words.iter().enumerate() {
            let (id, is_chosen) = (Id::new(("tile", slot, word)), choice[slot] == word);
            if tile(ui, id, place(slot, word), [text, text], Some(is_chosen)) {
                commands.write(Command::LayTile { slot, word });
            }
        }
    }
}

/// The card that follows a sentence of tiles: a touch swaps a word, and the stamp comes down again.
pub fn swap_card(
    ui: &mut Ui,
    screen: &Screen,
    (test, swap): (&Test, &Swap),
    room_height: f32,
    commands: &mut MessageWriter<Command>,
) -> Rect {
    let (words, examination) = (&screen.words, &swap.examination);
    let scale = second_opinion::scale(room_height);
    widgets::loose_card(ui, theme::CARD, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0 * scale;
        second_opinion::heading(ui, screen, "overlay.tiles.swap", &examination.claim);
        let (_, row) = ui.allocate_space(vec2(ui.available_width().max(0.0), TARGET));
        if let Some(tiles) = screen.tiles()
            && let Some(laid) = tiles.words(screen.visitor.desk.tiles)
        {
            let places = columns(tiles, row);
            thread(ui, places);
            for (slot, (place, word)) in places.into_iter().zip(laid).enumerate() {
                let label = words.fill("overlay.tiles.swap_word", &[("word", &word)]);
                if tile(ui, Id::new(("swap", slot)), place, [word, &label], None) {
                    commands.write(Command::SwapTile(slot));
                }
            }
        }
        let stamp = (examination, swap.lands_seconds);
        if second_opinion::stamp_row(ui, screen, test, stamp, room_height) {
            commands.write(Command::ExamineTiles);
        }
        if room_height > 300.0 {
            widgets::head_rule(ui);
            let moral = words.get("overlay.second.moral");
            widgets::label(ui, moral, theme::sans(19.0), theme::INK);
        }
        let verdict = words.get(examination.working.verdict().key());
        controls::announce(ui, &format!("{}. {verdict}.", examination.claim.shown()));
    })
}

/// Each as wide as its longest word deserves.
fn columns(tiles: &Tiles, room: Rect) -> [Rect; SLOTS] {
    let weights = tiles.0.each_ref().map(|texts| {
        let words = texts.iter().flat_map(|text| text.split(' '));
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

/// One that is not a choice among others is drawn as chosen. Says whether it was pressed.
fn tile(ui: &Ui, id: Id, place: Rect, [word, label]: [&str; 2], is_chosen: Option<bool>) -> bool {
    let response = ui.interact(place, id, Sense::click());
    let is_laid = is_chosen != Some(false);
    let (fill, font, ink) = match (is_laid, response.hovered()) {
        (true, _) => (theme::PAPER, theme::typed_bold(18.0), theme::VIOLET),
        (false, true) => (theme::WASH, theme::typed(18.0), theme::VIOLET),
        (false, false) => (theme::MANILA, theme::typed(18.0), theme::INK),
    };
    let edge = if is_laid { (2.0, ink) } else { (1.0, SIDE) };
    blank(ui, place, fill, edge.into());
    let room = place.shrink2(vec2(5.0, 3.0));
    style(font, ink)
        .centred()
        .write(ui, word, room, Align2::CENTER_CENTER);
    widgets::focus_ring(ui, &response, theme::INK);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    controls::pressed(ui, &response, label, is_chosen)
}
