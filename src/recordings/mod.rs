//! Reading recordings as people save them, and writing the exhibit's own.
//!
//! A file's layout and units are worked out from a bounded head, and the rest is streamed. Whatever
//! is repaired or left out earns a notice, and what cannot be settled is a [`ReadFault`] that says so.

mod fault;
mod feed;
mod folder;
mod formats;
mod input;
pub mod limits;
mod marks;
mod notes;
mod options;
mod saved;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod track;

use std::io::Cursor;
use std::ops::Range;
use std::path::Path;

pub use fault::{ReadError, ReadFault, cited, printable};
pub use feed::LineParser;
pub use options::{ColumnChoice, ReadOptions, UnitChoice};
pub use saved::write;

use crate::base::text;
use crate::signal::{CardHeart, Mark, Sample, SkinSite};
use input::Input;
use saved::SavedReader;
use spelling::stamps::Stamp;
use track::{Reader, Track, file_name};

/// The samples of a file or a folder, in time order. Stop reading at the first error.
#[derive(Default)]
pub struct Recording {
    tracks: Vec<Track>,
    notices: Vec<String>,
    /// The names of a folder's tables that hold no signal, such as marks.
    unread: Vec<String>,
    rate_hz: Option<f64>,
}

impl Recording {
    /// Opens a file, a folder, a pipe, or standard input as `-`.
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self, ReadError> {
        if path.is_dir() {
            return folder::open(path, options);
        }
        Ok(Self::of(vec![Track::open(path, options)?], options))
    }

    /// `name` is the file's, which may tell its signal.
    pub fn from_bytes(
        name: &str,
        bytes: Vec<u8>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let (all_bytes, encoding) = (bytes.len() as u64, text::encoding_of(&bytes[..], true));
        let input = Input::new(Cursor::new(bytes), Some(all_bytes), Some(encoding));
        let track = input.and_then(|input| Track::new(name, input, options));
        let track = track.map_err(|fault| fault.in_file(name))?;
        Ok(Self::of(vec![track], options))
    }

    fn of(tracks: Vec<Track>, options: &ReadOptions) -> Self {
        Self {
            tracks,
            rate_hz: options.rate_hz,
            ..Self::default()
        }
    }

    /// The marks that the file itself carries.
    pub fn marks(&self) -> &[Mark] {
        self.saved().map_or(&[], |saved| &saved.marks)
    }

    pub fn rest(&self) -> Option<Range<f64>> {
        self.saved()?.rest.clone()
    }

    pub fn skin_site(&self) -> Option<SkinSite> {
        self.saved()?.skin_site
    }

    /// The rule for cards that a saved recording was played by, or else the default.
    pub fn card_heart(&self) -> CardHeart {
        (self.saved()).map_or_else(CardHeart::default, |saved| saved.card_heart)
    }

    /// What has been repaired or left out so far. It is complete once the samples have ended.
    pub fn notices(&self) -> Vec<String> {
        let mut notices = self.notices.clone();
        if !self.unread.is_empty() {
            notices.push(format!(
                "Left out, as holding no signal: {}. Marks are read only from --marks FILE.",
                self.unread.join(", ")
            ));
        }
        for track in &self.tracks {
            let sentences = track.reader.notes().sentences().into_iter();
            notices.extend(sentences.map(|notice| match self.tracks.len() {
                1 => notice,
                _ => format!("{}: {notice}", file_name(&track.name)),
            }));
        }
        notices
    }

    /// Whether it holds only heart rates, and those too far apart for any window.
    pub fn is_too_sparse(&self) -> bool {
        self.tracks.iter().all(|track| {
            track.table().is_some_and(|it| it.layout.has_sparse_rates) && track.signals().len() == 1
        })
    }

    /// The rate that the user gave, if rows are timed by it. A wrong one spoils every window.
    pub fn given_rate_hz(&self) -> Option<f64> {
        let mut tables = self.tracks.iter().filter_map(Track::table);
        (self.rate_hz).filter(|_| tables.any(|table| table.counted_hz() == self.rate_hz))
    }

    /// From 0 to 1, or `None` for a pipe.
    pub fn share_read(&self) -> Option<f64> {
        let files = self.tracks.iter().filter_map(|it| it.input.progress());
        let [read, total] = files.reduce(|a, b| [a[0] + b[0], a[1] + b[1]])?;
        Some((read as f64 / total.max(1) as f64).min(1.0))
    }

    /// Reads a marks file, counting any dates in it from this recording's first sample.
    pub fn read_marks(&mut self, path: &Path) -> Result<Vec<Mark>, ReadError> {
        let name = input::name(path);
        let start = self.tracks.first().and_then(Track::start);
        let read = Input::open(path).and_then(|input| marks::read(input, start));
        let (marks, notice) = read.map_err(|fault| fault.in_file(&name))?;
        self.notices.extend(notice.map(String::from));
        self.unread.retain(|unread| *unread != file_name(&name));
        if let Some(Stamp::Number(seconds)) = start
            && seconds >= 1.0
            && marks.first().is_some_and(|first| first.seconds >= seconds)
        {
            self.notices.push(format!(
                "The time column starts at {seconds} s, but marks count from the first sample."
            ));
        }
        Ok(marks)
    }

    fn saved(&self) -> Option<&SavedReader> {
        match &self.tracks.first()?.reader {
            Reader::Saved(saved) => Some(saved),
            Reader::Table(_) => None,
        }
    }
}

impl Iterator for Recording {
    type Item = Result<Sample, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut earliest: Option<(f64, &mut Track)> = None;
        for track in &mut self.tracks {
            match track.peek_seconds() {
                Err(fault) => return Some(Err(fault.in_file(&track.name))),
                Ok(Some(seconds))
                    if earliest.as_ref().is_none_or(|(least, _)| seconds < *least) =>
                {
                    earliest = Some((seconds, track));
                }
                Ok(_) => {}
            }
        }
        let (_, track) = earliest?;
        track.pop().map(Ok)
    }
}
