//! Which sensor to open, as `--sensor` and the kiosk settings spell it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::recordings;
use crate::signal::SkinSite;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SensorChoice {
    Camera,
    /// The nearest strap, or the one with this address or these letters in its name.
    Strap(Option<String>),
    Port(String),
    StandardInput,
    File(PathBuf),
    Simulated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SensorKind {
    Camera,
    Strap,
    LineFeed,
    Replay,
    Simulated,
}

/// What a sensor cannot say for itself.
#[derive(Clone, Debug, PartialEq)]
pub struct SensorOptions {
    pub baud: u32,
    /// The columns of a line feed that sends no header.
    pub header: Option<String>,
    /// Rows a second, for a feed or a file with no time column.
    pub rate_hz: Option<f64>,
    pub skin_site: Option<SkinSite>,
    /// Picks the simulated subject.
    pub seed: u32,
}

impl SensorOptions {
    pub const DEFAULT_BAUD: u32 = 115_200;

    pub(super) fn for_reading(&self) -> recordings::ReadOptions {
        recordings::ReadOptions {
            rate_hz: self.rate_hz,
            ..recordings::ReadOptions::default()
        }
    }
}

impl Default for SensorOptions {
    fn default() -> Self {
        Self {
            baud: Self::DEFAULT_BAUD,
            header: None,
            rate_hz: None,
            skin_site: None,
            seed: 0,
        }
    }
}

impl SensorChoice {
    pub fn kind(&self) -> SensorKind {
        match self {
            Self::Camera => SensorKind::Camera,
            Self::Strap(_) => SensorKind::Strap,
            Self::Port(_) | Self::StandardInput => SensorKind::LineFeed,
            Self::File(_) => SensorKind::Replay,
            Self::Simulated => SensorKind::Simulated,
        }
    }
}

impl SensorKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Camera => "sensors.kind.camera",
            Self::Strap => "sensors.kind.strap",
            Self::LineFeed => "sensors.kind.line_feed",
            Self::Replay => "sensors.kind.replay",
            Self::Simulated => "sensors.kind.simulated",
        }
    }

    /// Whether the clock may run faster than the wall's.
    pub fn can_fast_forward(self) -> bool {
        matches!(self, Self::Replay | Self::Simulated)
    }
}

const SPELLINGS: &str =
    "expected strap, strap:NAME, a serial port, - for standard input, a file or simulated";

impl FromStr for SensorChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match (text, text.strip_prefix("strap:").map(str::trim)) {
            ("", _) | (_, Some("")) => return Err(SPELLINGS),
            (_, Some(wanted)) => Self::Strap(Some(wanted.to_owned())),
            ("strap", _) => Self::Strap(None),
            ("camera", _) => Self::Camera,
            ("simulated", _) => Self::Simulated,
            ("-" | "/dev/stdin", _) => Self::StandardInput,
            _ if is_port(text) => Self::Port(text.to_owned()),
            _ => Self::File(text.into()),
        })
    }
}

/// A port that is unplugged has only its name to go by.
fn is_port(name: &str) -> bool {
    if let Ok(found) = Path::new(name).metadata() {
        return !found.is_file() && !found.is_dir();
    }
    let upper = name.trim_start_matches(r"\\.\").to_ascii_uppercase();
    let number = upper.strip_prefix("COM");
    name.starts_with("/dev/") || number.is_some_and(|number| number.parse::<u16>().is_ok())
}

impl fmt::Display for SensorChoice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Camera => out.write_str("camera"),
            Self::Strap(None) => out.write_str("strap"),
            Self::Strap(Some(wanted)) => write!(out, "strap:{wanted}"),
            Self::Port(name) => out.write_str(name),
            Self::StandardInput => out.write_str("-"),
            Self::File(path) => path.display().fmt(out),
            Self::Simulated => out.write_str("simulated"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_gives_its_kind_and_prints_as_typed() {
        for (text, kind) in [
            ("strap", SensorKind::Strap),
            ("strap:A0:9E:1A:00:00:01", SensorKind::Strap),
            ("camera", SensorKind::Camera),
            ("simulated", SensorKind::Simulated),
            ("-", SensorKind::LineFeed),
            ("/dev/serial/by-id/unplugged", SensorKind::LineFeed),
            ("COM12", SensorKind::LineFeed),
            ("company.csv", SensorKind::Replay),
            ("./strap", SensorKind::Replay),
        ] {
            let choice: SensorChoice = text.parse().unwrap();
            assert_eq!((choice.kind(), choice.to_string().as_str()), (kind, text));
        }
    }

    #[test]
    fn an_empty_name_is_refused() {
        assert_eq!("".parse::<SensorChoice>(), Err(SPELLINGS));
        assert_eq!("strap: ".parse::<SensorChoice>(), Err(SPELLINGS));
    }
}
