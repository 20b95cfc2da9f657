//! Pointer and keys on the machine, in a headless exhibit.

use bevy::prelude::default;
use bevy_egui::egui::{
    Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Vec2, pos2, vec2,
};

use super::centre;
use crate::exhibit::Options;
use crate::exhibit::examination::{Command, KnobId, Knobs, Viewpoint};
use crate::exhibit::stage::Stage;
use crate::exhibit::testing::Exhibit;

const PHONE: [u32; 2] = [360, 740];

/// An exhibit with every knob in the middle.
fn exhibit(size: [u32; 2]) -> Exhibit {
    let mut exhibit = Exhibit::with(
        Options {
            size: Some(size),
            ..default()
        },
        30.0,
    );
    for knob in KnobId::ALL {
        exhibit.send(Command::Turn(knob, 0.5));
    }
    exhibit
}

fn on_part(exhibit: &Exhibit, key: &str) -> Pos2 {
    let at = centre(
        exhibit
            .get::<Stage>()
            .hotspots
            .iter()
            .find(|spot| spot.key == key)
            .unwrap(),
    );
    pos2(at.x, at.y)
}

fn on_knob(exhibit: &Exhibit, knob: KnobId) -> Pos2 {
    on_part(exhibit, exhibit.get::<Stage>().hotspots[knob as usize].key)
}

/// Each knob's setting, in hundredths.
fn settings(exhibit: &Exhibit) -> [u8; 6] {
    KnobId::ALL.map(|knob| (exhibit.get::<Knobs>().get(knob) * 100.0).round() as u8)
}

fn only(turned: KnobId, to: u8) -> [u8; 6] {
    KnobId::ALL.map(|knob| if knob == turned { to } else { 50 })
}

fn drag(exhibit: &mut Exhibit, from: Pos2, by: Vec2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    exhibit.input([Event::PointerMoved(from)]);
    exhibit.input([button(from, true)]);
    for share in [0.25, 0.5, 0.75, 1.0] {
        exhibit.input([Event::PointerMoved(from + by * share)]);
    }
    exhibit.input([button(from + by, false)]);
    exhibit.step(3);
}

fn wheel(exhibit: &mut Exhibit, at: Pos2, notches: f32) {
    exhibit.input([Event::PointerMoved(at)]);
    exhibit.input([Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, notches),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    }]);
    exhibit.step(2);
}

#[test]
fn every_knob_turns_by_drag_wheel_and_tap_and_no_other_moves() {
    for size in [[1280, 720], PHONE] {
        let mut exhibit = exhibit(size);
        for knob in KnobId::ALL {
            let at = on_knob(&exhibit, knob);
            drag(&mut exhibit, at, vec2(0.0, -32.0));
            assert_eq!(settings(&exhibit), only(knob, 70), "{size:?}");
            wheel(&mut exhibit, at, -3.0);
            assert_eq!(settings(&exhibit), only(knob, 40));
            drag(&mut exhibit, at, Vec2::ZERO);
            exhibit.click("Turn down");
            assert_eq!(settings(&exhibit), only(knob, 30));
            exhibit.click("Turn up");
            exhibit.click("Turn up");
            assert_eq!(settings(&exhibit), [50; 6]);
            exhibit.click("Close");
        }
        assert_eq!(*exhibit.get::<Viewpoint>(), Viewpoint::default());
    }
}

#[test]
fn the_keyboard_alone_looks_round_and_turns_every_knob() {
    let mut exhibit = exhibit([1280, 720]);
    for _ in 0..40 {
        if !exhibit.shows("Arrows: look round") {
            exhibit.key(Key::Tab);
        }
    }
    for key in [Key::ArrowRight, Key::ArrowUp, Key::Plus] {
        exhibit.key(key);
    }
    assert_eq!(
        *exhibit.get::<Viewpoint>(),
        Viewpoint {
            yaw: 0.2,
            pitch: 0.2,
            closeness: 0.2
        }
    );
    exhibit.key(Key::Enter);
    for knob in KnobId::ALL {
        exhibit.key(Key::ArrowUp);
        assert_eq!(settings(&exhibit), only(knob, 60));
        exhibit.key(Key::ArrowDown);
        exhibit.key(Key::ArrowRight);
    }
    assert!(exhibit.shows("The breath dial"));
    exhibit.key(Key::Escape);
    assert!(!exhibit.shows("The breath dial") && exhibit.shows("Arrows: look round"));
}

#[test]
fn a_drag_or_the_wheel_elsewhere_moves_the_view() {
    let mut exhibit = exhibit([1280, 720]);
    let at = on_part(&exhibit, "machine.paper");
    drag(&mut exhibit, at, vec2(-120.0, 0.0));
    assert!((exhibit.get::<Viewpoint>().yaw - 0.5).abs() < 0.01);
    let at = on_part(&exhibit, "machine.paper");
    wheel(&mut exhibit, at, 20.0);
    assert!(exhibit.get::<Viewpoint>().closeness > 0.99);
    assert_eq!(settings(&exhibit), [50; 6]);
}

#[test]
fn a_touched_part_says_what_it_measures_until_the_visit_ends() {
    let mut exhibit = exhibit([1280, 720]);
    let at = on_part(&exhibit, "machine.cuff");
    drag(&mut exhibit, at, Vec2::ZERO);
    assert!(exhibit.shows("Worn on the arm"));
    exhibit.send(Command::Reset);
    exhibit.step(2);
    assert!(!exhibit.shows("Worn on the arm"));
}
