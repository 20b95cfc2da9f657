//! What the kiosk adds to the overlay.

mod button_box;
mod countdown;
mod key;
mod keyboard;
mod keypad;
mod staff;
mod take_home;
mod visit_buttons;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::exhibit::examination::unattended::{Attract, KioskVisits, StaffDoor};
use crate::kiosk::Phase;

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<KioskVisits>() {
        return;
    }
    let is_attracting = |attract: Res<Attract>| attract.is_running();
    // The countdown and the staff screen each have the screen to themselves.
    let is_undisturbed = |visits: Res<KioskVisits>, staff: Res<StaffDoor>| {
        visits.phase == Phase::Visit && !staff.is_open()
    };
    app.add_systems(
        EguiPrimaryContextPass,
        (
            button_box::step.after(Layer::Begin).before(Layer::Cards),
            visit_buttons::bar.after(Layer::Cards).before(Layer::Pages),
            (
                visit_buttons::banner.run_if(is_attracting),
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
