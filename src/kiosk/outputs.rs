//! The files that a kiosk writes must be none that it reads, and not each other.

use std::path::{Path, PathBuf};

use super::{FiguresFiles, Settings};
use crate::base::files::{FileKind, is_same_file};
use crate::content::document::Document;
use crate::sensors::SensorChoice;

pub const STATUS_FILE: FileKind = FileKind {
    name: "a status file",
    recognises: |opening| {
        opening.starts_with(b"{") && String::from_utf8_lossy(opening).contains("\"written_unix\"")
    },
    may_stream: false,
};

impl Settings {
    /// `file` is the settings file, which is at `path`.
    pub(super) fn refuse_clashing_outputs(&mut self, path: &Path, file: &mut Document) {
        let mut taken = vec![
            (path.to_owned(), "this settings file"),
            (path.with_file_name("").join(&self.edition), "the edition"),
        ];
        taken.extend(self.strings_file.clone().zip(Some("the strings file")));
        if let Some(SensorChoice::File(recording)) = &self.chair.sensor {
            taken.push((recording.clone(), "the sensor's recording"));
        }
        let clash = |output: &Path, taken: &[(PathBuf, &str)]| {
            let (_, name) = taken.iter().find(|(path, _)| is_same_file(path, output))?;
            Some(format!("would write over {name}"))
        };
        if let Some(figures) = &mut self.figures {
            if let Some(fault) = clash(&figures.main, &taken) {
                file.reject("reports.figures", &fault);
                *figures = FiguresFiles::unnamed(path);
            }
            let all = figures.spares.iter().chain([&figures.main]);
            taken.extend(all.map(|path| (path.clone(), "the figures")));
        }
        let fault = self.status_file.as_ref().and_then(|status| {
            let refusal = || STATUS_FILE.check_output(status, []).err();
            clash(status, &taken).or_else(|| Some(format!("is refused: {}", refusal()?)))
        });
        if let Some(fault) = fault {
            file.reject("reports.status", &fault);
            self.status_file = None;
        }
    }
}
