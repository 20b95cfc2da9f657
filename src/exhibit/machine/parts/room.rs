//! The desk, and what the examiner left on it.

use bevy::prelude::*;

use crate::exhibit::machine::workshop::finish::WOOD;
use crate::exhibit::machine::workshop::{Model, Shape, at};
use crate::strings::Strings;

/// How far from the desk's middle a shadow can fall.
const SHADOW_REACH: Vec2 = vec2(760.0, 600.0);
/// Further than any view can see.
const FAR: f32 = 6000.0;

pub fn build(model: &mut Model, _strings: &Strings) {
    let lines = |reach: f32| [-FAR, -reach, reach, FAR];
    let points = lines(SHADOW_REACH.y)
        .into_iter()
        .flat_map(|z| lines(SHADOW_REACH.x).map(|x| vec3(x, 0.0, z)));
    model.ground(
        at(40.0, 0.0, -100.0),
        &Shape::sheet(points.collect(), 4),
        WOOD,
        SHADOW_REACH,
        2.6,
    );
}
