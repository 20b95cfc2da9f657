//! The aluminium deck and the sloping bridge behind it, with their engraving.

use bevy::prelude::*;

use super::hardware::{BLACK_FILL, engrave, round_from, screw};
use super::{dial, knob, pen_arm};
use crate::base::palette::Colour;
use crate::base::trace::PENS;
use crate::content::strings::Strings;
use crate::exhibit::examination::KnobId;
use crate::exhibit::views::machine::modelling::finish::{
    ALUMINIUM, CHROME, NICKEL, PAINT, Substance, WRINKLE,
};
use crate::exhibit::views::machine::modelling::{
    Contour, Finish, Model, Print, Rotate, Shape, at, between,
};
use crate::print::{Area, Canvas};

pub const HEIGHT: f32 = 96.0;
const SIZE: [f32; 2] = [544.0, 294.0];
/// The part of the deck that the bridge does not cover, and the z of its middle.
const OPEN_DECK: [f32; 2] = [SIZE[0] - 4.0, 200.0];
const OPEN_DECK_Z: f32 = (SIZE[1] - 4.0 - OPEN_DECK[1]) / 2.0;
const BRIDGE: [f32; 2] = [524.0, 104.0];
const BRIDGE_DEGREES: f32 = 33.0;

/// The paint in a letter engraved on black.
const WHITE_FILL: Colour = Colour::hex(0xF4_EEDC);

/// The middle of the bridge's face. Its y points out of it, and its z down the slope.
pub fn bridge() -> Transform {
    at(0.0, HEIGHT + 38.0, -92.0).pitched(BRIDGE_DEGREES)
}

pub fn print(model: &mut Model, strings: &Strings) -> [Print; 2] {
    [
        model.prints.add(OPEN_DECK, 3.7, |canvas| {
            let from_middle = tiny_skia::Transform::from_translate(0.0, -OPEN_DECK_Z);
            canvas.within(from_middle, |canvas| engrave_deck(canvas, strings));
        }),
        model
            .prints
            .add(BRIDGE, 3.8, |canvas| engrave_bridge(canvas, strings)),
    ]
}

fn engrave_deck(canvas: &mut Canvas, strings: &Strings) {
    for (id, key, aside) in [
        (KnobId::Volume, "machine.deck.volume", vec2(0.0, 34.0)),
        (KnobId::Lamp, "machine.deck.lamp", vec2(0.0, 34.0)),
        (KnobId::Wind, "machine.deck.wind", vec2(-42.0, 5.0)),
    ] {
        let spot = knob::place(id).translation.xz() + aside;
        let (word, width) = (strings.get(key), 46.0 - aside.x.abs() / 3.0);
        engrave(canvas, word, spot.into(), [9.0, width], BLACK_FILL);
    }
    for pen in 0..PENS {
        let pivot = pen_arm::pivot(pen).xz().into();
        for tick in -4..=4_i8 {
            let reach = if tick % 4 == 0 { 60.0 } else { 56.0 };
            let ends =
                [52.0, reach].map(|radius| round_from(pivot, radius, 3.6 * f32::from(tick) - 90.0));
            canvas.line(&ends, 0.7, BLACK_FILL);
        }
    }
    for (key, at, size) in [
        ("machine.deck.subject", [190.0, 96.0], [7.0, 60.0]),
        ("machine.deck.ink", [pen_arm::WELL_X, 123.0], [8.0, 34.0]),
        ("machine.deck.pens", [56.0, 123.0], [8.0, 86.0]),
        ("machine.deck.drive", [-130.0, 141.5], [7.0, 220.0]),
        ("machine.deck.caution", [70.0, 140.5], [7.0, 140.0]),
    ] {
        engrave(canvas, strings.get(key), at, size, BLACK_FILL);
    }
    canvas.frame(Area::new(-12.0, -22.0, 156.0, 150.0), 5.0, 0.8, BLACK_FILL);
}

fn engrave_bridge(canvas: &mut Canvas, strings: &Strings) {
    for (pen, key) in dial::LABEL_KEYS.into_iter().enumerate() {
        let x = dial::across(pen) + knob::BESIDE_DIAL;
        let [name, gain] = [key, "machine.deck.gain"].map(|key| strings.get(key));
        engrave(canvas, name, [x, -29.0], [11.0, 60.0], WHITE_FILL);
        let tint = Colour::hex([0xD8_D2C0, 0xD8_4434, 0x94_6CE0][pen]);
        canvas.block(Area::new(x - 22.0, -24.0, 44.0, 2.2), 1.0, tint);
        engrave(canvas, gain, [x, 45.5], [8.0, 50.0], WHITE_FILL);
    }
}

pub fn build(model: &mut Model, [deck_print, bridge_print]: [Print; 2]) {
    switch(model, at(255.0, HEIGHT, 84.0).with_scale(Vec3::splat(0.85)));
    pilot_lamp(model, at(254.0, HEIGHT, 46.0));
    for [x, z] in [
        [-261.0, 138.0],
        [-8.0, 138.0],
        [150.0, 138.0],
        [-8.0, -33.0],
        [150.0, -33.0],
    ] {
        screw(model, at(x, HEIGHT, z), 3.4);
    }
    for x in [-255.0, -86.0, 86.0, 255.0] {
        for z in [-44.0, 44.0] {
            screw(model, bridge() * at(x, 0.0, z), 2.6);
        }
    }

    let [width, depth] = BRIDGE;
    let face = Shape::rectangle(BRIDGE, 4.0).printed(bridge_print);
    model.panel(bridge(), &face, WRINKLE, 1.3);
    let trim = [
        [2.6, -2.0, 0.0],
        [2.6, 1.6, 1.3],
        [-0.4, 1.6, 1.3],
        [-0.4, 0.0, 0.0],
    ];
    let trim = Shape::moulding(&Contour::rectangle(width, depth, 4.0), &trim);
    model.add(bridge(), &trim, CHROME);
    // The housing is a wedge, extruded along x: its outline is (z, height above the deck).
    let wedge = Contour::closed(&[
        [-42.0, -2.0, 0.0],
        [-42.0, 5.2, 3.0],
        [-141.0, 69.5, 5.0],
        [-150.0, 66.0, 4.0],
        [-150.0, -2.0, 0.0],
    ]);
    for side in [-1.0, 1.0] {
        let axes = Mat3::from_cols(Vec3::Z, Vec3::X, Vec3::Y);
        let half = at(0.0, HEIGHT, 0.0)
            .with_rotation(Quat::from_mat3(&axes))
            .with_scale(vec3(1.0, side, 1.0));
        let housing = Shape::extrusion(&wedge, width / 2.0 + 8.0, 3.0);
        model.add(half, &housing, PAINT);
    }

    let top = Shape::rectangle(OPEN_DECK, 12.0).printed(deck_print);
    model.panel(at(0.0, HEIGHT, OPEN_DECK_Z), &top, ALUMINIUM, 1.3);
    let [width, depth] = SIZE;
    let edge = [[0.0, -9.0, 0.0], [0.0, 0.0, 2.0], [-2.2, 0.0, 0.0]];
    let edge = Shape::moulding(&Contour::rectangle(width, depth, 14.0), &edge);
    model.add(at(0.0, HEIGHT, 0.0), &edge, NICKEL);
}

fn switch(model: &mut Model, place: Transform) {
    model.add(place, &Shape::drum(9.0, 1.0, 0.4), NICKEL);
    let nut = Shape::extrusion(&Contour::circle(7.0, 6), 4.0, 0.8);
    model.add(place, &nut, CHROME);
    let bat = [
        [3.8, 0.0, 0.0],
        [3.8, 4.0, 1.0],
        [1.5, 4.5, 0.0],
        [3.0, 22.0, 2.6],
        [0.0, 22.5, 0.0],
    ];
    let thrown = place * between(Vec3::Y * 2.0, vec3(0.0, 20.0, -7.0));
    model.add(thrown, &Shape::lathe(12, &bat), CHROME);
}

fn pilot_lamp(model: &mut Model, place: Transform) {
    let jewel = [[6.4, 4.0, 0.0], [6.0, 11.0, 5.6], [0.0, 11.2, 0.0]];
    let amber = Finish::of(Substance::Jewel, 0xE8_4410);
    model.add(place, &Shape::lathe(16, &jewel), amber);
    model.add(place, &Shape::drum(8.6, 5.0, 1.8), CHROME);
}
