use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::content::Problem;
use crate::desk::STANDING;
use crate::kiosk::{SettingsOrigin, Setup};
use crate::signal::SkinSite;

const VERSION_1: &str = include_str!("../../../tests/kiosk/version-1.toml");

fn load(bytes: &[u8]) -> Setup {
    Setup::load(Path::new("etc/k.toml"), |path| match path.to_str() {
        Some("etc/k.toml") => Ok(bytes.to_vec()),
        _ if path.ends_with("version-1-strings.toml") => {
            Ok(include_bytes!("../../../tests/kiosk/version-1-strings.toml").to_vec())
        }
        _ => Err(std::io::ErrorKind::NotFound.into()),
    })
}

fn faults(text: &str) -> Vec<String> {
    let told = |problem: &Problem| format!("{}: {}", problem.line.unwrap_or(0), problem.message);
    load(text.as_bytes()).problems.iter().map(told).collect()
}

#[test]
fn the_example_and_an_empty_file_are_the_defaults() {
    let defaults = Setup {
        origin: SettingsOrigin::Fetched,
        ..Setup::default()
    };
    assert_eq!(load(EXAMPLE.as_bytes()), defaults);
    assert_eq!(load(b""), defaults);
    let standing = Setup::default().standing_in(crate::content::strings::Strings::english());
    assert_eq!(
        standing.iter().map(Claim::shown).collect::<Vec<_>>(),
        STANDING
    );
}

#[test]
fn the_example_explains_every_key_of_version_1() {
    for (key, _) in VERSION_1.lines().filter_map(|line| line.split_once(" = ")) {
        assert!(EXAMPLE.contains(&format!("\n{key} = ")), "{key}");
    }
}

#[test]
fn a_version_1_file_keeps_its_meaning() {
    let setup = load(VERSION_1.as_bytes());
    assert_eq!(setup.problems, []);
    assert_eq!(setup.strings.get("kiosk.begin"), "Toque aquí");
    let expected = Settings {
        monitor: Some("HDMI-1".into()),
        high_quality: Some(false),
        opens_on: Mode::Desk,
        timeouts: Timeouts {
            idle_seconds: 45,
            countdown_seconds: 10,
        },
        volume_percent: 35,
        quiet_hours: "18:00-09:30".parse().ok(),
        voice_folder: None,
        staff: Staff {
            pin: Pin::new("0420"),
            pin_in_doubt: false,
            corner: Corner::BottomRight,
            hold_seconds: 5,
            chord: "Ctrl+F9".parse().ok(),
        },
        filter: Some(WordFilter::new(&["rival museum".into()], &["bitch".into()])),
        edition: "crypto".into(),
        input: None,
        standing: ["Vikings wore horns", "El año tiene doce meses"]
            .map(|text| Claim::new(text).unwrap())
            .into(),
        language: "es",
        strings_file: Some("etc/version-1-strings.toml".into()),
        offered_languages: Vec::new(),
        web_address: Some("https://museum.example/polygraph/".into()),
        sheets: Some(SheetFolder {
            path: "etc/sheets".into(),
            cap_bytes: 5_000_000,
        }),
        figures: None,
        status_file: None,
        chair: ChairSettings {
            enabled: false,
            sensor: Some(SensorChoice::Port("COM3".into())),
            options: sensors::SensorOptions {
                baud: 9600,
                header: Some("ppg,eda".into()),
                rate_hz: Some(62.5),
                skin_site: Some(SkinSite::Fingers),
                ..sensors::SensorOptions::default()
            },
        },
        host: host::HostSettings {
            endpoint: "http://127.0.0.1:8080/v1".into(),
            model: "small".into(),
            timeout_seconds: 5,
            key_variable: "MUSEUM_KEY".into(),
        },
    };
    assert_eq!(setup.settings, expected);
    assert_eq!(setup.standing_in(&setup.strings), expected.standing);
}

#[test]
fn notepad_may_save_it_any_way_it_likes() {
    let windows = VERSION_1.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let forms = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
    ];
    for bytes in forms {
        let setup = load(&bytes);
        assert_eq!(setup, load(VERSION_1.as_bytes()));
        assert_eq!(
            setup.standing_in(&setup.strings)[1].shown(),
            "El año tiene doce meses"
        );
    }
}

#[test]
fn every_mistake_is_named_with_its_line_and_the_rest_hold() {
    let text = r#"volume = 3
[sond]
[sound]
volume = "loud"
quiet_hours = "10pm"
[timeouts]
idle = 5
countdown_seconds = 7
[staff]
pin = "12a45"
[claims]
standing = ["Bats are blind",
  "no",
  "bats are BLIND!"]
[take_home]
web_address = "museum.example"
[chair]
sensor = "simulate"
"\u001b[2J" = 1
"#;
    assert_eq!(
        faults(text),
        [
            "1: unknown key `volume`; `volume` belongs under [sound]",
            "2: unknown section `sond`; did you mean [sound]?",
            "4: `sound.volume` must be a whole number from 0 to 100, not the text \"loud\"",
            "5: `sound.quiet_hours` must be two times on the 24-hour clock, like \"18:00-09:30\", not the text \"10pm\"",
            "7: unknown key `timeouts.idle`; did you mean `idle_seconds`?",
            "10: `staff.pin` must be 4 to 12 digits, in quotes",
            "13: item 2 of `claims.standing` is refused. Too short. A claim needs at least 3 characters, and this has 2.",
            "14: item 3 of `claims.standing` is the same claim as an earlier one",
            "16: `take_home.web_address` must be an address that starts with https:// or http://, not the text \"museum.example\"",
            "18: `chair.sensor` names no sensor; did you mean \"simulated\"?",
            "19: unknown key `chair.\\u{1b}[2J`",
        ]
    );
    let settings = load(text.as_bytes()).settings;
    assert_eq!(
        (settings.volume_percent, settings.timeouts.countdown_seconds),
        (70, 7)
    );
    assert_eq!((settings.standing.len(), settings.staff.pin), (1, None));
}

#[test]
fn a_slip_in_quoting_is_named_and_changes_nothing() {
    let sound = load(VERSION_1.as_bytes()).settings;
    for (to, fault) in [
        ("HDMI-1", "string values must be quoted"),
        ("\"HDMI-1", "invalid basic string"),
        ("“HDMI-1” # Left", "use straight quotes"),
        (
            "\u{A0}\"HDMI-1\"",
            "character 11 is a no-break space (U+00A0)",
        ),
        (
            "\"HDMI-1\"\u{200B}",
            "character 19 is an invisible character (U+200B)",
        ),
    ] {
        let text = VERSION_1.replace("\"HDMI-1\"", to);
        assert_eq!(load(text.as_bytes()).settings, sound, "{to}");
        let faults = faults(&text);
        assert!(
            matches!(&faults[..], [told] if told.starts_with("5: not valid TOML") && told.contains(fault)),
            "{faults:?}"
        );
    }
}

#[test]
fn a_path_that_backslashes_have_garbled_is_a_mistake() {
    for key in [
        "reports.figures",
        "reports.status",
        "sheets.folder",
        "sound.voice",
        "language.strings",
        "claims.edition",
        "chair.sensor",
    ] {
        let faults = faults(&format!("{key} = \"D:\\totals\\numbers.csv\""));
        assert!(
            matches!(&faults[..], [told] if told.contains("in single quotes")),
            "{faults:?}"
        );
    }
}

#[test]
fn a_visit_opens_where_the_file_says_in_either_releases_words() {
    for (text, expected) in [
        ("visit.opens_on = 'examiner'", Mode::Examiner),
        (
            "visit.opens_on = 'Chair'\nchair.opens_first = false",
            Mode::Chair,
        ),
        ("chair.opens_first = true", Mode::Chair),
    ] {
        let setup = load(text.as_bytes());
        assert_eq!(
            (setup.settings.opens_on, setup.problems),
            (expected, vec![])
        );
    }
}

#[test]
fn settings_that_cannot_be_met_are_named() {
    let text = "[language]\noffered = ['ES', 'cy']\n[chair]\nenabled = false\nopens_first = true";
    assert_eq!(
        faults(text),
        [
            "2: `language.offered` names `cy`, which is neither built in nor the `language_tag` of the strings file",
            "5: `chair.opens_first` cannot choose the Chair while `chair.enabled` is false",
        ]
    );
}

#[test]
fn no_message_gives_the_pin_away() {
    for line in [
        "pin = 08642",
        "pin = \"8642",
        "pin = 8642.0",
        "pin = [8642]",
        "pin = \"8642x\"",
        "pun = 8642",
    ] {
        let faults = faults(&format!("[staff]\n{line}\n"));
        assert!(
            !faults.is_empty() && !faults.concat().contains("8642"),
            "{faults:?}"
        );
    }
}

#[test]
fn a_file_that_is_missing_huge_or_binary_is_one_problem() {
    assert_eq!(
        faults("[language]\nstrings = 'gone.toml'"),
        ["0: cannot be read: it was not found"]
    );
    assert_eq!(
        faults(&"#".repeat(1_000_001)),
        ["0: is larger than 1000000 bytes"]
    );
    assert_eq!(
        load(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")
            .problems
            .len(),
        1
    );
}

proptest! {
    #![proptest_config(crate::base::random::seeded(256))]

    #[test]
    fn a_damaged_file_always_loads_and_its_lines_exist(
        at in 0..VERSION_1.chars().count(),
        cut in 0..20_usize,
        junk in "[\\[\\]\"'=#.,{}\n\\\\a0é-]{0,6}",
    ) {
        let mut characters: Vec<char> = VERSION_1.chars().collect();
        characters.splice(at..(at + cut).min(characters.len()), junk.chars());
        let text: String = characters.into_iter().collect();
        for problem in load(text.as_bytes()).problems {
            prop_assert!(problem.line.unwrap_or(1) <= text.lines().count() + 1);
        }
    }
}
