//! The index card that says what a part is, with buttons for all that a drag can do.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, UiBuilder, vec2};

use super::{NOTCH, figure, name, setting, step};
use crate::exhibit::display::{Hotspot, NOTE_HEIGHT, TARGET};
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::widgets::{self, Icon, Tone, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// How much closer one press brings the view.
const CLOSER: f32 = 0.25;

/// `index` is the part's place among the hotspots.
pub fn show(screen: &Screen, index: usize, spot: &Hotspot) {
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
