//! A window that is painted only where it changes must show what one painted whole would.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use crate::exhibit::examination::{GraphicsQuality, KnobId, Options, timeline};
use crate::exhibit::tour::Exhibit;
use crate::exhibit::views::Repaint;
use crate::exhibit::views::paper::PaperView;

/// Draws each frame of a stretch, and compares the last with the same moment drawn afresh.
fn check(exhibit: &mut Exhibit, what: &str, stretch: impl FnOnce(&mut Exhibit)) {
    exhibit.keep_drawing();
    stretch(exhibit);
    let in_parts = exhibit.picture().unwrap();
    exhibit
        .app
        .world_mut()
        .resource_mut::<Repaint>()
        .touch_all();
    exhibit.keep_drawing();
    exhibit.skip(0.0);
    assert!(exhibit.get::<Repaint>().is_all_due(), "{what}");
    let whole = exhibit.picture().unwrap();
    let differing = in_parts
        .iter()
        .zip(&whole)
        .filter(|(one, other)| one.abs_diff(**other) > 2);
    assert_eq!(differing.count(), 0, "{what}");
}

#[test]
fn nothing_that_moves_leaves_a_trace() {
    let options = Options {
        size: Some([800, 480]),
        quality: Some(GraphicsQuality::Low),
        ..default()
    };
    let exhibit = &mut Exhibit::drawn(options, 12.0);
    check(exhibit, "the resting machine, and typing", |exhibit| {
        exhibit.type_text("Dev is");
        exhibit.wait(2.0);
        assert!(!exhibit.get::<Repaint>().is_all_due());
    });
    check(exhibit, "a knob", |exhibit| {
        exhibit.step(4);
        for to in [0.9, 0.2] {
            exhibit.turn(KnobId::RedGain, to);
        }
    });
    check(exhibit, "looking around, beside a card", |exhibit| {
        exhibit.look_round(vec2(-96.0, 30.0));
        assert!(!exhibit.get::<Repaint>().is_all_due());
    });
    check(exhibit, "the view at rest", |exhibit| exhibit.wait(1.0));
    check(exhibit, "a test", |exhibit| {
        exhibit.examine(" based");
        exhibit.wait(5.0);
    });
    check(exhibit, "the stamp, held over the paper", |exhibit| {
        let so_far = exhibit.visitor().desk.test.as_ref().unwrap().seconds;
        exhibit.wait(timeline::STAMP_LANDS - 0.3 - so_far);
    });
    check(exhibit, "the second opinion", |exhibit| exhibit.wait(8.0));
    check(
        exhibit,
        "parts that were left out, and are back",
        |exhibit| {
            exhibit.step(4);
            let mut parts = exhibit
                .app
                .world_mut()
                .query_filtered::<&RenderLayers, With<PaperView>>();
            assert!(
                parts
                    .iter(exhibit.app.world())
                    .all(|layers| *layers == RenderLayers::none())
            );
            // Typing brings the field up over the machine.
            exhibit.type_text("a");
        },
    );
    check(exhibit, "a page that has come and gone", |exhibit| {
        for label in ["Close", "More", "Look inside", "Close"] {
            exhibit.tap(label);
            exhibit.wait(1.0);
        }
    });
    check(exhibit, "the paper wound back, and the lamp", |exhibit| {
        exhibit.tap("More");
        exhibit.tap("The machine");
        for knob in KnobId::ALL {
            if matches!(knob, KnobId::Lamp | KnobId::Wind) {
                (0..3).for_each(|_| exhibit.tap("Turn down"));
            }
            exhibit.tap("Next part");
        }
        exhibit.tap("Close");
    });
    check(exhibit, "a stamp on a suspect", |exhibit| {
        exhibit.tap("Examiner");
        exhibit.tap("Skip");
        exhibit.tap("Suspect 2");
        exhibit.wait(0.3);
    });
    check(exhibit, "the building's knob", |exhibit| {
        exhibit.tap("Suspect 3");
        exhibit.wait(3.0);
        exhibit.tap("How often?");
        exhibit.tap("Less jumpy");
        exhibit.wait(5.0);
    });
    check(exhibit, "the Chair", |exhibit| {
        exhibit.tap("Chair");
        exhibit.tap("Watch a demonstration");
        exhibit.wait(9.0);
    });
}
