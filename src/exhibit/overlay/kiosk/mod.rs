//! What the kiosk adds to the overlay.

mod bar;
mod countdown;
mod cursor;
mod key;
mod keyboard;
mod keypad;
mod poster;
mod staff;
mod take_home;
mod touch;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Layer, Typing};
use crate::exhibit::kiosk::{Attract, Kiosk, Staff, Visits};
use crate::kiosk::Phase;

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<Kiosk>() {
        return;
    }
    let in_visit = |attract: Res<Attract>| !attract.is_running();
    // The countdown and the staff screen each have the screen to themselves.
    let is_undisturbed =
        |visits: Res<Visits>, staff: Res<Staff>| visits.phase == Phase::Visit && !staff.is_open();
    app.insert_resource(Typing::OnScreen { open: false })
        .configure_sets(
            EguiPrimaryContextPass,
            (Layer::Stage, Layer::Header, Layer::Cards).run_if(in_visit),
        )
        .add_plugins((touch::plugin, cursor::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            (
                bar::show
                    .after(Layer::Cards)
                    .before(Layer::Pages)
                    .run_if(in_visit),
                (
                    poster::show.run_if(not(in_visit)),
                    keyboard::close_when_done,
                    (keyboard::show, take_home::show).run_if(is_undisturbed),
                    countdown::show,
                    keypad::show,
                    staff::show,
                )
                    .chain()
                    .after(Layer::Pages)
                    .before(Layer::End),
            ),
        );
}
