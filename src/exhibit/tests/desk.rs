//! The Desk as a visitor meets it, with a stepped clock.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::desk::{STANDING, chart_hash};
use crate::exhibit::display::{Awake, Controls};
use crate::exhibit::examination::{Clock, KnobId, Options, Page, Paper, Viewpoint, timeline};
use crate::exhibit::tour::{Exhibit, PaintedLine, PaintedLines, SIZES};
use crate::kiosk::Setup;

fn finished(claim: &str, size: [u32; 2]) -> Exhibit {
    let mut exhibit = Exhibit::at(size, 10.0);
    exhibit.examine(claim);
    exhibit.skip(timeline::OVER);
    exhibit.step(2);
    exhibit
}

/// The clipboard's text arrives as one key's would.
fn paste(exhibit: &mut Exhibit, text: &str) {
    exhibit.key(Key::Character(text.into()));
}

fn rows(exhibit: &Exhibit) -> Vec<&str> {
    exhibit
        .visitor()
        .desk
        .board
        .rows()
        .iter()
        .map(|row| row.claim.shown())
        .collect()
}

#[test]
fn a_test_lasts_ten_point_four_seconds_at_any_frame_rate() {
    for frames_per_second in [5.0, 144.0] {
        let mut exhibit = Exhibit::new(frames_per_second);
        exhibit.examine("Dev is based");
        let so_far = exhibit.visitor().desk.test.as_ref().unwrap().seconds;
        let began = exhibit.get::<Clock>().seconds - so_far;
        while exhibit.get::<Paper>().drawn_seconds < 13.0 - 1e-6 {
            exhibit.step(1);
        }
        let lasted = exhibit.get::<Clock>().seconds - began;
        assert!(
            (lasted - 10.4).abs() < 0.5 / frames_per_second,
            "{lasted} s at {frames_per_second}"
        );
    }
}

#[test]
fn the_strip_shows_nine_seconds_while_running_and_all_thirteen_when_finished() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.examine("Dev is based");
    exhibit.skip(8.0 - exhibit.visitor().desk.test.as_ref().unwrap().seconds);
    assert!((exhibit.get::<Paper>().view.start - 1.0).abs() < 1e-6);
    assert!(exhibit.shows("Q4 Would you put your own money on it?") && !exhibit.shows("Total"));
    exhibit.skip(6.0);
    assert_eq!(exhibit.get::<Paper>().view, 0.0..13.0);
    assert!(
        exhibit.shows("Q2: Breath +2, Skin +2, Cardio +2")
            && exhibit.shows("Total +11. No deception indicated.")
    );
}

#[test]
fn a_typed_claim_tops_the_board_with_its_verdict_even_if_it_is_interrupted() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.examine("Number go up");
    assert_eq!(
        (rows(&exhibit)[0], exhibit.visitor().field.text.as_str()),
        ("Number go up", "")
    );
    assert!(
        exhibit.button("Number go up").is_none(),
        "the board gives the verdict away"
    );
    exhibit.tap("New claim");
    assert!(exhibit.button("Number go up, ").is_some());
}

#[test]
fn a_refused_claim_is_kept_with_the_limit_and_the_length_found() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.type_text("gm");
    exhibit.key(Key::Enter);
    assert!(exhibit.shows("at least 3 characters, and this has 2"));

    paste(&mut exhibit, &format!(" {}", "x".repeat(58)));
    exhibit.key(Key::Enter);
    assert!(exhibit.shows("at most 60 characters, and this has 61"));
    assert_eq!(
        exhibit.visitor().field.text,
        format!("gm {}", "x".repeat(58))
    );

    exhibit.chord(Key::Control, Key::Character("a".into()));
    paste(&mut exhibit, &"é".repeat(1 << 20));
    exhibit.key(Key::Enter);
    assert!(exhibit.shows("at most 60 characters, so only the start") && !exhibit.shows("bytes"));
    assert_eq!(exhibit.visitor().field.text, "é".repeat(120));
    assert!(exhibit.visitor().desk.test.is_none());
}

#[test]
fn a_script_that_cannot_be_printed_is_examined_with_a_notice() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.examine("これは\u{50000}です");
    exhibit.wait(timeline::STAMP_LANDS + 1.0);
    assert!(exhibit.shows("can’t be printed") && exhibit.shows("Total"));
}

#[test]
fn a_second_claim_replaces_a_running_test_cleanly() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.examine("Number go up");
    exhibit.wait(4.0);
    exhibit.examine("Funds are safe");
    let (paper, desk) = (exhibit.get::<Paper>(), &exhibit.visitor().desk);
    assert!(paper.drawn_seconds < 1.0);
    let examination = &desk.test.as_ref().unwrap().examination;
    assert_eq!(examination.number(), "A205-3D3C");
    assert_eq!(chart_hash(&paper.trace), chart_hash(&examination.trace()));
}

#[test]
fn the_keyboard_alone_opens_scrolls_and_closes_a_page_and_runs_a_row() {
    let mut exhibit = Exhibit::new(10.0);
    for _ in 0..2 + STANDING.len() {
        exhibit.key(Key::Tab);
    }
    for _ in 0..2 {
        exhibit.key(Key::Enter);
        assert!(exhibit.shows("turns the letters of your claim into a number"));
        let mut hidden_after = |key| {
            exhibit.key(key);
            exhibit.wait(1.0);
            exhibit.get::<Controls>().scrollers[0].hidden
        };
        assert!(hidden_after(Key::ArrowDown)[0] > 20.0);
        assert!(hidden_after(Key::End)[1] < 1.0);
        exhibit.key(Key::Escape);
        exhibit.step(2);
        assert_eq!(exhibit.visitor().page, None);
    }
    exhibit.chord(Key::Shift, Key::Tab);
    exhibit.key(Key::Enter);
    assert_eq!(exhibit.claim_on_show(), STANDING[7]);
}

#[test]
fn no_knob_changes_the_scores_or_the_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let settings = folder.path().join("kiosk.toml");
    let kiosk = Some(Setup::load(&settings, |_| {
        Ok("sheets.folder = 'sheets'".into())
    }));
    let size = Some([800, 480]);
    let mut exhibit = Exhibit::drawn(
        Options {
            size,
            kiosk,
            ..default()
        },
        10.0,
    );
    exhibit.tap("Touch to begin");
    exhibit.tap("Funds are safe");
    exhibit.skip(timeline::OVER);
    exhibit.step(2);
    let saved = |exhibit: &mut Exhibit| {
        exhibit.tap("More");
        assert!(exhibit.shows("Total −12"));
        exhibit.tap("Save the chart");
        exhibit.wait(2.0);
        let sheet = folder.path().join("sheets").read_dir().unwrap().next();
        let path = sheet.unwrap().unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        std::fs::remove_file(path).unwrap();
        bytes
    };
    let (before, pen_before) = (saved(&mut exhibit), exhibit.get::<Paper>().pen(2));
    exhibit.tap("More");
    exhibit.tap("The machine");
    for label in ["Turn down", "Next part"].repeat(KnobId::ALL.len()) {
        exhibit.tap(label);
    }
    exhibit.tap("Close");
    assert_ne!(exhibit.get::<Paper>().pen(2), pen_before);
    assert!((exhibit.get::<Paper>().head_seconds - 11.7).abs() < 1e-5);
    assert!(saved(&mut exhibit) == before);
}

#[test]
fn look_inside_shows_the_working_and_says_when_a_word_tipped_the_scale() {
    for (claim, expected, tipped) in [
        ("Dev is based", "1367311361 = 517F-8401", false),
        (
            "$POLY has nothing to hide",
            "The house throws those away",
            true,
        ),
        ("This is not a rug", "drags the target down to −8", true),
    ] {
        let mut exhibit = finished(claim, [1280, 720]);
        exhibit.tap("More");
        exhibit.tap("Look inside");
        exhibit.skip(10.0);
        assert!(exhibit.shows(expected), "{claim}");
        assert_eq!(exhibit.shows("But the claim"), tipped, "{claim}");
    }
}

#[test]
fn scrolling_look_inside_ends_its_replay() {
    let mut exhibit = finished("Dev is based", [360, 640]);
    let prints_draw_and_score = |exhibit: &Exhibit| {
        let lines = &exhibit.get::<PaintedLines>().0;
        ["0.5225", "+2"].map(|text| lines.iter().any(|line| line.text == text))
    };
    for _ in 0..2 {
        exhibit.tap("More");
        exhibit.tap("Look inside");
        exhibit.step(2);
        assert_eq!(prints_draw_and_score(&exhibit), [false; 2]);
        assert!(exhibit.swipe(true));
        assert_eq!(prints_draw_and_score(&exhibit), [true; 2]);
        exhibit.tap("Close");
    }
}

#[test]
fn the_six_nudges_can_be_read_one_by_one_on_any_screen() {
    for size in SIZES {
        let mut exhibit = finished("Dev is based", size);
        exhibit.tap("More");
        exhibit.tap("Look inside");
        exhibit.skip(10.0);
        let is_nudge =
            |line: &PaintedLine| line.text.chars().count() == 5 && line.text.contains("0.");
        let mut seen = BTreeSet::new();
        loop {
            let lines = exhibit.get::<PaintedLines>().0.iter();
            let nudges: Vec<_> = lines.filter(|line| is_nudge(line)).collect();
            for (index, nudge) in nudges.iter().enumerate() {
                let near = nudge.rect.expand(10.0);
                assert!(nudge.size >= 14.0, "{size:?}");
                assert!(
                    !nudges[..index]
                        .iter()
                        .any(|other| near.intersects(other.rect)),
                    "{size:?}"
                );
                seen.insert(nudge.text.clone());
            }
            if !exhibit.swipe(true) {
                break;
            }
        }
        assert_eq!(seen.len(), 6, "{seen:?} at {size:?}");
    }
}

#[test]
fn a_tiny_window_runs_a_test_and_opens_every_page() {
    for size in [[1, 1], [40, 900], [900, 30], [200, 150]] {
        let mut exhibit = finished("Dev is based", size);
        assert!(exhibit.visitor().desk.finished().is_some());
        // Nothing can be aimed at in such a window, so each page is opened in a larger one.
        let ways: [(&[&str], _); 3] = [
            (&["More", "Look inside"], Page::LookInside),
            (&["Close", "New claim", "How it works"], Page::HowItWorks),
            (&["Close", "Scoring"], Page::Scoring),
        ];
        for (labels, page) in ways {
            exhibit.resize([1280, 720]);
            for label in labels {
                exhibit.tap(label);
            }
            exhibit.resize(size);
            assert_eq!(exhibit.visitor().page, Some(page));
        }
    }
}

#[test]
fn start_over_leaves_nothing_of_the_visitor_not_even_to_undo() {
    let begun = || {
        let mut exhibit = super::unattended_runs::kiosk_at([1280, 720], 10.0, "");
        exhibit.tap("Touch to begin");
        exhibit
    };
    let (mut exhibit, opening) = (begun(), begun());
    exhibit.turn(KnobId::Volume, 0.2);
    exhibit.examine("My own secret");
    exhibit.skip(timeline::OVER);
    exhibit.step(2);
    exhibit.type_text("Another secret");
    exhibit.tap("Close");
    exhibit.look_round(vec2(60.0, 20.0));
    assert_eq!(rows(&exhibit)[0], "My own secret");
    assert_eq!(exhibit.visitor().field.text, "Another secret");
    exhibit.tap("Start over");
    exhibit.tap("Touch to begin");
    exhibit.chord(Key::Control, Key::Character("z".into()));
    assert_eq!(exhibit.visitor().field.text, "");
    assert_eq!(rows(&exhibit), rows(&opening));
    assert_eq!(exhibit.visitor().knobs, opening.visitor().knobs);
    assert_eq!(exhibit.visitor().viewpoint, Viewpoint::default());
}

#[test]
fn the_view_stays_within_limits_and_drifts_home() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.drag(vec2(800.0, 500.0), vec2(-700.0, -400.0));
    assert_eq!(exhibit.visitor().viewpoint, Viewpoint(vec3(1.0, -1.0, 0.0)));
    exhibit.wait(12.0);
    assert_eq!(exhibit.visitor().viewpoint, Viewpoint::default());
}

#[test]
fn frames_stop_when_the_motion_is_paused_or_the_window_is_hidden() {
    let is_running = |exhibit: &Exhibit| exhibit.get::<Awake>().is_running(exhibit.get());
    let mut exhibit = Exhibit::new(10.0);
    exhibit.wait(3.0);
    assert!(is_running(&exhibit));
    exhibit.tap("Pause the motion");
    exhibit.wait(4.0);
    assert!(!is_running(&exhibit));
    exhibit.tap("Resume the motion");
    assert!(is_running(&exhibit));
    // There is no window to minimise, so this stands in for the platform.
    exhibit.app.world_mut().resource_mut::<Awake>().hidden = true;
    exhibit.wait(3.0);
    assert!(!is_running(&exhibit));
}

#[test]
fn the_endless_baseline_holds_no_more_after_ten_minutes_than_after_one() {
    let held = |exhibit: &mut Exhibit, seconds| {
        exhibit.wait(seconds);
        [
            exhibit.get::<Paper>().trace.pens[0].samples.len(),
            exhibit.get::<Assets<Mesh>>().len(),
        ]
    };
    let mut exhibit = Exhibit::new(1.0);
    let (early, late) = (held(&mut exhibit, 60.0), held(&mut exhibit, 540.0));
    assert!(exhibit.get::<Paper>().drawn_seconds > 750.0);
    assert!(
        late.iter()
            .zip(early)
            .all(|(late, early)| *late <= early + 2),
        "{early:?} then {late:?}"
    );
}

#[test]
fn a_quick_shortcut_types_nothing() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.type_text("old words");
    exhibit.chord(Key::Control, Key::Character("a".into()));
    exhibit.type_text("new");
    assert_eq!(exhibit.visitor().field.text, "new");
}

#[test]
fn the_first_swipe_scrolls() {
    let mut exhibit = Exhibit::at([360, 640], 30.0);
    assert!(exhibit.swipe(true));
}

#[test]
fn a_claim_typed_within_one_slow_frame_does_not_press_the_button_that_has_the_focus() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.tap("Language");
    exhibit.tap("English");
    for letter in ["M", "o", "o", "n"] {
        exhibit.strike(Key::Character(letter.into()));
    }
    exhibit.key(Key::Enter);
    assert_eq!(exhibit.visitor().page, None);
    assert_eq!(exhibit.claim_on_show(), "Moon");
}
