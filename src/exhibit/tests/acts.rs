//! The Desk's four acts, and what a visitor can do in each.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::desk::edition::Edition;
use crate::exhibit::display::{Control, Controls, Hotspots, Layout, Staging};
use crate::exhibit::examination::{Act, GraphicsQuality, Options, Paper, timeline};
use crate::exhibit::tour::{Exhibit, PaintedLines, SIZES, Tour};

fn watched(claim: &str, seconds: f64) -> Exhibit {
    let mut exhibit = Exhibit::at([360, 640], 10.0);
    exhibit.examine(claim);
    exhibit.skip(seconds);
    exhibit.step(3);
    exhibit
}

fn is_in_view(exhibit: &Exhibit, words: &str) -> bool {
    let lines = exhibit.get::<PaintedLines>().0.iter();
    let whole = lines.filter(|line| line.clip.contains_rect(line.rect));
    let read: Vec<_> = whole.map(|line| line.text.trim()).collect();
    read.join(" ").contains(words)
}

fn buttons_under_the_card(exhibit: &Exhibit) -> Vec<&str> {
    let layout = exhibit.get::<Layout>();
    let is_on_card = |button: &&Control| {
        let middle = button.bounds().center() / layout.zoom;
        button.visible && layout.card.contains(middle.to_array().into())
    };
    let buttons = exhibit.get::<Controls>().buttons.iter().filter(is_on_card);
    buttons.map(|button| button.label.as_str()).collect()
}

#[test]
fn with_no_press_the_report_stays_six_seconds_and_the_lesson_comes_within_twenty() {
    for size in SIZES {
        let mut exhibit = Exhibit::at(size, 10.0);
        exhibit.examine("Dev is based");
        exhibit.skip(12.0);
        for seconds in [0.1, 6.0] {
            exhibit.wait(seconds);
            for words in ["Dev is based", "No deception", "+11", "Q4", "principle."] {
                assert!(is_in_view(&exhibit, words), "{words} at {size:?}");
            }
            assert!(!exhibit.shows("Really,") && buttons_under_the_card(&exhibit).is_empty());
        }
        exhibit.wait(1.0);
        assert!(exhibit.shows("Really, dev is based. Deception indicated."));
        assert!(is_in_view(&exhibit, "This is a toy") && is_in_view(&exhibit, "not lies"));
        assert_eq!(
            buttons_under_the_card(&exhibit),
            ["Be the examiner", "New claim", "More"]
        );
    }
}

#[test]
fn only_a_button_runs_the_second_opinion_and_a_notice_hides_none() {
    let size = Some([360, 640]);
    let mut exhibit = Exhibit::drawn(Options { size, ..default() }, 10.0);
    exhibit.examine("Dev is based");
    exhibit.wait(timeline::OVER);
    let card = exhibit.get::<Layout>().card;
    exhibit.tap_at(vec2(card.center().x, card.top() + 60.0));
    exhibit.wait(1.0);
    assert_eq!(exhibit.claim_on_show(), "Dev is based");
    exhibit.tap("More");
    assert!(exhibit.shows("on principle") && exhibit.button("Save the chart").unwrap().visible);
    exhibit.tap("Copy the picture");
    exhibit.keep_drawing();
    exhibit.wait(2.0);
    assert!(exhibit.shows("The picture is copied") && is_in_view(&exhibit, "not lies"));
    assert_eq!(buttons_under_the_card(&exhibit).len(), 3);
    exhibit.tap("More");
    exhibit.tap("Run the second opinion");
    assert_eq!(
        (exhibit.claim_on_show(), exhibit.visitor().desk.act()),
        ("Really, dev is based", Act::Test)
    );
}

#[test]
fn a_stray_letter_loses_no_test_and_no_sign_is_lost_from_the_next_claim() {
    for seconds in [3.0, timeline::OVER] {
        let mut exhibit = watched("Dev is based", seconds);
        exhibit.type_text("x");
        exhibit.wait(1.0);
        assert_eq!(exhibit.claim_on_show(), "Dev is based");
        assert!(exhibit.get::<Controls>().field.is_some());
        exhibit.key(Key::Escape);
        assert!(exhibit.get::<Controls>().field.is_none());
        exhibit.type_text("+");
        exhibit.examine("100% by June");
        assert_eq!(exhibit.claim_on_show(), "+100% by June");
    }
}

#[test]
fn closing_a_page_gives_the_keyboard_to_the_button_that_opened_it() {
    let is_on = |exhibit: &Exhibit, label| {
        exhibit.get::<Controls>().focused.as_ref() == Some(&exhibit.button(label).unwrap().id)
    };
    let mut exhibit = Exhibit::new(10.0);
    let escape = |exhibit: &mut Exhibit| {
        exhibit.key(Key::Escape);
        exhibit.step(3);
    };
    exhibit.tap("Scoring");
    escape(&mut exhibit);
    assert!(is_on(&exhibit, "Scoring"));
    exhibit.examine("Dev is based");
    exhibit.wait(timeline::OVER);
    exhibit.tap("More");
    exhibit.tap("Look inside");
    escape(&mut exhibit);
    assert!(is_on(&exhibit, "More"));
}

#[test]
fn a_finger_alone_gives_no_button_the_keyboard() {
    let mut exhibit = watched("Dev is based", timeline::OVER);
    for label in ["More", "Look inside", "Close"] {
        exhibit.tap(label);
    }
    exhibit.wait(1.0);
    assert_eq!(exhibit.get::<Controls>().focused, None);
}

#[test]
fn a_touched_part_comes_close_in_the_middle_of_the_stage() {
    for size in [[1280, 720], [360, 640]] {
        let mut exhibit = Exhibit::at(size, 10.0);
        exhibit.tap("The machine");
        for part in 0..exhibit.get::<Hotspots>().len() {
            let (spot, stage) = (
                &exhibit.get::<Hotspots>()[part],
                exhibit.get::<Layout>().stage,
            );
            let (bounds, room) = (spot.bounds(), vec2(stage.width(), stage.height()));
            let middle = vec2(stage.center().x, stage.center().y);
            assert!(
                (bounds.size() / room).max_element() > 0.3,
                "{} at {size:?}",
                spot.key
            );
            assert!(
                bounds.center().distance(middle) < 0.1 * room.max_element(),
                "{}",
                spot.key
            );
            exhibit.tap("Next part");
        }
    }
}

#[test]
fn the_second_opinion_says_what_was_added() {
    for (claim, said) in [
        ("Dev is based", "Adding “Really” changed the stamp."),
        (Tour::LONG_CLAIM, "One doodle changed the stamp."),
        ("これが底だ", "One doodle changed the stamp."),
    ] {
        assert!(watched(claim, timeline::OVER).shows(said), "{claim}");
    }
}

#[test]
fn the_first_verdict_stays_in_view_with_the_second_and_no_claim_is_sliced() {
    for size in SIZES.into_iter().chain([[375, 553]]) {
        for (claim, verdict, total) in [
            ("Dev is based", "No deception", "+11"),
            (Tour::LONG_CLAIM, "Deception", "−15"),
        ] {
            let mut exhibit = Exhibit::at(size, 10.0);
            exhibit.examine(claim);
            exhibit.skip(timeline::OVER);
            exhibit.step(4);
            for words in [verdict, total, "not lies"] {
                assert!(is_in_view(&exhibit, words), "{words} at {size:?}");
            }
            let lines = &exhibit.get::<PaintedLines>().0;
            for line in lines.iter().filter(|line| claim.contains(line.text.trim())) {
                let is_sliced =
                    line.clip.intersects(line.rect) && !line.clip.contains_rect(line.rect);
                assert!(!is_sliced, "{} at {size:?}", line.text);
            }
        }
    }
}

#[test]
fn on_a_phone_a_fact_leaves_room_for_the_moral() {
    let options = Options {
        size: Some([360, 640]),
        edition: Edition::named("myths").cloned(),
        ..default()
    };
    let mut exhibit = Exhibit::with(options, 10.0);
    exhibit.examine("A whale is a fish");
    exhibit.skip(timeline::OVER);
    exhibit.step(4);
    assert!(is_in_view(&exhibit, "mammals") && is_in_view(&exhibit, "not lies"));
}

#[test]
fn an_edition_for_families_is_filtered_outside_the_kiosk() {
    for (edition, is_filtered) in [("myths", true), ("crypto", false)] {
        let options = Options {
            edition: Edition::named(edition).cloned(),
            ..default()
        };
        let mut exhibit = Exhibit::with(options, 10.0);
        exhibit.examine("Tom is ugly");
        assert_eq!(exhibit.visitor().desk.test.is_none(), is_filtered);
    }
}

#[test]
fn the_chart_does_not_show_through_the_header_on_a_phone() {
    let options = Options {
        size: Some([360, 640]),
        quality: Some(GraphicsQuality::Low),
        ..default()
    };
    let mut exhibit = Exhibit::drawn(options, 10.0);
    exhibit.examine("Dev is based");
    exhibit.skip(timeline::STAMP_LANDS + 1.0);
    let (picture, header) = (exhibit.picture().unwrap(), exhibit.get::<Layout>().header);
    // Between the way back and the mute.
    let rows = picture.chunks(4 * 360).take(header.bottom() as usize - 5);
    let rows = rows.skip(header.top() as usize);
    let pixels = rows.flat_map(|row| row[4 * 170..4 * 250].chunks(4));
    let brightest = pixels.map(|pixel| pixel[1]).max().unwrap();
    assert!(brightest <= 40, "{brightest}");
}

#[test]
fn a_rigged_claim_gets_a_confession() {
    for (edition, claim, said, names_coin) in [
        (
            "crypto",
            "Polygraphs really work",
            "letters “poly” rigged",
            true,
        ),
        (
            "myths",
            "Polygraphs really work",
            "letters “poly” rigged",
            false,
        ),
        ("crypto", "This is not a rug", "“rug” rigged", false),
    ] {
        let edition = Edition::named(edition).cloned();
        let mut exhibit = Exhibit::with(
            Options {
                edition,
                ..default()
            },
            10.0,
        );
        exhibit.examine(claim);
        exhibit.wait(timeline::OVER);
        assert!(exhibit.shows(said) && exhibit.shows("Real ones read nerves"));
        assert_eq!(exhibit.shows("the house’s own coin"), names_coin);
        exhibit.tap("More");
        assert!(exhibit.button("Run the second opinion").is_none());
    }
}

#[test]
fn a_new_claim_can_start_in_any_act_by_touch_or_by_typing() {
    for seconds in [1.0, timeline::STAMP_LANDS, timeline::OVER] {
        let mut exhibit = watched("Dev is based", seconds);
        exhibit.tap("New claim");
        exhibit.tap("Funds are safe");
        assert_eq!(exhibit.claim_on_show(), "Funds are safe");
        exhibit.skip(seconds);
        exhibit.type_text("T");
        exhibit.examine("oads are slimy");
        assert_eq!(exhibit.claim_on_show(), "Toads are slimy");
    }
}

#[test]
fn the_second_half_of_a_double_press_does_nothing() {
    let mut exhibit = Exhibit::at([360, 640], 30.0);
    exhibit.type_text("Dev is based");
    for label in ["Examine", "New claim"] {
        let place = exhibit.place_of(label);
        for _ in 0..2 {
            exhibit.tap_at(place);
            exhibit.step(4);
            // The cut, on a software renderer.
            exhibit.skip(0.75);
            exhibit.step(1);
        }
        let visitor = exhibit.visitor();
        assert_eq!(visitor.desk.test.is_some(), label == "Examine");
        assert!(!visitor.field.is_refused() && visitor.part.is_none());
        exhibit.skip(timeline::OVER);
        exhibit.step(3);
    }
    exhibit.type_text("Dev is based");
    exhibit.strike(Key::Enter);
    exhibit.step(1);
    exhibit.key(Key::Enter);
    assert!(!exhibit.visitor().field.is_refused());
}

#[test]
fn a_double_press_leaves_a_page_open_however_long_the_frame_between_its_halves() {
    let mut exhibit = Exhibit::new(30.0);
    let place = exhibit.place_of("Scoring");
    exhibit.tap_at(place);
    exhibit.step(2);
    exhibit.skip(3.0);
    exhibit.tap_at(place);
    exhibit.wait(1.0);
    assert!(exhibit.visitor().page.is_some());
    exhibit.tap_at(place);
    exhibit.step(2);
    assert!(exhibit.visitor().page.is_none());
}

#[test]
fn a_test_that_is_begun_after_a_long_sleep_begins_at_its_start() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.tap("Pause the motion");
    exhibit.type_text("Dev is based");
    exhibit.wait(4.0);
    exhibit.strike(Key::Enter);
    exhibit.skip(30.0);
    exhibit.step(2);
    assert!(exhibit.visitor().desk.test.as_ref().unwrap().seconds < 0.3);
    assert!(exhibit.get::<Paper>().drawn_seconds < 1.0);
}

#[test]
fn a_double_press_throws_a_switch_once() {
    let mut exhibit = Exhibit::at([360, 640], 30.0);
    for (label, then) in [
        ("Mute", "Sound on"),
        ("Pause the motion", "Resume the motion"),
    ] {
        let place = exhibit.place_of(label);
        for _ in 0..2 {
            exhibit.tap_at(place);
            exhibit.step(4);
        }
        assert!(exhibit.button(then).is_some(), "{label}");
    }
}

#[test]
fn a_glance_at_the_chair_keeps_the_result() {
    let mut exhibit = watched("Dev is based", timeline::OVER);
    exhibit.tap("Chair");
    exhibit.tap("Desk");
    assert!(exhibit.shows("Before: +11. No deception indicated."));
}

#[test]
fn the_camera_glides_only_at_high_quality_with_the_motion_running() {
    for (quality, is_paused, glides) in [
        (GraphicsQuality::High, false, true),
        (GraphicsQuality::High, true, false),
        (GraphicsQuality::Low, false, false),
    ] {
        let options = Options {
            quality: Some(quality),
            ..default()
        };
        let mut exhibit = Exhibit::with(options, 60.0);
        if is_paused {
            exhibit.tap("Pause the motion");
        }
        let paper_width = |exhibit: &Exhibit| {
            exhibit
                .get::<Hotspots>()
                .iter()
                .find(|spot| spot.key == "machine.paper")
                .unwrap()
                .bounds()
                .width()
        };
        let far = paper_width(&exhibit);
        exhibit.tap_at(exhibit.place_of("Dev is based"));
        exhibit.step(4);
        assert_eq!(exhibit.get::<Layout>().staging, Staging::Pens);
        let early = paper_width(&exhibit);
        exhibit.wait(1.0);
        assert!(paper_width(&exhibit) > 1.6 * far);
        assert_eq!(paper_width(&exhibit) - early > 1.0, glides);
    }
}

#[test]
fn one_press_changes_the_language_of_all_that_is_on_screen_and_keeps_the_visitors_claim() {
    let mut exhibit = watched("Number go up", timeline::OVER);
    exhibit.tap("Language");
    exhibit.tap("Español");
    assert!(exhibit.shows("Segunda opinión") && !exhibit.shows("spelling"));
    exhibit.tap("Otra frase");
    assert!(exhibit.button("Number go up").is_some() && exhibit.button("Funds are safe").is_none());
    exhibit.type_text("gm");
    exhibit.key(Key::Enter);
    exhibit.tap("Idioma");
    exhibit.tap("English");
    assert!(exhibit.shows("Too short") && exhibit.button("Funds are safe").is_some());
}

#[test]
fn the_next_button_stays_under_the_finger_from_part_to_part() {
    let mut exhibit = Exhibit::new(10.0);
    exhibit.tap("The machine");
    let place: Vec2 = exhibit.place_of("Next part");
    for part in 1..exhibit.get::<Hotspots>().len() {
        exhibit.tap_at(place);
        exhibit.step(2);
        assert_eq!(exhibit.visitor().part, Some(part));
    }
}
