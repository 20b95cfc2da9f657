//! An owner's folder of recordings. A faulty file is reported, and the rest are used.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler, SincInterpolationParameters};

use super::decode::Decoded;
use super::lines::{SpokenLine, spoken_lines};
use super::{RATE_HZ, Voice, decode, prepare};
use crate::content::Problem;
use crate::content::strings::Strings;

const LARGEST_FILE_BYTES: u64 = 20_000_000;
const MOST_FILES: usize = 1000;
/// Windows leaves these in a folder, as macOS does hidden files.
const LITTER: [&str; 2] = ["thumbs.db", "desktop.ini"];

impl Voice {
    /// The built-in voice with a folder's recordings over it. They are taken to say their lines
    /// as `strings` words them, so they stay silent in any other language.
    pub fn from_folder(folder: &Path, strings: &Strings) -> (Self, Vec<Problem>) {
        let mut voice = Self::built_in();
        let files = match files_in(folder) {
            Ok(files) => files,
            Err(fault) => return (voice, vec![Problem::with(folder, fault)]),
        };
        let lines = spoken_lines(strings);
        let mut recorded = BTreeSet::new();
        let mut add = |path: &Path| {
            let line = line_named(path, &lines)?;
            if recorded.contains(&line.name) {
                return Err(format!("is a second recording of `{}`", line.name));
            }
            voice.add_recording(line, &samples_in(path)?)?;
            recorded.insert(&line.name);
            Ok(())
        };
        let faults = files
            .iter()
            .filter_map(|path| Some(Problem::with(path, add(path).err()?)));
        let problems = faults.collect();
        (voice, problems)
    }
}

fn files_in(folder: &Path) -> Result<BTreeSet<PathBuf>, String> {
    let mut files = BTreeSet::new();
    for entry in folder.read_dir().map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !name.starts_with('.') && !LITTER.contains(&name.as_str()) {
            files.insert(entry.path());
        }
        if files.len() > MOST_FILES {
            return Err(format!("holds more than {MOST_FILES} files"));
        }
    }
    if files.is_empty() {
        return Err("holds no recordings".to_owned());
    }
    Ok(files)
}

fn line_named<'a>(path: &Path, lines: &'a [SpokenLine]) -> Result<&'a SpokenLine, String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.trim().to_lowercase();
    let distances = lines
        .iter()
        .map(|line| (strsim::levenshtein(&name, &line.name), line));
    match distances.min_by_key(|(edits, _)| *edits) {
        Some((0, line)) => Ok(line),
        Some((edits, line)) if edits <= line.name.len() / 3 => Err(format!(
            "is named for no spoken line; did you mean `{}`?",
            line.name
        )),
        _ => Err("is named for no spoken line, such as `desk.question.sitting`".to_owned()),
    }
}

/// A file's sound, trimmed and levelled.
pub fn recording(path: &Path, slot_seconds: f32) -> Result<Vec<f32>, String> {
    prepare::fitted(&samples_in(path)?, slot_seconds)
}

fn samples_in(path: &Path) -> Result<Vec<f32>, String> {
    let about = path.metadata().map_err(unreadable)?;
    if !about.is_file() {
        return Err("is not a file".to_owned());
    }
    if about.len() > LARGEST_FILE_BYTES {
        return Err(format!("is larger than {LARGEST_FILE_BYTES} bytes"));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let sound = match bytes.first_chunk() {
        Some(b"RIFF") => decode::wav(&bytes)?,
        // The codec's name follows the first page's header.
        Some(b"OggS") if bytes.get(28..36) == Some(b"OpusHead") => {
            return Err("is Opus, not Vorbis; export it as WAV".to_owned());
        }
        Some(b"OggS") => decode::vorbis(&bytes)?,
        _ => return Err("is neither WAV nor Ogg Vorbis; export it as one of them".to_owned()),
    };
    Ok(resampled(sound).unwrap_or_default())
}

fn resampled(Decoded { samples, rate_hz }: Decoded) -> Option<Vec<f32>> {
    if rate_hz == RATE_HZ {
        return Some(samples);
    }
    let (ratio, filter) = (
        f64::from(RATE_HZ) / f64::from(rate_hz),
        SincInterpolationParameters::default(),
    );
    let mut resampler = Async::new_sinc(ratio, 1.0, &filter, 1024, 1, FixedAsync::Input).ok()?;
    let mono = InterleavedSlice::new(&samples, 1, samples.len()).ok()?;
    let resampled = resampler.process_all(&mono, samples.len(), None).ok()?;
    Some(resampled.take_data())
}

fn unreadable(cause: io::Error) -> String {
    format!("cannot be read: {cause}")
}
