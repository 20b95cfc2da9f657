//! The rubber stamp. It waits on its ink pad, and comes down on the paper to give the verdict.

use bevy::prelude::*;

use super::paper_drive::{PAPER_HEIGHT, z_of};
use super::visible_if;
use crate::base::palette::Colour;
use crate::exhibit::display::Ready;
use crate::exhibit::examination::{FrameStep, Mode, StampFace, Stamping, Visitor};
use crate::exhibit::views::machine::modelling::finish::{
    BRASS, NICKEL, RED_RUBBER, RUBBER, Substance,
};
use crate::exhibit::views::machine::modelling::{
    Contour, Finish, Model, Rotate, Shape, Solid, Strand, Wires, at,
};
use crate::print::STAMP_ASPECT;

/// The rubber's width and depth, and so the mark's.
pub const MARK_SIZE: Vec2 = vec2(196.0, 196.0 / STAMP_ASPECT);
const BEECH: Finish = Finish::of(Substance::Wood, 0xA4_7850);
const LACQUER: Finish = Finish::of(Substance::Bakelite, 0x50_1610);
const PAD_HEIGHT: f32 = 9.0;
/// Where it is held before it falls: up, and towards the visitor, which keeps it in a small frame.
const RAISED: Vec3 = vec3(0.0, 72.0, 34.0);

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    world.spawn((RestingStamp, on_pad(), Visibility::Visible));
    world
        .spawn((MovingStamp, on_pad(), Visibility::Hidden))
        .with_child((Transform::IDENTITY, smooth_edges()));
    app.add_systems(Update, move_stamp.in_set(FrameStep::Show));
}

/// Part of the still picture, until it is picked up.
#[derive(Component)]
pub struct RestingStamp;

/// A copy of it, which is drawn every frame.
#[derive(Component)]
pub struct MovingStamp;

pub fn pad() -> Transform {
    at(452.0, 0.0, -168.0).turned(-40.0)
}

fn on_pad() -> Transform {
    pad() * at(0.0, PAD_HEIGHT, 0.0).turned(3.0)
}

/// Where the stamp meets the paper.
pub fn landing(face: StampFace) -> Transform {
    at(-190.0, PAPER_HEIGHT, z_of(0.5)).turned(-face.tilt_radians.to_degrees())
}

/// It is lifted over, raised, brought down hard, leant on, and put back.
fn place(stamping: Stamping) -> Transform {
    let eased = |ease: EaseFunction, from: f64, to: f64| {
        ease.sample_clamped(((stamping.seconds - from) / (to - from)) as f32)
    };
    let over =
        eased(EaseFunction::CubicOut, -1.45, -0.5) - eased(EaseFunction::QuadraticIn, 0.5, 1.3);
    let raised = 0.7 * eased(EaseFunction::CubicOut, -1.5, -1.2)
        + 0.3 * eased(EaseFunction::SineInOut, -0.55, -0.16)
        - eased(EaseFunction::QuadraticIn, -0.14, 0.0)
        + eased(EaseFunction::CubicOut, 0.3, 0.7)
        - eased(EaseFunction::QuadraticIn, 1.15, 1.4);
    let (from, to) = (on_pad(), landing(stamping.face));
    let carried =
        Transform::from_translation(from.translation.lerp(to.translation, over) + RAISED * raised);
    carried
        .with_rotation(from.rotation.slerp(to.rotation, over))
        .pitched(-6.0 * raised)
}

/// Whether it is picked up when the paper is shown. With the motion paused, only its mark appears.
pub fn is_used_in(visitor: &Visitor) -> bool {
    visitor.mode != Mode::Chair && !visitor.preferences.motion_paused
}

pub fn in_hand(visitor: &Visitor) -> Option<Stamping> {
    Stamping::of(visitor).filter(|_| is_used_in(visitor))
}

pub fn move_stamp(
    moving: Single<(&mut Transform, &mut Visibility), With<MovingStamp>>,
    (visitor, ready): (Res<Visitor>, Res<Ready>),
) {
    let stamping = in_hand(&visitor);
    let (mut transform, mut visibility) = moving.into_inner();
    // Drawn once at the start, its shader is compiled before it is needed.
    visibility.set_if_neq(visible_if(stamping.is_some() || !ready.is_shown()));
    transform.set_if_neq(stamping.map_or_else(on_pad, place));
}

fn parts() -> [(Transform, Shape, Finish); 7] {
    let Vec2 { x: width, y: depth } = MARK_SIZE;
    let handle = [
        [13.0, 0.0, 0.0],
        [7.0, 20.0, 14.0],
        [27.0, 50.0, 15.0],
        [18.0, 72.0, 8.5],
        [0.0, 74.0, 0.0],
    ];
    let collar = [
        [19.0, 0.0, 0.0],
        [19.0, 2.5, 1.0],
        [14.5, 4.0, 1.0],
        [14.0, 10.0, 1.0],
        [0.0, 10.0, 0.0],
    ];
    // For the fingers, all round the block.
    let groove = [
        [2.0, 0.0, 0.0],
        [2.0, 3.5, 1.2],
        [-3.0, 6.5, 2.4],
        [0.0, 10.0, 0.0],
    ];
    let [wide, deep] = [width + 1.0, depth + 1.0];
    let stud = Shape::drum(2.6, 1.0, 0.9);
    let block = Shape::slab([wide, 9.0, deep], 7.0, 5.0);
    let groove = Shape::moulding(&Contour::rectangle(wide, deep, 7.0), &groove);
    let cushion = Shape::slab([wide, 4.0, deep], 4.0, 0.5);
    let die = Shape::slab([width - 2.0, 3.0, depth - 2.0], 4.0, 0.5);
    [
        (at(0.0, 35.0, 0.0), Shape::lathe(48, &handle), LACQUER),
        (at(0.0, 26.0, 0.0), Shape::lathe(48, &collar), BRASS),
        (at(0.0, 26.0, depth / 2.0 - 9.0), stud, BRASS),
        (at(0.0, 17.0, 0.0), block, BEECH),
        (at(0.0, 7.0, 0.0), groove, BEECH),
        (at(0.0, 3.0, 0.0), cushion, RUBBER),
        (at(0.0, 0.0, 0.0), die, RED_RUBBER),
    ]
}

pub fn solid() -> Solid {
    let mut solid = Solid::default();
    for (place, shape, finish) in parts() {
        solid.add(place, &shape, finish);
    }
    solid.occlude(|point| (0.45 + point.y / 40.0).min(1.0));
    solid
}

/// The moving stamp is not multisampled, so wires lie over the edges that show against the paper.
fn smooth_edges() -> Wires {
    let worn = Colour::hex(0x6C_4828);
    // Each is so far out from the rubber's size, and so high.
    let edges = [
        (RED_RUBBER.1, -1.0, 0.2),
        (worn, 2.4, 7.2),
        (worn, 2.3, 10.2),
        (worn, -0.8, 24.6),
    ];
    edges
        .into_iter()
        .fold(Wires::default(), |wires, (colour, out, y)| {
            let size = MARK_SIZE + 2.0 * out;
            let outline = Contour::rectangle(size.x, size.y, 6.0 + out).corners().0;
            let points = outline
                .iter()
                .map(|station| [station.at.x, y, station.at.y, 0.55]);
            wires.with(Strand::Painted(colour), &points.collect::<Vec<_>>())
        })
}

/// The tin of ink, and the stamp's shadow.
pub fn build(model: &mut Model) {
    let size = MARK_SIZE + 26.0;
    let tin = Shape::slab([size.x, PAD_HEIGHT - 0.6, size.y], 10.0, 2.5);
    model.add(pad(), &tin, NICKEL);
    let felt = Shape::rectangle([size.x - 9.0, size.y - 9.0], 7.0);
    let inky = Finish::of(Substance::Felt, 0x2C_1838);
    model.add(pad() * at(0.0, PAD_HEIGHT - 0.3, 0.0), &felt, inky);
    for (place, shape, _) in parts() {
        model.cast(on_pad() * place, &shape);
    }
}
