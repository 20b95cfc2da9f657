//! Columns are checked against what they hold.

use super::*;

#[test]
fn a_wave_is_a_wave_under_any_name() {
    for level in [60, 400] {
        let read = read(
            &table("timer,hr", 500, |index| {
                format!("{},{}", index * 20, level + wave(index))
            }),
            "",
        );
        assert_eq!(
            read.samples[1],
            Sample {
                seconds: 0.02,
                reading: Reading::Pulse(level as f64 + 8.0)
            }
        );
        read.mentions("holds a pulse wave");
    }
}

#[test]
fn a_heart_rate_is_one_under_any_name_and_at_any_rate() {
    for (step, rows_per_reading) in [(1.0, 1), (1000.0, 1), (5.0, 1), (0.02, 50)] {
        let text = table("time,pulse", 500, |index| {
            format!(
                "{},{}",
                index as f64 * step,
                70 + index / rows_per_reading % 9
            )
        });
        let read = read(&text, "");
        assert_eq!(read.samples[0].reading, Reading::HeartRate(70.0), "{step}");
        read.mentions("holds a heart rate");
    }
}

#[test]
fn a_pulse_wave_silences_the_devices_own_rate_unless_that_is_chosen() {
    let text = table("ppg,hr", 200, |index| format!("{},72", wave(index)));
    assert!(
        read(&text, "rate=50")
            .readings()
            .iter()
            .all(|reading| matches!(reading, Reading::Pulse(_)))
    );
    assert_eq!(
        read(&text, "rate=50 column=heart_rate=HR").readings(),
        [Reading::HeartRate(72.0); 200]
    );
}

#[test]
fn a_column_that_cannot_be_its_signal_is_refused_or_left_out() {
    assert!(refusal(&table("rr", 30, |_| 72), "").contains("--column heart_rate="));
    assert!(refusal(&table("gsr", 30, |_| 500), "rate=4").contains("--unit skin="));
    assert!(
        refusal(&table("ppg", 30, |index| 500 + wave(index)), "rate=2")
            .contains("needs 10 or more")
    );
    let breaths = read(&table("hr,rr", 30, |_| "72,14"), "rate=1");
    assert_eq!(breaths.readings(), [Reading::HeartRate(72.0); 30]);
    breaths.mentions("not beat intervals");
}

#[test]
fn units_come_from_the_header_a_flag_or_the_values() {
    let first = |header: &str, row: &str, flags: &str| {
        read(&table(header, 9, |_| row), &format!("rate=4 {flags}")).samples[0].reading
    };
    assert_eq!(first("GSR (kΩ)", "500", ""), Reading::Skin(2.0));
    assert_eq!(first("gsr", "500", "unit=skin=kohm"), Reading::Skin(2.0));
    assert_eq!(first("eda_nS", "2000", ""), Reading::Skin(2.0));
    assert_eq!(first("rr_ms", "0.8", ""), Reading::Interval(0.8));
    for gravity in ["1", "9.80665", "64", "1000", "16384"] {
        let Reading::Acceleration([_, _, z]) =
            first("acc_x,acc_y,acc_z", &format!("0,0,{gravity}"), "")
        else {
            panic!("{gravity}")
        };
        assert!((z - 1.0).abs() < 1e-9, "{gravity}");
    }
}

#[test]
fn unknown_columns_are_listed_and_can_be_chosen() {
    let text = table("clock,A0", 99, |index| {
        format!("{},{}", index * 20, wave(index))
    });
    assert!(refusal(&text, "").contains(r#"the columns are "clock", "A0""#));
    assert!(refusal(&text, "column=pulse=A1").contains(r#"no column "A1""#));
    let by_name = read(&text, "column=pulse=a0 column=time=clock");
    assert_eq!(
        by_name.samples[1],
        Sample {
            seconds: 0.02,
            reading: Reading::Pulse(8.0)
        }
    );
    let (_, bare) = text.split_once('\n').unwrap();
    for text in [&text, bare] {
        assert_eq!(
            read(text, "column=pulse=2 column=time=1").samples,
            by_name.samples
        );
    }
}

#[test]
fn a_raw_pulse_with_no_header_is_not_taken_for_intervals() {
    let text = table("", 500, |index| 500 + wave(index));
    assert!(refusal(&text, "").contains("look like a wave"));
    assert_eq!(
        read(&text, "rate=50").samples[1].reading,
        Reading::Pulse(508.0)
    );
}

#[test]
fn bare_counts_are_too_steady_for_a_heart_unless_the_user_insists() {
    for level in [260, 420, 900] {
        let text = table("", 500, |index| level + index * 7 % 11 / 4);
        assert!(refusal(&text, "").contains("no heart is as steady"));
        assert_eq!(read(&text, "column=intervals=1").samples.len(), 500);
    }
}

#[test]
fn a_plotters_columns_are_told_from_grouped_digits() {
    let plotted = table("", 300, |index| {
        format!("75,{},{}", 780 + index / 40, 500 + wave(index))
    });
    let grouped = table("", 300, |index| format!("2,011,{:03}", wave(index)));
    for (tail, separator) in [("", ","), ("", " "), ("80,503", ", "), ("503", ",")] {
        let read = read(
            &format!("{tail}{plotted}").replace(',', separator),
            "rate=50",
        );
        assert_eq!(read.samples[1].reading, Reading::Pulse(508.0));
    }
    assert_eq!(
        read(&grouped, "rate=50").samples[1].reading,
        Reading::Pulse(2_011_008.0)
    );
}

#[test]
fn a_held_interval_is_one_beat() {
    let held = |index: usize| format!("75,{}", 780 + index / 40 * 7 % 41);
    let plain = table("BPM,IBI", 2000, held);
    assert!(refusal(&plain, "").contains("--rate HZ"));
    let timed = table("Time,BPM,IBI", 2000, |index| {
        format!("{},{}", index * 20, held(index))
    });
    for read in [read(&plain, "rate=50"), read(&timed, "")] {
        let is_beat = |sample: &&Sample| matches!(sample.reading, Reading::Interval(_));
        assert_eq!(read.samples.iter().filter(is_beat).count(), 50);
    }
}

#[test]
fn a_column_called_signal_is_no_pulse_unless_it_looks_like_one() {
    let text = table("time,hr,signal", 99, |index| {
        format!("{index},70,{}", index * 7 % 11)
    });
    assert_eq!(read(&text, "").readings(), [Reading::HeartRate(70.0); 99]);
}

#[test]
fn skin_that_moves_like_a_resistance_is_doubted_at_any_level() {
    let skin = |way: f64| {
        table("gsr", 400, |index| {
            let since = (index as f64 / 4.0 - 50.0).max(0.0);
            20.0 + way * ((-since / 12.0).exp() - (-since / 1.5).exp())
        })
    };
    read(&skin(-1.0), "rate=4").mentions("falls quicker than it rises");
    assert!(
        read(&skin(-1.0), "rate=4 unit=skin=kohm")
            .notices
            .is_empty()
    );
    assert!(read(&skin(1.0), "rate=4").notices.is_empty());
}

#[test]
fn intervals_may_count_parts_of_a_second() {
    for (text, flags) in [
        ("rr_1024\n768\n", ""),
        ("RR 1/128 s\n96\n", ""),
        ("rr\n768\n", "unit=intervals=1/1024"),
    ] {
        assert_eq!(
            read(text, flags).readings(),
            [Reading::Interval(0.75)],
            "{text}"
        );
    }
}

#[test]
fn another_sensors_axes_are_not_movement() {
    let is_read = |name, header, flags| {
        let text = table(header, 20, |_| "0.6,0,0.8");
        try_named(name, text, &format!("rate=5 {flags}")).is_ok()
    };
    assert!(!is_read("Magnetometer.csv", "x,y,z", ""));
    assert!(!is_read("file.csv", "X [G],Y [G],Z [G]", ""));
    assert!(!is_read("file.csv", "x (µT),y (µT),z (µT)", ""));
    assert!(is_read("file.csv", "X [G],Y [G],Z [G]", "unit=movement=g"));
    assert!(is_read("Accelerometer.csv", "X [G],Y [G],Z [G]", ""));
    assert!(is_read("file.csv", "x,y,z", ""));
}

#[test]
fn a_fault_tells_a_screen_what_to_ask() {
    let pair = |header| table(header, 99, |index| format!("{0};{0}", wave(index)));
    let counted = table("time,ppg", 99, |index| format!("{index},{}", wave(index)));
    let fault = |text: &str| try_named("file.csv", text, "").unwrap_err();
    for text in [table("ppg", 99, wave), table("", 99, wave), counted] {
        assert!(matches!(fault(&text), ReadFault::NeedsRate(_)));
        assert_eq!(read(&text, "rate=50").samples.len(), 99);
    }
    for (header, names) in [("A0;A1", ["A0", "A1"]), ("", ["1", "2"])] {
        let (text, answer) = (pair(header), format!("rate=50 column=pulse={}", names[1]));
        assert!(matches!(fault(&text), ReadFault::NeedsColumn { found, .. } if found == names));
        assert_eq!(read(&text, &answer).samples.len(), 99);
    }
    let xml = format!("<?xml?>\n{}", "<a/>".repeat(20_000));
    for text in [
        "Dear Sir,\nI complain.\n",
        "{\"hr\": \"none\"}",
        &xml,
        "%PDF-1.7",
    ] {
        assert!(matches!(fault(text), ReadFault::NotARecording(_)));
    }
    assert!(matches!(fault(""), ReadFault::Empty));
}

#[test]
fn a_signal_may_start_after_the_head_of_the_file() {
    let read = read(
        &table("ppg,eda (nS)", 20_100, |index| {
            format!(
                "{},{}",
                wave(index),
                if index == 20_099 { "3000" } else { "" }
            )
        }),
        "rate=50",
    );
    assert_eq!(read.samples.last().unwrap().reading, Reading::Skin(3.0));
}

#[test]
fn a_message_never_passes_on_terminal_codes() {
    assert!(!refusal("a\u{1b}[2J,b\n1,2\n", "").contains('\u{1b}'));
}

#[test]
fn a_row_a_beat_is_not_squeezed_into_a_fast_wave() {
    assert!(
        refusal(
            &table("time,hr", 99, |index| format!(
                "{},{}",
                index as f64 * 1.07,
                interval(index)
            )),
            ""
        )
        .contains("--unit time=")
    );
    assert!(
        refusal(
            &table("time,ppg", 99, |index| format!("{},72", index * 1000)),
            ""
        )
        .contains("--unit time=")
    );
}

#[test]
fn a_table_past_the_column_limit_is_refused_by_name() {
    for cell in ["a,", "1,", "a "] {
        let wide = format!("{}\n", cell.repeat(2000)).repeat(3);
        assert!(refusal(&wide, "").contains("line 1 has more than 1024 columns"));
    }
    let spare = ",n".repeat(1022);
    let widest = table(&format!("time,ppg{spare}"), 100, |index| {
        format!("{},{}{spare}", index as f64 / 50.0, wave(index))
    });
    assert_eq!(read(&widest, "").samples.len(), 100);
}

#[test]
fn heart_rates_too_far_apart_to_score_are_named() {
    let every = |seconds| table("time_s,hr", 30, |index| format!("{},70", index * seconds));
    read(&every(5), "").mentions("5 s apart");
    assert!(read(&every(2), "").notices.is_empty());
}

#[test]
fn row_names_under_no_heading_shift_no_column() {
    let row = |index: usize| format!("{} {}", index as f64 / 50.0, wave(index));
    let named = table(r#""time" "ppg""#, 100, |index| {
        format!(r#""{}" {}"#, index + 1, row(index))
    });
    let plain = read(&table("time ppg", 100, row), "").samples;
    for separator in [" ", "\t", ","] {
        assert_eq!(read(&named.replace(' ', separator), "").samples, plain);
    }
}
