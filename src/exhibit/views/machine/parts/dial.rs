//! Three lit dials, whose needles follow the pens.

use bevy::prelude::*;

use super::deck;
use super::hardware::{BLACK_FILL, engrave, round_from};
use crate::base::palette::{Colour, INKS, RED};
use crate::base::trace::PENS;
use crate::content::strings::Strings;
use crate::exhibit::examination::{Clock, FrameStep, Paper};
use crate::exhibit::views::machine::modelling::finish::{CHROME, Substance};
use crate::exhibit::views::machine::modelling::{Finish, Model, Rotate, Shape, Strand, Wires, at};
use crate::print::Canvas;

pub const LABEL_KEYS: [&str; PENS] = [
    "machine.breath.label",
    "machine.skin.label",
    "machine.cardio.label",
];
const SCALE_KEYS: [&str; PENS] = [
    "machine.breath.scale",
    "machine.skin.scale",
    "machine.cardio.scale",
];

const FACE_RADIUS: f32 = 41.0;
const FACE_HEIGHT: f32 = 1.5;
/// How far below the middle of its face a dial is named.
pub const NAME_BASELINE: f32 = 24.0;
/// How far a needle turns from upright for a full swing of its pen.
pub const SWING_DEGREES: f32 = 110.0;
/// Where a needle rests while its pen is lifted, and as far as it can be thrown either way.
pub const STOP: f32 = 1.12;
/// The movement's natural frequency in radians a second, and its share of critical damping.
const STIFFNESS: f32 = 15.0;
const DAMPING: f32 = 0.58;

pub fn plugin(app: &mut App) {
    for pen in 0..PENS {
        let dial = Dial {
            pen,
            reading: -STOP,
            speed: 0.0,
        };
        app.world_mut().spawn((dial, place(pen), needle()));
    }
    app.add_systems(Update, swing.in_set(FrameStep::Show));
}

/// A dial's needle.
#[derive(Component)]
pub struct Dial {
    pub pen: usize,
    /// From −1 to 1 along the scale.
    reading: f32,
    speed: f32,
}

impl Dial {
    /// The exact motion of a damped spring, so that a long frame is as good as many short ones.
    fn pull_towards(&mut self, target: f32, seconds: f32) {
        let (decay, ring) = (
            STIFFNESS * DAMPING,
            STIFFNESS * (1.0 - DAMPING * DAMPING).sqrt(),
        );
        let (sine, cosine) = (ring * seconds).sin_cos();
        let (away, fade) = (self.reading - target, (-decay * seconds).exp());
        self.reading = target + fade * (away * cosine + (self.speed + decay * away) / ring * sine);
        self.speed = fade
            * (self.speed * cosine
                - (decay * self.speed + STIFFNESS * STIFFNESS * away) / ring * sine);
        if self.reading.abs() > STOP {
            (self.reading, self.speed) = (self.reading.clamp(-STOP, STOP), 0.0);
        }
    }
}

fn swing(mut dials: Query<(&mut Dial, &mut Transform)>, paper: Res<Paper>, clock: Res<Clock>) {
    for (mut dial, mut transform) in &mut dials {
        let target = paper.pen(dial.pen).unwrap_or(-STOP);
        dial.pull_towards(target, clock.delta_seconds as f32);
        transform.set_if_neq(place(dial.pen).turned(-dial.reading * SWING_DEGREES));
    }
}

/// How far a dial is from the middle of the bridge.
pub fn across(pen: usize) -> f32 {
    171.0 * pen as f32 - 202.0
}

pub fn place(pen: usize) -> Transform {
    deck::bridge() * at(across(pen), FACE_HEIGHT, 0.0)
}

fn needle() -> Wires {
    let blade = [
        [0.0, 3.0, 12.0, 1.7],
        [0.0, 3.0, 0.0, 1.25],
        [0.0, 3.0, -24.0, 0.8],
        [0.0, 3.0, -36.0, 0.2],
    ];
    // A stub as long as it is wide, with a round outline, makes the boss.
    let boss = [-1.0, -0.92, -0.7, -0.38, 0.0, 0.38, 0.7, 0.92, 1.0_f32]
        .map(|along| [0.0, 3.0, 4.2 * along, 4.0 * (1.0 - along * along).sqrt()]);
    Wires::default()
        .with(Strand::Painted(BLACK_FILL), &blade)
        .shadowing(place(0))
        .with(Strand::Painted(BLACK_FILL), &boss)
}

pub fn build(model: &mut Model, strings: &Strings) {
    let bezel = [
        [49.0, -FACE_HEIGHT, 0.0],
        [48.6, 2.0, 0.8],
        [47.0, 2.4, 0.0],
        [46.0, 7.0, 2.6],
        [FACE_RADIUS + 0.8, 6.4, 1.6],
        [FACE_RADIUS - 0.6, 0.0, 0.0],
    ];
    for pen in 0..PENS {
        model.add(place(pen), &Shape::lathe(64, &bezel), CHROME);
        let print = model.prints.add([2.0 * FACE_RADIUS; 2], 5.0, |canvas| {
            paint_face(canvas, pen, strings);
        });
        let rings =
            [FACE_RADIUS, 38.0, 35.0, 31.0, 26.0, 14.0, 0.0].map(|radius| [radius, 0.0, 0.0]);
        let mut face = Shape::lathe(40, &rings).printed(print);
        // The card is flat, but it is given the normals of the domed glass over it.
        for (normal, point) in face.normals.iter_mut().zip(&face.points) {
            *normal = (*point / FACE_RADIUS * 0.42 + Vec3::Y).normalize();
        }
        model.add(place(pen), &face, Finish::of(Substance::LitDial, 0xF0_E6CC));
    }
}

fn paint_face(canvas: &mut Canvas, pen: usize, strings: &Strings) {
    let spot =
        |radius: f32, share: f32| round_from([0.0; 2], radius, (2.0 * share - 1.0) * SWING_DEGREES);
    let mut arc = |radius: f32, from: f32, width: f32, colour: Colour| {
        let points = (0..=48_u8).map(|step| spot(radius, from.lerp(1.0, f32::from(step) / 48.0)));
        canvas.line(&points.collect::<Vec<_>>(), width, colour);
    };
    arc(34.4, 0.81, 3.0, RED.faded(0.85));
    arc(36.2, 0.0, 0.7, BLACK_FILL);
    for tick in 0..=40_u8 {
        let (inner, width) = match tick {
            _ if tick % 8 == 0 => (29.5, 1.2),
            _ if tick % 4 == 0 => (31.5, 0.7),
            _ => (33.2, 0.45),
        };
        let ends = [inner, 36.2].map(|radius| spot(radius, f32::from(tick) / 40.0));
        canvas.line(&ends, width, BLACK_FILL);
    }
    // A needle follows its pen, whose gain is anyone's to turn, so no figure on the scale would be true.
    for (share, is_plus) in [(0.04, false), (0.96, true)] {
        let [x, y] = spot(22.0, share);
        canvas.line(&[[x - 3.2, y], [x + 3.2, y]], 1.2, BLACK_FILL);
        if is_plus {
            canvas.line(&[[x, y - 3.2], [x, y + 3.2]], 1.2, BLACK_FILL);
        }
    }
    let [x, y] = spot(27.0, 0.5);
    let rest_mark = [[x, y], [x - 2.2, y + 4.2], [x + 2.2, y + 4.2], [x, y]];
    canvas.line(&rest_mark, 0.9, INKS[pen]);
    for (key, baseline, size, fill) in [
        (SCALE_KEYS[pen], NAME_BASELINE, [6.4, 54.0], INKS[pen]),
        ("machine.plate.model", 32.5, [5.5, 20.0], BLACK_FILL),
    ] {
        engrave(canvas, strings.get(key), [0.0, baseline], size, fill);
    }
}
