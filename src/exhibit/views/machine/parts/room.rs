//! The desk, what the examiner left on it, and the wall behind.

use bevy::prelude::*;

use super::hardware::{BLACK_FILL, engrave};
use crate::base::palette::RED;
use crate::content::strings::Strings;
use crate::exhibit::views::machine::modelling::finish::{
    CARD, IVORY, NICKEL, PAPER, RED_RUBBER, Substance, WOOD,
};
use crate::exhibit::views::machine::modelling::{
    Contour, Finish, Model, Rotate, Shape, at, between, curve,
};
use crate::print::Area;

/// How far from the desk's middle a shadow can fall.
const SHADOW_REACH: Vec2 = vec2(760.0, 450.0);
/// The z of the desk's far edge, and of the wall. `shaders/room.wgsl` lights them there.
const DESK_BACK: f32 = -470.0;
const WALL: f32 = -520.0;
/// How far above the desk the dado's rail is.
const DADO: f32 = 56.0;
/// The room runs on this far, long after its light has faded to the colour that lies beyond it.
const FAR: f32 = 6000.0;

pub fn build(model: &mut Model, strings: &Strings) {
    coffee(model, at(-440.0, 0.0, -136.0));
    file(model, at(-420.0, 0.0, -318.0).turned(-30.0), strings);
    desk(model);
    wall(model);
}

fn desk(model: &mut Model) {
    let [across, along] = SHADOW_REACH.into();
    let points = [-along, along, FAR]
        .into_iter()
        .flat_map(|z| [-FAR, -across, across, FAR].map(|x| vec3(x, 0.0, z)));
    let top = Shape::sheet(points.collect(), 4);
    let middle = at(60.0, 0.0, DESK_BACK + along);
    model.ground(middle, &top, WOOD, SHADOW_REACH, 2.6);
    // A bead along the far edge keeps pencils from rolling off.
    let bead = [
        [3.0, -0.1, 0.0],
        [0.0, 9.0, 6.0],
        [-14.0, 9.0, 6.0],
        [-14.0, -20.0, 0.0],
    ];
    let bead = Shape::moulding(&Contour::line(2.0 * FAR), &bead);
    model.scenery(at(0.0, 0.0, DESK_BACK), &bead, WOOD);
}

/// Painted plaster, over a rail and a dado of boards.
fn wall(model: &mut Model) {
    let place = at(0.0, DADO, WALL);
    let boards = Finish::of(Substance::PaintedBoards, 0x58_7868);
    let plaster = Finish::of(Substance::Plaster, 0xBC_B09C);
    let rail = [
        [0.0, -14.0, 0.0],
        [7.0, -12.0, 3.0],
        [8.0, 2.0, 4.0],
        [19.0, 6.0, 5.0],
        [19.0, 20.0, 6.0],
        [0.0, 22.0, 0.0],
    ];
    let rail = Shape::moulding(&Contour::line(2.0 * FAR), &rail);
    model.scenery(place, &rail, WOOD);
    // The desk hides the wall from a little below its top.
    for (heights, finish) in [([0.0, -260.0], boards), ([FAR, 0.0], plaster)] {
        let corners = heights.map(|y| [-FAR, FAR].map(|x| vec3(x, y, 0.0)));
        model.scenery(place, &Shape::sheet(corners.concat(), 2), finish);
    }
}

/// Half a cup, gone cold.
fn coffee(model: &mut Model, place: Transform) {
    let china = Finish::of(Substance::Bakelite, 0xE4_E2D8);
    let cup = [
        [20.0, 5.0, 0.0],
        [37.0, 14.0, 14.0],
        [41.0, 60.0, 1.6],
        [37.6, 60.0, 1.6],
        [36.0, 40.0, 0.0],
    ];
    model.add_soft(place, &Shape::lathe(48, &cup), china);
    let band = Shape::lathe(48, &[[40.5, 50.0, 0.0], [40.9, 54.0, 0.0]]);
    let green = Finish::of(Substance::Bakelite, 0x2C_5844);
    model.add(place, &band, green);
    let surface = Shape::flat(&Contour::circle(37.0, 48));
    let coffee = Finish::of(Substance::Bakelite, 0x24_1208);
    model.add(place * at(0.0, 42.0, 0.0), &surface, coffee);
    let ear = [
        [38.0, 50.0, 0.0],
        [62.0, 56.0, 0.0],
        [62.0, 28.0, 0.0],
        [35.0, 20.0, 0.0],
    ];
    let ear = Shape::tube(&curve(&ear, 4.0), 8, 3.8);
    model.add(place.turned(-150.0), &ear, china);
    let saucer = [
        [34.0, 0.0, 0.0],
        [68.0, 11.0, 1.4],
        [67.0, 14.0, 1.4],
        [54.0, 9.6, 3.0],
        [42.0, 6.6, 3.0],
        [30.0, 5.0, 2.0],
        [18.0, 5.0, 0.0],
    ];
    model.add_soft(place, &Shape::lathe(48, &saucer), china);
}

/// The subject's file, with a pencil on it.
fn file(model: &mut Model, place: Transform, strings: &Strings) {
    let manila = Finish::of(Substance::Paper, 0xB8_9A64);
    let print = model.prints.add([150.0, 44.0], 3.0, |canvas| {
        let (ink, words) = (RED.faded(0.8), strings.get("machine.file"));
        canvas.frame(Area::new(-66.0, -16.0, 132.0, 32.0), 3.0, 1.8, ink);
        engrave(canvas, words, [0.0, 6.0], [17.0, 118.0], ink);
    });
    let label = Shape::rectangle([150.0, 44.0], 3.0).printed(print);
    model.add(place * at(-10.0, 3.9, -4.0), &label, CARD);
    let cover = Shape::rectangle([250.0, 190.0], 4.0);
    model.panel(place * at(0.0, 3.6, 0.0), &cover, manila, 2.6);
    let papers = Shape::slab([236.0, 1.2, 186.0], 1.0, 0.3);
    model.add(place * at(4.0, 1.2, 7.0).turned(-3.0), &papers, PAPER);
    let back = Shape::slab([252.0, 1.0, 196.0], 4.0, 0.3);
    model.add(place * at(0.0, 0.0, 3.0), &back, manila);

    let pencil = place * between(vec3(84.0, 7.4, 34.0), vec3(-70.0, 7.4, 66.0));
    let barrel = Shape::lathe(6, &[[4.0, 0.0, 0.0], [4.0, 128.0, 0.0]]);
    model.add(pencil, &barrel, Finish::of(Substance::Bakelite, 0xC8_8C1C));
    let sharpened = Shape::lathe(8, &[[3.9, 128.0, 0.0], [1.2, 143.0, 0.0]]);
    model.add(pencil, &sharpened, IVORY);
    let point = Shape::lathe(8, &[[1.2, 143.0, 0.0], [0.0, 149.0, 0.0]]);
    model.add(pencil, &point, Finish(Substance::Rubber, BLACK_FILL));
    let ferrule = Shape::drum(3.9, 10.0, 0.4);
    model.add(pencil * at(0.0, -10.0, 0.0), &ferrule, NICKEL);
    let eraser = Shape::drum(3.6, 8.0, 1.5);
    model.add(pencil * at(0.0, -17.0, 0.0), &eraser, RED_RUBBER);
}
