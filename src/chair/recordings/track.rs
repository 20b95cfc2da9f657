//! One file, as samples in time order.

use std::collections::VecDeque;
use std::path::Path;

use super::fault::{cited, printable};
use super::formats::Format;
use super::saved::{self, Details, SavedReader};
use super::source::{Bytes, Line, Source};
use super::spelling::cells;
use super::spelling::names::{self, Role};
use super::spelling::stamps::Stamp;
use super::table::{Decoder, Parsed, Plan, Row, RowReader};
use super::{Fault, Options, ReadError, limits};
use crate::chair::Sample;

enum Body {
    Table {
        rows: Box<RowReader>,
        decoder: Box<Decoder>,
        has_sections: bool,
    },
    Saved(SavedReader),
}

pub struct Track {
    pub name: String,
    /// Time 0 on the file's own clock.
    pub start: Option<Stamp>,
    /// Where time 0 falls in a recording of several files.
    pub offset_seconds: f64,
    source: Source,
    body: Body,
    fresh: Vec<Sample>,
    queue: VecDeque<Sample>,
    ended: bool,
}

impl Track {
    pub fn open(name: &str, bytes: Bytes, options: &Options) -> Result<Self, ReadError> {
        let opened = Source::new(bytes).and_then(|source| Self::new(name, source, options));
        opened.map_err(|fault| fault.in_file(name))
    }

    fn new(name: &str, mut source: Source, options: &Options) -> Result<Self, Fault> {
        let (body, start) = match saved_body(&mut source, options)? {
            Some(body) => (body, None),
            None => table_body(&mut source, name, options)?,
        };
        let mut track = Self {
            name: name.to_owned(),
            start,
            offset_seconds: 0.0,
            source,
            body,
            fresh: Vec::new(),
            queue: VecDeque::new(),
            ended: false,
        };
        // A saved recording's marks come before its first sample, so this reads them too.
        track.peek_seconds()?.ok_or(Fault::Empty)?;
        Ok(track)
    }

    /// Empty for a saved recording, which may hold any.
    pub fn signals(&self) -> Vec<Role> {
        match &self.body {
            Body::Table { decoder, .. } => decoder
                .plan
                .signals()
                .into_iter()
                .map(|(role, _)| role)
                .collect(),
            Body::Saved(_) => Vec::new(),
        }
    }

    pub fn details(&self) -> Option<&Details> {
        match &self.body {
            Body::Table { .. } => None,
            Body::Saved(saved) => Some(&saved.details),
        }
    }

    pub fn notices(&self) -> Vec<String> {
        match &self.body {
            Body::Table { decoder, .. } => decoder.notes.sentences(),
            Body::Saved(saved) => saved.notes.sentences(),
        }
    }

    pub fn short_name(&self) -> String {
        printable(
            &Path::new(&self.name)
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        )
    }

    pub fn bytes_read(&self) -> u64 {
        self.source.bytes_read()
    }

    /// The time of the sample that [`Self::pop`] will give.
    pub fn peek_seconds(&mut self) -> Result<Option<f64>, Fault> {
        loop {
            let settled_seconds = match &self.body {
                Body::Table { decoder, .. } if !self.ended => decoder.settled_seconds(),
                _ => f64::INFINITY,
            };
            match self.queue.front() {
                Some(next) if next.seconds <= settled_seconds => {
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

    fn read_line(&mut self) -> Result<(), Fault> {
        let has_sections = matches!(
            self.body,
            Body::Table {
                has_sections: true,
                ..
            }
        );
        let line = self
            .source
            .next_line()?
            .filter(|line| !(has_sections && opens_section(line)));
        self.ended = line.is_none();
        match (&mut self.body, line) {
            (Body::Table { rows, decoder, .. }, Some(line)) => {
                decoder.push(line.number, rows.read(&line), &mut self.fresh)?
            }
            (Body::Table { decoder, .. }, None) => decoder.finish(&mut self.fresh)?,
            (Body::Saved(saved), Some(line)) => self.queue.extend(saved.read(&line)?),
            (Body::Saved(saved), None) => saved.finish()?,
        }
        for sample in self.fresh.drain(..) {
            let place = self
                .queue
                .partition_point(|queued| queued.seconds <= sample.seconds);
            self.queue.insert(place, sample);
        }
        Ok(())
    }
}

fn opens_section(line: &Line) -> bool {
    cells::trim(&line.text).starts_with('[')
}

fn saved_body(source: &mut Source, options: &Options) -> Result<Option<Body>, Fault> {
    let mut is_signed = false;
    for line in source.head().iter().take(limits::LINES_ABOVE_HEADER) {
        is_signed |= saved::is_signature(&line.text)?;
        if !is_signed && saved::is_header(&line.text) {
            return Err(Fault::Unsuitable(format!(
                "this saved recording has lost its first line; put back {} above the header",
                cited(&saved::signature())
            )));
        }
    }
    let mut saved = SavedReader::default();
    if options.rate_hz.is_some() || !options.columns.is_empty() || !options.units.is_empty() {
        saved.notes.remark("A saved recording names its own signals and times, so --rate, --column and --unit were not used.");
    }
    Ok(is_signed.then_some(Body::Saved(saved)))
}

fn table_body(
    source: &mut Source,
    name: &str,
    options: &Options,
) -> Result<(Body, Option<Stamp>), Fault> {
    let stem = Path::new(name)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let file_role = names::meaning(&stem)
        .filter(|meaning| meaning.role.is_signal() && meaning.rank < names::RANK_OF_VAGUE);
    let format = Format::of(
        source,
        &stem,
        file_role.map(|meaning| meaning.role),
        options,
    )?;
    source.skip(format.preamble_lines);
    let has_sections = format.has_sections;
    let head = source.head();
    let end = head
        .iter()
        .position(|line| has_sections && opens_section(line))
        .unwrap_or(head.len());
    let reader = RowReader::new(format.layout, &head[..end]);
    let mut rows = head_rows(&reader, &head[..end])?;
    let is_newest_first = source.head_is_all() && Plan::survey(&rows).1;
    if is_newest_first {
        source.head().reverse();
        rows.reverse();
    }
    let mut decoder = Decoder::new(Plan::new(&reader.layout, &rows, format.rate_hz)?);
    if is_newest_first {
        decoder
            .notes
            .remark("The rows run from newest to oldest, and were read from the end.");
    }
    let first = rows.iter().find_map(|row| decoder.start(row.stamp?));
    let start = match (format.start, first) {
        (Some(start), Some(Stamp::Number(seconds))) => {
            Some(start.later_by(super::spelling::stamps::micros(seconds)))
        }
        (stated, first) => stated.or(first),
    };
    Ok((
        Body::Table {
            rows: Box::new(reader),
            decoder: Box::new(decoder),
            has_sections,
        },
        start,
    ))
}

/// The head's rows, unless most of them cannot be read.
fn head_rows(reader: &RowReader, head: &[Line]) -> Result<Vec<Row>, Fault> {
    let (mut rows, mut ragged, mut first_ragged) = (Vec::new(), 0, None);
    for line in head {
        match reader.read(line) {
            Parsed::Row(row) => rows.push(row),
            Parsed::Ragged(fault) => {
                ragged += 1;
                first_ragged.get_or_insert(fault);
            }
            Parsed::Empty | Parsed::Other => {}
        }
    }
    if let Some(fault) = first_ragged.filter(|_| ragged * 4 > rows.len()) {
        return Err(fault);
    }
    let unreadable: Vec<_> = rows
        .iter()
        .filter(|row| !row.has_values())
        .filter_map(|row| Some((row.line, row.unreadable.as_ref()?)))
        .collect();
    match unreadable.first() {
        Some(&(line, cell)) if unreadable.len() * 2 > rows.len() => Err(Fault::BadLine {
            line,
            cause: format!("{cell} is not a number, and nor are most cells below it"),
        }),
        _ if rows.is_empty() => Err(Fault::Empty),
        _ => Ok(rows),
    }
}
