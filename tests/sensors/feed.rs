//! Files, standard input and the simulated subject.

use std::fs::File;
use std::process::Output;

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::listener::{Process, listen, program, rows, steps_of};

fn saved(text: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

fn piped(text: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let input = File::open(saved(text)).unwrap();
    listen(&["-"])
        .args(arguments)
        .stdin(input)
        .output()
        .unwrap()
}

fn values(output: &Output, name: &str) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    lines
        .filter_map(|line| line.unwrap().get(name).cloned())
        .collect()
}

#[test]
fn a_file_and_a_pipe_give_the_very_beats_of_analyze() {
    let pulse = format!(
        "time_ms,ppg\n{}{}",
        rows(5000, 20, 800),
        rows(28_000, 20, 700)
    );
    let intervals = format!("rr\n{}", "812\n790\n845\n".repeat(20));
    for text in [pulse, intervals] {
        let file = saved(&text);
        let path = file.path().to_str().unwrap();
        let analysis = program()
            .args(["analyze", path, "--json"])
            .output()
            .unwrap();
        let expected = values(&analysis, "beats")[0].as_array().unwrap().clone();
        assert!(expected.len() > 45);
        let replayed = listen(&[path]).output().unwrap();
        assert_eq!(values(&replayed, "beat"), expected);
        assert_eq!(values(&piped(&text, &[]), "beat"), expected);
        assert_eq!(values(&replayed, "quality")[1], "good");
        assert_eq!(values(&replayed, "status").last().unwrap(), "ended");
    }
}

#[test]
fn a_header_and_a_rate_can_be_given_for_a_bare_feed() {
    let timed = rows(0, 20, 800);
    let bare: Vec<&str> = timed
        .lines()
        .filter_map(|row| row.split(',').nth(1))
        .collect();
    let output = piped(bare.join("\n"), &["--header", "ppg", "--rate", "50"]);
    let beats: Vec<f64> = values(&output, "beat")
        .iter()
        .filter_map(Value::as_f64)
        .collect();
    assert!(steps_of(&beats, 0.8) > 20, "{beats:?}");
}

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/cases/feed_{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

#[test]
fn the_pulse_is_found_in_what_stock_sketches_print() {
    let rate = ["--rate", "50"];
    for (name, arguments) in [
        ("signal", rate),
        ("labels", rate),
        ("equals", rate),
        ("brackets", rate),
        ("tabs", ["--header", "time_ms,ppg"]),
    ] {
        let output = piped(case(name), &arguments);
        let beats: Vec<f64> = values(&output, "beat")
            .iter()
            .filter_map(Value::as_f64)
            .collect();
        let bpm = 60.0 * (beats.len() - 1) as f64 / (beats[beats.len() - 1] - beats[0]);
        assert!(
            beats.len() > 20 && (bpm - 72.0).abs() < 1.0,
            "{name}: {beats:?}"
        );
        assert_eq!(values(&output, "quality")[1], "good", "{name}");
    }
}

#[test]
fn a_converters_counts_are_named_with_only_flags_that_listen_has() {
    let output = piped(case("grove"), &["--header", "gsr", "--rate", "50"]);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && message.contains("counts"),
        "{output:?}"
    );
    let flags: Vec<&str> = message
        .split([' ', ',', ')'])
        .filter(|word| word.starts_with("--"))
        .collect();
    assert_eq!(flags, ["--header"]);
}

#[test]
fn a_line_that_is_not_understood_is_shown_as_text() {
    for (line, status, shown) in [
        (
            "Humidity: 41\x1b[2J",
            "no_header",
            "\"Humidity: 41\u{fffd}[2J\"",
        ),
        (
            "Pulse sensor not found",
            "garbage",
            "\"Pulse sensor not found\"",
        ),
    ] {
        let mut listener = Process::start(&mut listen(&["-"]));
        listener.write(format!("{line}\n").repeat(20));
        let (told, _) = listener.until(status);
        let detail = told["detail"].as_str().unwrap();
        assert!(
            detail.contains(&format!("{shown} was not understood")),
            "{detail}"
        );
    }
}

#[test]
fn beats_are_printed_while_the_pipe_is_still_open() {
    let mut listener = Process::start(&mut listen(&["-"]));
    listener.write(format!("time_ms,ppg\n{}", rows(0, 10, 800)));
    assert!(steps_of(&listener.until("silent").1, 0.8) > 8);
    listener.write(rows(10_000, 1, 800));
    listener.until("live");
}

#[test]
fn input_that_gives_no_samples_is_refused_with_its_cause() {
    let untimed = format!("ppg\n{}", "512\n515\n".repeat(50_000));
    let sketch = "Signal 512\n".repeat(5000);
    let cases: [(&[u8], &[&str], &str); 8] = [
        (sketch.as_bytes(), &[], "--rate"),
        (untimed.as_bytes(), &[], "--rate"),
        (b"", &[], "no samples"),
        (b"0,512\n20,515\n", &[], "header"),
        (b"ppg\n512\n515\n", &[], "rate"),
        (b"0,512\n", &["--header", "colour,size"], "header"),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01",
            &[],
            "not understood",
        ),
        (&[b'7'; 6000], &[], "longer"),
    ];
    for (input, arguments, cause) in cases {
        let output = piped(input, arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && message.contains(cause),
            "{output:?}"
        );
    }
    let output = listen(&["no-such-file.csv"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no-such-file.csv"));
}

#[test]
fn the_simulated_subject_says_what_it_is_and_stops_on_time() {
    let output = listen(&["simulated", "--seconds", "7.5"]).output().unwrap();
    assert_eq!(values(&output, "sensor"), ["simulated"]);
    assert!((6..11).contains(&values(&output, "beat").len()));
    assert_eq!(values(&output, "quality"), ["good"]);
}

#[test]
fn flags_are_spelt_as_they_are_for_analyze() {
    let flags = ["--rate", "1Hz", "--skin-site", "Finger"];
    let output = piped(format!("eda\n{}", "2.5\n".repeat(10)), &flags);
    assert_eq!(values(&output, "skin_conductance"), [2.5]);
}
