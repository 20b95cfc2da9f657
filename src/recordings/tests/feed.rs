//! The line feed.

use super::*;
use crate::recordings::LineParser;

pub fn fed(text: &str, flags: &str) -> Vec<Sample> {
    let mut parser = LineParser::new(None, &options(flags)).unwrap();
    let mut samples: Vec<_> = text
        .lines()
        .flat_map(|line| parser.push(line, 0.0).unwrap_or_default())
        .collect();
    samples.extend(parser.finish());
    samples
}

#[test]
fn a_feed_gives_the_samples_of_the_same_file() {
    let tables = [
        (
            table("ppg,eda", 300, |index| format!("{},2.5", wave(index))),
            "rate=50",
        ),
        (
            table("Pulse and EDA logger\ntimer;hr", 300, |index| {
                format!("{};{}", index * 20, 60 + wave(index))
            }),
            "",
        ),
        (
            table("# time,ppg", 300, |index| {
                format!("{},{}", index * 20 / 31 * 31, wave(index))
            }),
            "",
        ),
        (
            table("time,ppg", 300, |index| {
                format!("10:00:0{},{}", (index + 30) / 50, wave(index))
            }),
            "",
        ),
        (table("rr", 30, interval), ""),
    ];
    for (text, flags) in tables {
        assert_eq!(
            fed(&text, flags),
            read(&text, flags).samples,
            "{}",
            &text[..40]
        );
    }
}

#[test]
fn once_the_units_are_known_each_line_gives_its_samples_at_once() {
    let mut parser = LineParser::new(Some("time,ppg"), &ReadOptions::default()).unwrap();
    let counts: Vec<_> = (0..5)
        .map(|index| {
            parser
                .push(&format!("{},512", index * 20), 0.0)
                .unwrap()
                .len()
        })
        .collect();
    assert_eq!(counts, [0, 0, 3, 1, 1]);
    assert!(!parser.is_timed_by_arrival());
}

#[test]
fn with_no_clock_a_line_is_timed_by_its_arrival() {
    let mut parser = LineParser::new(Some("eda"), &ReadOptions::default()).unwrap();
    let samples = [7.0, 8.0, 9.25, 10.0]
        .map(|arrival| parser.push("2.5", arrival).unwrap())
        .concat();
    assert_eq!(
        samples
            .iter()
            .map(|sample| sample.seconds)
            .collect::<Vec<_>>(),
        [0.0, 1.0, 2.25, 3.0]
    );
    assert!(parser.is_timed_by_arrival());
}

#[test]
fn a_banner_does_not_replace_the_set_header() {
    let mut parser = LineParser::new(Some("eda,ppg"), &options("rate=50")).unwrap();
    assert!(parser.push("Pulse sensor ready", 0.0).is_err());
    assert_eq!(parser.push("2.5,512", 0.0).unwrap().len(), 2);
}

#[test]
fn garbage_spoils_only_its_own_line() {
    let mut parser = LineParser::new(None, &options("rate=50")).unwrap();
    assert!(matches!(
        parser.push("0,512", 0.0),
        Err(ReadFault::NoHeader)
    ));
    let outcomes = ["ppg", "512", "5?2x", "514"].map(|line| parser.push(line, 0.0));
    assert!(matches!(outcomes[2], Err(ReadFault::BadLine(4, _))));
    assert_eq!(
        outcomes[3].as_ref().unwrap(),
        &[Sample {
            seconds: 0.04,
            reading: Reading::Pulse(514.0)
        }]
    );
}

/// Four seconds of a wave at 50 Hz, with each value in place of `@`.
fn printed(greeting: &str, line: &str) -> String {
    table(greeting, 200, |index| {
        line.replace('@', &(500 + wave(index)).to_string())
    })
}

#[test]
fn any_sketch_after_any_greeting_gives_the_samples_of_a_table() {
    let greetings = [
        "",
        "We created a pulseSensor Object !",
        "Pulse sensor ready",
        "Heart rate monitor v1.2\nSample rate: 100\nPulse sensor 2 found",
        "Hello, pulse sensor here\nStarting",
        "GSR and pulse logger",
        "Time for a pulse check",
        "ets Jun  8 2016 00:22:57\nrst:0x1 (POWERON_RESET),boot:0x13\nload:0x3fff0030,len:1184",
    ];
    let lines = [
        "@",
        "72,833,@",
        "0 750 @",
        "Signal @",
        "A0: @\nA beat!",
        "Threshold:550,Raw:@",
        "{\"ppg\": @}",
        "IR=@, BPM=0.00, Avg BPM=0 No finger?",
        "red=9, ir=@, HR=75, HRvalid=1, SPO2=98",
        " R[9] IR[@] G[0]",
        "BPM: 75\nSignal: @",
        "S@",
        "S@\nB75\nQ800",
    ];
    let expected = read(&printed("ppg", "@"), "rate=50").samples;
    for greeting in greetings {
        for line in lines {
            assert!(
                fed(&printed(greeting, line), "rate=50") == expected,
                "{greeting:?} {line:?}"
            );
        }
    }
}

#[test]
fn a_plotters_header_gives_the_wave_and_not_the_held_interval() {
    let expected = read(&printed("ppg", "@"), "rate=50").samples;
    assert!(fed(&printed("BPM,IBI,Signal", "72,833,@"), "rate=50") == expected);
}

#[test]
fn labelled_signals_keep_their_units_on_one_line_or_on_several() {
    let expected = read(&printed("ppg,gsr_kohm", "@,250"), "rate=50").samples;
    for line in ["ppg:@\tgsr_kohm:250", ">gsr_kohm:250\n>ppg:@"] {
        assert!(fed(&printed("", line), "rate=50") == expected, "{line:?}");
    }
}

#[test]
fn a_set_header_names_the_values_however_they_are_set_apart() {
    let expected = read(&printed("eda,ppg", "2.5,@"), "rate=50").samples;
    for line in ["2.5\t@", "2.5 @", "2,5;@", "A1=2.5 A2=@"] {
        let mut parser = LineParser::new(Some("eda,ppg"), &options("rate=50")).unwrap();
        let text = printed("Hello, pulse sensor here", line);
        let rows = text.lines().filter_map(|line| parser.push(line, 0.0).ok());
        assert!(rows.flatten().eq(expected.iter().copied()), "{line:?}");
    }
}

#[test]
fn numbers_that_may_be_something_else_are_not_taken_for_a_pulse() {
    let timed = table("", 500, |index| format!("{},512,4", index * 20));
    assert_eq!(fed(&timed, "rate=50"), []);
    assert_eq!(fed(&printed("", "Humidity: @"), "rate=50"), []);

    let mut parser = LineParser::new(None, &ReadOptions::default()).unwrap();
    let slow: Vec<_> = (0..9)
        .map(|second| parser.push("812", second.into()))
        .collect();
    assert!(
        slow[3..]
            .iter()
            .all(|outcome| matches!(outcome, Err(ReadFault::NoHeader)))
    );
}

#[test]
fn a_late_header_corrects_a_guess() {
    let samples = fed(&format!("{}eda\n2.5\n", "2.5\n".repeat(200)), "rate=50");
    assert_eq!(samples.last().unwrap().reading, Reading::Skin(2.5));
}

#[test]
fn a_rate_is_measured_through_bursts_a_backlog_a_pause_and_a_drift() {
    let sampled = |row: f64| row / 97.0 + 1e-8 * row * row + if row < 3000.0 { 0.0 } else { 5.0 };
    let mut parser = LineParser::new(None, &ReadOptions::default()).unwrap();
    let arrival = |row: u32| ((sampled(row.into()) / 0.06).ceil() * 0.06).max(4.0);
    let times: Vec<f64> = (0..6000)
        .flat_map(|row| {
            parser
                .push(&format!("Signal {}", 1000 + row), arrival(row))
                .unwrap()
        })
        .map(|sample| sample.seconds)
        .collect();
    assert!(times.len() == 6000 && times.is_sorted_by(|a, b| a < b));
    for row in (1500..2900).chain(4000..5900) {
        let true_span = sampled((row + 80) as f64) - sampled(row as f64);
        let error = times[row + 80] - times[row] - true_span;
        assert!(error.abs() < 0.004, "{error} s at row {row}");
    }
    assert!(times[3000] - times[2999] > 4.9);
}
