//! What the software renderer draws, against the pictures in `tests/pictures`.
//!
//! After a change that is meant, run these with `UPDATE_PICTURES=1`, and look at what they write.

#![cfg(all(feature = "exhibit", target_os = "linux"))]
#![expect(clippy::unwrap_used, reason = "a test may fail by panicking")]

mod window;

use std::f64::consts::TAU;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use image::{RgbImage, imageops};
use window::Desktop;

const PROGRAM: &str = env!("CARGO_BIN_EXE_polygraph-desk");
/// Drivers round and smooth differently. At half size, few pixels differ by this much.
const LEVELS: u8 = 20;
const MOST_DIFFERING: f64 = 0.002;

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png"))
}

fn share_differing(one: &RgbImage, other: &RgbImage) -> f64 {
    assert_eq!(one.dimensions(), other.dimensions());
    let pairs = one.pixels().zip(other.pixels());
    let differing = pairs.filter(|(one, other)| {
        one.0
            .iter()
            .zip(other.0)
            .any(|(one, other)| one.abs_diff(other) > LEVELS)
    });
    differing.count() as f64 / one.pixels().len() as f64
}

fn assert_looks_as_kept(name: &str, picture: &RgbImage) {
    let found = imageops::thumbnail(picture, picture.width() / 2, picture.height() / 2);
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        found.save(kept(name)).unwrap();
    }
    let share = share_differing(&found, &open(&kept(name)));
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    found.save(&copy).unwrap();
    assert!(
        share <= MOST_DIFFERING,
        "{share} of {} differs",
        copy.display()
    );
}

fn open(path: &Path) -> RgbImage {
    image::open(path).unwrap().into_rgb8()
}

fn run(desktop: &Desktop, arguments: &[&str]) {
    let output = desktop.command(PROGRAM).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// Walks the Desk, and compares a part of each screen named with a kept picture.
fn walk(flags: &[&str], size: &str, parts: &[(&str, &str, [u32; 4])]) {
    let desktop = Desktop::new([64, 64]);
    let tour = ["screens", "--out", ".", "--only", "desk", "--size", size];
    run(&desktop, &[&tour, flags].concat());
    for &(name, screen, [left, top, width, height]) in parts {
        let file = format!("{size}-en-desktop-desk-{screen}.png");
        let screen = open(&desktop.home().join(file));
        let part = imageops::crop_imm(&screen, left, top, width, height);
        assert_looks_as_kept(name, &part.to_image());
    }
}

#[test]
fn the_machine_and_the_strip() {
    let parts = [
        ("machine", "choose", [0, 60, 860, 500]),
        ("pens", "test", [0, 60, 1280, 380]),
        ("stamp", "verdict", [510, 60, 770, 500]),
        ("strip", "verdict", [510, 566, 752, 136]),
    ];
    walk(&["--claim", "Dev is based"], "1280x720", &parts);
}

#[test]
fn high_quality_with_the_stamp_in_the_air_and_a_knob_turning() {
    let parts = [
        ("high-stamp", "stamp", [360, 50, 440, 320]),
        ("high-knob", "knob-turning", [0, 50, 470, 320]),
    ];
    walk(&["--quality", "high"], "800x480", &parts);
}

#[test]
fn the_desks_sheet() {
    let desktop = Desktop::new([64, 64]);
    run(&desktop, &["sheet", "Funds are safe", "--out", "sheet.png"]);
    assert_looks_as_kept("desk-sheet", &open(&desktop.home().join("sheet.png")));
}

#[test]
fn the_chairs_sheet() {
    let desktop = Desktop::new([64, 64]);
    let (mut samples, mut phase) = ("time,ppg,eda\n".to_owned(), 0.0_f64);
    for seconds in (0..7500).map(|index| f64::from(index) / 50.0) {
        let reaction = (-((seconds - 122.0) / 4.0).powi(2)).exp();
        phase += (1.2 + 0.05 * (seconds * 1.5).sin() + 0.3 * reaction) / 50.0;
        let pulse = (1.0 - 0.4 * reaction) * (TAU * phase.fract().powf(0.6) / 2.0).sin().powi(4);
        writeln!(
            samples,
            "{seconds},{pulse:.4},{:.4}",
            4.0 + 0.01 * (seconds / 9.0).sin() + 0.5 * reaction
        )
        .unwrap();
    }
    std::fs::write(desktop.home().join("sitter.csv"), samples).unwrap();
    let marks = "time,kind,label\n95,neutral,Is snow cold?\n115,question,Did you eat the cake?\n";
    std::fs::write(desktop.home().join("marks.csv"), marks).unwrap();
    run(
        &desktop,
        &[
            "analyze",
            "sitter.csv",
            "--marks",
            "marks.csv",
            "--sheet",
            "sheet.png",
        ],
    );
    assert_looks_as_kept("chair-sheet", &open(&desktop.home().join("sheet.png")));
}

#[test]
fn a_black_machine_or_a_missing_pen_would_fail() {
    let machine = open(&kept("machine"));
    assert!(
        share_differing(&machine, &RgbImage::new(machine.width(), machine.height()))
            > MOST_DIFFERING
    );
    let strip = open(&kept("strip"));
    let mut without_red = strip.clone();
    for pixel in without_red
        .pixels_mut()
        .filter(|pixel| pixel[0].saturating_sub(pixel[1]) > 40)
    {
        pixel.0 = [240, 232, 210];
    }
    assert!(share_differing(&strip, &without_red) > MOST_DIFFERING);
}
