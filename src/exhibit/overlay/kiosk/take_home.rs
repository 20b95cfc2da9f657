//! The card with the QR code.

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Color32, Mesh, Rect, Sense, Ui, vec2};

use crate::exhibit::examination::{Command, Desk};
use crate::exhibit::kiosk::{Code, TakeHome};
use crate::exhibit::overlay::widgets::{self, Button, Tone};
use crate::exhibit::overlay::{Screen, theme};

/// The blank margin that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

pub fn show(
    screen: Screen,
    take_home: Res<TakeHome>,
    desk: Res<Desk>,
    mut commands: MessageWriter<Command>,
) {
    let Some(examination) = desk.finished().filter(|_| *take_home != TakeHome::Closed) else {
        return;
    };
    let (words, mut done) = (&screen.words, false);
    let reach = screen.layout.reach;
    let side = (reach.height() - 44.0)
        .min(reach.width() * 0.48)
        .clamp(60.0, 300.0);
    let dismissed = widgets::dialog(&screen, "take home", side + 310.0, |ui| {
        ui.horizontal_top(|ui| {
            let mut text = "kiosk.take_home.too_long";
            if let TakeHome::Showing(code) = &*take_home {
                text = "kiosk.take_home.body";
                print(ui, code, side);
                ui.add_space(12.0);
            }
            ui.vertical(|ui| {
                widgets::card_heading(ui, words.get("overlay.take_home"));
                widgets::label(
                    ui,
                    examination.claim.shown(),
                    theme::typed(18.0),
                    theme::VIOLET,
                );
                widgets::body(ui, words.get(text));
                ui.add_space((side - ui.min_rect().height() - 52.0).max(0.0));
                done = Button::new(words.get("kiosk.take_home.close"), Tone::Primary)
                    .width(ui.available_width())
                    .show(ui);
            });
        });
    });
    if done || dismissed {
        commands.write(Command::Show(None));
    }
}

/// Black on white, each module a whole number of pixels, and no smoothing.
fn print(ui: &mut Ui, code: &Code, side: f32) {
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
    let pixels_per_point = ui.pixels_per_point();
    let module = (side * pixels_per_point / (code.side + 2 * QUIET_ZONE) as f32)
        .floor()
        .max(1.0)
        / pixels_per_point;
    let corner = (rect.center() - egui::Vec2::splat(module * code.side as f32 / 2.0))
        .round_to_pixels(pixels_per_point);
    let mut mesh = Mesh::default();
    for (index, _) in code.dark.iter().enumerate().filter(|(_, dark)| **dark) {
        let place = vec2((index % code.side) as f32, (index / code.side) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(corner + place * module, egui::Vec2::splat(module)),
            Color32::BLACK,
        );
    }
    ui.painter()
        .rect_filled(rect, theme::RADIUS, Color32::WHITE);
    ui.painter().add(mesh);
}
