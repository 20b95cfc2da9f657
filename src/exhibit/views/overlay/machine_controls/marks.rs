//! What is drawn over the machine to show what a hand is on, and to say what that is.

use bevy::math::Vec3;
use bevy_egui::egui::{
    Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::{NOTCH, figure, name, setting, step};
use crate::exhibit::display::{Hotspot, NOTE_HEIGHT, TARGET};
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::widgets::{self, Icon, Tone, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

const PADDING: Vec2 = vec2(8.0, 4.0);
/// How much closer one press brings the view.
const CLOSER: f32 = 0.25;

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

/// The index card that says what a part is, with buttons for all that a drag can do.
/// `index` is the part's place among the hotspots.
pub fn note(screen: &Screen, index: usize, spot: &Hotspot) {
    let room = screen.card_room();
    let room = room.with_max_y(room.bottom().min(room.top() + NOTE_HEIGHT));
    let mut ui = widgets::card(screen, "part", room);
    let (upper, foot) = (ui.max_rect()).split_top_bottom_at_y(ui.max_rect().bottom() - TARGET);
    let (name, line_key) = (name(screen, spot), format!("{}.line", spot.key));
    let line = screen.words.get(&line_key);
    controls::announce(&ui, &format!("{name}. {line}"));
    ui.scope_builder(UiBuilder::new().max_rect(upper), |ui| {
        widgets::scroll(ui, spot.key, |ui| {
            widgets::card_heading(ui, &name);
            widgets::body(ui, line);
        });
    });

    let cell = |left: f32| Rect::from_min_size([left, foot.top()].into(), vec2(TARGET, TARGET));
    let stepper = |left, tone, icon, (key, command): (&str, Command)| {
        let button = screen.button(key, tone, command).icon(icon);
        button.repeating().show_at(&ui, cell(left));
    };
    let between = cell(foot.left() + TARGET - 6.0).center();
    let (less, more) = if let Some(knob) = spot.knob {
        let style = typed_bold(20.0, theme::INK);
        style.write_at(&ui, figure(screen, knob), between, Align2::CENTER_CENTER);
        controls::announce(&ui, &setting(screen, knob));
        let turn = |by| Command::Turn(knob, screen.visitor.knobs.get(knob) + by);
        (
            ("machine.less", turn(-NOTCH)),
            ("machine.more", turn(NOTCH)),
        )
    } else {
        Icon::Lens.paint(ui.painter(), between, theme::PENCIL);
        let look = |key, by| (key, Command::Look(Vec3::Z * by));
        (
            look("machine.further", -CLOSER),
            look("machine.closer", CLOSER),
        )
    };
    stepper(foot.left(), Tone::Plain, Icon::Minus, less);
    stepper(foot.left() + TARGET + 32.0, Tone::Plain, Icon::Plus, more);
    let go = |key, onward| (key, Command::Explain(Some(step(screen, index, onward))));
    let (back, next) = (go("machine.previous", -1), go("machine.next", 1));
    let close = ("overlay.close", Command::Explain(None));
    stepper(foot.right() - 3.0 * TARGET, Tone::Quiet, Icon::Back, back);
    stepper(foot.right() - 2.0 * TARGET, Tone::Quiet, Icon::Go, next);
    stepper(foot.right() - TARGET, Tone::Quiet, Icon::Close, close);
}
