//! What is drawn over the machine to show what a hand is on.

use bevy_egui::egui::{Align2, Color32, Pos2, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{name, setting};
use crate::exhibit::display::Hotspot;
use crate::exhibit::views::overlay::widgets::{self, sans};
use crate::exhibit::views::overlay::{Screen, controls, theme};

const PADDING: Vec2 = vec2(8.0, 4.0);

/// Light over dark, so that it shows on paper and on bakelite alike.
fn outline(ui: &Ui, spot: &Hotspot) {
    let painter = ui.painter().with_clip_rect(ui.max_rect());
    let corners = spot.outline.iter().map(|point| pos2(point.x, point.y));
    for stroke in [(4.0, Color32::from_black_alpha(150)), (2.0, theme::LILAC)] {
        painter.add(Shape::closed_line(
            corners.clone().collect(),
            Stroke::from(stroke),
        ));
    }
}

/// Names the part under the pointer. A knob also gets its outline and its setting.
pub fn tag(ui: &Ui, screen: &Screen, spot: &Hotspot) {
    let mut text = name(screen, spot);
    if let Some(knob) = spot.knob {
        outline(ui, spot);
        text = format!("{text} · {}", setting(screen, knob));
    }
    let bounds = spot.bounds();
    let above = pos2(bounds.center().x, bounds.min.y - 6.0);
    tooltip(ui, &text, Align2::CENTER_BOTTOM, above);
}

/// The focus ring, and the keys that work now.
pub fn keyboard_help(ui: &Ui, screen: &Screen, chosen: Option<&Hotspot>) {
    let (ring, stroke) = (ui.max_rect().shrink(6.0), (2.0, theme::LILAC));
    (ui.painter()).rect_stroke(ring, theme::RADIUS, stroke, StrokeKind::Inside);
    let text = screen.words.get(match chosen.map(|spot| spot.knob) {
        None if screen.venue.kiosk => "machine.keys.stepping",
        None => "machine.keys.looking",
        Some(None) => "machine.keys.part",
        Some(Some(_)) => "machine.keys.knob",
    });
    controls::announce(ui, text);
    tooltip(ui, text, Align2::RIGHT_BOTTOM, ring.shrink(6.0).max);
}

fn tooltip(ui: &Ui, text: &str, anchor: Align2, at: Pos2) {
    let (stage, painter) = (ui.max_rect().shrink(4.0), ui.painter());
    let width = stage.width() - 4.0 * PADDING.x;
    let words = sans(theme::SMALL_SIZE, theme::INK).set(ui, text, width);
    let wanted = anchor.anchor_size(at, words.size() + 2.0 * PADDING);
    let corner = wanted.min.min(stage.max - wanted.size()).max(stage.min);
    let place = wanted.translate(corner - wanted.min);
    painter.add(widgets::stock(ui, place, theme::MANILA));
    words.paint(painter, Align2::LEFT_TOP, corner + PADDING);
}
