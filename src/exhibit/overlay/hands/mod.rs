//! Hands on the P-7: turning its knobs, looking round it, and asking what each part is.

mod keys;
mod marks;
mod note;
mod pointer;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, PointerButton, Sense};

use super::{Layer, Screen, controls};
use crate::exhibit::examination::{Command, KnobId, Knobs, Navigation};
use crate::exhibit::stage::{Hotspot, Stage};

/// How far one press or one notch of the wheel turns a knob.
const NOTCH: f32 = 0.1;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, handle.in_set(Layer::Stage));
}

/// What a visitor is doing with the machine.
#[derive(Default)]
struct Hands {
    visit: u32,
    /// The index of the hotspot whose note is open.
    chosen: Option<usize>,
    grip: pointer::Grip,
}

/// What this frame's input asks of the machine.
struct Asks<'a> {
    knobs: &'a Knobs,
    commands: Vec<Command>,
}

impl Asks<'_> {
    fn turn(&mut self, knob: KnobId, by: f32) {
        if by != 0.0 {
            self.commands
                .push(Command::Turn(knob, self.knobs.get(knob) + by));
        }
    }

    /// By so much yaw, pitch and closeness.
    fn look(&mut self, by: Vec3) {
        if by != Vec3::ZERO {
            self.commands.push(Command::Look(by));
        }
    }
}

fn handle(
    screen: Screen,
    stage: Res<Stage>,
    knobs: Res<Knobs>,
    navigation: Res<Navigation>,
    mut hands: Local<Hands>,
    mut commands: MessageWriter<Command>,
) {
    if hands.visit != navigation.visit {
        *hands = Hands {
            visit: navigation.visit,
            ..default()
        };
    }
    let Hands { chosen, grip, .. } = &mut *hands;
    let mut asks = Asks {
        knobs: &knobs,
        commands: Vec::new(),
    };
    let spots = &stage.hotspots[..];
    let ui = screen.ui("hands", screen.layout.stage);
    let response = ui.interact(
        ui.max_rect(),
        ui.id().with("stage"),
        Sense::click_and_drag(),
    );

    let pointed = grip.follow(&response, spots, &mut asks);
    let pressed = controls::pressed(&ui, &response, screen.words.get("machine.stage"), None);
    if response.clicked_by(PointerButton::Primary) {
        *chosen = pointed.filter(|_| pointed != *chosen);
    } else if pressed {
        *chosen = chosen.is_none().then_some(0);
    }
    if response.has_focus() {
        keys::follow(&response, spots, chosen, &mut asks);
        marks::keyboard_help(&ui, &screen, chosen.and_then(|index| spots.get(index)));
    }
    if ui.input(|input| input.key_pressed(Key::Escape)) || navigation.page.is_some() {
        *chosen = None;
    }

    if let Some(spot) = pointed
        .filter(|_| pointed != *chosen)
        .and_then(|index| spots.get(index))
    {
        marks::tag(&ui, &screen, spot, &knobs);
    }
    if let Some(index) = chosen.filter(|&index| index < spots.len()) {
        marks::outline(&ui, &spots[index]);
        let answer = note::show(&screen, &response, &spots[index], &mut asks);
        *chosen = answer.map(|onward| step(index, onward, spots));
    }
    commands.write_batch(asks.commands);
}

/// The hotspot so many places on from another, round and round.
fn step(index: usize, onward: isize, spots: &[Hotspot]) -> usize {
    (index as isize + onward).rem_euclid(spots.len().max(1) as isize) as usize
}

fn centre(spot: &Hotspot) -> Vec2 {
    bounds(spot).center()
}

fn bounds(spot: &Hotspot) -> Rect {
    (spot.outline.iter()).fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point))
}

fn name(screen: &Screen, spot: &Hotspot) -> String {
    screen.words.get(&format!("{}.name", spot.key)).to_owned()
}

/// A knob's setting, as its skirt numbers it.
fn setting(screen: &Screen, knobs: &Knobs, knob: KnobId) -> String {
    screen.words.fill(
        "machine.setting",
        &[("value", &(knobs.get(knob) * 10.0).round())],
    )
}
