//! What the kiosk adds to the overlay.

mod banner;
mod bar;
mod button_box;
mod countdown;

mod key;
mod keyboard;
mod keypad;
mod staff;
mod take_home;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::exhibit::examination::unattended::{Attract, KioskVisits, StaffDoor};
use crate::kiosk::Phase;

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<KioskVisits>() {
        return;
    }
    let in_visit = |attract: Res<Attract>| !attract.is_running();
    // The countdown and the staff screen each have the screen to themselves.
    let is_undisturbed = |visits: Res<KioskVisits>, staff: Res<StaffDoor>| {
        visits.phase == Phase::Visit && !staff.is_open()
    };
    app.add_systems(
        EguiPrimaryContextPass,
        (
            button_box::step.after(Layer::Begin).before(Layer::Cards),
            (bar::show.run_if(in_visit))
                .after(Layer::Cards)
                .before(Layer::Pages),
            (
                banner::show.run_if(not(in_visit)),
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
