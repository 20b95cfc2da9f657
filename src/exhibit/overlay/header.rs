//! The exhibit's name, its two uses, the mute and the pause.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::widgets::{Button, Icon, Tone};
use super::{Layer, Screen, theme};
use crate::exhibit::examination::{Command, Mode, Navigation, Preferences, Venue};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Header));
}

fn show(
    screen: Screen,
    navigation: Res<Navigation>,
    preferences: Res<Preferences>,
    venue: Res<Venue>,
    mut commands: MessageWriter<Command>,
) {
    let (words, region) = (&screen.words, screen.layout.header);
    let mut ui = screen.ui("header", region);
    if preferences.reach_low {
        ui.painter()
            .rect_filled(region.shrink2(vec2(0.0, 4.0)), theme::RADIUS, theme::SHADE);
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let Preferences {
            muted,
            motion_paused,
            ..
        } = *preferences;
        let (key, icon) = if motion_paused {
            ("overlay.resume", Icon::Play)
        } else {
            ("overlay.pause", Icon::Pause)
        };
        if Button::new(words.get(key), Tone::Room).icon(icon).show(ui) {
            commands.write(Command::PauseMotion(!motion_paused));
        }
        let (key, icon) = if muted {
            ("overlay.unmute", Icon::Muted)
        } else {
            ("overlay.mute", Icon::Sound)
        };
        if Button::new(words.get(key), Tone::Room).icon(icon).show(ui) {
            commands.write(Command::Mute(!muted));
        }
        ui.add_space((region.width() - 400.0).clamp(0.0, 16.0));
        let tabs = [(Mode::Chair, "overlay.chair"), (Mode::Desk, "overlay.desk")];
        for (mode, key) in tabs.into_iter().filter(|_| venue.offers_chair) {
            if Button::new(words.get(key), Tone::Room)
                .selected(navigation.mode == mode)
                .show(ui)
                && navigation.mode != mode
            {
                commands.write(Command::Switch(mode));
            }
        }
        title(ui, &screen);
    });
}

/// The name over the warning, as large as the room left by the buttons allows.
fn title(ui: &Ui, screen: &Screen) {
    let room = ui.available_rect_before_wrap();
    let name = screen.words.get("overlay.title").to_uppercase();
    let size = (room.width() / (0.7 * name.chars().count() as f32))
        .floor()
        .clamp(8.0, 23.0);
    let format = TextFormat {
        font_id: theme::typed_bold(size),
        color: theme::PAPER,
        extra_letter_spacing: 0.08 * size,
        ..default()
    };
    let name = ui
        .painter()
        .layout_job(LayoutJob::single_section(name, format));
    let warning = super::widgets::one_line(
        ui,
        screen.words.get("overlay.game"),
        theme::sans(13.0),
        theme::DIM,
        room.width(),
    );
    let corner = room.left_center() + vec2(4.0, -(name.size().y + warning.size().y - 2.0) / 2.0);
    ui.painter()
        .galley(corner + vec2(0.0, name.size().y - 2.0), warning, theme::DIM);
    ui.painter().galley(corner, name, theme::PAPER);
}
