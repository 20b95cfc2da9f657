//! The six fluted knobs, each on its numbered skirt.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::hardware::{BLACK_FILL, round_from};
use super::{deck, dial};
use crate::exhibit::examination::{FrameStep, KnobId, Visitor};
use crate::exhibit::views::machine::modelling::finish::{BAKELITE, IVORY, Substance};
use crate::exhibit::views::machine::modelling::{Finish, Model, Rotate, Shape, Solid, at};
use crate::print::{Canvas, Face, Lettering};

/// How far each gain knob is to the right of its dial.
pub const BESIDE_DIAL: f32 = 80.0;
/// From one stop to the other.
pub const SWEEP_DEGREES: f32 = 280.0;
pub const SKIRT_RADIUS: f32 = 25.0;
const HEIGHT: f32 = 14.0;
const SKIRT: Finish = Finish::of(Substance::Bakelite, 0xB4_B8B8);
const FLUTES: usize = 10;

pub fn plugin(app: &mut App) {
    for id in KnobId::ALL {
        app.world_mut().spawn((Knob(id), place(id)));
    }
    app.add_systems(Update, turn.in_set(FrameStep::Show));
}

#[derive(Component)]
pub struct Knob(pub KnobId);

pub fn turn(mut bodies: Query<(&Knob, &mut Transform)>, visitor: Res<Visitor>) {
    for (&Knob(id), mut transform) in &mut bodies {
        transform.set_if_neq(place(id).turned((0.5 - visitor.knob_setting(id)) * SWEEP_DEGREES));
    }
}

pub fn place(id: KnobId) -> Transform {
    match id {
        KnobId::BlackGain | KnobId::RedGain | KnobId::VioletGain => {
            deck::bridge() * at(dial::across(id as usize) + BESIDE_DIAL, 0.0, 9.0)
        }
        KnobId::Volume => at(180.0, deck::HEIGHT, -14.0),
        KnobId::Lamp => at(241.0, deck::HEIGHT, -14.0),
        KnobId::Wind => at(210.0, deck::HEIGHT, 60.0),
    }
}

pub fn key(id: KnobId) -> &'static str {
    match id {
        KnobId::BlackGain => "machine.black_gain",
        KnobId::RedGain => "machine.red_gain",
        KnobId::VioletGain => "machine.violet_gain",
        KnobId::Volume => "machine.volume",
        KnobId::Lamp => "machine.lamp",
        KnobId::Wind => "machine.wind",
    }
}

pub fn body() -> Solid {
    const SIDES: usize = FLUTES * 6;
    // Each ring: its radius, its height, and how deep the flutes are cut there.
    let rings = [
        [15.5, 1.5, 0.0],
        [15.5, 3.2, 0.0],
        [14.6, 4.2, 0.0],
        [13.2, 5.0, 1.2],
        [12.8, 7.0, 1.9],
        [12.4, 11.8, 1.8],
        [11.6, 13.4, 1.5],
        [9.2, HEIGHT, 0.2],
        [5.0, HEIGHT + 0.6, 0.0],
        [0.1, HEIGHT + 0.8, 0.0],
    ];
    let points = rings.iter().flat_map(|&[radius, height, cut]| {
        (0..=SIDES).map(move |side| {
            let angle = TAU * side as f32 / SIDES as f32;
            let flute = (angle * FLUTES as f32 / 2.0).cos().abs();
            let flat = Vec2::from_angle(angle) * (radius - cut * flute);
            vec3(flat.x, height, flat.y)
        })
    });
    let mut body = Solid::default();
    let fluted = Shape::sheet(points.collect(), SIDES + 1);
    body.add(Transform::IDENTITY, &fluted, BAKELITE);
    let pointer = [
        [HEIGHT + 0.5, 1.0],
        [HEIGHT + 0.3, -6.0],
        [HEIGHT - 0.5, -11.0],
        [10.5, -12.2],
        [5.0, -13.0],
        [3.4, -15.4],
    ];
    let pointer = pointer.map(|[y, z]| vec3(0.0, y, z));
    let pointer = Shape::sweep(&pointer, 8, |_| vec2(1.6, 1.0));
    body.add(Transform::IDENTITY, &pointer, IVORY);
    body.occlude(|point| 0.55 + 0.45 * point.y / HEIGHT);
    body
}

pub fn build(model: &mut Model) {
    let print = model.prints.add([2.0 * SKIRT_RADIUS; 2], 6.0, number_skirt);
    let rings = [
        [SKIRT_RADIUS - 0.8, 1.2, 0.0],
        [21.0, 1.5, 0.0],
        [18.0, 1.75, 0.0],
        [14.0, 2.0, 0.0],
    ];
    let skirt = Shape::lathe(44, &rings).printed(print);
    let edge = [
        [SKIRT_RADIUS + 1.2, 0.0, 0.0],
        [SKIRT_RADIUS + 1.0, 2.0, 1.0],
        [SKIRT_RADIUS - 1.0, 1.3, 0.0],
    ];
    for id in KnobId::ALL {
        model.add(place(id), &skirt, SKIRT);
        model.add(place(id), &Shape::lathe(44, &edge), BAKELITE);
        model.cast(place(id), &Shape::drum(12.0, HEIGHT, 2.0));
    }
}

fn number_skirt(canvas: &mut Canvas) {
    let figures = Lettering::new(Face::Sans, 7.0, BLACK_FILL).centred().bold();
    for mark in 0..=10_u8 {
        let degrees = (f32::from(mark) / 10.0 - 0.5) * SWEEP_DEGREES;
        if mark % 2 == 0 {
            let [x, y] = round_from([0.0; 2], 19.8, degrees);
            canvas.text(&mark.to_string(), [x, y + 2.3], figures);
        } else {
            let ends = [17.5, 22.0].map(|radius| round_from([0.0; 2], radius, degrees));
            canvas.line(&ends, 0.9, BLACK_FILL);
        }
    }
}
