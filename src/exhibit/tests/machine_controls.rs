//! Pointer and keys on the machine, in a headless exhibit.

use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::unattended_runs::kiosk_at;
use crate::exhibit::display::Hotspots;
use crate::exhibit::examination::{KnobId, Viewpoint};
use crate::exhibit::tour::Exhibit;

const PHONE: [u32; 2] = [360, 740];

/// An exhibit with every knob in the middle.
fn exhibit(size: [u32; 2]) -> Exhibit {
    let mut exhibit = Exhibit::at(size, 30.0);
    for knob in KnobId::ALL {
        exhibit.turn(knob, 0.5);
    }
    exhibit
}

fn part(exhibit: &Exhibit, key: &str) -> Rect {
    let spot = exhibit
        .get::<Hotspots>()
        .iter()
        .find(|spot| spot.key == key);
    spot.unwrap().bounds()
}

fn on_part(exhibit: &Exhibit, key: &str) -> Vec2 {
    part(exhibit, key).center()
}

fn on_knob(exhibit: &Exhibit, knob: KnobId) -> Vec2 {
    exhibit.get::<Hotspots>()[knob as usize].bounds().center()
}

/// Each knob's setting, in hundredths.
fn settings(exhibit: &Exhibit) -> [u8; 6] {
    KnobId::ALL.map(|knob| (exhibit.visitor().knobs.get(knob) * 100.0).round() as u8)
}

fn only(turned: KnobId, to: u8) -> [u8; 6] {
    KnobId::ALL.map(|knob| if knob == turned { to } else { 50 })
}

fn wheel(exhibit: &mut Exhibit, position: Vec2, y: f32) {
    let window = exhibit.window();
    exhibit
        .app
        .world_mut()
        .write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
    exhibit.step(1);
    exhibit.app.world_mut().write_message(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y,
        window,
        phase: TouchPhase::Moved,
    });
    exhibit.step(3);
}

#[test]
fn every_knob_turns_by_drag_wheel_and_tap_and_no_other_moves() {
    for size in [[1280, 720], PHONE] {
        let mut exhibit = exhibit(size);
        for knob in KnobId::ALL {
            let at = on_knob(&exhibit, knob);
            exhibit.drag(at, vec2(0.0, -32.0));
            assert_eq!(settings(&exhibit), only(knob, 70), "{size:?}");
            wheel(&mut exhibit, at, -3.0);
            assert_eq!(settings(&exhibit), only(knob, 40));
            exhibit.drag(at, Vec2::ZERO);
            exhibit.tap("Turn down");
            assert_eq!(settings(&exhibit), only(knob, 30));
            exhibit.tap("Turn up");
            exhibit.tap("Turn up");
            assert_eq!(settings(&exhibit), [50; 6]);
            exhibit.tap("Close");
        }
        assert_eq!(exhibit.visitor().viewpoint, Viewpoint::default());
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
    for key in [Key::ArrowRight, Key::ArrowUp, Key::Character("+".into())] {
        exhibit.key(key);
    }
    assert_eq!(exhibit.visitor().viewpoint, Viewpoint(Vec3::splat(0.2)));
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
    exhibit.drag(at, vec2(-120.0, 0.0));
    assert!((exhibit.visitor().viewpoint.0.x - 0.5).abs() < 0.01);
    let at = on_part(&exhibit, "machine.paper");
    wheel(&mut exhibit, at, 20.0);
    assert!(exhibit.visitor().viewpoint.0.z > 0.99);
    assert_eq!(settings(&exhibit), [50; 6]);
}

#[test]
fn the_wheel_and_a_pinch_each_make_the_machine_two_and_a_half_times_as_large() {
    let spin = |exhibit: &mut Exhibit, at: Vec2| (0..8).for_each(|_| wheel(exhibit, at, 1.0));
    let pinch = |exhibit: &mut Exhibit, at: Vec2| {
        for (phase, reach) in [
            (TouchPhase::Started, 25.0),
            (TouchPhase::Moved, 25.0),
            (TouchPhase::Moved, 50.0),
            (TouchPhase::Moved, 75.0),
            (TouchPhase::Ended, 75.0),
        ] {
            for (id, side) in [(1, -1.0), (2, 1.0)] {
                exhibit.finger(id, phase, at + Vec2::X * side * reach);
            }
            exhibit.step(2);
        }
    };
    let dial_width = |exhibit: &Exhibit| part(exhibit, "machine.skin").width();
    for size in [[1280, 720], PHONE] {
        for zoom_in in [spin, pinch] {
            let mut exhibit = exhibit(size);
            let (before, at) = (dial_width(&exhibit), on_part(&exhibit, "machine.card"));
            zoom_in(&mut exhibit, at);
            let gain = dial_width(&exhibit) / before;
            assert!(gain >= 2.5, "{gain} at {size:?}");
        }
    }
}

#[test]
fn a_touched_part_says_what_it_measures_until_the_visit_ends() {
    let mut exhibit = kiosk_at([1185, 666], 30.0, "");
    exhibit.tap("Touch to begin");
    let at = on_part(&exhibit, "machine.cuff");
    exhibit.drag(at, Vec2::ZERO);
    assert!(exhibit.shows("Worn on the arm"));
    exhibit.tap("Start over");
    assert!(!exhibit.shows("Worn on the arm"));
}
