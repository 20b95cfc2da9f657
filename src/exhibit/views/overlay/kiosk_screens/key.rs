//! A typewriter's keys: black glass in a nickel rim.

use bevy_egui::egui::{Color32, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::presses::Repeat;
use crate::exhibit::views::overlay::widgets::{Icon, focus_ring, sans, typed_bold};
use crate::exhibit::views::overlay::{controls, output, theme};

/// The machine's own grey-green, in shadow.
pub const CASE: Color32 = Color32::from_rgb(0x2B, 0x32, 0x2E);
const GLASS: Color32 = Color32::from_rgb(0x12, 0x10, 0x0F);
const NICKEL: Color32 = Color32::from_rgb(0xA9, 0xA5, 0x98);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    /// One character, on a round key.
    Letter,
    Space,
    Erase,
    /// It turns to the other page of keys.
    Page,
    Shift(bool),
    /// The key that sends it off.
    Return,
}

/// All of `cell` takes the touch, so that no finger falls between keys.
pub fn key(ui: &Ui, cell: Rect, label: &str, cap: Cap, command: impl Into<Command>) {
    let (icon, selected, repeat) = match cap {
        Cap::Letter | Cap::Space => (None, None, Repeat::AtOnce),
        Cap::Erase => (Some(Icon::Erase), None, Repeat::AtOnce),
        Cap::Page => (None, None, Repeat::Never),
        Cap::Shift(on) => (Some(Icon::Up), Some(on), Repeat::Never),
        Cap::Return => (Some(Icon::Go), None, Repeat::Never),
    };
    // A key keeps its place and changes its word.
    let id = ui.id().with([cell.left() as i32, cell.top() as i32]);
    let response = ui.interact(cell, id, Sense::click());
    let (fill, ink) = match cap {
        _ if response.hovered() || selected == Some(true) => (theme::PAPER, theme::INK),
        Cap::Return => (theme::VIOLET, theme::PAPER),
        _ => (GLASS, theme::PAPER),
    };
    let mut face = cell.shrink(3.0);
    let style = if cap == Cap::Letter {
        face = Rect::from_center_size(face.center(), Vec2::splat(face.size().min_elem()));
        typed_bold((face.height() * 0.58).round(), ink)
    } else {
        let size = theme::BODY_SIZE * (face.height() / 52.0).max(1.0);
        sans(size.round(), ink)
    };
    let (painter, radius) = (ui.painter(), face.height() / 2.0);
    let shadow = Color32::from_black_alpha(110);
    painter.rect_filled(face.translate(vec2(0.0, 2.5)), radius, shadow);
    painter.rect(face, radius, fill, (2.0, NICKEL), StrokeKind::Inside);
    let room = face.shrink2(vec2((0.08 * face.width()).max(6.0), 1.0));
    // The icon is for a key that is too narrow for its word.
    match icon.filter(|_| face.width() < 1.5 * face.height()) {
        Some(icon) => icon.paint(painter, face.center(), ink),
        None => style.write_centred(ui, label, room),
    }
    focus_ring(ui, &response, theme::LILAC);
    if controls::pressed(ui, &response, label, selected, repeat) {
        output::send(ui.ctx(), command);
    }
}

/// Cuts a row into cells, each as wide as its weight's share.
pub fn cells<const N: usize>(row: Rect, weights: [f32; N]) -> [Rect; N] {
    let (unit, mut left) = (row.width() / weights.iter().sum::<f32>(), row.left());
    weights.map(|weight| {
        left += weight * unit;
        Rect::from_x_y_ranges(left - weight * unit..=left, row.y_range())
    })
}
