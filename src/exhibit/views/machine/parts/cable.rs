//! The three leads that sag from the deck to the subject. The cuff's hose twitches on each beat.

use bevy::prelude::*;

use super::{accessories, cuff, deck};
use crate::base::palette::INKS;
use crate::exhibit::examination::{FrameStep, Paper};
use crate::exhibit::views::machine::modelling::finish::{CHROME, RED_RUBBER, RUBBER, Substance};
use crate::exhibit::views::machine::modelling::{
    Finish, Model, Rotate, Shape, Strand, Wires, at, curve,
};

const HOSE_RADIUS: f32 = 3.8;
/// The hose swings about the line between its ends, so that they stay put.
const TWITCH_RADIANS: f32 = 0.045;
const TWITCH_SECONDS: f32 = 0.11;
/// How far a lead's middle is above the deck where it leaves its plug.
const PLUG_HEIGHT: f32 = 11.0;

pub fn plugin(app: &mut App) {
    let path = hose();
    let points: Vec<[f32; 4]> = path
        .iter()
        .map(|point| point.extend(HOSE_RADIUS).into())
        .collect();
    let wires = Wires::default().with(Strand::Painted(RED_RUBBER.1), &points);
    let ends = [path[0], path[path.len() - 1]];
    (app.world_mut()).spawn((Cable { ends }, Transform::IDENTITY, wires));
    app.add_systems(Update, twitch.in_set(FrameStep::Show));
}

/// A lead that carries the pulse.
#[derive(Component)]
pub struct Cable {
    pub ends: [Vec3; 2],
}

fn twitch(mut cables: Query<(&Cable, &mut Transform)>, paper: Res<Paper>) {
    let since = paper.since_beat().filter(|_| paper.moving);
    let age = since.map_or(0.0, |seconds| {
        (seconds / paper.trace.feed.speed) as f32 / TWITCH_SECONDS
    });
    // It rises at once to 1, and dies away.
    let kick = age * (1.0 - age).exp();
    for (Cable { ends: [from, to] }, mut transform) in &mut cables {
        let mut swung = Transform::IDENTITY;
        let turn = Quat::from_axis_angle((to - from).normalize(), TWITCH_RADIANS * kick);
        swung.rotate_around(*from, turn);
        transform.set_if_neq(swung);
    }
}

pub fn socket(pen: usize) -> Vec3 {
    vec3(176.0 + 38.0 * pen as f32, deck::HEIGHT, 122.0)
}

/// From a pen's plug, over the rim, and on by way of some guides.
fn lead(pen: usize, guides: &[[f32; 3]], spacing: f32) -> Vec<Vec3> {
    let start = socket(pen) + vec3(0.0, PLUG_HEIGHT, 24.0);
    let from_plug = [start, start + vec3(0.0, 1.0, 26.0)].map(Vec3::into);
    curve(&[&from_plug, guides].concat(), spacing)
}

fn hose() -> Vec<Vec3> {
    let [inlet, before] = cuff::inlet().map(Vec3::into);
    let guides = [
        [262.0, 66.0, 196.0],
        [292.0, HOSE_RADIUS, 204.0],
        [340.0, HOSE_RADIUS, 206.0],
        before,
        inlet,
    ];
    lead(2, &guides, 5.0)
}

pub fn build(model: &mut Model) {
    for (pen, ink) in INKS.into_iter().enumerate() {
        let place = Transform::from_translation(socket(pen));
        let tinted = Finish(Substance::Bakelite, ink);
        model.add(place, &Shape::drum(10.0, 3.0, 1.0), tinted);
        model.add(place, &Shape::drum(6.6, PLUG_HEIGHT + 6.5, 3.5), CHROME);
        let barrel = [
            [5.4, 0.0, 0.0],
            [5.4, 11.0, 0.6],
            [6.4, 11.5, 0.5],
            [6.4, 18.0, 0.8],
            [4.8, 19.0, 0.0],
            [4.4, 24.5, 0.0],
            [0.0, 24.5, 0.0],
        ];
        let level = place * at(0.0, PLUG_HEIGHT, 0.0).pitched(90.0);
        model.add(level, &Shape::lathe(14, &barrel), CHROME);
    }

    let [inlet, before] = accessories::chest_inlet().map(Vec3::into);
    let guides = [
        [174.0, 62.0, 196.0],
        [160.0, 3.2, 206.0],
        [104.0, 3.2, 216.0],
        [84.0, 3.2, 254.0],
        before,
        inlet,
    ];
    let chest = lead(0, &guides, 5.0);
    model.add(Transform::IDENTITY, &Shape::tube(&chest, 8, 3.2), RUBBER);

    // Two cloth-covered wires, twisted together until they part for their plates.
    let guides = [
        [214.0, 60.0, 197.0],
        [212.0, 3.6, 210.0],
        [240.0, 3.6, 236.0],
        [262.0, 3.6, 240.0],
    ];
    let pair = lead(1, &guides, 2.5);
    for (finger, colour) in [0x98_2820, 0xA8_9C80].into_iter().enumerate() {
        let twisted = pair.windows(2).enumerate().map(|(index, step)| {
            let turn = Quat::from_axis_angle((step[1] - step[0]).normalize(), 0.75 * index as f32);
            let aside = vec3(1.0, 0.0, -0.6)
                .reject_from(step[1] - step[0])
                .normalize();
            step[0] + turn * aside * [1.6, -1.6][finger]
        });
        let mut wire: Vec<Vec3> = twisted.collect();
        let [inlet, before] = accessories::finger_inlet(finger).map(Vec3::into);
        let fork = wire[wire.len() - 1];
        let parted = fork + vec3(10.0, -1.0, 2.0);
        wire.extend(&curve(&[fork.into(), parted.into(), before, inlet], 4.0)[1..]);
        let cloth = Finish::of(Substance::Cloth, colour);
        model.add(Transform::IDENTITY, &Shape::tube(&wire, 6, 1.8), cloth);
    }

    model.cast(Transform::IDENTITY, &Shape::tube(&hose(), 8, HOSE_RADIUS));
}
