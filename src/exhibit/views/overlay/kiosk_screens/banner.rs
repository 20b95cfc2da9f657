//! The attract loop's name and invitation. They wander, to spare the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};

use crate::exhibit::display::TARGET;
use crate::exhibit::examination::Command;
use crate::exhibit::examination::unattended::Attract;
use crate::exhibit::views::overlay::widgets::Tone;
use crate::exhibit::views::overlay::{Screen, header};

/// The width of each, where it has the room.
const NARROWEST: f32 = 190.0;
const WIDEST: f32 = 330.0;

pub fn show(screen: Screen, attract: Res<Attract>) {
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
