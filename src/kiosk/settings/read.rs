//! From the text of a settings file to settings. A wrong value is reported, and takes its default or a safer one.

use std::path::Path;

use super::{ChairSettings, ClaimInput, Corner, Mode, Settings, SheetFolder, Staff};
use crate::chair::host::settings::{HostSettings, SettingsError, TIMEOUTS, check_variable, url_of};
use crate::content::document::{Document, nearest};
use crate::content::filter::holds_a_word;
use crate::content::value::{Value, one_of, optional, optional_path, switch, whole};
use crate::content::{WordFilter, language};
use crate::desk::edition::Edition;
use crate::desk::{Claim, MOST_ROWS};
use crate::kiosk::staff_files::{check_edition_name, is_like_a_path};
use crate::kiosk::{Chord, FiguresFiles, PIN_DIGITS, Pin, Timeouts};
use crate::sensors::{SensorChoice, SensorOptions};
use crate::signal::SkinSite;

const FORMAT_VERSION: u32 = 1;
/// With the longest claim after it, a longer address makes a QR code too fine to scan.
const LONGEST_ADDRESS_BYTES: usize = 200;

const QUALITIES: [(&str, Option<bool>); 3] =
    [("auto", None), ("low", Some(false)), ("high", Some(true))];
const INPUTS: [(&str, Option<ClaimInput>); 4] = [
    ("auto", None),
    ("tiles", Some(ClaimInput::Tiles)),
    ("keyboard", Some(ClaimInput::Keyboard)),
    ("both", Some(ClaimInput::Both)),
];
const CORNERS: [(&str, Corner); 4] = [
    ("top-left", Corner::TopLeft),
    ("top-right", Corner::TopRight),
    ("bottom-left", Corner::BottomLeft),
    ("bottom-right", Corner::BottomRight),
];
const SKIN_SITES: [(&str, Option<SkinSite>); 3] = [
    ("auto", None),
    ("fingers", Some(SkinSite::Fingers)),
    ("wrist", Some(SkinSite::Wrist)),
];

/// Those of an empty file, so that each default stands once, beside its key.
impl Default for Settings {
    fn default() -> Self {
        Self::read_all(&mut Document::parse("", ""), Path::new(""))
    }
}

impl Settings {
    /// Relative paths count from the folder of `path`, which is the file's own.
    pub fn read(file: &mut Document, path: &Path) -> Self {
        let mut settings = if file.is_of_version(FORMAT_VERSION) {
            Self::read_all(file, path)
        } else {
            // Staff must be able to get in, even with a file from a later version.
            Self {
                staff: staff(file),
                ..Self::default()
            }
        };
        settings.fail_safe(path, |key| file.doubts(key));
        settings
    }

    fn read_all(file: &mut Document, own_path: &Path) -> Self {
        let home = own_path.with_file_name("");
        let path = |value: Value| Ok(optional_path(value)?.map(|text| home.join(text)));
        let languages: Vec<_> = language::codes().map(|code| (code, code)).collect();
        // A strings file may bring a language of its own, so `Setup` judges the codes.
        let code = |value: Value| Ok(value.text()?.trim().to_lowercase());
        let megabytes = file.get_or("sheets.max_megabytes", 200, whole(1..=100_000));
        let cap_bytes = u64::from(megabytes) * 1_000_000;
        let sheets = file.get_or("sheets.folder", None, path);
        let figures = file.get_or("reports.figures", None, path);
        let edition = file.get_or("claims.edition", None, edition);
        let filter = filter(file);
        let chair = chair(file, &home);
        let settings = Self {
            monitor: file.get_or("display.monitor", None, monitor),
            high_quality: file.get_or("display.quality", None, one_of(&QUALITIES)),
            opens_on: opens_on(file, chair.enabled),
            timeouts: Timeouts {
                idle_seconds: file.get_or("timeouts.idle_seconds", 60, whole(1..=3600)),
                countdown_seconds: file.get_or("timeouts.countdown_seconds", 20, whole(1..=600)),
            },
            volume_percent: file.get_or("sound.volume", 70, whole(0..=100)),
            quiet_hours: file.get_or("sound.quiet_hours", None, optional),
            voice_folder: file.get_or("sound.voice", None, path),
            staff: staff(file),
            filter,
            edition: edition.unwrap_or_else(|| Edition::default().name),
            input: file.get_or("claims.input", None, one_of(&INPUTS)),
            standing: standing(file, "claims.standing"),
            language: file.get_or("language.built_in", language::ENGLISH, one_of(&languages)),
            strings_file: file.get_or("language.strings", None, path),
            offered_languages: file.list("language.offered", code).unwrap_or_default(),
            web_address: file.get_or("take_home.web_address", None, web_address),
            sheets: sheets.map(|path| SheetFolder { path, cap_bytes }),
            figures: figures.map(|main| FiguresFiles::new(main, own_path)),
            status_file: file.get_or("reports.status", None, path),
            chair,
            host: ai_host(file),
        };
        file.refuse_unknown_keys();
        settings
    }
}

fn opens_on(file: &mut Document, has_chair: bool) -> Mode {
    let offered = |opens_on| match opens_on {
        Mode::Chair if !has_chair => {
            Err("cannot choose the Chair while `chair.enabled` is false".to_owned())
        }
        _ => Ok(opens_on),
    };
    let chosen = file.get_or("visit.opens_on", Mode::Desk, |value| {
        offered(one_of(&Mode::BY_NAME)(value)?)
    });
    // Files from release 1.1 say it so.
    let earlier = file.get_or("chair.opens_first", None, |value| {
        switch(value)?.then(|| offered(Mode::Chair)).transpose()
    });
    earlier.unwrap_or(chosen)
}

fn staff(file: &mut Document) -> Staff {
    Staff {
        pin: file.get_or("staff.pin", None, pin),
        pin_in_doubt: false,
        corner: file.get_or("staff.corner", Corner::TopLeft, one_of(&CORNERS)),
        hold_seconds: file.get_or("staff.hold_seconds", 3, whole(2..=30)),
        chord: file.get_or("staff.chord", Some(Chord::default()), optional),
    }
}

fn chair(file: &mut Document, home: &Path) -> ChairSettings {
    let usual = SensorOptions::default();
    let rate_hz = file.get("chair.rate_hz", |value| value.number(0.0..=10_000.0));
    ChairSettings {
        enabled: file.get_or("chair.enabled", true, switch),
        sensor: file.get_or("chair.sensor", None, |value| sensor(value, home)),
        options: SensorOptions {
            baud: file.get_or("chair.baud", usual.baud, whole(300..=4_000_000)),
            header: file.get_or("chair.header", None, optional),
            rate_hz: rate_hz.filter(|&hz| hz > 0.0),
            skin_site: file.get_or("chair.skin_site", None, one_of(&SKIN_SITES)),
            ..usual
        },
    }
}

fn edition(value: Value) -> Result<Option<String>, String> {
    let name = optional_path(value)?;
    name.as_deref().map_or(Ok(()), check_edition_name)?;
    Ok(name)
}

fn monitor(value: Value) -> Result<Option<String>, String> {
    match value.text_or_digits().map(str::trim) {
        Some("") => Ok(None),
        Some(name) if !name.parse::<i64>().is_ok_and(|number| number < 1) => {
            Ok(Some(name.to_owned()))
        }
        _ => Err(value.must_be("a display's name in quotes, or its number from 1")),
    }
}

/// The refusal leaves the value out: it goes to the log, and is likely to be nearly the PIN.
fn pin(value: Value) -> Result<Option<Pin>, String> {
    let digits = value.text_or_digits().map(str::trim);
    if digits == Some("") {
        return Ok(None);
    }
    let (fewest, most) = PIN_DIGITS.into_inner();
    let pin = digits.and_then(Pin::new).map(Some);
    pin.ok_or_else(|| format!("must be {fewest} to {most} digits, in quotes"))
}

pub fn standing(file: &mut Document, key: &str) -> Vec<Claim> {
    let mut claims: Vec<Claim> = Vec::new();
    file.list(key, |value| {
        let claim = Claim::read(value)?;
        if claims.contains(&claim) {
            return Err("is the same claim as an earlier one".to_owned());
        }
        if claims.len() == MOST_ROWS {
            return Err(format!("does not fit: the board holds {MOST_ROWS}"));
        }
        claims.push(claim);
        Ok(())
    });
    claims
}

fn filter(file: &mut Document) -> Option<WordFilter> {
    let [blocked, allowed] = ["filter.blocked", "filter.allowed"].map(|key| {
        let entries = file.list(key, |value| match value.text()? {
            entry if holds_a_word(entry) => Ok(entry.to_owned()),
            _ => Err(value.must_be("a word or a phrase")),
        });
        entries.unwrap_or_default()
    });
    // Under a broken heading, the Chair's `enabled` can be taken for the filter's.
    let enabled = file.get_or("filter.enabled", true, switch) || !file.is_toml();
    enabled.then(|| WordFilter::new(&blocked, &allowed))
}

fn web_address(value: Value) -> Result<Option<String>, String> {
    let Some(address) = optional::<String>(value)? else {
        return Ok(None);
    };
    let has_host = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[');
    let lower = address.to_ascii_lowercase();
    if !matches!(lower.split_once("://"), Some(("https" | "http", rest)) if has_host(rest)) {
        Err(value.must_be("an address that starts with https:// or http://"))
    } else if address.contains(|c: char| c == '#' || !c.is_ascii_graphic()) {
        Err(value.must_be("a plain address, with no space, # or accent"))
    } else if address.len() > LONGEST_ADDRESS_BYTES {
        Err(value.must_be(&format!("at most {LONGEST_ADDRESS_BYTES} characters")))
    } else {
        Ok(Some(address))
    }
}

fn sensor(value: Value, home: &Path) -> Result<Option<SensorChoice>, String> {
    let Some(text) = optional_path(value)? else {
        return Ok(None);
    };
    // Any unknown word would pass for a recording's name.
    let meant = nearest(&text, ["strap", "simulated", "camera"].into_iter());
    match (text.parse(), meant.filter(|_| !is_like_a_path(&text))) {
        (Err(empty), _) => Err(format!("is incomplete: {empty}")),
        (Ok(SensorChoice::File(_)), Some(meant)) => {
            Err(format!("names no sensor; did you mean \"{meant}\"?"))
        }
        (Ok(SensorChoice::File(path)), None) => Ok(Some(SensorChoice::File(home.join(path)))),
        (Ok(device), _) => Ok(Some(device)),
    }
}

/// The host judges its own texts, and never repeats one: it may be a misplaced key.
fn ai_host(file: &mut Document) -> HostSettings {
    let mut text = |key, usual, check: fn(&str) -> Result<(), SettingsError>| {
        file.get_or(key, usual, |value| {
            let text = value.text()?.trim();
            check(text).map_err(|fault| format!("is refused: {fault}"))?;
            Ok(text.to_owned())
        })
    };
    let usual = HostSettings::default();
    HostSettings {
        endpoint: text("host.endpoint", usual.endpoint, |it| url_of(it).map(drop)),
        model: text("host.model", usual.model, |_| Ok(())),
        key_variable: text("host.key_variable", usual.key_variable, check_variable),
        timeout_seconds: file.get_or(
            "host.timeout_seconds",
            usual.timeout_seconds,
            whole(TIMEOUTS),
        ),
    }
}
