//! Nothing is lost by a slip, and nothing is left behind by a cancel.

use super::*;
use crate::exhibit::examination::{Mode, Paper};

#[test]
fn leave_asks_first_even_where_finish_has_just_been() {
    let mut exhibit = opened(PHONE);
    exhibit.calibrate();
    exhibit.tap("Questions");
    exhibit.tap("Deal a question");
    exhibit.sit(|step| step == Step::Questions(QuestionsStep::Between));
    let place = exhibit.place_of("Finish");
    for _ in 0..2 {
        exhibit.tap_at(place);
        // Too far apart for a double press.
        exhibit.step(8);
    }
    assert!(exhibit.shows("this will be gone") && exhibit.shows("4 scores"));
    exhibit.tap("No, stay");
    assert_eq!(
        exhibit.sitting().step(),
        Step::Questions(QuestionsStep::Result)
    );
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
fn going_to_the_desk_closes_the_sensor_and_keeps_all_and_leaving_forgets_the_sitter() {
    let mut exhibit = opened([1280, 720]);
    exhibit.calibrate();
    exhibit.tap("Desk");
    assert!(!exhibit.sitting().is_open() && exhibit.visitor().mode == Mode::Desk);
    exhibit.tap("Chair");
    assert!(exhibit.shows("3 scores") && !exhibit.shows(" bpm"));
    assert!(exhibit.button("Wire me up again").is_some());
    exhibit.tap("The chart");
    assert!(exhibit.shows("Doing sums") && exhibit.shows("beats a minute"));
    exhibit.tap("Close");
    assert!((0..3).all(|pen| exhibit.get::<Paper>().pen(pen).is_none()));

    exhibit.tap("Leave");
    exhibit.tap("Yes, leave");
    assert!(exhibit.visitor().chair.sitting().is_none());
    assert!(exhibit.get::<Paper>().trace.pens[2].samples.is_empty());
}

#[test]
fn the_guess_waits_through_a_visit_to_the_desk_and_cancel_names_it() {
    let mut exhibit = opened([1280, 720]);
    exhibit.calibrate();
    exhibit.tap("Guess the card");
    exhibit.tap("I have one");
    exhibit.sit(|step| step == Step::Cards(CardsStep::Guess));
    for label in ["Desk", "Chair", "Cancel"] {
        exhibit.tap(label);
    }
    assert!(exhibit.shows("The finished round of cards"));
    exhibit.tap("No, stay");
    let card = exhibit.sitting().cards().unwrap().guess.unwrap();
    exhibit.tap(&card.name(Strings::english()));
    assert!(exhibit.shows("guessed right"));
}

#[test]
fn the_kiosks_start_over_asks_while_there_are_results() {
    let mut exhibit = in_a_kiosk(WIRED);
    exhibit.calibrate();
    let visitor = exhibit.visitor().number;
    exhibit.tap("Start over");
    exhibit.tap("No, stay");
    assert!(exhibit.sitting().is_calibrated());
    exhibit.tap("Start over");
    exhibit.tap("Yes, start over");
    assert!(exhibit.visitor().number > visitor && exhibit.visitor().chair.sitting().is_none());
}

#[test]
fn the_kiosk_asks_whether_a_finger_that_comes_back_is_someone_new() {
    let mut exhibit = in_a_kiosk(WIRED);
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
