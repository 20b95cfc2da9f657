//! The chart drive: a platen, a sprocketed roller, and paper that runs off the edge and curls.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::deck;
use super::hardware::{rod, screw};
use crate::base::palette::Colour;
use crate::base::trace::lines::TRACK;
use crate::exhibit::examination::{FrameStep, Paper};
use crate::exhibit::views::machine::modelling::finish::{
    BAKELITE, BRASS, CHROME, NICKEL, PAPER, RUBBER, WRINKLE,
};
use crate::exhibit::views::machine::modelling::{
    Capsule, Contour, Footprint, Model, Rotate, Shape, Strand, Wires, at, curve, evenly_spaced,
    length_of, spread,
};
use crate::exhibit::views::paper::{BentPaper, PROFILE_POINTS, PaperView};

pub const PAPER_HEIGHT: f32 = deck::HEIGHT + 5.0;
pub const PAPER_WIDTH: f32 = 150.0;
pub const PAPER_MIDDLE_Z: f32 = 50.0;
/// Where the pens touch the paper.
pub const PENS_X: f32 = -78.0;
/// Where fresh paper comes out from under its hood.
const HOOD_X: f32 = -42.0;

/// The paper is punched thirty times in a span of chart.
const HOLE_PITCH: f32 = 8.0;
const SPAN_LENGTH: f32 = 30.0 * HOLE_PITCH;
const PINS: u8 = 11;
pub const ROLLER_RADIUS: f32 = HOLE_PITCH * PINS as f32 / TAU;
const AXLE: Vec3 = vec3(-299.0, PAPER_HEIGHT - ROLLER_RADIUS, PAPER_MIDDLE_Z);
/// Where the paper lies flat, from the roller to the hood.
pub const FLAT_X: [f32; 2] = [AXLE.x, HOOD_X];
const FLAT_STEPS: u8 = 32;
/// How far the wheel on the roller's near end is from the middle of the paper.
const WHEEL_Z: f32 = 91.0;
const CURL_START: Vec2 = vec2(-408.0, 0.9);

pub fn plugin(app: &mut App) {
    let mut profile = path();
    profile.extend(curl().take(12));
    profile.reverse();
    let footprint = footprint(&profile, 0.0);
    let paper = BentPaper {
        profile: evenly_spaced(&profile, PROFILE_POINTS - 1),
        length: length_of(&profile),
        ahead_of_pens: HOOD_X - PENS_X,
        width: PAPER_WIDTH,
        span_length: SPAN_LENGTH,
    };
    let world = app.world_mut();
    let middle = at(0.0, 0.0, PAPER_MIDDLE_Z);
    world.spawn((PaperView::Bent(paper), middle, footprint));
    let axle = Transform::from_translation(AXLE);
    world.spawn((PaperDrive, axle, spokes_and_pins()));
    app.add_systems(Update, roll.in_set(FrameStep::Show));
}

/// Of paper that is seen so from the side, with its middle at a z.
fn footprint(profile: &[Vec3], middle_z: f32) -> Footprint {
    let quarters = [[-0.5, -0.25], [-0.25, 0.0], [0.0, 0.25], [0.25, 0.5]];
    let lines = profile.iter().flat_map(|side| {
        quarters.map(|ends| ends.map(|share| side.with_z(middle_z + share * PAPER_WIDTH)))
    });
    Footprint(lines.map(|ends| Capsule::new(ends, 3.5)).collect())
}

/// Of the paper between the hood and the roller, for something whose origin is at a z.
pub fn flat_footprint(origin_z: f32) -> Footprint {
    footprint(&path()[..=FLAT_STEPS.into()], PAPER_MIDDLE_Z - origin_z)
}

/// The roller.
#[derive(Component)]
pub struct PaperDrive;

fn roll(mut roller: Single<&mut Transform, With<PaperDrive>>, paper: Res<Paper>) {
    let fed = paper.head_seconds * f64::from(SPAN_LENGTH) / paper.trace.feed.span_seconds;
    // The offset puts each pin in a hole.
    let wound = fed - f64::from(PENS_X - AXLE.x + HOLE_PITCH / 2.0);
    let radians = (wound / f64::from(ROLLER_RADIUS)).rem_euclid(std::f64::consts::TAU);
    roller.set_if_neq(
        Transform::from_translation(AXLE).with_rotation(Quat::from_rotation_z(radians as f32)),
    );
}

/// How far the paper has moved back along x, since this moment of the chart lay under the pens.
pub fn wound_back(paper: &Paper, chart_seconds: f64) -> f32 {
    ((chart_seconds - paper.head_seconds) / paper.trace.feed.span_seconds) as f32 * SPAN_LENGTH
}

/// The z of a point so far down the paper, from 0 to 1.
pub fn z_of(down: f32) -> f32 {
    PAPER_MIDDLE_Z + (down - 0.5) * PAPER_WIDTH
}

/// The face of the wheel. Its y points along the axle, at the visitor.
pub fn near_end() -> Transform {
    Transform::from_translation(AXLE + Vec3::Z * WHEEL_Z).pitched(90.0)
}

/// The paper seen from the side, from the hood to the desk.
fn path() -> Vec<Vec3> {
    let flat = spread(HOOD_X, AXLE.x, FLAT_STEPS).map(|x| vec2(x, PAPER_HEIGHT));
    let round =
        |step: u8| AXLE.xy() + Vec2::from_angle(FRAC_PI_2 + 0.15 * f32::from(step)) * ROLLER_RADIUS;
    let leaves = round(8);
    let guides = [
        leaves,
        leaves + vec2(-13.0, -34.0),
        vec2(-342.0, 17.0),
        vec2(-370.0, CURL_START.y),
        CURL_START,
    ];
    let fall = curve(&guides.map(|guide| [guide.x, guide.y, 0.0]), 4.0);
    let held = flat.take(FLAT_STEPS.into()).chain((0..8).map(round));
    held.map(|side| side.extend(0.0)).chain(fall).collect()
}

/// The loose end, which remembers the roll it came from.
fn curl() -> impl Iterator<Item = Vec3> {
    (0..72_u8).scan(CURL_START, |point, step| {
        let step = f32::from(step);
        *point += Vec2::from_angle(-0.11 * (step + 0.5)) * -0.11 * (27.0 - 0.19 * step);
        Some(point.extend(0.0))
    })
}

fn ribbon(profile: &[Vec3], columns: u8) -> Shape {
    let across = |&side: &Vec3| spread(0.0, 1.0, columns - 1).map(move |to| side.with_z(z_of(to)));
    Shape::sheet(profile.iter().flat_map(across).collect(), columns.into())
}

fn spokes_and_pins() -> Wires {
    let spoke = |degrees: f32, z: f32, [inner, outer]: [[f32; 2]; 2]| {
        let way = Vec2::from_angle(degrees.to_radians() + FRAC_PI_2);
        [inner, outer].map(|[reach, radius]| [way.x * reach, way.y * reach, z, radius])
    };
    let mut wires = Wires::default();
    for pin in 0..PINS {
        let degrees = 360.0 * f32::from(pin) / f32::from(PINS);
        for side in [-0.5, 0.5] {
            let ends = [[ROLLER_RADIUS, 1.5], [ROLLER_RADIUS + 3.4, 0.6]];
            let points = spoke(degrees, side * (1.0 - TRACK) * PAPER_WIDTH, ends);
            wires = wires.with(Strand::Pin(Colour::hex(0xF0_F0F0)), &points);
        }
    }
    for degrees in [0.0, 72.0, 144.0, 216.0, 288.0] {
        let points = spoke(degrees, WHEEL_Z + 1.5, [[4.2, 1.9], [14.6, 1.3]]);
        wires = wires.with(Strand::Painted(BRASS.1), &points);
    }
    wires
}

pub fn build(model: &mut Model) {
    let rim = [
        [18.0, -5.0, 0.0],
        [18.0, 1.5, 1.2],
        [14.5, 1.5, 1.0],
        [14.0, -1.0, 0.0],
    ];
    model.add(near_end(), &Shape::lathe(32, &rim), BRASS);
    let wheel = Shape::drum(17.0, 4.5, 0.5);
    model.add(near_end() * at(0.0, -5.0, 0.0), &wheel, BAKELITE);
    model.add(near_end(), &Shape::drum(4.4, 2.0, 1.2), CHROME);
    let whole_wheel = Shape::extrusion(&Contour::circle(18.0, 16), 6.0, 0.1);
    model.shield(near_end() * at(0.0, -5.0, 0.0), &whole_wheel);
    let axle = [-79.0, 79.0].map(|z| AXLE + Vec3::Z * z);
    rod(model, axle, ROLLER_RADIUS - 0.5, RUBBER);
    let cheek = Contour::closed(&[
        [-13.0, 15.0, 12.0],
        [-13.0, -15.0, 12.0],
        [52.0, -15.0, 4.0],
        [56.0, -8.0, 1.0],
        [20.0, 15.0, 3.0],
    ]);
    let cheek = Shape::extrusion(&cheek, 4.0, 1.2);
    for z in [-84.0, 80.0] {
        let on_axle = Transform::from_translation(AXLE + Vec3::Z * z).pitched(90.0);
        model.add(on_axle, &cheek, NICKEL);
    }

    let hood = at(HOOD_X + 11.0, deck::HEIGHT, PAPER_MIDDLE_Z);
    let cover = Shape::slab([23.0, 11.0, PAPER_WIDTH + 20.0], 9.0, 7.5);
    model.add(hood, &cover, CHROME);
    for z in [-73.0, 73.0] {
        screw(model, hood * at(0.0, 11.0, z), 2.6);
    }

    let sheet: Vec<Vec3> = path().into_iter().chain(curl()).collect();
    model.add_soft(Transform::IDENTITY, &ribbon(&sheet, 13), PAPER);
    let mut underside = ribbon(&sheet[FLAT_STEPS.into()..], 6);
    for (point, normal) in underside.points.iter_mut().zip(&mut underside.normals) {
        (*point, *normal) = (*point - *normal * 0.3, -*normal);
    }
    model.add_soft(Transform::IDENTITY, &underside, PAPER);
    let curled: Vec<Vec3> = curl().skip(11).collect();
    model.shield(Transform::IDENTITY, &ribbon(&curled, 2));

    let middle_x = f32::midpoint(HOOD_X, AXLE.x) + 8.0;
    let platen = Shape::slab([HOOD_X - AXLE.x, 4.6, PAPER_WIDTH + 10.0], 3.0, 1.5);
    model.add(at(middle_x, deck::HEIGHT, PAPER_MIDDLE_Z), &platen, WRINKLE);
}
