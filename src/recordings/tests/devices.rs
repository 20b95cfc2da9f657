//! Devices' own exports, written here as each device lays them out.

use super::*;

fn folder(files: &[(&str, String)], flags: &str) -> Result<Read, ReadFault> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    Read::of(Recording::open(folder.path(), &options(flags)).map_err(|error| error.fault)?)
}

fn e4(start: &str, later: &str) -> Vec<(&'static str, String)> {
    vec![
        ("BVP.csv", table(&format!("{start}\n64.0"), 128, wave)),
        ("EDA.csv", table(&format!("{later}\n4.0"), 4, |_| 0.5)),
        (
            "ACC.csv",
            table(
                &format!("{start}, {start}, {start}\n32, 32, 32"),
                64,
                |_| "0,0,64",
            ),
        ),
        ("HR.csv", table(&format!("{later}\n1.0"), 3, |_| 103)),
        ("TEMP.csv", table(&format!("{start}\n4.0"), 8, |_| 33.1)),
        ("IBI.csv", String::new()),
        ("tags.csv", format!("{later}\n")),
    ]
}

#[test]
fn an_e4_folder_is_merged_in_time_order() {
    let read = folder(&e4("1644829925.000000", "1644829926.000000"), "").unwrap();
    assert!(read.times().is_sorted());
    assert_eq!(read.samples.len(), 128 + 4 + 64);
    assert!(read.samples.contains(&Sample {
        seconds: 1.75,
        reading: Reading::Skin(0.5)
    }));
    assert_eq!(
        read.samples[1].reading,
        Reading::Acceleration([0.0, 0.0, 1.0])
    );
    read.mentions("pulse wave: HR.csv");
    assert_eq!(
        folder(&e4("2013-07-12 20:01:45", "2013-07-12 20:01:46"), "")
            .unwrap()
            .samples,
        read.samples
    );
}

#[test]
fn a_folder_falls_back_on_its_heart_rate_only_when_told_to() {
    let mut files = e4("1644829925", "1644829926");
    assert!(
        folder(&files, "column=pulse=none")
            .unwrap()
            .readings()
            .contains(&Reading::HeartRate(103.0))
    );
    files[0].1 = "\0\u{1}\u{2}\u{3}".repeat(99);
    assert!(
        folder(&files, "")
            .unwrap_err()
            .to_string()
            .contains("binary")
    );
}

#[test]
fn two_recordings_in_a_folder_are_not_mixed() {
    let files = ["monday.txt", "tuesday.txt"].map(|name| (name, table("", 20, interval)));
    assert!(
        folder(&files, "")
            .unwrap_err()
            .to_string()
            .contains(r#""monday.txt", "tuesday.txt""#)
    );
}

#[test]
fn a_renamed_e4_file_at_4_hz_may_be_temperature() {
    let text = table("1644829925.0\n4.0", 8, |_| 0.5);
    assert!(refusal(&text, "").contains("--column skin=1"));
    assert_eq!(
        read(&text, "column=skin=1").samples[1],
        Sample {
            seconds: 0.25,
            reading: Reading::Skin(0.5)
        }
    );
}

#[test]
fn an_e4s_intervals_keep_their_holes() {
    let read = read(
        "1644829925.0, IBI\n19.5,0.75\n20.25,0.75\n21.25,1.0\n22.0,0.75\n40.0,0.5\n40.75,0.75\n",
        "",
    );
    assert_eq!(read.times(), [0.0, 0.75, 1.75, 2.5, 20.5, 21.25]);
}

#[test]
fn a_galaxy_watch_is_timed_by_its_own_clock_and_its_verdicts_are_kept() {
    let pulse = table("dataReceived,timestamp,ppg,status", 50, |index| {
        format!(
            "1710812352646,{},{},{}",
            1_710_812_342_044 + index as u64 * 40,
            2_000_000 - wave(index),
            -i32::from(index == 1)
        )
    });
    assert_eq!(read(&pulse, "").times()[..3], [0.0, 0.08, 0.12]);

    let rate = table(
        "dataReceived,timestamp,hr,hrStatus,ibi,ibiStatus",
        8,
        |index| {
            let rest = match index {
                0 => r#"0,0,"[1500,1600,900,1700]","[0,0,-1,0]""#,
                1 => "90,-10,[],[]",
                _ => "40,1,[],[]",
            };
            format!(
                "1710812101059,{},{rest}",
                1_710_811_994_739 + index as u64 * 1000
            )
        },
    );
    let read = read(&rate, "");
    assert_eq!(read.times(), [1.5, 2.0, 3.0, 3.1, 4.0, 5.0, 5.7, 6.0, 7.0]);
    read.mentions("marked as bad");
}

#[test]
fn a_phones_frames_give_the_colour_that_carries_the_pulse() {
    let dimmed = |level: f64, index| level - wave(index) as f64 / 100.0;
    let film = |header, light: &dyn Fn(usize) -> [f64; 2]| {
        let row = |index| format!("{},{},{},3", index * 20, light(index)[0], light(index)[1]);
        read(&table(header, 200, row), "")
    };
    let plain = film("time,R,G,B", &|index| [dimmed(120.0, index), 0.0]);
    let clipped = film("time,Mean red,Mean green,Mean blue", &|index| {
        [255.0, dimmed(120.0, index)]
    });
    let first = Reading::Pulse(1000.0 * libm::log(255.0 / dimmed(120.0, 35)));
    assert_eq!(plain.readings()[..2], [Reading::Contact(true), first]);
    assert_eq!(clipped.samples, plain.samples);

    let counts = film("time,red,green,blue", &|index| {
        [9000.0, dimmed(4000.0, index)]
    });
    assert_eq!(counts.samples[0].reading, Reading::Pulse(4000.0));
    counts.mentions("not a fingertip's");
}

#[test]
fn a_polar_file_holds_intervals_or_heart_rates_by_its_setting() {
    let hrm = |interval: u32, data: &str| {
        format!(
            "[Params]\r\nVersion=106\r\nInterval={interval}\r\n\r\n[HRZones]\r\n180\r\n\r\n\
             [HRData]\r\n{data}\r\n"
        )
    };
    assert_eq!(
        read(&hrm(238, "900\r\n750"), "").readings(),
        [Reading::Interval(0.9), Reading::Interval(0.75)]
    );
    assert_eq!(
        read(&hrm(5, "83\t120\r\n85\t121"), "").samples[1],
        Sample {
            seconds: 5.0,
            reading: Reading::HeartRate(85.0)
        }
    );
    assert!(refusal(&hrm(204, ""), "").contains("only lap times"));
}
