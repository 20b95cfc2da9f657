//! The blood-pressure cuff, rolled up and buckled, and the bulb that pumps it.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::hardware::rod;
use crate::exhibit::views::machine::modelling::finish::{
    CHROME, HOLLOW, LEATHER, NICKEL, RED_RUBBER, Substance, WEBBING,
};
use crate::exhibit::views::machine::modelling::{
    Contour, Finish, Model, Rotate, Shape, at, between, curve, spread,
};

const CANVAS: Finish = Finish::of(Substance::Cloth, 0x50_5E70);
const WIDTH: f32 = 116.0;
pub const SIZE: [f32; 3] = [112.0, 76.0, WIDTH];
/// The band winds out through these angles, in radians from the left and over the top.
const INNER_END: f32 = LOOSE_END - 2.3 * TAU;
const LOOSE_END: f32 = 0.35;
const BUCKLE: f32 = 1.3;
/// How far each strap is from the middle.
const STRAP_Z: f32 = 27.0;

pub fn place() -> Transform {
    at(412.0, 0.0, 72.0).turned(-4.0)
}

/// Where the hose ends, and a point that it comes from.
pub fn inlet() -> [Vec3; 2] {
    [
        vec3(-12.0, 7.0, WIDTH / 2.0 + 16.0),
        vec3(-14.0, 4.0, WIDTH / 2.0 + 56.0),
    ]
    .map(|point| place() * point)
}

pub fn build(model: &mut Model) {
    for z in [-STRAP_Z, STRAP_Z] {
        strap(model, z);
    }
    band(model);
    let [inlet, before] = inlet();
    let nozzle = Shape::drum(5.0, 22.0, 1.2);
    model.add(between(inlet, 2.0 * inlet - before), &nozzle, CHROME);
    bulb(model);
}

/// A point `out` from the middle of the band, which has slumped under its own weight.
fn on_roll(angle: f32, z: f32, out: f32) -> Vec3 {
    let radius = 29.0 + 23.0 * (angle - INNER_END) / (LOOSE_END - INNER_END) + out;
    let round = Vec2::from_angle(angle) * radius;
    vec3(-round.x * 1.08, 38.5 + round.y * 0.76, z)
}

/// The padding swells between the straps, and puckers beside them.
fn padding(angle: f32, z: f32) -> f32 {
    let free = 1.0 - (-((z.abs() - STRAP_Z) / 13.0).powi(2)).exp();
    let hem = ((WIDTH / 2.0 - z.abs()) / 10.0).min(1.0).sqrt();
    let creases = (angle * 11.0 + 2.4 * (z * 0.06 + angle * 3.0).sin()).sin();
    0.8 + free * hem * (3.6 + 0.9 * creases)
}

fn band(model: &mut Model) {
    let (edge, last_turn) = (WIDTH / 2.0, LOOSE_END - 1.06 * TAU);
    let outside = spread(last_turn, LOOSE_END, 96).flat_map(|angle| {
        spread(edge, -edge, 24).map(move |z| on_roll(angle, z, padding(angle, z)))
    });
    model.add_soft(place(), &Shape::sheet(outside.collect(), 25), CANVAS);
    // Of the rest, only what lies just inside each end can be seen.
    for (until, side) in [(last_turn, 1.0), (LOOSE_END, -1.0)] {
        let hidden = spread(INNER_END, until, 60).flat_map(|angle| {
            spread(side * edge, -side * edge, 5).map(move |z| on_roll(angle, z, side * 0.8))
        });
        model.add_soft(place(), &Shape::sheet(hidden.collect(), 6), CANVAS);
    }
    let hem = |z: f32| {
        spread(INNER_END, LOOSE_END - 0.1, 110)
            .map(move |angle| on_roll(angle, z + 1.2 * (angle * 1.7).sin(), 0.0))
    };
    let across = spread(4.0 - edge, edge - 4.0, 20)
        .map(|z| on_roll(LOOSE_END, z, padding(LOOSE_END, z) - 1.0));
    let binding: Vec<Vec3> = hem(-edge).chain(across).chain(hem(edge).rev()).collect();
    model.add(place(), &Shape::tube(&binding, 6, 2.2), WEBBING);
}

/// It goes once round, over the band's loose end, and through its buckle.
fn strap(model: &mut Model, z: f32) {
    let point = |angle: f32| {
        let past_end = EaseFunction::SmoothStep.sample_clamped((angle - LOOSE_END) / 1.3);
        let through_buckle = 2.2 * (-((angle - BUCKLE) / 0.16).powi(2)).exp();
        let tail = 7.0 * (angle - BUCKLE - 0.4).max(0.0).powi(2);
        on_roll(angle, z, 2.6 - 8.0 * past_end + through_buckle + tail)
    };
    let on_strap = |angle: f32| {
        let heading = point(angle + 0.2) - point(angle - 0.2);
        Transform::from_translation(point(angle)).rolled(heading.xy().to_angle().to_degrees())
    };
    let path: Vec<Vec3> = spread(BUCKLE - TAU, BUCKLE + 1.0, 80).map(point).collect();
    let girth = |index: usize| vec2(7.5 * ((80 - index) as f32 / 2.5).min(1.0).sqrt() + 0.1, 1.3);
    model.add(place(), &Shape::sweep(&path, 8, girth), LEATHER);
    for angle in spread(BUCKLE + 0.36, BUCKLE + 0.76, 2) {
        let hole = Shape::flat(&Contour::circle(1.3, 8));
        model.add(place() * on_strap(angle) * at(0.0, 1.5, 0.0), &hole, HOLLOW);
    }

    let buckle = place() * on_strap(BUCKLE);
    let frame = Contour::rectangle(21.0, 20.0, 5.0).0;
    let frame: Vec<Vec3> = (frame.iter())
        .map(|station| vec3(station.at.x, 0.8, station.at.y))
        .collect();
    model.add(buckle, &Shape::tube(&frame, 8, 1.5), CHROME);
    let prong = [vec3(-2.0, 1.4, 0.0), vec3(11.5, 3.0, 0.0)];
    rod(model, prong.map(|end| buckle * end), 1.0, CHROME);
}

fn bulb(model: &mut Model) {
    let (neck, tail) = (vec3(478.0, 17.0, 182.0), vec3(512.0, 20.0, 116.0));
    let lying = between(neck, tail);
    let body = [
        [6.0, 0.0, 0.0],
        [8.0, 10.0, 4.0],
        [24.0, 42.0, 22.0],
        [14.0, 76.0, 11.0],
        [0.0, 78.0, 0.0],
    ];
    model.add(lying, &Shape::lathe(32, &body), RED_RUBBER);
    let valve = Shape::drum(6.0, 20.0, 1.5);
    model.add(lying * at(0.0, -18.0, 0.0), &valve, CHROME);
    let on_valve = Transform::from_translation(lying * vec3(0.0, -9.0, 0.0) + Vec3::Y * 6.0);
    model.add(on_valve, &Shape::drum(6.5, 4.0, 1.0), NICKEL);
    let from_cuff = [-14.0, 20.0].map(|out| (place() * vec3(12.0, 7.0, WIDTH / 2.0 + out)).into());
    let guides = [
        from_cuff[0],
        from_cuff[1],
        [418.0, 3.4, 206.0],
        [456.0, 8.0, 228.0],
        (lying * vec3(0.0, -16.0, 0.0)).into(),
    ];
    let hose = Shape::tube(&curve(&guides, 5.0), 8, 3.4);
    model.add(Transform::IDENTITY, &hose, RED_RUBBER);
}
