//! Everything that staff can set. `assets/kiosk/kiosk.toml` explains each key.

mod fail_safe;
mod read;
#[cfg(not(target_arch = "wasm32"))]
mod save;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(super) use read::standing;

use super::{Chord, FiguresFiles, Pin, QuietHours, Timeouts};
use crate::chair::host;
use crate::content::WordFilter;
use crate::desk::Claim;
use crate::sensors::{self, SensorChoice};

/// The commented file that `config --example` prints.
pub const EXAMPLE: &str = include_str!("../../../assets/kiosk/kiosk.toml");

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub monitor: Option<String>,
    /// `None` leaves the choice to the exhibit.
    pub high_quality: Option<bool>,
    /// Where each visit begins.
    pub opens_on: Mode,
    pub timeouts: Timeouts,
    pub volume_percent: u32,
    pub quiet_hours: Option<QuietHours>,
    pub voice_folder: Option<PathBuf>,
    pub staff: Staff,
    pub filter: Option<WordFilter>,
    /// A built-in one's name, or a file's path as it was written.
    pub edition: String,
    /// `None` is tiles if the edition has them, and otherwise the keyboard.
    pub input: Option<ClaimInput>,
    /// Empty for the edition's own.
    pub standing: Vec<Claim>,
    /// A built-in one's code.
    pub language: &'static str,
    pub strings_file: Option<PathBuf>,
    /// Their codes, with the opening one first. Empty for all that there are.
    pub offered_languages: Vec<String>,
    pub web_address: Option<String>,
    pub sheets: Option<SheetFolder>,
    pub figures: Option<FiguresFiles>,
    pub status_file: Option<PathBuf>,
    pub chair: ChairSettings,
    pub host: host::HostSettings,
}

/// The everyday settings, which the staff screen can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingChange {
    VolumePercent(u32),
    IdleSeconds(u32),
    CountdownSeconds(u32),
    /// Their codes, with the opening one first.
    Languages(Vec<String>),
    OpensOn(Mode),
    /// As the settings file names it.
    Edition(String),
}

impl Settings {
    pub fn change(&mut self, change: SettingChange) {
        match change {
            SettingChange::VolumePercent(percent) => self.volume_percent = percent,
            SettingChange::IdleSeconds(seconds) => self.timeouts.idle_seconds = seconds,
            SettingChange::CountdownSeconds(seconds) => self.timeouts.countdown_seconds = seconds,
            SettingChange::Languages(codes) => self.offered_languages = codes,
            SettingChange::Edition(name) => self.edition = name,
            SettingChange::OpensOn(opens_on) => self.opens_on = opens_on,
        }
    }
}

/// Which use the P-7 is put to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Desk,
    Chair,
    /// Be the examiner.
    Examiner,
}

impl Mode {
    /// As the settings file names each.
    const BY_NAME: [(&str, Self); 3] = [
        ("desk", Self::Desk),
        ("chair", Self::Chair),
        ("examiner", Self::Examiner),
    ];

    pub(super) fn name(self) -> &'static str {
        Self::BY_NAME[self as usize].0
    }
}

/// How a visitor makes a claim of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimInput {
    Tiles,
    Keyboard,
    Both,
    /// Not at all: they can only pick one from the board.
    Board,
}

impl ClaimInput {
    pub fn has_tiles(self) -> bool {
        matches!(self, Self::Tiles | Self::Both)
    }

    pub fn has_keyboard(self) -> bool {
        matches!(self, Self::Keyboard | Self::Both)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Staff {
    /// There is no default PIN, because a published one would keep nobody out.
    pub pin: Option<Pin>,
    /// There may be a PIN that a mistake has hidden, so the staff screen shows only the mistakes.
    pub pin_in_doubt: bool,
    pub corner: Corner,
    pub hold_seconds: u32,
    pub chord: Option<Chord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChairSettings {
    pub enabled: bool,
    pub sensor: Option<SensorChoice>,
    pub options: sensors::SensorOptions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetFolder {
    pub path: PathBuf,
    pub cap_bytes: u64,
}
