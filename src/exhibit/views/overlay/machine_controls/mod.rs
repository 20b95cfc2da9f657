//! Working the P-7: turning its knobs, looking round it, and asking what each part is.

mod keys;
mod marks;
mod note;
mod pointer;

use bevy::prelude::*;
use bevy_egui::egui::{Context, Id, Key, PointerButton, Sense};

use super::presses::{self, Repeat};
use super::{Screen, controls};
use crate::exhibit::display::{Hotspot, Staging};
use crate::exhibit::examination::{Act, Command, KnobId, Mode};

pub use pointer::wheel_notches;

/// How far one press or one notch of the wheel turns a knob.
const NOTCH: f32 = 0.1;

/// The whole machine is one control.
fn id() -> Id {
    Id::new("machine control")
}

pub fn has_focus(context: &Context) -> bool {
    context.memory(|memory| memory.has_focus(id()))
}

pub fn show(screen: &Screen) {
    let (visitor, layout) = (&screen.visitor, &screen.layout);
    if layout.staging == Staging::Aside || visitor.mode == Mode::Examiner {
        return;
    }
    let ui = screen.ui("machine", layout.stage);
    let response = ui.interact(ui.max_rect(), id(), Sense::click_and_drag());
    let mut grip: pointer::Grip = ui.data(|data| data.get_temp(id())).unwrap_or_default();
    let pointed = grip.follow(screen, &response);
    ui.data_mut(|data| data.insert_temp(id(), grip));
    // A stray touch must not cut away from a performance.
    let is_playing = layout.staging == Staging::Pens
        || (visitor.mode == Mode::Desk && visitor.desk.act() == Act::Verdict);
    // Out of a seated visitor's reach it is not listed, and the button for the parts serves instead.
    let is_pressed = if layout.reach.contains_rect(layout.stage) {
        let label = screen.words.get("machine.stage");
        controls::pressed(&ui, &response, label, None, Repeat::Never)
    } else {
        presses::take(&response, (), Repeat::Never).is_pressed
    };
    let mut chosen = visitor.part;
    if is_pressed && !is_playing {
        chosen = if response.clicked_by(PointerButton::Primary) {
            pointed.filter(|_| pointed != chosen)
        } else {
            chosen.is_none().then_some(0)
        };
    }
    if response.has_focus() {
        chosen = keys::follow(screen, chosen);
        marks::keyboard_help(&ui, screen, spot(screen, chosen));
    }
    if ui.input(|input| input.key_pressed(Key::Escape)) || visitor.page.is_some() {
        chosen = None;
    }
    if chosen != visitor.part {
        screen.send(Command::Explain(chosen));
    }
    if let Some(spot) = spot(screen, pointed).filter(|_| pointed != chosen && !is_playing) {
        marks::tag(&ui, screen, spot);
    }
    if let Some((index, spot)) = chosen.zip(spot(screen, chosen)) {
        note::show(screen, index, spot);
    }
}

fn spot<'a>(screen: &'a Screen, index: Option<usize>) -> Option<&'a Hotspot> {
    screen.hotspots.get(index?)
}

fn turn(screen: &Screen, knob: KnobId, by: f32) {
    if by != 0.0 {
        screen.send(Command::Turn(knob, screen.visitor.knobs.get(knob) + by));
    }
}

/// By so much yaw, pitch and closeness.
fn look(screen: &Screen, by: Vec3) {
    if by != Vec3::ZERO {
        screen.send(Command::Look(by));
    }
}

/// The hotspot so many places on from another, round and round.
fn step(screen: &Screen, index: usize, onward: isize) -> usize {
    (index as isize + onward).rem_euclid(screen.hotspots.len().max(1) as isize) as usize
}

fn name(screen: &Screen, spot: &Hotspot) -> String {
    screen.words.get(&format!("{}.name", spot.key)).to_owned()
}

/// A knob's setting, as its skirt numbers it.
fn figure(screen: &Screen, knob: KnobId) -> f32 {
    (screen.visitor.knobs.get(knob) * 10.0).round()
}

fn setting(screen: &Screen, knob: KnobId) -> String {
    (screen.words).fill("machine.setting", &[("value", &figure(screen, knob))])
}
