//! Buttons side by side.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::{Button, row, sans};
use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::theme;

/// Buttons that share a width, in as many rows as their words need.
pub fn buttons<'a>(ui: &mut Ui, all: impl IntoIterator<Item = Button<'a>>) {
    let (mut all, gap) = (Vec::from_iter(all), ui.spacing().item_spacing.x);
    let widths = all.iter().map(|button| 0.72 * button.measure(ui) + gap);
    let rows = (widths.sum::<f32>() / ui.available_width()).ceil().max(1.0);
    let across = all.len().div_ceil(rows as usize);
    while !all.is_empty() {
        button_row(ui, all.drain(..across.min(all.len())).collect());
    }
}

/// The same, in one row whatever their words.
pub fn button_row(ui: &mut Ui, all: Vec<Button>) {
    let (mut rest, gap) = (row(ui, TARGET), ui.spacing().item_spacing.x);
    let weights: Vec<f32> = (all.iter().map(|button| button.measure(ui) + TARGET)).collect();
    let unit = (rest.width() + gap - gap * all.len() as f32) / weights.iter().sum::<f32>();
    let places = weights.iter().map(|weight| {
        let place = rest.with_max_x(rest.left() + unit * weight);
        rest.min.x = place.right() + gap;
        place
    });
    show_together(ui, all.into_iter().zip(places).collect());
}

/// The same, in columns of equal width.
pub fn button_grid<'a>(ui: &mut Ui, all: impl IntoIterator<Item = Button<'a>>, across: usize) {
    let (all, gap) = (Vec::from_iter(all), ui.spacing().item_spacing);
    let rows = all.len().div_ceil(across);
    let room = row(ui, (rows as f32 * (TARGET + gap.y) - gap.y).max(0.0));
    let places = grid(room, [across, rows], gap);
    show_together(ui, all.into_iter().zip(places).collect());
}

/// Cuts a room into equal cells, row by row.
pub fn grid(room: Rect, [across, down]: [usize; 2], gap: Vec2) -> impl Iterator<Item = Rect> {
    let pitch = (room.size() + gap) / vec2(across as f32, down as f32);
    (0..across * down).map(move |index| {
        let cell = vec2((index % across) as f32, (index / across) as f32);
        Rect::from_min_size(room.min + pitch * cell, pitch - gap)
    })
}

/// Neighbours share one size of type.
fn show_together(ui: &Ui, all: Vec<(Button, Rect)>) {
    let rooms = (all.iter()).map(|(button, place)| (button.words(), button.room_in(*place)));
    let size = sans(theme::BODY_SIZE, theme::INK).size_to_fit(ui, rooms);
    for (button, place) in all {
        button.show_in_size(ui, place, size);
    }
}
