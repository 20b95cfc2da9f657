//! The folder that visitors' sheets go to, kept under its size. Only the kiosk's own sheets are ever counted or deleted.

use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use super::SheetFolder;
use crate::base::files::FileKind;

/// Marks a sheet as the kiosk's, in a folder that may also hold some that a person saved.
const PREFIX: &str = "kiosk-";

impl SheetFolder {
    /// Saves a sheet, then deletes the oldest ones that no longer fit. A failed write deletes nothing.
    pub fn keep(&self, file_name: &str, png: &[u8]) -> io::Result<PathBuf> {
        let mut room_bytes =
            (self.cap_bytes.checked_sub(png.len() as u64)).ok_or(io::ErrorKind::FileTooLarge)?;
        let path = self.path.join(format!("{PREFIX}{file_name}"));
        fs::create_dir_all(&self.path)?;
        FileKind::PNG.write(&path, png).map_err(|it| it.cause)?;
        for (_, bytes, older) in self.sheets_newest_first()? {
            if older == path {
                continue;
            }
            if bytes > room_bytes {
                fs::remove_file(older)?;
            }
            room_bytes = room_bytes.saturating_sub(bytes);
        }
        Ok(path)
    }

    fn sheets_newest_first(&self) -> io::Result<Vec<(SystemTime, u64, PathBuf)>> {
        let sheet = |entry: fs::DirEntry| {
            let found = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let sheet = (found.modified().ok()?, found.len(), entry.path());
            is_own(entry.file_name().to_str()?).then_some(sheet)
        };
        let entries = fs::read_dir(&self.path)?.flatten();
        let mut sheets: Vec<_> = entries.filter_map(sheet).collect();
        sheets.sort_by(|a, b| b.cmp(a));
        Ok(sheets)
    }
}

/// `kiosk-`, a kind of sheet, then its number or its date.
fn is_own(name: &str) -> bool {
    let stem = name
        .strip_prefix(PREFIX)
        .and_then(|rest| rest.strip_suffix(".png"));
    stem.and_then(|stem| stem.split_once('-'))
        .is_some_and(|(kind, number)| {
            ["examination", "sitting"].contains(&kind)
                && number.len() >= 9
                && number.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
        })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn names(folder: &SheetFolder) -> Vec<String> {
        let entries = fs::read_dir(&folder.path).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    #[test]
    fn the_oldest_sheets_make_room_and_other_files_stay() {
        let home = tempfile::tempdir().unwrap();
        let folder = SheetFolder {
            path: home.path().to_owned(),
            cap_bytes: 250,
        };
        let others = [
            "examination-D993-D565.png",
            "kiosk-examination-plan.png",
            "kiosk-photo.png",
        ];
        for name in others {
            fs::write(folder.path.join(name), [0; 900]).unwrap();
        }
        for (age, number) in [9, 1, 5, 5, 3].into_iter().enumerate() {
            let path = folder
                .keep(
                    &format!("examination-0000-000{number}.png"),
                    &b"\x89PNG".repeat(25),
                )
                .unwrap();
            let saved_at = SystemTime::UNIX_EPOCH + Duration::from_secs(age as u64);
            fs::File::options()
                .write(true)
                .open(path)
                .unwrap()
                .set_modified(saved_at)
                .unwrap();
        }
        let kept = [
            "kiosk-examination-0000-0003.png",
            "kiosk-examination-0000-0005.png",
        ];
        assert_eq!(
            names(&folder),
            [others[0], kept[0], kept[1], others[1], others[2]]
        );
    }

    #[test]
    fn a_sheet_that_cannot_be_kept_costs_no_other() {
        let home = tempfile::tempdir().unwrap();
        let folder = SheetFolder {
            path: home.path().join("new/sheets"),
            cap_bytes: 150,
        };
        folder.keep("examination-0000-0001.png", &[0; 100]).unwrap();
        let too_large = folder
            .keep("examination-0000-0002.png", &[0; 151])
            .unwrap_err();
        assert_eq!(too_large.kind(), io::ErrorKind::FileTooLarge);
        assert_eq!(names(&folder), ["kiosk-examination-0000-0001.png"]);
    }
}
