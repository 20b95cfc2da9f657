//! A folder as one recording: an E4 or Galaxy Watch export, with a file for each signal.

use std::fs;
use std::path::{Path, PathBuf};

use super::fault::cited_list;
use super::spelling::names::{self, Role};
use super::spelling::stamps::{self, MICROS};
use super::track::{Track, file_name, file_stem};
use super::{ReadError, ReadFault, ReadOptions, Recording, limits};

const EXTENSIONS: [&str; 5] = ["csv", "tsv", "tab", "txt", "hrm"];
/// What the devices themselves call their files.
const EXPORTED: [&str; 6] = ["bvp", "ppg", "eda", "acc", "hr", "ibi"];
/// Files that start further apart than this are on different clocks, or of different sittings.
const SAME_SITTING_MICROS: i64 = 3000 * MICROS;

pub fn open(folder: &Path, options: &ReadOptions) -> Result<Recording, ReadError> {
    let in_folder = |fault: ReadFault| fault.in_file(&folder.to_string_lossy());
    let (mut tracks, mut failures) = (Vec::new(), Vec::new());
    // A column that was asked for need be in only one of the files.
    let (mut met, mut missed) = (Vec::new(), Vec::new());
    for path in files(folder).map_err(in_folder)? {
        let mut options = options.clone();
        loop {
            match Track::open(&path, &options) {
                Ok(track) => {
                    met.extend(options.columns.into_iter().map(|choice| choice.name));
                    break tracks.push(track);
                }
                Err(error) => match &error.fault {
                    ReadFault::NoSuchColumn { wanted, .. } => {
                        options.columns.retain(|choice| choice.name != *wanted);
                        missed.push((wanted.clone(), error));
                    }
                    _ => break failures.push(error),
                },
            }
        }
    }
    if let Some((_, error)) = missed.into_iter().find(|(name, _)| !met.contains(name)) {
        return Err(error);
    }
    let is_declined = |role| options.declines(role);
    tracks.retain(|track| {
        track.signals().is_empty() || !track.signals().into_iter().all(is_declined)
    });
    let has_pulse = tracks.iter().any(|it| it.signals().contains(&Role::Pulse));
    let mut recording = Recording::of(tracks, options);
    for failure in failures {
        recording.account_for(failure, has_pulse)?;
    }
    if recording.tracks.is_empty() {
        return Err(in_folder(ReadFault::Unsuitable(
            "no file in this folder holds a pulse, skin conductance, heart rate or movement".into(),
        )));
    }
    let is_own = |role: &Role| matches!(role, Role::HeartRate | Role::Intervals);
    recording.leave_out("as the beats are found in the pulse wave", |track| {
        has_pulse && track.table().is_some() && track.signals().iter().all(is_own)
    });
    recording.drop_rivals().map_err(in_folder)?;
    recording.align();
    Ok(recording)
}

fn files(folder: &Path) -> Result<Vec<PathBuf>, ReadFault> {
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = name.rsplit_once('.').map(|(_, end)| end.to_lowercase());
        if name.starts_with('.') || name == "__MACOSX" {
            continue;
        }
        if path.is_dir() {
            folders.push(name.into_owned());
        } else if path.is_file() && extension.is_some_and(|end| EXTENSIONS.contains(&&*end)) {
            files.push(path);
        }
        if files.len() > limits::FILES_IN_FOLDER {
            return Err(ReadFault::Unsuitable(format!(
                "this folder has more than {} tables, which is the limit; name one of them",
                limits::FILES_IN_FOLDER
            )));
        }
    }
    if files.is_empty() && !folders.is_empty() {
        folders.sort();
        return Err(ReadFault::Unsuitable(format!(
            "this folder holds only other folders; name one of them: {}",
            cited_list(&folders)
        )));
    }
    files.sort();
    Ok(files)
}

fn stem(name: &str) -> String {
    names::squashed(&file_stem(name))
}

impl Recording {
    /// A signal's own file must be readable, or the result would quietly lack it. Others are only
    /// named.
    fn account_for(&mut self, error: ReadError, has_pulse: bool) -> Result<(), ReadError> {
        let (stem, name) = (stem(&error.file), file_name(&error.file));
        let is_needed =
            EXPORTED.contains(&&*stem) && !(has_pulse && ["hr", "ibi"].contains(&&*stem));
        match error.fault {
            ReadFault::NeedsColumn { .. } | ReadFault::NotARecording(_) if !is_needed => {
                self.unread.push(name);
            }
            ReadFault::Empty => self.notices.push(format!("{name} holds no readings.")),
            _ if is_needed || self.tracks.is_empty() => return Err(error),
            fault => self.notices.push(format!("{name} was left out: {fault}.")),
        }
        Ok(())
    }

    fn leave_out(&mut self, why: &str, is_unwanted: impl Fn(&Track) -> bool) {
        let unwanted = self.tracks.extract_if(.., |track| is_unwanted(track));
        let names: Vec<_> = unwanted.map(|track| file_name(&track.name)).collect();
        if !names.is_empty() {
            (self.notices).push(format!("Left out, {why}: {}.", names.join(", ")));
        }
    }

    /// Of two files with one signal, the device's own is kept. Failing that, they are two recordings.
    fn drop_rivals(&mut self) -> Result<(), ReadFault> {
        let are_rivals = |a: &Track, b: &Track| {
            let shares_signal = a.signals().iter().any(|role| b.signals().contains(role));
            a.name != b.name && (shares_signal || a.table().and(b.table()).is_none())
        };
        let is_exported = |track: &mut Track| EXPORTED.contains(&&*stem(&track.name));
        let mut kept: Vec<_> = self.tracks.extract_if(.., is_exported).collect();
        self.leave_out("as the export has the same signal", |other| {
            kept.iter().any(|track| are_rivals(track, other))
        });
        kept.append(&mut self.tracks);
        if kept.iter().any(|a| kept.iter().any(|b| are_rivals(a, b))) {
            let names: Vec<_> = kept.iter().map(|track| file_name(&track.name)).collect();
            return Err(ReadFault::Unsuitable(format!(
                "this folder holds more than one recording; name one of them: {}",
                cited_list(&names)
            )));
        }
        kept.sort_by_key(|track| track.signals().first().copied());
        self.tracks = kept;
        Ok(())
    }

    /// Puts every file on the clock of the first, with time 0 at the earliest sample.
    fn align(&mut self) {
        let (leader, start) = (file_name(&self.tracks[0].name), self.tracks[0].start());
        let since_leader = |track: &Track| track.start()?.micros_since(start?, 1.0);
        let why = format!("for starting over 50 minutes from {leader}");
        self.leave_out(&why, |track| {
            since_leader(track).is_some_and(|micros| micros.abs() > SAME_SITTING_MICROS)
        });
        let starts: Vec<_> = self.tracks.iter().map(since_leader).collect();
        if starts.len() > 1 && starts.contains(&None) {
            let notice = "The files share no clock, so they were taken to start together.";
            self.notices.push(notice.into());
        }
        let earliest = starts.iter().flatten().min().unwrap_or(&0);
        for (track, start) in self.tracks.iter_mut().zip(&starts) {
            track.offset_seconds = stamps::seconds(start.unwrap_or(0) - earliest);
        }
    }
}
