//! Recordings, and the questions that a file can raise.

use tempfile::TempDir;

use super::*;
use crate::exhibit::examination::Mode;
use crate::{recordings, sensors};

pub fn drop_on(exhibit: &mut Exhibit, name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    exhibit.drop_file(folder.path().join(name));
    folder
}

pub fn calm(seconds: f64) -> String {
    let mut samples = Vec::new();
    let mut subject = sensors::open(&SensorChoice::Simulated, &default()).unwrap();
    subject.poll(seconds, &mut samples);
    recordings::write(&samples, &[], None, default(), default())
}

#[test]
fn a_dropped_file_that_is_no_recording_gets_a_plain_sentence() {
    let mut exhibit = Exhibit::new(4.0);
    let _folder = drop_on(&mut exhibit, "diary.csv", "dear diary");
    assert_eq!(exhibit.visitor().mode, Mode::Chair);
    assert!(exhibit.shows("Replay of diary.csv") && exhibit.shows("not a recording"));
    assert!(exhibit.button("Open a recording").is_some());
}

#[test]
fn a_missing_column_and_rate_are_given_by_touch_alone() {
    // 75 beats a minute, at 128 rows a second.
    let row = |row: u32| {
        let since = f64::from(row) / 128.0 % 0.8 / 0.11;
        format!("3,{:.1}\n", 500.0 + 400.0 * since * since * (-since).exp())
    };
    let text = format!("left,right\n{}", (0..4000).map(row).collect::<String>());
    let mut exhibit = opened([320, 568]);
    let _folder = drop_on(&mut exhibit, "bare.csv", &text);
    for label in ["left", "Another column", "right", "Pulse", "Another number"] {
        assert!(!exhibit.shows("--"), "a flag is on screen");
        exhibit.tap(label);
    }
    assert!(exhibit.button("Open it").is_none());
    for label in ["1", "0", "0", "Open it"] {
        exhibit.tap(label);
    }
    assert!(exhibit.shows("read at 100 rows a second"));
    for label in [
        "Change the rate",
        "Another number",
        "1",
        "2",
        "9",
        "Delete",
        "8",
        "Open it",
    ] {
        exhibit.tap(label);
    }
    exhibit.wait(12.0);
    assert!(exhibit.shows("Good signal · 75 bpm"));
}

#[test]
fn score_it_all_does_not_wait_and_a_replay_with_no_scores_says_why() {
    for (seconds, words) in [(30.0, "too short to score"), (200.0, "Typical")] {
        let mut exhibit = opened(PHONE);
        let _folder = drop_on(&mut exhibit, "calm.csv", &calm(seconds));
        exhibit.tap("Score it all");
        exhibit.step(12);
        assert!(exhibit.shows("The sitting is over") && exhibit.shows(words));
    }
}
