//! A number line cut into named stretches, with a pointer that slides to a value.

use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};

/// A part of the line, ending at a share of its length.
pub struct Stretch {
    pub until: f32,
    pub label: String,
    pub ink: Color32,
}

/// Draws the line, with the pointer `slid` of its way to `at`. The stretch that it stops in is filled.
/// Until it starts there is no pointer.
pub fn show(
    ui: &mut Ui,
    stretches: impl Iterator<Item = Stretch>,
    at: f32,
    reading: &str,
    slid: f32,
) {
    let rect = widgets::row(ui, 48.0);
    controls::text(ui, reading);
    let (painter, bar) = (ui.painter(), rect.with_min_y(rect.bottom() - 24.0));
    let pointer = at * (1.0 - (1.0 - slid).powi(3));
    let x_of = |share: f32| bar.left() + bar.width() * share;
    let mut from = 0.0;
    for stretch in stretches {
        let across = x_of(from) + 0.75..=x_of(stretch.until) - 0.75;
        let cell = Rect::from_x_y_ranges(across, bar.y_range());
        let chosen = slid > 0.0 && (from..stretch.until).contains(&pointer);
        let (fill, ink) = if chosen {
            (stretch.ink, theme::PAPER)
        } else {
            (stretch.ink.gamma_multiply(0.1), stretch.ink)
        };
        painter.rect_filled(cell, 2.0, fill);
        let natural = sans(14.0, ink).set(ui, &stretch.label, f32::INFINITY);
        let size = (14.0 * (cell.width() - 2.0) / natural.size().x).floor();
        let style = sans(size.clamp(10.0, 14.0), ink);
        style.write_at(ui, stretch.label, cell.center(), Align2::CENTER_CENTER);
        from = stretch.until;
    }
    if slid <= 0.0 {
        return;
    }

    let tip = pos2(x_of(pointer), bar.top() + 1.0);
    let corners = vec![tip, tip + vec2(-6.0, -10.0), tip + vec2(6.0, -10.0)];
    painter.add(Shape::convex_polygon(corners, theme::INK, Stroke::NONE));
    let words = typed_bold(14.0, theme::INK).set(ui, reading, f32::INFINITY);
    let left = (tip.x - words.size().x / 2.0).min(rect.right() - words.size().x);
    let corner = pos2(left.max(rect.left()), rect.top() - 2.0);
    words.paint(painter, Align2::LEFT_TOP, corner);
}
