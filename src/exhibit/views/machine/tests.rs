//! The mechanism, in a headless exhibit with a stepped clock.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::parts::cable::Cable;
use super::parts::dial::{self, Dial};
use super::parts::knob::{self, Knob};
use super::parts::label::StuckLabel;
use super::parts::paper_drive::{PaperDrive, ROLLER_RADIUS};
use super::parts::pen_arm::{self, PenArm};
use super::parts::{self, case, label, lid};
use super::rendering::camera::Framing;
use crate::base::trace::{PENS, Trace, lines};
use crate::content::strings::Strings;
use crate::exhibit::display::Hotspots;
use crate::exhibit::display::Layout;
use crate::exhibit::examination::{Command, KnobId, Mode, Paper};
use crate::exhibit::examination::{FrameStep, Options};
use crate::exhibit::tour::{Exhibit, SIZES};
use crate::exhibit::views::paper::{BentPaper, PaperView};

const CLAIM: &str = "Dev is based";

impl Exhibit {
    /// Sets the state up for a test of a view. A test of the screen uses gestures instead.
    pub fn send(&mut self, command: Command) {
        self.app.world_mut().write_message(command);
        self.step(1);
    }
}

/// Pens held at these values, in place of whatever the Desk draws.
#[derive(Resource)]
struct Held([f32; PENS]);

fn held_at(values: [f32; PENS], frames_per_second: f64) -> Exhibit {
    let mut exhibit = Exhibit::new(frames_per_second);
    let hold = |mut paper: ResMut<Paper>, held: Res<Held>| {
        let mut trace = Trace::new(1.0, paper.trace.feed, [""; PENS]);
        trace.push(held.0);
        (paper.trace, paper.head_seconds) = (trace, 0.0);
    };
    exhibit.app.insert_resource(Held(values));
    exhibit.app.add_systems(
        Update,
        hold.after(FrameStep::Measure).before(FrameStep::Show),
    );
    exhibit.wait(3.0);
    exhibit
}

fn placed<C: Component>(exhibit: &mut Exhibit, is_it: impl Fn(&C) -> bool) -> Transform {
    let world = exhibit.app.world_mut();
    let mut parts = world.query::<(&C, &Transform)>();
    *parts.iter(world).find(|(part, _)| is_it(part)).unwrap().1
}

/// How far clockwise a pointer has turned from upright on its panel.
fn degrees_turned(pointer: Transform, panel: Transform) -> f32 {
    let way = panel.rotation.inverse() * pointer.rotation * Vec3::NEG_Z;
    way.x.atan2(-way.z).to_degrees()
}

fn reading(exhibit: &mut Exhibit, pen: usize) -> f32 {
    degrees_turned(
        placed(exhibit, |dial: &Dial| dial.pen == pen),
        dial::place(pen),
    ) / dial::SWING_DEGREES
}

fn sheet(exhibit: &mut Exhibit) -> (BentPaper, Transform) {
    let world = exhibit.app.world_mut();
    let mut views = world.query::<(&PaperView, &Transform)>();
    let bent = views.iter(world).find_map(|(view, place)| match view {
        PaperView::Bent(bent) => Some((bent.clone(), *place)),
        PaperView::Flat { .. } => None,
    });
    bent.unwrap()
}

#[test]
fn each_needle_overshoots_a_little_and_settles_on_its_trace_at_any_frame_rate() {
    let targets = [0.6, -0.8, 0.25];
    for frames_per_second in [4.0, 12.0, 60.0, 144.0] {
        let mut exhibit = held_at([0.0; PENS], frames_per_second);
        exhibit.app.insert_resource(Held(targets));
        let mut furthest = [0.0_f32; PENS];
        for _ in 0..frames_per_second as usize {
            exhibit.step(1);
            for pen in 0..PENS {
                furthest[pen] = furthest[pen].max(reading(&mut exhibit, pen) / targets[pen]);
            }
        }
        for pen in 0..PENS {
            assert!(
                (1.05..1.2).contains(&furthest[pen]),
                "{furthest:?} at {frames_per_second}"
            );
            assert!((reading(&mut exhibit, pen) - targets[pen]).abs() < 0.002);
        }
    }
}

#[test]
fn a_needle_is_settled_after_a_long_nap() {
    let mut exhibit = held_at([0.0; PENS], 30.0);
    exhibit.app.insert_resource(Held([0.9; PENS]));
    exhibit.skip(30.0);
    assert!((reading(&mut exhibit, 0) - 0.9).abs() < 0.001);
}

#[test]
fn each_pen_tip_is_on_the_end_of_its_line_whatever_the_gain() {
    let mut exhibit = Exhibit::new(10.0);
    let (bent, sheet_place) = sheet(&mut exhibit);
    let under_pens = bent.profile[bent.profile.len() - 1] - Vec3::X * bent.ahead_of_pens;
    exhibit.send(Command::Turn(KnobId::RedGain, 0.9));
    exhibit.examine(CLAIM);
    exhibit.wait(0.5);
    for _ in 0..95 {
        exhibit.step(1);
        for pen in 0..PENS {
            let paper = exhibit.get::<Paper>();
            let value = paper.trace.value_at(pen, paper.drawn_seconds).unwrap();
            let down = lines::down(pen, lines::amplified(value, paper.gains[pen]));
            let line_end = sheet_place * under_pens.with_z((down - 0.5) * bent.width);
            let arm = placed(&mut exhibit, |arm: &PenArm| arm.pen == pen);
            assert!(
                arm.translation.distance(line_end) < 0.01,
                "{arm:?}, not {line_end}"
            );
            assert!((arm * pen_arm::TIP_TO_PIVOT).distance(pen_arm::pivot(pen)) < 1.5);
        }
    }
}

#[test]
fn a_lifted_pen_leaves_the_paper_and_its_needle_drops_to_the_stop() {
    let mut exhibit = held_at([0.5; PENS], 30.0);
    let tips = |exhibit: &mut Exhibit| {
        [0, 1].map(|pen| placed(exhibit, |arm: &PenArm| arm.pen == pen).translation)
    };
    let writing = tips(&mut exhibit);
    exhibit.app.insert_resource(Held([0.5, f32::NAN, 0.5]));
    exhibit.wait(1.5);
    let [black, red] = tips(&mut exhibit);
    assert_eq!(black, writing[0]);
    assert!(red.distance(writing[1] + Vec3::Y * pen_arm::LIFT) < 0.01);
    assert!((reading(&mut exhibit, 1) + dial::STOP).abs() < 0.002);

    exhibit.app.insert_resource(Held([0.5; PENS]));
    exhibit.step(1);
    assert_eq!(tips(&mut exhibit), writing);
}

#[test]
fn the_roller_turns_at_the_papers_speed() {
    for frames_per_second in [8.0, 60.0] {
        let mut exhibit = Exhibit::new(frames_per_second);
        exhibit.examine(CLAIM);
        exhibit.wait(1.0);
        let before = placed(&mut exhibit, |_: &PaperDrive| true).rotation;
        let from_seconds = exhibit.get::<Paper>().head_seconds;
        exhibit.wait(1.0);
        let turned =
            before.inverse() * placed(&mut exhibit, |_: &PaperDrive| true).rotation * Vec3::X;
        let (bent, _) = sheet(&mut exhibit);
        let paper = exhibit.get::<Paper>();
        let spans = (paper.head_seconds - from_seconds) / paper.trace.feed.span_seconds;
        let fed = spans as f32 * bent.span_length;
        assert!(fed > 10.0);
        assert!((turned.xy().to_angle().rem_euclid(TAU) * ROLLER_RADIUS - fed).abs() < 0.01);
    }
}

#[test]
fn the_hose_twitches_once_a_beat_and_its_ends_stay_put() {
    let mut exhibit = Exhibit::new(60.0);
    exhibit.examine(CLAIM);
    let (mut twitches, mut was_swung) = (0, false);
    while exhibit.get::<Paper>().head_seconds < 6.0 {
        exhibit.step(1);
        let world = exhibit.app.world_mut();
        let (cable, place) = world.query::<(&Cable, &Transform)>().single(world).unwrap();
        assert!(
            cable
                .ends
                .iter()
                .all(|&end| (*place * end).distance(end) < 0.01)
        );
        let swung = place.rotation.xyz().length() > 0.015;
        twitches += usize::from(swung && !was_swung);
        was_swung = swung;
    }
    let beats = exhibit
        .get::<Paper>()
        .trace
        .beats
        .iter()
        .filter(|&&beat| beat < 6.0)
        .count();
    assert!(
        beats > 4 && twitches.abs_diff(beats) <= 1,
        "{twitches} twitches, {beats} beats"
    );
}

#[test]
fn each_knob_points_at_its_setting() {
    let mut exhibit = Exhibit::new(30.0);
    for (id, setting) in KnobId::ALL.into_iter().zip([0.0, 0.2, 0.4, 0.6, 1.0, 0.3]) {
        exhibit.send(Command::Turn(id, setting));
        let degrees = degrees_turned(
            placed(&mut exhibit, |knob: &Knob| knob.0 == id),
            knob::place(id),
        );
        assert!(
            (degrees / knob::SWEEP_DEGREES + 0.5 - setting).abs() < 0.001,
            "{id:?}"
        );
    }
}

#[test]
fn every_part_has_its_words_and_every_knob_is_on_the_stage_at_any_size() {
    for size in [
        [360, 740],
        [640, 320],
        [1280, 720],
        [1080, 1920],
        [3840, 2160],
    ] {
        let exhibit = Exhibit::with(
            Options {
                size: Some(size),
                ..default()
            },
            30.0,
        );
        let (spots, stage) = (&exhibit.get::<Hotspots>().0, exhibit.get::<Layout>().stage);
        assert!(spots.iter().filter_map(|spot| spot.knob).eq(KnobId::ALL));
        for spot in spots {
            for words in ["name", "line"].map(|word| format!("{}.{word}", spot.key)) {
                assert_eq!(Strings::english().list(&words).len(), 1, "{words}");
            }
            let on_stage = spot
                .outline
                .iter()
                .all(|point| stage.contains([point.x, point.y].into()));
            assert!(on_stage || spot.knob.is_none(), "{} at {size:?}", spot.key);
        }
    }
}

#[test]
fn the_lid_stays_clear_of_the_title_at_any_size() {
    for size in SIZES {
        let options = Options {
            size: Some(size),
            ..default()
        };
        let exhibit = Exhibit::with(options, 30.0);
        let header = exhibit.get::<Layout>().header;
        for station in case::outline().0 {
            for depth in [0.0, -lid::THICKNESS] {
                let point = lid::place() * vec3(station.at.x, depth, station.at.y);
                let seen = exhibit.get::<Framing>().on_screen(point);
                assert!(seen.y > header.bottom(), "{seen} at {size:?}");
            }
        }
    }
}

#[test]
fn every_print_has_a_place_in_a_picture_that_a_phone_can_hold() {
    let strings = Strings::english();
    let mut model = parts::model(strings);
    label::solid(&mut model, strings);
    assert!(model.prints.image().size().max_element() <= 2048);
}

#[test]
fn light_that_was_baked_beforehand_is_used_in_any_language_if_it_fits() {
    use super::modelling::BakedLight;
    use crate::content::translation;

    let spanish = translation::built_in("es");
    let light_map = |light| parts::model(&spanish).bake(light).data;
    let BakedLight(english) = parts::model(Strings::english()).light();
    let (dark, cut_short) = (vec![0; english.len()], english[2..].to_vec());
    let given = light_map(Some(BakedLight(english)));
    assert!(given == light_map(Some(BakedLight(cut_short))));
    assert!(given != light_map(Some(BakedLight(dark))));
}

#[test]
fn the_first_dial_is_relabelled_in_the_chair_only() {
    let mut exhibit = Exhibit::new(10.0);
    for (mode, expected) in [
        (Mode::Desk, Visibility::Hidden),
        (Mode::Chair, Visibility::Visible),
        (Mode::Desk, Visibility::Hidden),
    ] {
        exhibit.send(Command::Switch(mode));
        exhibit.step(2);
        let world = exhibit.app.world_mut();
        let mut label = world.query_filtered::<&Visibility, With<StuckLabel>>();
        assert_eq!(*label.single(world).unwrap(), expected);
    }
}
