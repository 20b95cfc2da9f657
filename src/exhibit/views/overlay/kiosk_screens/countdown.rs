//! The countdown before a reset. Any touch ends it; the button is there to say so.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Layout, Shape, Stroke, Ui};

use crate::exhibit::examination::Command;
use crate::exhibit::examination::unattended::KioskVisits;
use crate::exhibit::views::overlay::widgets::{self, Dialog, Tone, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::kiosk::Phase;

const DIAL_RADIUS: f32 = 62.0;

pub fn show(screen: Screen, visits: Res<KioskVisits>) {
    let Phase::Countdown { seconds_left } = visits.phase else {
        return;
    };
    let words = &screen.words;
    let whole_seconds = screen.venue.settings().timeouts.countdown_seconds;
    let dialog = Dialog::new(&screen, "countdown", 480.0).closed_by(Command::Present);
    dialog.show(|ui| {
        ui.ctx().move_to_top(ui.layer_id());
        controls::announce(ui, words.get("kiosk.countdown.title"));
        // A narrow screen has the dial over the words.
        let layout = if ui.available_width() > 400.0 {
            Layout::left_to_right(Align::Min)
        } else {
            Layout::top_down(Align::Center)
        };
        ui.with_layout(layout, |ui| {
            dial(ui, seconds_left as f32, whole_seconds);
            ui.add_space(4.0);
            ui.vertical(|ui| {
                widgets::card_heading(ui, words.get("kiosk.countdown.title"));
                widgets::body(ui, words.get("kiosk.countdown.body"));
                ui.add_space(4.0);
                let stay = screen.button("kiosk.countdown.stay", Tone::Primary, Command::Present);
                widgets::buttons(ui, [stay]);
            });
        });
    });
}

/// A stopwatch's face, with a violet arc for the time that is left.
fn dial(ui: &mut Ui, seconds_left: f32, whole_seconds: u32) {
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(2.0 * DIAL_RADIUS + 4.0));
    let (painter, centre) = (ui.painter(), rect.center());
    let at = |turn: f32, inset: f32| {
        centre + egui::Vec2::angled((turn - 0.25) * TAU) * (DIAL_RADIUS - inset)
    };
    painter.circle(centre, DIAL_RADIUS, theme::PAPER, (2.5, theme::INK));
    for tick in 0..20 {
        let (turn, length) = (tick as f32 / 20.0, if tick % 5 == 0 { 10.0 } else { 6.0 });
        painter.line_segment([at(turn, 0.0), at(turn, length)], (1.5, theme::INK));
    }
    let share = seconds_left / whole_seconds as f32;
    let arc = (0..=64).map(|step| at(share * step as f32 / 64.0, 17.0));
    painter.add(Shape::line(arc.collect(), Stroke::new(6.0, theme::VIOLET)));
    typed_bold(36.0, theme::INK).write_at(ui, seconds_left.ceil(), centre, Align2::CENTER_CENTER);
}
