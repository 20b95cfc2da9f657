//! Adding to the figures on disk. Staff may save, mend or move the file at any time, so each filing reads it afresh.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use chrono::NaiveDate;

use super::{Days, Figures, FiguresFiles, Total, sibling, table};
use crate::base::files::FileKind;
use crate::base::text;

/// Over two centuries of days.
const LARGEST_FILE_BYTES: u64 = 8_000_000;

impl Figures {
    /// Puts what is new on disk, with a row for `today` even if nobody came.
    ///
    /// A file that cannot be read or written is left alone. The counts then go to a spare one, and
    /// join the main one once that is well again. An error is for staff: it says why, and where they went.
    pub fn file(&mut self, files: &FiguresFiles, today: NaiveDate) -> Result<(), String> {
        let outcome = match self.file_in_main(&files.main, today) {
            Ok(()) => (files.spares.iter())
                .map(|spare| self.join(spare, &files.main, today))
                .fold(Ok(()), Result::and),
            Err(fault) => Err(format!("{fault}. {}", self.file_in_spare(files, today))),
        };
        self.set_aside.clear();
        for days in files.spares.iter().flat_map(|spare| read(spare, today)) {
            add(&mut self.set_aside, &days);
        }
        outcome
    }

    fn file_in_main(&mut self, main: &Path, today: NaiveDate) -> Result<(), String> {
        let held = read(main, today)?;
        self.filed = with_later_counts(held.clone(), &self.filed);
        let mut days = self.filed.clone();
        days.entry(today).or_default();
        add(&mut days, &self.unfiled);
        if days != held {
            write(main, &days)?;
        }
        (self.filed, self.unfiled) = (days, Days::new());
        Ok(())
    }

    /// Gives a sentence on where the counts now are.
    fn file_in_spare(&mut self, files: &FiguresFiles, today: NaiveDate) -> String {
        let taker = files.spares.iter().find(|spare| {
            read(spare, today).is_ok_and(|mut days| {
                let is_current = self.unfiled.is_empty() && days.contains_key(&today);
                days.entry(today).or_default();
                add(&mut days, &self.unfiled);
                is_current || write(spare, &days).is_ok()
            })
        });
        let Some(spare) = taker else {
            return "No spare file can be written either, so it is tried again each minute".into();
        };
        self.unfiled.clear();
        format!("Counting goes on in {}", spare.display())
    }

    /// Moves a spare file's counts into the main one, which has just been read.
    ///
    /// Two files cannot change at once, so the spare is first renamed after the main one's total of visits.
    /// After a kill, that name is looked for again only if the total is unchanged, so nothing is added twice.
    fn join(&mut self, spare: &Path, main: &Path, today: NaiveDate) -> Result<(), String> {
        let total = visits_in(&self.filed);
        let joining = sibling(spare, &format!("after-{total}-visits"));
        if !joining.exists() {
            if !spare.exists() {
                return Ok(());
            }
            read(spare, today)?;
            fs::rename(spare, &joining).map_err(|cause| named(spare, &cause))?;
        }
        let mut days = self.filed.clone();
        add(&mut days, &read(&joining, today)?);
        if let Err(fault) = write(main, &days) {
            if !spare.exists() {
                fs::rename(&joining, spare).map_err(|cause| named(&joining, &cause))?;
            }
            return Err(fault);
        }
        self.filed = days;
        fs::remove_file(&joining).map_err(|cause| named(&joining, &cause))
    }
}

impl FiguresFiles {
    /// What the main file holds, or why it cannot be added to, for staff to check.
    pub fn describe(&self, today: NaiveDate) -> Option<String> {
        let days = match read(&self.main, today) {
            Ok(days) => days,
            Err(fault) => {
                return Some(format!(
                    "{fault}. It will be left alone, and the counts kept beside it."
                ));
            }
        };
        let (first, last) = (days.keys().next()?, days.keys().last()?);
        let (name, visits) = (self.main.display(), visits_in(&days));
        Some(format!(
            "the visits in {name} come to {visits}, from {first} to {last}."
        ))
    }
}

fn visits_in(days: &Days) -> u64 {
    let visits = days.values().map(|day| day.total(Total::Visits));
    visits.fold(0, u64::saturating_add)
}

/// A spreadsheet saves the file as it was when it was opened, without the visits that came since.
/// A file with no rows is a new start, and early days that are gone were cut on purpose.
fn with_later_counts(mut held: Days, known: &Days) -> Days {
    let Some(&last_date) = held.keys().last() else {
        return held;
    };
    for (&date, counts) in known.range(last_date..) {
        let day = held.entry(date).or_default();
        if day.total(Total::Visits) < counts.total(Total::Visits) {
            day.clone_from(counts);
        }
    }
    held
}

fn add(days: &mut Days, more: &Days) {
    for (&date, counts) in more {
        days.entry(date).or_default().add(counts);
    }
}

/// A file that is not there has no days.
fn read(path: &Path, today: NaiveDate) -> Result<Days, String> {
    let read = || -> Result<Days, Box<dyn Error>> {
        match path.metadata() {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Days::new()),
            Ok(found) if !found.is_file() || found.len() > LARGEST_FILE_BYTES => {
                Err(format!("is not a file of at most {LARGEST_FILE_BYTES} bytes").into())
            }
            _ => Ok(table::read(&text::decode(&fs::read(path)?), today)?),
        }
    };
    read().map_err(|cause| named(path, &*cause))
}

fn write(path: &Path, days: &Days) -> Result<(), String> {
    let written = FileKind::ANY.write(path, table::write(days).as_bytes());
    written.map_err(|failed| failed.to_string())
}

fn named(path: &Path, cause: &dyn Error) -> String {
    format!("{}: {cause}", path.display())
}
