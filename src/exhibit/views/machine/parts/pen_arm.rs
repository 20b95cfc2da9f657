//! Three long pen arms, each with its motor and its ink well.

use bevy::prelude::*;

use super::deck;
use super::paper_drive::{PAPER_HEIGHT, PENS_X, z_of};
use crate::base::palette::{Colour, INKS};
use crate::base::trace::{PENS, lines};
use crate::exhibit::examination::{Clock, FrameStep, Paper};
use crate::exhibit::views::machine::modelling::finish::{
    BAKELITE, BRASS, CHROME, NICKEL, Substance,
};
use crate::exhibit::views::machine::modelling::{Finish, Model, Shape, Strand, Wires, at, curve};

const PIVOT_X: f32 = 78.0;
pub const WELL_X: f32 = 123.0;
const LENGTH: f32 = PIVOT_X - PENS_X;
/// How far the arm's pivot is above the paper.
const RISE: f32 = 17.0;
pub const TIP_TO_PIVOT: Vec3 = vec3(LENGTH, RISE, 0.0);
/// How far a lifted tip rises, and the time in which it gets two thirds of the way.
pub const LIFT: f32 = 14.0;
const LIFT_SECONDS: f32 = 0.08;

pub fn plugin(app: &mut App) {
    for pen in 0..PENS {
        let at_rest = PenArm { pen, ..default() };
        app.world_mut()
            .spawn((at_rest, Transform::IDENTITY, arm(pen)));
    }
    app.add_systems(Update, write.in_set(FrameStep::Show));
}

/// A pen arm. Its origin is its tip.
#[derive(Component, Default)]
pub struct PenArm {
    pub pen: usize,
    /// Where it last wrote, which is where it waits while lifted.
    value: f32,
    lift: f32,
}

/// The line is ruled straight but an arm swings in an arc, so each arm slides a hair in its pivot.
fn write(mut arms: Query<(&mut PenArm, &mut Transform)>, paper: Res<Paper>, clock: Res<Clock>) {
    for (mut arm, mut transform) in &mut arms {
        let value = paper.pen(arm.pen);
        arm.value = value.unwrap_or(arm.value);
        arm.lift = match value {
            Some(_) => 0.0,
            None => LIFT.lerp(arm.lift, (-clock.delta_seconds as f32 / LIFT_SECONDS).exp()),
        };
        let tip = vec3(
            PENS_X,
            PAPER_HEIGHT + arm.lift,
            z_of(lines::down(arm.pen, arm.value)),
        );
        let rotation =
            Quat::from_rotation_arc(TIP_TO_PIVOT.normalize(), (pivot(arm.pen) - tip).normalize());
        transform.set_if_neq(Transform::from_translation(tip).with_rotation(rotation));
    }
}

pub fn pivot(pen: usize) -> Vec3 {
    vec3(PIVOT_X, PAPER_HEIGHT + RISE, z_of(lines::down(pen, 0.0)))
}

fn arm(pen: usize) -> Wires {
    let steel = Strand::Metal(Colour::hex(0x58_6070));
    let brass = Strand::Metal(Colour::hex(0x8C_7040));
    let along = |x: f32, radius: f32| [x, 10.0 + (RISE - 10.0) * x / LENGTH, 0.0, radius];
    let tube = [
        [0.0, 0.0, 0.0, 0.3],
        [0.6, 4.0, 0.0, 0.6],
        [1.6, 7.0, 0.0, 0.7],
        [3.6, 9.2, 0.0, 0.8],
        along(6.5, 0.9),
        along(80.0, 1.4),
        along(LENGTH + 12.0, 1.9),
    ];
    let bead = |from: f32, to: f32, radius: f32| {
        [
            along(from, 0.7 * radius),
            along(from + 0.6, radius),
            along(to - 0.6, radius),
            along(to, 0.7 * radius),
        ]
    };
    Wires::default()
        .with(steel, &tube)
        .shadowing(at(0.0, PAPER_HEIGHT, 0.0))
        .with(brass, &bead(LENGTH + 10.0, LENGTH + 20.0, 4.0))
        .with(steel, &bead(LENGTH - 26.0, LENGTH + 6.0, 2.6))
        .with(brass, &bead(LENGTH - 3.5, LENGTH + 3.5, 3.6))
        .with(brass, &bead(8.0, 29.0, 1.7))
        .with(Strand::Painted(INKS[pen]), &bead(10.5, 26.5, 2.1))
        .with(Strand::Painted(INKS[pen]), &tube[..2])
}

pub fn build(model: &mut Model) {
    let foot = [[12.6, 3.0, 0.0], [13.0, 7.0, 0.0]];
    let bottle = [[13.0, 7.0, 0.0], [13.0, 18.0, 0.0]];
    let shoulder = [[13.0, 18.0, 0.0], [13.0, 24.5, 4.5], [6.0, 25.5, 0.0]];
    for pen in 0..PENS {
        let motor = at(PIVOT_X, deck::HEIGHT, pivot(pen).z);
        model.add(motor, &Shape::drum(16.5, 3.0, 1.2), CHROME);
        model.add(motor, &Shape::drum(14.0, 13.0, 2.5), BAKELITE);
        model.add(motor, &Shape::drum(9.0, 15.0, 1.2), NICKEL);
        model.add(motor, &Shape::drum(4.5, 21.0, 1.2), BRASS);

        let well = at(WELL_X, deck::HEIGHT, pivot(pen).z);
        let ink = Finish::of(Substance::Glass, [0x10_1016, 0x8C_0C0A, 0x40_1C94][pen]);
        model.add(well, &Shape::drum(15.0, 4.5, 1.5), CHROME);
        model.add(well, &Shape::lathe(32, &bottle), ink);
        // Above and below the ink, the glass shows the deck through it, faintly stained.
        let clear = Finish::of(Substance::Glass, [0x4C_5854, 0x64_4C48, 0x50_4C64][pen]);
        for glass in [&foot[..], &shoulder] {
            model.add(well, &Shape::lathe(32, glass), clear);
        }
        let stopper = Shape::drum(6.5, 5.0, 1.5);
        model.add(well * at(0.0, 24.0, 0.0), &stopper, BRASS);
        let feed = [
            [0.0, 28.0, 0.0],
            [0.0, 39.0, -1.0],
            [-20.0, 32.0, -12.0],
            [-30.0, 12.0, -12.0],
            [-38.0, 11.0, -8.0],
        ];
        model.add(well, &Shape::tube(&curve(&feed, 3.0), 8, 1.0), ink);
    }
}
