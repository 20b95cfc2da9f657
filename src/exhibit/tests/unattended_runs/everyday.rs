//! What staff set, test and read from day to day.

use std::fs;

use super::*;
use crate::exhibit::examination::unattended::StaffDoor;
use crate::exhibit::examination::{KnobId, Mode};

fn opened(setup: Setup) -> Exhibit {
    let options = Options {
        kiosk: Some(setup),
        size: Some([1920, 1080]),
        ..default()
    };
    Exhibit::with(options, 5.0)
}

pub(super) fn enter(exhibit: &mut Exhibit) {
    exhibit.hold(CORNER, 3.5);
    exhibit.tap_keys("2580");
    exhibit.tap("Enter");
}

#[test]
fn changes_hold_for_the_next_visit_and_are_saved_among_the_comments() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kiosk.toml");
    fs::write(
        &path,
        "[staff]\npin = '2580'\n[sound]\nvolume = 35 # Next to the library\n",
    )
    .unwrap();
    let mut exhibit = opened(Setup::from_disk(&path));
    enter(&mut exhibit);
    for label in [
        "Turn up: Volume",
        "Turn down: Countdown after",
        "Chair",
        "First: English",
        "Schließen",
        "Zum Start tippen",
    ] {
        exhibit.tap(label);
    }
    assert_eq!(exhibit.visitor().mode, Mode::Chair);
    assert!((exhibit.visitor().knobs.get(KnobId::Volume) - 0.4).abs() < 1e-6);
    exhibit.skip(46.0);
    assert!(matches!(exhibit.phase(), Phase::Countdown { .. }));
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "[staff]\npin = '2580'\n[sound]\nvolume = 40 # Next to the library\n\n[timeouts]\nidle_seconds = 45\n\n\
        [visit]\nopens_on = \"chair\"\n\n[language]\noffered = [\"de\", \"es\", \"fr\", \"en\"]\n"
    );
}

#[test]
fn a_change_that_cannot_be_saved_still_holds_and_staff_are_told() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kiosk.toml");
    fs::write(&path, MUSEUM).unwrap();
    let mut exhibit = opened(Setup::from_disk(&path));
    fs::remove_file(&path).unwrap();
    enter(&mut exhibit);
    assert!(exhibit.shows("Changes are saved"));
    exhibit.tap("Turn up: Volume");
    assert!(exhibit.shows("Volume 80%") && exhibit.shows("Changes are not saved"));
}

#[test]
fn visitors_switch_among_the_languages_on_offer_and_the_reset_returns_to_the_first() {
    let mut exhibit = kiosk("language.offered = ['es', 'en']");
    for label in [
        "Toque para empezar",
        "English",
        "Start over",
        "Toque para empezar",
    ] {
        exhibit.tap(label);
    }
    let mut exhibit = kiosk("language.offered = ['es']");
    exhibit.tap("Toque para empezar");
    assert!(exhibit.button("English").is_none() && exhibit.button("Español").is_none());
}

#[test]
fn among_several_languages_a_visitor_picks_by_name_and_types_on_its_keyboard() {
    let mut exhibit = kiosk("language.offered = ['en', 'fr', 'de']");
    exhibit.tap("Touch to begin");
    exhibit.tap("Language");
    assert!(exhibit.button("Français").is_some() && exhibit.button("Español").is_none());
    exhibit.tap("Deutsch");
    let german = crate::content::translation::built_in("de");
    exhibit.tap(german.get("overlay.field.title"));
    assert!(exhibit.button("Ü").is_some() && exhibit.button("SS").is_none());
    exhibit.tap("ß");
    assert_eq!(
        exhibit
            .get::<crate::exhibit::examination::Visitor>()
            .field
            .text,
        "ß"
    );
}

#[test]
fn the_sensor_test_shows_a_pulse_and_ends_with_the_screen() {
    let mut exhibit = kiosk(&format!("{MUSEUM}chair.sensor = 'simulated'"));
    enter(&mut exhibit);
    exhibit.tap("Test the sensor");
    (0..10).for_each(|_| exhibit.skip(1.0));
    assert!(exhibit.shows("The sensor is connected") && exhibit.shows(" bpm"));
    exhibit.tap("Close");
    assert!(exhibit.get::<StaffDoor>().sensor_test.is_none());
}

#[test]
fn staff_see_a_missing_sensor_and_the_weeks_counts() {
    let mut exhibit = kiosk(&format!("{MUSEUM}chair.sensor = '/dev/no-such-port'"));
    exhibit.tap("Touch to begin");
    exhibit.examine("Bats are blind");
    exhibit.wait(16.0);
    exhibit.tap("Start over");
    enter(&mut exhibit);
    assert!(exhibit.shows("The sensor is missing"));
    assert!(exhibit.shows("In all 1 1 0 0 0:23"));
}

#[test]
fn settings_that_were_never_read_are_not_called_faultless() {
    let gone = Setup::from_disk(Path::new("no-such-folder/kiosk.toml"));
    for (setup, told) in [
        (gone, "was not found"),
        (Setup::default(), "No file was named"),
    ] {
        let mut exhibit = opened(setup);
        exhibit.hold(CORNER, 3.5);
        assert!(exhibit.shows(told) && !exhibit.shows("No mistakes"));
    }
}
