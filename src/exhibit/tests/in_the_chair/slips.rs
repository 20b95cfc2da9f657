//! Nothing is lost by a slip, and nothing is left behind by a cancel.

use super::*;
use crate::base::moment::LONGEST_DOUBLE_PRESS_SECONDS;
use crate::exhibit::examination::{Command, Mode, Paper};

#[test]
fn leave_asks_first_even_where_finish_has_just_been() {
    let mut exhibit = opened(PHONE);
    exhibit.calibrate();
    exhibit.tap("Questions");
    exhibit.tap("Deal a question");
    exhibit.sit(|step| step == Step::Questions);
    let place = exhibit.place_of("Finish");
    for _ in 0..2 {
        exhibit.tap_at(place);
        // Too far apart for a double press, even at this frame rate.
        exhibit.wait(LONGEST_DOUBLE_PRESS_SECONDS);
    }
    assert!(exhibit.shows("Your results will be gone"));
    exhibit.tap("No, stay");
    assert_eq!(exhibit.sitting().step(), Step::QuestionsResult);
    exhibit.tap("Leave");
    exhibit.tap("Yes, leave");
    assert!(exhibit.visitor().chair.sitting().is_none());
}

#[test]
fn a_dropped_file_asks_before_it_replaces_a_sitting() {
    let mut exhibit = opened(PHONE);
    exhibit.calibrate();
    let _folder = files::drop_on(&mut exhibit, "calm.csv", &files::calm(20.0));
    assert!(exhibit.shows("Start a new sitting?"));
    exhibit.key(Key::Escape);
    assert!(exhibit.sitting().is_calibrated() && exhibit.shows("Choose a game"));
    let _folder = files::drop_on(&mut exhibit, "calm.csv", &files::calm(20.0));
    exhibit.tap("Yes, start anew");
    assert!(exhibit.shows("Replay of calm.csv"));
}

#[test]
fn going_to_the_desk_asks_then_closes_the_sensor_and_a_reset_forgets_the_sitter() {
    let mut exhibit = opened([1280, 720]);
    exhibit.calibrate();
    exhibit.tap("Desk");
    assert!(exhibit.sitting().is_open() && exhibit.visitor().mode == Mode::Chair);
    exhibit.tap("Yes, go");
    assert!(!exhibit.sitting().is_open() && exhibit.visitor().mode == Mode::Desk);
    exhibit.tap("Chair");
    assert!(exhibit.shows("Is snow cold?") && !exhibit.shows(" bpm"));
    assert!((0..3).all(|pen| exhibit.get::<Paper>().pen(pen).is_none()));

    exhibit.send(Command::Reset);
    exhibit.tap("Chair");
    assert!(exhibit.visitor().chair.sitting().is_none());
    assert!(exhibit.get::<Paper>().trace.pens[2].samples.is_empty());
}

#[test]
fn the_kiosks_start_over_asks_while_there_are_results() {
    let mut exhibit = in_a_kiosk();
    exhibit.calibrate();
    let visitor = exhibit.visitor().number;
    exhibit.tap("Start over");
    exhibit.tap("No, stay");
    assert!(exhibit.sitting().is_calibrated());
    exhibit.tap("Start over");
    exhibit.tap("Yes, leave");
    assert!(exhibit.visitor().number > visitor && exhibit.visitor().chair.sitting().is_none());
}

#[test]
fn the_kiosk_asks_whether_a_finger_that_comes_back_is_someone_new() {
    let mut exhibit = in_a_kiosk();
    let switch = exhibit.calibrate();
    for (answer, is_kept) in [("No, still me", true), ("Yes, I am new", false)] {
        switch.set(Status::Fault(Fault::Silent));
        exhibit.wait(10.0);
        switch.set(Status::Live);
        exhibit.wait(20.0);
        // A touch beside the question is no answer.
        exhibit.tap_at(Vec2::splat(100.0));
        exhibit.wait(1.0);
        assert!(exhibit.shows("someone new") && exhibit.button("The details").is_none());
        exhibit.tap(answer);
        assert_eq!(exhibit.visitor().chair.sitting().is_some(), is_kept);
    }
}

#[test]
fn cancel_leaves_no_row_and_no_tag() {
    let mut exhibit = opened(PHONE);
    exhibit.calibrate();
    let is_tagged = |exhibit: &Exhibit| {
        let marks = &exhibit.get::<Paper>().trace.marks;
        marks.iter().any(|mark| mark.label == "Q1")
    };
    exhibit.tap("Questions");
    exhibit.tap("Deal a question");
    exhibit.sit(is_put);
    assert!(is_tagged(&exhibit));
    exhibit.tap("Cancel");
    exhibit.wait(20.0);
    assert!(!is_tagged(&exhibit) && !exhibit.shows("Index "));
    assert_eq!(exhibit.sitting().rows().len(), 3);
}

#[test]
fn fast_forward_ends_with_the_rest() {
    let mut exhibit = opened(PHONE);
    exhibit.tap("Watch a demonstration");
    exhibit.sit(has_moved);
    exhibit.tap("On to the games");
    exhibit.tap("Fast-forward");
    assert_eq!(exhibit.button("Fast-forward").unwrap().selected, Some(true));
    exhibit.wait(12.0);
    assert!(exhibit.shows("Are you sitting down?"));
    assert_eq!(
        exhibit.button("Fast-forward").unwrap().selected,
        Some(false)
    );
}
