//! One file, as samples in time order.

use std::collections::VecDeque;
use std::path::Path;

use super::fault::printable;
use super::input::{self, Input, Line};
use super::notes::Notes;
use super::saved::{self, SavedReader};
use super::spelling::names::Role;
use super::spelling::stamps::{self, Stamp};
use super::table::Table;
use super::{ReadError, ReadFault, ReadOptions, formats};
use crate::signal::Sample;

/// What turns the lines of a file or a feed into samples.
pub enum Reader {
    Table(Box<Table>),
    Saved(Box<SavedReader>),
}

impl Reader {
    /// Gives what was wrong with a line that cost no more than its own samples.
    pub fn push(
        &mut self,
        line: &Line,
        out: &mut Vec<Sample>,
    ) -> Result<Option<String>, ReadFault> {
        match self {
            Self::Table(table) => table.push(line, out),
            Self::Saved(saved) => saved.push(line, out).map(|()| None),
        }
    }

    pub fn finish(&mut self, out: &mut Vec<Sample>) -> Result<(), ReadFault> {
        match self {
            Self::Table(table) => table.finish(out),
            Self::Saved(saved) => saved.finish(),
        }
    }

    pub fn notes(&self) -> &Notes {
        match self {
            Self::Table(table) => &table.layout.notes,
            Self::Saved(saved) => &saved.notes,
        }
    }
}

pub struct Track {
    pub name: String,
    /// Where time 0 falls in a recording of several files.
    pub offset_seconds: f64,
    pub input: Input,
    pub reader: Reader,
    fresh: Vec<Sample>,
    queue: VecDeque<Sample>,
    ended: bool,
}

impl Track {
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self, ReadError> {
        let name = input::name(path);
        let opened = Input::open(path).and_then(|input| Self::new(&name, input, options));
        opened.map_err(|fault| fault.in_file(&name))
    }

    pub fn new(name: &str, mut input: Input, options: &ReadOptions) -> Result<Self, ReadFault> {
        let head = &*input.head.make_contiguous();
        let opening: String = input::top(head).map(|(_, text)| text).collect();
        if let Some(fault) = ReadFault::binary(&opening) {
            return Err(fault);
        }
        let true_cause = |fault| match fault {
            ReadFault::NeedsRate(_) => fault,
            _ => ReadFault::markup(&opening).unwrap_or(fault),
        };
        let reader = if let Some(saved) = saved::recognise(head, options)? {
            Reader::Saved(Box::new(saved))
        } else {
            let table = formats::open(&mut input, &file_stem(name), options);
            Reader::Table(Box::new(table.map_err(true_cause)?))
        };
        let mut track = Self {
            name: name.to_owned(),
            offset_seconds: 0.0,
            input,
            reader,
            fresh: Vec::new(),
            queue: VecDeque::new(),
            ended: false,
        };
        // A saved recording's marks come before its first sample, so this reads them too.
        track.peek_seconds()?.ok_or(ReadFault::Empty)?;
        Ok(track)
    }

    /// `None` for a saved recording.
    pub fn table(&self) -> Option<&Table> {
        let Reader::Table(table) = &self.reader else {
            return None;
        };
        Some(table)
    }

    /// Empty for a saved recording, which may hold any.
    pub fn signals(&self) -> Vec<Role> {
        (self.table()).map_or_else(Vec::new, |table| table.layout.signals())
    }

    /// The recording's time 0, on this file's own clock.
    pub fn start(&self) -> Option<Stamp> {
        let own_start = self.table()?.start()?;
        Some(own_start.later_by(-stamps::micros(self.offset_seconds)))
    }

    /// The time of the sample that [`Self::pop`] will give.
    pub fn peek_seconds(&mut self) -> Result<Option<f64>, ReadFault> {
        loop {
            let unsettled = self.table().filter(|_| !self.ended);
            match self.queue.front() {
                Some(next)
                    if unsettled.is_none_or(|table| next.seconds <= table.settled_seconds()) =>
                {
                    return Ok(Some(next.seconds + self.offset_seconds));
                }
                None if self.ended => return Ok(None),
                _ => self.read_line()?,
            }
        }
    }

    pub fn pop(&mut self) -> Option<Sample> {
        let mut sample = self.queue.pop_front()?;
        sample.seconds += self.offset_seconds;
        Some(sample)
    }

    fn read_line(&mut self) -> Result<(), ReadFault> {
        if let Some(line) = self.input.next_line()? {
            self.reader.push(&line, &mut self.fresh)?;
        } else {
            self.ended = true;
            self.reader.finish(&mut self.fresh)?;
        }
        for sample in self.fresh.drain(..) {
            // Only a beat can come before a sample that is already queued.
            let place = (self.queue).partition_point(|queued| queued.seconds <= sample.seconds);
            self.queue.insert(place, sample);
        }
        Ok(())
    }
}

/// A path's last part, to name a file among the others in its folder.
pub fn file_name(path: &str) -> String {
    let name = Path::new(path).file_name().unwrap_or_default();
    printable(&name.to_string_lossy())
}

pub fn file_stem(path: &str) -> String {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
