//! Writing one change into the settings file, and leaving the rest as staff wrote it.

use std::error::Error;
use std::path::Path;

use toml_edit::{DocumentMut, Item, Value};

use super::{SettingChange, Settings};
use crate::base::files::FileKind;
use crate::content::document::Document;
use crate::kiosk::staff_files;

impl SettingChange {
    /// The file is read afresh, so an edit made since the start is kept. It is written in UTF-8.
    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let bytes = staff_files::on_disk(path)?;
        let text = staff_files::text(path, &|_| Ok(bytes.clone())).map_err(|it| it.message)?;
        let mut edited = self.edit(&text)?;
        let mut expected = Settings::read(&mut Document::parse("", &text), path);
        expected.change(self.clone());
        // The change may also mend a mistake, which frees other settings.
        let mut file = Document::parse("", &edited);
        if Settings::read(&mut file, path) != expected && !file.is_faultless() {
            return Err("the file has a mistake that would undo it".into());
        }
        if bytes.contains(&b'\r') {
            edited = edited.replace('\n', "\r\n");
        }
        let saved = FileKind::ANY.write(path, edited.as_bytes());
        Ok(saved.map_err(|failed| failed.cause)?)
    }

    /// The parser's own message is left out: it quotes a line, which may hold the PIN.
    fn edit(&self, text: &str) -> Result<String, String> {
        let number = |number: &u32| Value::from(i64::from(*number));
        let (section, key, value) = match self {
            Self::VolumePercent(percent) => ("sound", "volume", number(percent)),
            Self::IdleSeconds(seconds) => ("timeouts", "idle_seconds", number(seconds)),
            Self::CountdownSeconds(seconds) => ("timeouts", "countdown_seconds", number(seconds)),
            Self::Languages(codes) => ("language", "offered", codes.iter().collect()),
            Self::Edition(name) => ("claims", "edition", name.as_str().into()),
            Self::OpensOn(place) => ("visit", "opens_on", place.name().into()),
        };
        let mut document: DocumentMut = text.parse().map_err(|_| "the file is not valid TOML")?;
        // This key of release 1.1 would outrank the new one.
        let chair = document.get_mut("chair").and_then(Item::as_table_like_mut);
        if let (Self::OpensOn(_), Some(first)) =
            (self, chair.and_then(|chair| chair.get_mut("opens_first")))
        {
            replace(first, false.into());
        }
        let table = document.entry(section).or_insert_with(toml_edit::table);
        if !table.is_table_like() {
            return Err(format!("`{section}` is not a section"));
        }
        replace(&mut table[key], value);
        Ok(document.to_string())
    }
}

/// Keeps the spaces and the comment around the old value.
fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        value.decor_mut().clone_from(old.decor());
    }
    *item = value.into();
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::kiosk::{EXAMPLE, Mode};

    fn saved(before: &str, change: &SettingChange) -> (Result<(), String>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kiosk.toml");
        fs::write(&path, before).unwrap();
        let result = change.save(&path).map_err(|cause| cause.to_string());
        (result, fs::read_to_string(path).unwrap())
    }

    #[test]
    fn each_change_alters_its_own_value_in_the_example_and_nothing_else() {
        let codes = vec!["es".to_owned(), "en".to_owned()];
        for (change, from, to) in [
            (SettingChange::VolumePercent(5), "volume = 70", "volume = 5"),
            (
                SettingChange::Edition("myths".into()),
                "edition = \"crypto\"",
                "edition = \"myths\"",
            ),
            (
                SettingChange::IdleSeconds(90),
                "idle_seconds = 60",
                "idle_seconds = 90",
            ),
            (
                SettingChange::CountdownSeconds(5),
                "down_seconds = 20",
                "down_seconds = 5",
            ),
            (
                SettingChange::Languages(codes),
                "offered = []",
                "offered = [\"es\", \"en\"]",
            ),
            (
                SettingChange::OpensOn(Mode::Examiner),
                "opens_on = \"desk\"",
                "opens_on = \"examiner\"",
            ),
        ] {
            assert_eq!(saved(EXAMPLE, &change), (Ok(()), EXAMPLE.replace(from, to)));
        }
    }

    #[test]
    fn a_file_keeps_the_way_it_was_written() {
        for (before, after) in [
            (
                "[sound]\r\nvolume=70  # Ask first\r\n",
                "[sound]\r\nvolume=5  # Ask first\r\n",
            ),
            ("sound.volume = 'loud'\n", "sound.volume = 5\n"),
            ("sound = { volume = 1 }\n", "sound = { volume = 5 }\n"),
            (
                "# Ours\nversion = 1\n",
                "# Ours\nversion = 1\n\n[sound]\nvolume = 5\n",
            ),
        ] {
            assert_eq!(
                saved(before, &SettingChange::VolumePercent(5)),
                (Ok(()), after.to_owned())
            );
        }
    }

    #[test]
    fn a_new_opening_switches_off_that_of_release_1_1() {
        let change = SettingChange::OpensOn(Mode::Desk);
        let after = "chair.opens_first = false\n\n[visit]\nopens_on = \"desk\"\n";
        assert_eq!(
            saved("chair.opens_first = true\n", &change),
            (Ok(()), after.to_owned())
        );
    }

    #[test]
    fn a_file_that_cannot_take_a_change_is_left_alone() {
        for before in ["pin = '2580\n", "sound = 3\n", "version = 2\n"] {
            let (result, after) = saved(before, &SettingChange::VolumePercent(5));
            assert!(!result.unwrap_err().contains("2580"));
            assert_eq!(after, before);
        }
    }
}
