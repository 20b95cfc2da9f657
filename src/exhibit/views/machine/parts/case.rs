//! The lower half of the case, with its corner caps, latches and handle.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::hardware::{CORNERS, rivet, rod};
use crate::exhibit::views::machine::modelling::finish::{
    CHROME, HOLLOW, LEATHER, NICKEL, PAINT, RUBBER, Substance,
};
use crate::exhibit::views::machine::modelling::{Contour, Finish, Model, Rotate, Shape, at, curve};

pub const WIDTH: f32 = 560.0;
pub const DEPTH: f32 = 310.0;
pub const CORNER: f32 = 20.0;
/// The height of the rim that the lid closes on.
pub const RIM: f32 = 90.0;
const FEET: f32 = 6.0;
/// How far each latch is from the middle.
pub const LATCH_X: f32 = 128.0;

pub fn outline() -> Contour {
    Contour::rectangle(WIDTH, DEPTH, CORNER)
}

pub fn build(model: &mut Model) {
    // Its y points out of the front wall, and its z down it.
    let front = at(0.0, 0.0, DEPTH / 2.0).pitched(90.0);
    handle(model, front * at(0.0, 0.0, -56.0));
    for side in [-1.0, 1.0] {
        latch(model, front * at(side * LATCH_X, 0.0, -56.0));
    }
    corner_caps(model, at(0.0, FEET - 1.5, 0.0), 34.0);
    band(model, at(0.0, RIM, 0.0));

    let face = Shape::rectangle([WIDTH - 2.0 * CORNER, 66.0], 0.0);
    model.panel(front * at(0.0, 0.05, -47.0), &face, PAINT, 1.5);
    let profile = [[-12.0, FEET, 0.0], [0.0, FEET, 8.0], [0.0, RIM - 4.0, 0.0]];
    let wall = Shape::moulding(&outline(), &profile);
    model.add(Transform::IDENTITY, &wall, PAINT);
    let inside = Shape::rectangle([WIDTH - 4.0, DEPTH - 4.0], CORNER);
    model.add(at(0.0, RIM - 3.0, 0.0), &inside, HOLLOW);
    let foot = Shape::drum(15.0, FEET, 2.0);
    for [x, z] in CORNERS {
        model.add(at(x * 252.0, 0.0, z * 127.0), &foot, RUBBER);
    }
    let left_end = Shape::slab([50.0, RIM, DEPTH], CORNER, 1.0);
    model.shield(at(-WIDTH / 2.0 + 25.0, 0.0, 0.0), &left_end);
}

/// The ribbed aluminium band round the edge of each half of the case, hanging below a place.
pub fn band(model: &mut Model, place: Transform) {
    let profile = [
        [0.0, -13.0, 0.0],
        [2.0, -12.0, 1.0],
        [2.0, -8.5, 0.0],
        [1.0, -7.0, 0.0],
        [2.0, -5.5, 0.0],
        [2.0, 0.0, 1.7],
        [-5.0, 0.0, 1.0],
        [-5.0, -5.0, 0.0],
    ];
    model.add(place, &Shape::moulding(&outline(), &profile), NICKEL);
}

/// Four pressed caps, which rise from a place and wrap the corners.
pub fn corner_caps(model: &mut Model, place: Transform, height: f32) {
    let profile = [
        [-12.0, 0.0, 0.0],
        [0.0, 0.0, 9.0],
        [0.0, height, 2.4],
        [-3.0, height, 0.0],
    ];
    let wrap = [
        [27.0, -16.0, 0.0],
        [31.0, -15.0, 2.5],
        [31.0, 31.0, CORNER + 2.0],
        [-15.0, 31.0, 2.5],
        [-16.0, 27.0, 0.0],
    ];
    let cap = Shape::moulding(&Contour::open(&wrap), &profile);
    for [x, z] in CORNERS {
        let corner = place * at(x * (WIDTH / 2.0 - 28.5), 0.0, z * (DEPTH / 2.0 - 28.5));
        model.add(corner.with_scale(vec3(x, 1.0, z)), &cap, CHROME);
        let on_long_side = corner * at(-x * 4.0, height * 0.6, z * 31.0).pitched(z * 90.0);
        rivet(model, on_long_side);
        let on_short_side = corner * at(x * 31.0, height * 0.6, -z * 4.0).rolled(-x * 90.0);
        rivet(model, on_short_side);
    }
}

/// A draw latch, hanging open.
fn latch(model: &mut Model, place: Transform) {
    let plate = [
        [17.0, -18.0, 3.0],
        [17.0, 12.0, 6.0],
        [0.0, 26.0, 8.0],
        [-17.0, 12.0, 6.0],
        [-17.0, -18.0, 3.0],
    ];
    let plate = Shape::extrusion(&Contour::closed(&plate), 2.2, 1.2);
    model.add(place, &plate, NICKEL);
    let lever = Shape::slab([17.0, 6.5, 34.0], 5.0, 3.2);
    model.add(place * at(0.0, 2.0, 2.0).pitched(-7.0), &lever, CHROME);
    let bail = [
        [-9.0, 5.0, 2.0],
        [-12.5, 5.0, 2.0],
        [-12.5, 8.0, -6.0],
        [-12.0, 11.0, -30.0],
        [-11.0, 11.0, -36.0],
        [0.0, 11.0, -36.0],
    ];
    for side in [-1.0, 1.0] {
        let path = curve(&bail.map(|[x, y, z]| [x * side, y, z]), 3.0);
        model.add(place, &Shape::tube(&path, 8, 1.5), CHROME);
        rivet(model, place * at(side * 12.5, 2.2, 10.0));
    }
}

/// A stitched leather handle, which hangs from two rings.
fn handle(model: &mut Model, place: Transform) {
    for side in [-1.0, 1.0] {
        let mount = place * at(side * 66.0, 0.0, 0.0);
        model.add(mount, &Shape::slab([24.0, 2.4, 32.0], 8.0, 1.4), NICKEL);
        let pin = [-9.0, 9.0].map(|x| mount * vec3(x, 7.0, 0.0));
        rod(model, pin, 5.0, CHROME);
        for z in [-11.0, 11.0] {
            rivet(model, mount * at(0.0, 2.4, z));
        }
    }
    let guides = [
        [-66.0, 7.0, 0.0],
        [-66.0, 20.0, 14.0],
        [-52.0, 29.0, 25.0],
        [0.0, 32.0, 28.0],
        [52.0, 29.0, 25.0],
        [66.0, 20.0, 14.0],
        [66.0, 7.0, 0.0],
    ];
    let path = curve(&guides, 4.0);
    model.add(place, &Shape::tube(&path, 8, 3.2), CHROME);
    let grip = &path[6..path.len() - 6];
    let girth = |index: usize| {
        let swell = (index as f32 / (grip.len() - 1) as f32 * PI).sin().abs();
        Vec2::splat(3.4) + vec2(6.5, 5.0) * swell.powf(0.3)
    };
    model.add(place, &Shape::sweep(grip, 14, girth), LEATHER);
    let thread = Finish::of(Substance::Paper, 0xB8_9868);
    for pair in grip[2..grip.len() - 2].windows(2) {
        let stitch = [0.15, 0.8].map(|share| pair[0].lerp(pair[1], share) + vec3(0.0, 6.2, -6.2));
        model.add(place, &Shape::tube(&stitch, 4, 0.6), thread);
    }
}
