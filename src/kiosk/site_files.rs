//! A kiosk's files as a web site takes them: all that visitors meet, and nothing that is for staff.

use std::path::Path;

use toml::Table;

use super::Setup;
use super::setup::SITE_SETTINGS;
use super::staff_files::{self, on_disk};
use crate::desk::edition::Edition;

const EDITION: &str = "edition.toml";
const STRINGS: &str = "strings.toml";
/// A page cannot list a folder, so the recordings go in one file.
const VOICE: &str = "voice.reel";

/// A list of what may be published, so that a new setting stays private until it is named here.
const PUBLIC: [&str; 8] = [
    "version",
    "visit",
    "timeouts",
    "sound",
    "claims",
    "filter",
    "language",
    "take_home",
];

/// Each file's name and content, with the settings last. `setup` was read from `path` with no mistake.
pub fn of(setup: &Setup, path: &Path) -> Result<Vec<(&'static str, Vec<u8>)>, String> {
    let text = |path: &Path| staff_files::text(path, &on_disk).map_err(|it| it.to_string());
    let mut public: Table = text(path)?.parse().map_err(|cause| format!("{cause}"))?;
    public.retain(|section, _| PUBLIC.contains(&section));
    let mut set = |section: &str, key: &str, value: toml::Value| {
        let section = public.entry(section).or_insert(Table::new().into());
        (section.as_table_mut()).map(|section| section.insert(key.to_owned(), value));
    };
    let (settings, mut files) = (&setup.settings, Vec::new());
    set("chair", "enabled", settings.chair.enabled.into());
    set("visit", "opens_on", settings.opens_on.name().into());
    if Edition::named(&settings.edition).is_none() {
        let home = path.with_file_name("");
        files.push((EDITION, text(&home.join(&settings.edition))?.into()));
        set("claims", "edition", EDITION.into());
    }
    if let Some(strings) = &settings.strings_file {
        files.push((STRINGS, text(strings)?.into()));
        set("language", "strings", STRINGS.into());
    }
    if settings.voice_folder.is_some() {
        files.push((VOICE, setup.voice.own_recordings()));
        set("sound", "voice", VOICE.into());
    }
    files.push((SITE_SETTINGS, public.to_string().into()));
    Ok(files)
}
