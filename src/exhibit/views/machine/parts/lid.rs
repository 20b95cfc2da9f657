//! The open lid: felt, a maker's plate, the instruction card, hinges and stays.

use bevy::prelude::*;

use super::case::{self, CORNER, DEPTH, LATCH_X, RIM, WIDTH};
use super::hardware::{CORNERS, engrave, rivet, rod, screw};
use crate::base::palette::{BLACK, Colour, INKS, RED};
use crate::content::strings::Strings;
use crate::exhibit::views::machine::modelling::finish::{
    BRASS, CARD, CHROME, FELT, LEATHER, NICKEL, PAINT, Substance,
};
use crate::exhibit::views::machine::modelling::{Contour, Finish, Model, Rotate, Shape, at, curve};
use crate::print::{Area, Canvas, Face, Lettering};

const OPEN_DEGREES: f32 = 104.0;
pub const THICKNESS: f32 = 46.0;
/// How far the felt lies behind the rim.
const HOLLOW_DEPTH: f32 = 30.0;
pub const PLATE: [f32; 2] = [196.0, 92.0];
pub const CARD_SIZE: [f32; 2] = [222.0, 132.0];
const ENAMEL: Colour = Colour::hex(0x12_1110);

/// The middle of the lid's rim. Its y points out of the felt, and its z down to the hinge.
pub fn place() -> Transform {
    at(0.0, RIM + 3.0, -DEPTH / 2.0 - 4.0).pitched(180.0 - OPEN_DEGREES)
        * at(0.0, 0.0, -DEPTH / 2.0 - 2.0)
}

pub fn plate_place() -> Transform {
    place() * at(-122.0, -HOLLOW_DEPTH, 12.0)
}

pub fn card_place() -> Transform {
    place() * at(132.0, 1.0 - HOLLOW_DEPTH, 8.0).turned(-1.2)
}

pub fn build(model: &mut Model, strings: &Strings) {
    card(model, strings);
    plate(model, strings);
    spares(model, place() * at(-122.0, -HOLLOW_DEPTH, -82.0));
    let lid = place();
    case::band(model, lid);
    case::corner_caps(model, lid * at(0.0, -47.5, 0.0), 26.0);
    let shell = [
        [-16.0, -THICKNESS, 0.0],
        [0.0, -THICKNESS, 10.0],
        [0.0, -4.0, 0.0],
    ];
    model.add(lid, &Shape::moulding(&case::outline(), &shell), PAINT);
    let back = Shape::flat(&case::outline());
    model.cast(lid * at(0.0, -THICKNESS, 0.0).rolled(180.0), &back);
    let lining = [
        [-4.5, -3.0, 0.0],
        [-8.0, -3.0, 2.0],
        [-9.0, -HOLLOW_DEPTH, 5.0],
        [-15.0, -HOLLOW_DEPTH - 0.2, 0.0],
    ];
    model.add(lid, &Shape::moulding(&case::outline(), &lining), FELT);
    let felt = Shape::rectangle([WIDTH - 18.0, DEPTH - 18.0], CORNER / 2.0);
    model.panel(lid * at(0.0, -HOLLOW_DEPTH, 0.0), &felt, FELT, 1.8);

    for side in [-1.0, 1.0] {
        let keeper = lid * at(side * LATCH_X, -12.0, -DEPTH / 2.0 - 1.0).pitched(-90.0);
        model.add(keeper, &Shape::slab([24.0, 7.0, 26.0], 5.0, 3.0), CHROME);
        for knuckle in 0..5_u8 {
            let x = side * (196.0 + 13.0 * f32::from(knuckle));
            let ends = [x - 6.2, x + 6.2].map(|x| vec3(x, RIM + 3.0, -DEPTH / 2.0 - 3.0));
            rod(model, ends, 4.6, CHROME);
        }
        stay(model, side * (WIDTH / 2.0 - 2.0), side);
    }
}

/// Three spare pens, tucked under two straps.
fn spares(model: &mut Model, place: Transform) {
    for (index, ink) in INKS.into_iter().enumerate() {
        let (shift, z) = ([0.0, 7.0, -4.0][index], 14.0 * (index as f32 - 1.0));
        let along = |ends: [f32; 2]| ends.map(|x| place * vec3(x + shift, 3.5, z));
        rod(model, along([-92.0, 84.0]), 1.7, CHROME);
        let sleeve = Finish(Substance::Bakelite, ink);
        rod(model, along([-82.0, -63.0]), 2.8, sleeve);
        rod(model, along([78.0, 91.0]), 4.4, BRASS);
    }
    for x in [-36.0, 42.0] {
        let strap = [
            [0.0, -33.0],
            [1.0, -23.0],
            [7.0, -19.0],
            [7.0, 19.0],
            [1.0, 23.0],
            [0.0, 33.0],
        ];
        let path = curve(&strap.map(|[y, z]| [x, y + 1.0, z]), 4.0);
        model.add(place, &Shape::sweep(&path, 10, |_| vec2(8.0, 1.2)), LEATHER);
        for z in [-28.5, 28.5] {
            rivet(model, place * at(x, 2.4, z));
        }
    }
}

/// A folding arm that holds the lid open.
fn stay(model: &mut Model, x: f32, side: f32) {
    let (foot, head) = (vec3(x, RIM + 3.0, -52.0), place() * vec3(x, 4.0, 8.0));
    let elbow = foot.midpoint(head) + vec3(0.0, -4.0, -5.0);
    for (from, to, inset) in [(foot, elbow, 0.0), (elbow, head, 2.2)] {
        let middle = from.midpoint(to) - Vec3::X * (inset - 1.0) * side;
        let link = Transform::from_translation(middle).looking_to(to - from, Vec3::NEG_X);
        let bar = Shape::slab([10.0, 2.2, from.distance(to) + 10.0], 4.8, 1.0);
        model.add(link, &bar, NICKEL);
    }
    for pivot in [foot, elbow, head] {
        rod(model, [-4.0, 4.0].map(|x| pivot + Vec3::X * x), 3.4, CHROME);
    }
}

fn plate(model: &mut Model, strings: &Strings) {
    let [width, depth] = PLATE;
    let print = model.prints.add(PLATE, 3.3, |canvas| {
        let brass = Colour::hex(0xE8_C47C);
        let field = Area::new(-width / 2.0, -depth / 2.0, width, depth).inset(4.0);
        canvas.block(field, 6.0, ENAMEL);
        canvas.frame(field.inset(2.6), 4.0, 0.7, brass);
        for (key, baseline, size) in [
            ("machine.plate.maker", -24.0, [9.0, 150.0]),
            ("machine.plate.model", 12.0, [40.0, 90.0]),
            ("machine.plate.kind", 25.0, [8.5, 150.0]),
            ("machine.plate.serial", 34.5, [5.2, 140.0]),
        ] {
            engrave(canvas, strings.get(key), [0.0, baseline], size, brass);
        }
        for side in [-1.0, 1.0] {
            for (y, reach) in [(-7.0, 80.0), (-1.5, 73.0), (4.0, 66.0)] {
                canvas.line(&[[side * 41.0, y], [side * reach, y]], 1.8, brass);
            }
        }
    });
    for [x, z] in CORNERS {
        let corner = at(x * (width / 2.0 - 12.5), 3.0, z * (depth / 2.0 - 12.5));
        screw(model, plate_place() * corner, 2.8);
    }
    let face = Shape::rectangle([width - 5.0, depth - 5.0], 7.0).printed(print);
    model.panel(plate_place() * at(0.0, 3.05, 0.0), &face, BRASS, 2.0);
    let backing = Shape::slab([width, 3.0, depth], 9.0, 2.0);
    model.add(plate_place(), &backing, BRASS);
}

fn card(model: &mut Model, strings: &Strings) {
    let [width, depth] = CARD_SIZE;
    let print = model
        .prints
        .add(CARD_SIZE, 3.2, |canvas| type_card(canvas, strings));
    let pocket = Contour::closed(&[[3.0, 3.0, 2.5], [-22.0, 3.0, 1.0], [3.0, -22.0, 1.0]]);
    let pocket = Shape::extrusion(&pocket, 2.0, 0.8);
    for (x, z, degrees) in [
        (1.0, 1.0, 0.0),
        (1.0, -1.0, 90.0),
        (-1.0, -1.0, 180.0),
        (-1.0, 1.0, 270.0),
    ] {
        let corner = card_place() * at(x * width / 2.0, 0.0, z * depth / 2.0).turned(degrees);
        model.add(corner, &pocket, LEATHER);
        rivet(model, corner * at(-3.5, 2.0, -3.5));
    }
    let face = Shape::rectangle(CARD_SIZE, 2.0).printed(print);
    model.panel(card_place(), &face, CARD, 2.0);
}

fn type_card(canvas: &mut Canvas, strings: &Strings) {
    let heading = strings.get("machine.card.heading").to_uppercase();
    let bold = Lettering::new(Face::TypewriterBold, 12.5, BLACK).centred();
    canvas.text(&heading, [0.0, -44.0], bold.fitted(&heading, 176.0));
    canvas.line(&[[-98.0, -37.0], [98.0, -37.0]], 0.9, RED);
    let steps = strings.list("machine.card.steps");
    let pitch = 76.0 / steps.len().max(5) as f32;
    let typed = Lettering::new(Face::TypewriterBold, 10.0, BLACK);
    let typed = steps
        .iter()
        .fold(typed, |typed, step| typed.fitted(step, 196.0));
    for (row, step) in steps.iter().enumerate() {
        let y = -22.0 + pitch * row as f32;
        let faint_blue = Colour::hex(0x6C_8CA8).faded(0.5);
        canvas.line(&[[-98.0, y + 3.2], [98.0, y + 3.2]], 0.4, faint_blue);
        canvas.text(step, [-98.0, y], typed);
    }
    let warning = strings.get("machine.card.warning");
    engrave(canvas, warning, [0.0, 56.0], [8.0, 160.0], RED);
}
