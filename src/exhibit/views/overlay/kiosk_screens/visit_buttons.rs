//! The kiosk's own buttons, which begin a visit and end it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};

use super::key::cells;
use crate::chair::Action;
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::Command;
use crate::exhibit::examination::unattended::Attract;
use crate::exhibit::views::overlay::widgets::{Icon, Tone};
use crate::exhibit::views::overlay::{Screen, header};

/// The width of each half of the banner, where it has the room.
const NARROWEST: f32 = 190.0;
const WIDEST: f32 = 330.0;

/// The attract loop's name and invitation. They wander, to spare the screen.
pub fn banner(screen: Screen, attract: Res<Attract>) {
    let band = screen.layout.header;
    let is_paused = screen.visitor.preferences.motion_paused;
    let ui = screen.ui("banner", band);
    let (name, invitation) = (band.shrink2(vec2(3.0, 0.0))).split_left_right_at_fraction(0.5);
    let wander = attract.wander(!is_paused);
    let adrift = |room: Rect, by: f32| {
        let width = (0.85 * room.width()).clamp(NARROWEST.min(room.width()), WIDEST);
        let middle = room.center() + vec2((room.width() - width) / 2.0 * by, 0.0);
        Rect::from_center_size(middle, vec2(width, room.height()))
    };
    let largest = (0.5 * name.height()).round();
    header::title(&ui, &screen, adrift(name, wander.x), largest);
    // Any touch begins a visit. The button says so, and a screen reader presses it by name.
    let begin = screen.button("kiosk.begin", Tone::Primary, Command::Present);
    let inset = ((band.height() - TARGET) / 2.0).clamp(0.0, 4.0);
    begin.show_at(&ui, adrift(invitation, wander.y).shrink2(vec2(0.0, inset)));
    if attract.darkness() > 0.0 && !is_paused {
        let dark = Color32::BLACK.gamma_multiply(attract.darkness());
        ui.painter().rect_filled(screen.layout.screen, 0.0, dark);
    }
}

/// The low-controls switch and Start over, at the foot of the screen where anyone can reach them.
/// Like the header's switches they are bare words, and leave the cards to the visit.
pub fn bar(screen: Screen) {
    let Some(bar) = screen.layout.kiosk_bar else {
        return;
    };
    let ui = screen.ui("kiosk bar", bar);
    let button = |key, icon, command| screen.button(key, Tone::Room, command).led_by(icon);
    let switch = if screen.visitor.preferences.reach_low {
        button("kiosk.raise", Icon::Up, Command::ReachLow(false))
    } else {
        button("kiosk.lower", Icon::Down, Command::ReachLow(true))
    };
    let start_over = match screen.visitor.chair.would_ask(&Action::StartOver) {
        Some(_) => Action::StartOver.into(),
        None => Command::Reset,
    };
    let start_over = button("kiosk.start_over", Icon::Again, start_over);
    let [left, right] = cells(bar, [switch.measure(&ui), start_over.measure(&ui)]);
    switch.named("reach").show_at(&ui, left);
    start_over.show_at(&ui, right);
}
