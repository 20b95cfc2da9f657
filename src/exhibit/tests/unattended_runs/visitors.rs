use super::*;

use crate::exhibit::display::{Controls, Layout, TARGET};

use crate::exhibit::views::overlay::Context;
use crate::exhibit::views::sound::Volume;

fn begun(settings: &str) -> Exhibit {
    let mut exhibit = kiosk(settings);
    exhibit.tap("Touch to begin");
    exhibit
}

#[test]
fn the_attract_loop_runs_the_museums_claims_in_silence_and_counts_no_tests() {
    let mut exhibit = kiosk("claims.standing = ['Bats are blind', 'Vikings wore horns']");
    for claim in ["Bats are blind", "Vikings wore horns", "Bats are blind"] {
        exhibit.wait(2.0);
        assert!(exhibit.shows("spot a lie") && exhibit.shows("be the examiner"));
        exhibit.wait(22.0);
        assert!(exhibit.shows(&claim[1..]) && exhibit.shows("This is a toy. It reads spelling."));
        assert!(exhibit.shows("Real ones read nerves, not lies."));
        assert!(exhibit.get::<Volume>().0.is_none());
        exhibit.skip(7.0);
    }
    exhibit.tap("Touch to begin");
    assert!(exhibit.visitor().desk.test.is_none() && exhibit.get::<Volume>().0.is_some());
    assert_eq!(exhibit.visitor().desk.board.rows().len(), 2);
    exhibit.tap("Bats");
    let visits = exhibit.get::<KioskVisits>();
    assert_eq!((visits.begun, exhibit.visitor().desk.tests_started), (1, 1));
}

#[test]
fn a_refused_claim_leaves_the_screen_and_is_announced_once() {
    let mut exhibit = begun("filter.blocked = ['moo']");
    exhibit.tap("State your claim");
    exhibit.tap_keys("Moo");
    exhibit.tap("Examine");
    assert!(exhibit.shows("rather not") && exhibit.visitor().desk.test.is_none());
    assert_eq!(exhibit.visitor().field.text, "");
    assert_eq!(exhibit.get::<Controls>().announcements.len(), 1);
    exhibit.tap_keys("Moon ");
    exhibit.tap("123");
    exhibit.tap_keys("$9");
    exhibit.tap("Delete");
    assert_eq!(exhibit.visitor().field.text, "Moon $");
    exhibit.tap("Examine");
    assert!(exhibit.visitor().desk.test.is_some());
    exhibit.tap("Start over");
    assert_eq!(exhibit.phase(), Phase::Attract);
}

#[test]
fn the_countdown_can_be_dismissed_and_otherwise_takes_the_code_away() {
    let mut exhibit = begun(MUSEUM);
    exhibit.examine("Bats are blind");
    exhibit.wait(19.0);
    exhibit.tap("More");
    exhibit.tap("Take it home");
    exhibit.skip(60.0);
    exhibit.step(3);
    exhibit.tap("I’m still here");
    assert!(exhibit.shows("camera"));
    exhibit.skip(77.0);
    assert!(matches!(exhibit.phase(), Phase::Countdown { .. }));
    exhibit.wait(3.0);
    assert_eq!(exhibit.phase(), Phase::Attract);
    assert!(exhibit.visitor().page.is_none());
}

#[test]
fn a_sitter_who_keeps_still_is_not_idle() {
    let mut exhibit =
        begun("timeouts = { idle_seconds = 5, countdown_seconds = 2 }\nchair.sensor = 'simulated'");
    exhibit.tap("Chair");
    exhibit.tap("Watch a demonstration");
    exhibit.wait(26.0);
    assert_eq!(exhibit.phase(), Phase::Visit);
    exhibit.tap("Cancel");
    exhibit.wait(8.0);
    assert_eq!(exhibit.phase(), Phase::Attract);
}

#[test]
fn a_double_press_acts_once_except_on_a_key() {
    let mut exhibit = kiosk("");
    let twice = |exhibit: &mut Exhibit, place| {
        exhibit.tap_at(place);
        exhibit.step(1);
        // A cut, on a software renderer.
        exhibit.skip(0.75);
        exhibit.tap_at(place);
        exhibit.step(5);
    };
    // Where a row of the board is about to be.
    twice(&mut exhibit, Vec2::new(1600.0, 500.0));
    assert!(exhibit.phase() == Phase::Visit && exhibit.visitor().desk.test.is_none());
    for label in ["Mute", "State your claim"] {
        let place = exhibit.place_of(label);
        twice(&mut exhibit, place);
    }
    assert!(exhibit.visitor().preferences.muted);
    exhibit.tap("M");
    for label in ["o", "Examine", "Start over"] {
        let place = exhibit.place_of(label);
        twice(&mut exhibit, place);
        if label == "Examine" {
            assert_eq!(exhibit.visitor().desk.board.rows()[0].claim.shown(), "Moo");
            assert_eq!(exhibit.visitor().page, None);
        }
    }
    assert_eq!(exhibit.phase(), Phase::Attract);
}

#[test]
fn a_finger_that_was_ignored_leaves_nothing_lit() {
    let mut exhibit = kiosk_at([360, 640], 30.0, "");
    exhibit.tap("Touch to begin");
    exhibit.tap("State your claim");
    exhibit.tap_keys("Moon");
    let place = exhibit.place_of("Examine");
    for _ in 0..2 {
        exhibit.finger(1, TouchPhase::Started, place);
        exhibit.step(2);
        exhibit.finger(1, TouchPhase::Ended, place);
        exhibit.step(2);
    }
    assert_eq!(exhibit.claim_on_show(), "Moon");
    assert!(
        exhibit
            .button("Start over")
            .unwrap()
            .bounds()
            .contains(place)
    );
    let pointer = exhibit.get::<Context>().0.pointer_hover_pos();
    assert!(pointer.is_none_or(|at| !exhibit.get::<Layout>().screen.contains(at)));
}

#[test]
fn keys_keep_a_typewriters_order_or_where_that_has_no_room_the_alphabets() {
    for (size, order) in [([1280, 720], "QWERTYUIOP"), ([360, 640], "AÁBCDEÉFGH")] {
        let mut exhibit = kiosk_at(size, 5.0, "language.built_in = 'es'");
        exhibit.tap("Toque para empezar");
        exhibit.tap("Escriba una frase");
        let keys = exhibit.get::<Controls>().buttons.iter().take(10);
        assert_eq!(keys.map(|key| &*key.label).collect::<String>(), order);
    }
}

#[test]
fn a_resting_palm_neither_blocks_a_finger_nor_keeps_the_visit_alive() {
    let mut exhibit = begun("");
    exhibit.finger(7, TouchPhase::Started, exhibit.place_of("Start over"));
    exhibit.wait(1.0);
    exhibit.tap("Dev is based");
    assert!(exhibit.phase() == Phase::Visit && exhibit.visitor().desk.test.is_some());
    exhibit.skip(81.0);
    exhibit.finger(7, TouchPhase::Ended, Vec2::ZERO);
    exhibit.step(3);
    assert_eq!(exhibit.phase(), Phase::Attract);
}

#[test]
fn the_switch_brings_every_key_into_the_lower_half_in_both_languages() {
    for size in [[1920, 1080], [1080, 1920], [1280, 720]] {
        for language in ["en", "es"] {
            let mut exhibit = kiosk_at(size, 5.0, &format!("language.built_in = '{language}'"));
            let words = exhibit.get::<crate::exhibit::examination::Words>().clone();
            let half = size[1] as f32 / 2.0;
            exhibit.tap(words.get("kiosk.begin"));
            assert!(exhibit.place_of(words.get("kiosk.lower")).y > half);
            exhibit.tap(words.get("kiosk.lower"));
            assert!(exhibit.place_of(words.get("overlay.mute")).y > half);
            exhibit.tap(words.get("overlay.field.title"));
            let (keys, zoom) = (
                &exhibit.get::<Controls>().buttons,
                exhibit.get::<Layout>().zoom,
            );
            assert!(
                keys.len() > 30 && keys.iter().any(|key| key.label == "Ñ") == (language == "es")
            );
            for key in keys {
                let [_, top, width, height] = key.rect;
                assert!(
                    top >= half && width.min(height) >= TARGET * zoom - 1.0,
                    "{key:?} at {size:?}"
                );
            }
        }
    }
}

#[test]
fn a_swipe_reaches_the_end_of_a_page() {
    let mut exhibit = kiosk_at([800, 480], 30.0, "");
    exhibit.tap("Touch to begin");
    exhibit.tap("How it works");
    let hidden_below = |exhibit: &Exhibit| exhibit.get::<Controls>().scrollers[0].hidden[1];
    assert!(hidden_below(&exhibit) > 100.0);
    while exhibit.swipe(true) {}
    assert!(hidden_below(&exhibit) < 1.0);
}
