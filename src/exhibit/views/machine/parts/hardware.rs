//! Screws, rivets and lettering, used all over.

use bevy::prelude::*;

use crate::base::palette::Colour;
use crate::exhibit::views::machine::modelling::finish::{CHROME, HOLLOW, NICKEL};
use crate::exhibit::views::machine::modelling::{
    Contour, Finish, Model, Rotate, Shape, at, between,
};
use crate::print::{Canvas, Face, Lettering};

/// The paint in an engraved letter on anything bright.
pub const BLACK_FILL: Colour = Colour::hex(0x14_1414);

/// The signs of x and z at each corner of a rectangle.
pub const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]];

/// A slotted screw. Each stopped turning at an angle of its own.
pub fn screw(model: &mut Model, place: Transform, radius: f32) {
    let place = place
        .turned(place.translation.element_sum() * 37.0)
        .with_scale(Vec3::splat(radius));
    let head = [[1.0, 0.0, 0.0], [1.0, 0.5, 0.48], [0.0, 0.52, 0.0]];
    let recess = Shape::flat(&Contour::circle(1.2, 16));
    model.add(place * at(0.0, 0.02, 0.0), &recess, HOLLOW);
    model.add(place, &Shape::lathe(16, &head), NICKEL);
    let slot = Shape::rectangle([1.6, 0.26], 0.0);
    model.add(place * at(0.0, 0.53, 0.0), &slot, HOLLOW);
}

pub fn rivet(model: &mut Model, place: Transform) {
    let head = [[2.4, 0.0, 0.0], [2.0, 1.6, 1.5], [0.0, 1.7, 0.0]];
    model.add(place, &Shape::lathe(8, &head), CHROME);
}

/// A round bar from one point to another.
pub fn rod(model: &mut Model, [from, to]: [Vec3; 2], radius: f32, finish: Finish) {
    let bar = Shape::drum(radius, from.distance(to), radius * 0.3);
    model.add(between(from, to), &bar, finish);
}

/// Spaced capitals, centred on a point and shrunk to a width if they must be.
pub fn engrave(
    canvas: &mut Canvas,
    text: &str,
    at: [f32; 2],
    [size, width]: [f32; 2],
    fill: Colour,
) {
    let text = text.to_uppercase();
    let lettering = Lettering::new(Face::Sans, size, fill)
        .centred()
        .tracked(0.13)
        .bold();
    canvas.text(&text, at, lettering.fitted(&text, width));
}

/// The point at a radius from a centre, so many degrees clockwise from straight up.
pub fn round_from([x, y]: [f32; 2], radius: f32, degrees: f32) -> [f32; 2] {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    [x + radius * sine, y - radius * cosine]
}
