//! Soft shadows and occlusion, worked out once by looking at the model from many directions.

use std::thread;

use bevy::prelude::*;

use super::depth_map::{DepthMap, TEXEL_MM};

/// The way to the lamp. `shaders/room.wgsl` has the same.
pub(super) const TO_LAMP: Vec3 = vec3(-0.64, 0.70, 0.317);
/// The lamp's radius over its distance, which sets how soft its shadows are.
const LAMP_SPREAD: f32 = 0.12;
const LAMP_SAMPLES: usize = 14;
const ROOM_SAMPLES: usize = 24;
/// How finely the lamp and the room are kept. Finer would not show, and would pack less well.
const STEPS: Vec2 = vec2(LAMP_SAMPLES as f32, 63.0);
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A spot on a surface whose light is wanted.
#[derive(Clone, Copy)]
pub struct Probe {
    at: Vec3A,
    normal: Vec3A,
}

impl Probe {
    pub fn new(at: Vec3, normal: Vec3) -> Self {
        Self {
            // Lifted just enough that a surface never shadows itself.
            at: (at + normal * 0.75 * TEXEL_MM).into(),
            normal: normal.into(),
        }
    }
}

/// How many steps of the lamp each probe sees, and then how many of the room. It is the same on
/// every run, and a web page fetches it ready made.
#[derive(Resource)]
pub struct BakedLight(pub Vec<u8>);

impl BakedLight {
    /// For each probe, the share of the lamp that it sees, and the share of the room.
    pub fn shares(&self) -> impl Iterator<Item = Vec2> {
        let (lamp, room) = self.0.split_at(self.0.len() / 2);
        let steps = lamp.iter().zip(room);
        steps.map(|(&lamp, &room)| vec2(lamp.into(), room.into()) / STEPS)
    }
}

pub fn bake(points: &[Vec3], triangles: &[[u32; 3]], probes: &[Probe]) -> BakedLight {
    let half = |first| gather(first, points, triangles, probes);
    let (even, odd) = thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || half(1));
        let even = half(0);
        // A browser has no second thread.
        let odd = helper.ok().and_then(|helper| helper.join().ok());
        (even, odd.unwrap_or_else(|| half(1)))
    });
    let steps = |(even, odd): (Seen, Seen)| {
        // A surface that faces the desk sees no sample, and is taken to be half hidden.
        let room = even.room + odd.room + vec2(0.2, 0.4);
        let steps = (vec2(even.lamp + odd.lamp, room.x / room.y) * STEPS).round();
        (steps.x as u8, steps.y as u8)
    };
    let (lamp, room): (Vec<u8>, Vec<u8>) = even.into_iter().zip(odd).map(steps).unzip();
    BakedLight([lamp, room].concat())
}

#[derive(Clone, Copy, Default)]
struct Seen {
    lamp: f32,
    /// The weight of the directions that are clear, and of all that the surface faces.
    room: Vec2,
}

/// What each probe sees in every other direction, starting from `first`.
fn gather(first: usize, points: &[Vec3], triangles: &[[u32; 3]], probes: &[Probe]) -> Vec<Seen> {
    let spiral = |count: usize| {
        (first..count).step_by(2).map(move |index| {
            let turn = Vec2::from_angle(index as f32 * GOLDEN_ANGLE);
            (turn, (index as f32 + 0.5) / count as f32)
        })
    };
    let mut map = DepthMap::default();
    let mut seen = vec![Seen::default(); probes.len()];
    let (across, along) = TO_LAMP.normalize().any_orthonormal_pair();
    for (turn, share) in spiral(LAMP_SAMPLES) {
        let aside = (across * turn.x + along * turn.y) * share.sqrt() * LAMP_SPREAD;
        map.draw((TO_LAMP + aside).normalize(), points, triangles);
        for (probe, seen) in probes.iter().zip(&mut seen) {
            if map.lights(probe.at) {
                seen.lamp += 1.0 / LAMP_SAMPLES as f32;
            }
        }
    }
    for (turn, share) in spiral(ROOM_SAMPLES) {
        let height = 0.12 + 0.88 * share;
        let flat = turn * (1.0 - height * height).sqrt();
        let direction = Vec3A::new(flat.x, height, flat.y);
        map.draw(direction.into(), points, triangles);
        for (probe, seen) in probes.iter().zip(&mut seen) {
            let weight = probe.normal.dot(direction);
            if weight > 0.0 {
                seen.room += vec2(if map.lights(probe.at) { weight } else { 0.0 }, weight);
            }
        }
    }
    seen
}

/// Smooths away the steps between one direction's shadow and the next.
pub fn soften(light: &mut [Vec2], columns: usize) {
    for stride in [1, columns, 1, columns] {
        let before = light.to_vec();
        for index in stride..light.len() - stride {
            if stride > 1 || (1..columns - 1).contains(&(index % columns)) {
                light[index] =
                    (before[index - stride] + before[index + stride]) * 0.27 + before[index] * 0.46;
            }
        }
    }
}
