//! What the subject wears besides the cuff: a corrugated chest tube and two finger plates.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::exhibit::views::machine::modelling::finish::{
    CHROME, NICKEL, RUBBER, Substance, WEBBING,
};
use crate::exhibit::views::machine::modelling::{
    Finish, Model, Rotate, Shape, at, between, curve, spread,
};

const BRIGHT_PLATE: Finish = Finish::of(Substance::SatinMetal, 0xF0_F2F4);
const TUBE_RADIUS: f32 = 12.5;
const TUBE: [[f32; 3]; 4] = [
    [158.0, TUBE_RADIUS, 278.0],
    [250.0, TUBE_RADIUS, 310.0],
    [350.0, TUBE_RADIUS, 330.0],
    [410.0, TUBE_RADIUS, 292.0],
];

pub fn finger_place(finger: usize) -> Transform {
    [
        at(322.0, 0.0, 270.0).turned(-112.0),
        at(356.0, 0.0, 243.0).turned(-92.0),
    ][finger]
}

/// Where a lead ends, and a point that it comes from.
pub fn chest_inlet() -> [Vec3; 2] {
    [vec3(-20.0, 0.0, -7.0), vec3(-44.0, -3.0, -14.0)].map(|offset| Vec3::from(TUBE[0]) + offset)
}

pub fn finger_inlet(finger: usize) -> [Vec3; 2] {
    [vec3(0.0, 3.0, 24.0), vec3(0.0, 2.0, 44.0)].map(|point| finger_place(finger) * point)
}

pub fn build(model: &mut Model) {
    chest_tube(model);
    for finger in 0..2 {
        finger_plate(model, finger_place(finger));
    }
}

fn chest_tube(model: &mut Model) {
    let path = curve(&TUBE, 1.9);
    let girth = |index: usize| Vec2::splat(TUBE_RADIUS - [0.0, 1.2, 4.2, 1.2][index % 4]);
    model.add(Transform::IDENTITY, &Shape::sweep(&path, 14, girth), RUBBER);
    let cap = [
        [9.0, -2.0, 0.0],
        [TUBE_RADIUS, -2.0, 1.0],
        [TUBE_RADIUS, 11.0, 3.0],
        [4.5, 13.0, 0.0],
        [4.2, 23.0, 1.0],
        [0.0, 23.0, 0.0],
    ];
    let (cap, last) = (Shape::lathe(20, &cap), path.len() - 1);
    for (end, inner) in [(path[0], path[1]), (path[last], path[last - 1])] {
        model.add(between(end, 2.0 * end - inner), &cap, CHROME);
    }
    // The bead chain that goes round the subject's back.
    let chain = [
        [430.0, 11.0, 279.0],
        [440.0, 2.2, 274.0],
        [466.0, 2.2, 262.0],
        [452.0, 2.2, 312.0],
        [424.0, 2.2, 350.0],
        [380.0, 2.2, 366.0],
    ];
    let ball = [
        [0.0, -2.2, 0.0],
        [2.2, -2.2, 2.1],
        [2.2, 2.2, 2.1],
        [0.0, 2.2, 0.0],
    ];
    let bead = Shape::lathe(6, &ball);
    for point in curve(&chain, 5.2) {
        model.add(Transform::from_translation(point), &bead, CHROME);
    }
}

/// A curved plate for the pad of a finger, with a strap over it.
fn finger_plate(model: &mut Model, place: Transform) {
    let hoop = |radius: f32, from: f32, to: f32, z: f32| -> Vec<Vec3> {
        let point = |angle| (Vec2::from_angle(angle) * radius + Vec2::Y * 12.5).extend(z);
        spread(from, to, 20).map(point).collect()
    };
    let plate = Shape::sweep(&hoop(11.0, PI + 0.5, TAU - 0.5, 0.0), 20, |_| {
        vec2(20.0, 0.9)
    });
    model.add(place, &plate, BRIGHT_PLATE);
    let strap = Shape::sweep(&hoop(12.0, -1.2, PI + 1.2, 4.0), 12, |_| vec2(5.5, 0.9));
    model.add(place, &strap, WEBBING);
    let stud = Shape::drum(3.2, 1.6, 0.8);
    model.add(place * at(0.0, 25.2, 4.0), &stud, CHROME);
    let terminal = Shape::drum(2.8, 11.0, 1.0);
    model.add(place * at(0.0, 3.0, 16.0).pitched(90.0), &terminal, NICKEL);
}
