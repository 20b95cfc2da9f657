//! The parts that answer a touch, and the room that each takes up.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::paper_drive::{PAPER_HEIGHT, PAPER_MIDDLE_Z, PAPER_WIDTH, near_end};
use super::{accessories, case, cuff, deck, dial, knob, lid, pen_arm, stamp};
use crate::exhibit::examination::KnobId;
use crate::exhibit::views::machine::modelling::{Rotate, at};

pub struct Touchable {
    /// The strings table that holds its `name` and its `line`.
    pub key: &'static str,
    pub knob: Option<KnobId>,
    /// Points in the room that enclose it.
    pub hull: Vec<Vec3>,
}

/// The knobs come first, in their own order. Where two overlap on screen, the earlier is touched.
pub static TOUCHABLES: LazyLock<Vec<Touchable>> = LazyLock::new(|| {
    let knobs = KnobId::ALL.map(|id| {
        let hull = round(knob::place(id), knob::SKIRT_RADIUS + 2.0, 5.0);
        (knob::key(id), Some(id), hull)
    });
    let others = hulls().map(|(key, hull)| (key, None, hull));
    let all = knobs.into_iter().chain(others);
    all.map(|(key, knob, hull)| Touchable { key, knob, hull })
        .collect()
});

fn hulls() -> [(&'static str, Vec<Vec3>); 14] {
    let dial = |pen| round(dial::place(pen), 48.0, 6.0);
    let [wells, pens] = [pen_arm::WELL_X, 8.0].map(|x| at(x, deck::HEIGHT, pen_arm::pivot(1).z));
    let [first, second] = [0, 1].map(|finger| accessories::finger_place(finger).translation);
    let between_plates = Transform::from_translation(first.midpoint(second));
    let roller = near_end() * at(0.0, -175.0, 0.0);
    let stamp_size = [stamp::MARK_SIZE.x, 60.0, stamp::MARK_SIZE.y];
    let chest_tube = at(284.0, 0.0, 300.0).turned(-7.0);
    let paper = at(-195.0, PAPER_HEIGHT, PAPER_MIDDLE_Z);
    let thin = |place, [width, depth]: [f32; 2]| block(place, [width, 1.0, depth]);
    let front = at(0.0, 0.0, case::DEPTH / 2.0);
    [
        ("machine.breath", dial(0)),
        ("machine.cardio", dial(2)),
        ("machine.skin", dial(1)),
        ("machine.wells", block(wells, [28.0, 28.0, 108.0])),
        ("machine.cuff", block(cuff::place(), cuff::SIZE)),
        ("machine.finger_plates", round(between_plates, 44.0, 20.0)),
        ("machine.pens", block(pens, [184.0, 20.0, 108.0])),
        ("machine.roller", round(roller, 18.0, 178.0)),
        ("machine.stamp", block(stamp::pad(), stamp_size)),
        ("machine.chest_tube", block(chest_tube, [290.0, 24.0, 46.0])),
        ("machine.paper", thin(paper, [230.0, PAPER_WIDTH])),
        ("machine.card", thin(lid::card_place(), lid::CARD_SIZE)),
        ("machine.plate", thin(lid::plate_place(), lid::PLATE)),
        ("machine.case", block(front, [case::WIDTH, case::RIM, 4.0])),
    ]
}

/// A box that stands on a place.
fn block(place: Transform, [width, height, depth]: [f32; 3]) -> Vec<Vec3> {
    let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
    let base = corners.map(|[x, z]| vec2(x * width, z * depth));
    prism(place, &base, height)
}

/// A cylinder that stands on a place.
fn round(place: Transform, radius: f32, height: f32) -> Vec<Vec3> {
    let rim =
        (0..24_u8).map(|step| Vec2::from_angle(f32::from(step) * 15_f32.to_radians()) * radius);
    prism(place, &rim.collect::<Vec<_>>(), height)
}

fn prism(place: Transform, base: &[Vec2], height: f32) -> Vec<Vec3> {
    let upright = |flat: &Vec2| [0.0, height].map(|y| place * vec3(flat.x, y, flat.y));
    base.iter().flat_map(upright).collect()
}
