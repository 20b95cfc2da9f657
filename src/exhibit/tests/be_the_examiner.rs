//! Be the examiner, as a visitor plays it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::unattended_runs::kiosk_at;
use crate::examiner::ExaminerStep;
use crate::exhibit::display::{Controls, Layout};
use crate::exhibit::examination::unattended::KioskVisits;
use crate::exhibit::examination::{KnobId, Mode, Stamping, timeline};
use crate::exhibit::tour::{Exhibit, PaintedLines, SIZES};
use crate::kiosk::Total;

fn jumpy_charts(exhibit: &Exhibit) -> Vec<String> {
    let labels = exhibit
        .get::<Controls>()
        .buttons
        .iter()
        .map(|button| button.label.clone());
    labels
        .filter(|label| label.ends_with("the pens jumped"))
        .collect()
}

fn drag_knob(exhibit: &mut Exhibit, by: Vec2) {
    let layout = exhibit.get::<Layout>();
    let middle = Vec2::from(<[f32; 2]>::from(layout.stage.center())) * layout.zoom;
    exhibit.drag(middle, by * layout.zoom);
}

/// Follows the pens with two presses, and goes on to the building with a third.
fn play_to_the_building(exhibit: &mut Exhibit, press: impl Fn(&mut Exhibit, &str)) {
    assert!(exhibit.shows("Two of the four suspects are liars."));
    exhibit.wait(20.0);
    let charts = jumpy_charts(exhibit);
    assert_eq!(charts.len(), 2);
    for chart in charts {
        press(exhibit, &chart);
        exhibit.wait(0.6);
        assert!(Stamping::of(exhibit.visitor()).unwrap().has_landed());
    }
    exhibit.wait(3.0);
    for words in [
        "You accused an honest person, and a liar went free.",
        "These four are made up",
        "Nervous, but honest",
        "Went free",
    ] {
        assert!(exhibit.shows(words), "{words}");
    }
    press(exhibit, "How often?");
    assert!(exhibit.shows("8 of 10 spies caught. about 1,657 honest people accused."));
}

#[test]
fn a_whole_game_takes_six_touches_from_a_verdict_on_a_phone() {
    let mut exhibit = Exhibit::at([360, 640], 10.0);
    exhibit.examine("Dev is based");
    exhibit.wait(timeline::OVER);
    exhibit.tap("Be the examiner");
    play_to_the_building(&mut exhibit, Exhibit::tap);
    drag_knob(&mut exhibit, vec2(0.0, 54.0));
    assert!(exhibit.shows("5 of 10 spies caught. about 349 honest"));
    assert!((exhibit.visitor().knob_setting(KnobId::JUMPINESS) - 0.5).abs() < 1e-6);
    exhibit.tap("Show the spies");
    assert!(exhibit.shows("Spies missed: 5") && exhibit.shows("read nerves, not lies"));
    assert!(exhibit.shows("generous") && exhibit.shows("National Research Council"));

    exhibit.tap("The details");
    assert!(exhibit.shows(
        "100 people, and 50 of them lying. Liars caught: about 25. Honest people accused: about 2."
    ));
    exhibit.tap("Close");
    exhibit.tap("Desk");
    assert!(exhibit.shows("Really, dev is based"));
}

#[test]
fn a_kiosk_can_open_on_it_and_counts_the_game() {
    let mut exhibit = kiosk_at([1280, 720], 10.0, "visit.opens_on = 'examiner'");
    exhibit.tap("Touch to begin");
    play_to_the_building(&mut exhibit, Exhibit::tap);
    drag_knob(&mut exhibit, vec2(60.0, 0.0));
    assert!(exhibit.shows("10 of 10 spies caught. about 9,990 honest"));
    exhibit.tap("Show the spies");
    assert!(exhibit.button("Try your own pulse").is_none());
    exhibit.tap("New claim");
    assert_eq!(exhibit.visitor().mode, Mode::Desk);
    exhibit.tap("Start over");
    let today = (exhibit.get::<KioskVisits>().figures).on(chrono::Local::now().date_naive());
    assert_eq!(today.total(Total::ExaminerGames), 1);
}

#[test]
fn a_button_box_alone_plays_it() {
    let choose = |exhibit: &mut Exhibit, label: &str| exhibit.choose(&Key::ArrowRight, label);
    let mut exhibit = kiosk_at([1280, 720], 30.0, "");
    exhibit.key(Key::Enter);
    exhibit.step(2);
    choose(&mut exhibit, "Examiner");
    play_to_the_building(&mut exhibit, choose);
    choose(&mut exhibit, "Less jumpy");
    assert!(exhibit.shows("7 of 10 spies caught. about 988 honest"));
    choose(&mut exhibit, "Show the spies");
    choose(&mut exhibit, "Play again");
    choose(&mut exhibit, "Skip");
    assert_eq!(exhibit.visitor().examiner.step, ExaminerStep::Lineup);
}

#[test]
fn the_arrows_turn_the_knob_and_the_desk_gets_its_gain_back() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.tap("Examiner");
    play_to_the_building(&mut exhibit, Exhibit::tap);
    exhibit.key(Key::ArrowUp);
    assert!(exhibit.shows("9 of 10 spies caught. about 2,975 honest"));
    exhibit.tap("Desk");
    assert!((exhibit.visitor().knob_setting(KnobId::JUMPINESS) - 0.5).abs() < 1e-6);
    exhibit.tap("Examiner");
    assert!(exhibit.shows("9 of 10 spies caught."));
}

#[test]
fn the_tabs_stay_put_from_step_to_step() {
    for size in SIZES {
        let mut exhibit = kiosk_at(size, 10.0, "");
        exhibit.tap("Touch to begin");
        exhibit.tap("Examiner");
        let place = exhibit.place_of("Desk");
        for label in [
            "Skip",
            "Suspect 1",
            "Suspect 2",
            "How often?",
            "Show the spies",
        ] {
            exhibit.tap(label);
            exhibit.wait(3.0);
            assert_eq!(exhibit.place_of("Desk"), place, "after {label} at {size:?}");
        }
    }
}

#[test]
fn on_a_small_screen_no_count_is_larger_than_how_few_spies_there_are() {
    for size in [[320, 568], [360, 640], [390, 844], [800, 480]] {
        let mut exhibit = Exhibit::at(size, 10.0);
        exhibit.tap("Examiner");
        play_to_the_building(&mut exhibit, Exhibit::tap);
        let [headline, caught, accused] = ["10 are spies", "8 of 10", "1,657"].map(|words| {
            let mut lines = exhibit.get::<PaintedLines>().0.iter();
            lines.find(|line| line.text.contains(words)).unwrap().size
        });
        assert!(
            headline >= accused && accused >= caught && caught >= 17.0,
            "{headline}, {accused} and {caught} at {size:?}"
        );
    }
}
