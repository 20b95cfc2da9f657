//! A file's lines, with a bounded head that can be looked at before it is read.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::spelling::cells;
use super::{ReadFault, limits};
use crate::base::text::{self, LineError, Lines};

/// A quote still open after this many lines was a slip, not the start of a long cell.
const LINES_IN_A_CELL: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
    /// For a feed that is timed by when its rows come.
    pub arrival_seconds: Option<f64>,
}

/// The lines that a header may be among. Each is tried in many ways, so they are few.
pub fn top(head: &[Line]) -> impl Iterator<Item = (usize, &str)> {
    let lines = head.iter().take(limits::LINES_ABOVE_HEADER).enumerate();
    lines.scan(0, |bytes_above, (index, line)| {
        let is_near = *bytes_above <= limits::BYTES_ABOVE_HEADER;
        *bytes_above += line.text.len();
        is_near.then_some((index, &*line.text))
    })
}

pub fn texts(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().map(|line| &*line.text)
}

/// What a message calls the file at `path`.
pub fn name(path: &Path) -> String {
    match path.to_string_lossy() {
        name if name == "-" => "standard input".into(),
        name => name.into(),
    }
}

/// A source, and how many of its bytes have been read.
struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

pub struct Input {
    /// The lines that [`Self::next_line`] will give first.
    pub head: VecDeque<Line>,
    pub head_is_all: bool,
    read_bytes: Arc<AtomicU64>,
    /// `None` for a pipe.
    all_bytes: Option<u64>,
    lines: Lines<Box<dyn BufRead + Send + Sync>>,
    /// Read in search of a closing quote.
    ahead: VecDeque<Line>,
}

impl Input {
    /// Opens a file, a pipe, or standard input as `-`.
    pub fn open(path: &Path) -> Result<Self, ReadFault> {
        if path == Path::new("-") {
            return Self::new(io::stdin(), None, None);
        }
        let file = File::open(path)?;
        let about = file.metadata()?;
        let all_bytes = about.is_file().then_some(about.len());
        Self::new(file, all_bytes, text::encoding_of_file(path))
    }

    pub fn new(
        bytes: impl Read + Send + Sync + 'static,
        all_bytes: Option<u64>,
        encoding: Option<&'static encoding_rs::Encoding>,
    ) -> Result<Self, ReadFault> {
        let read_bytes = Arc::<AtomicU64>::default();
        let text = text::reader(Counted(bytes, read_bytes.clone()), encoding);
        let mut input = Self {
            head: VecDeque::new(),
            head_is_all: false,
            read_bytes,
            all_bytes,
            lines: Lines::new(Box::new(text), limits::LINE_BYTES),
            ahead: VecDeque::new(),
        };
        let mut held_bytes = 0;
        while input.head.len() < limits::HEAD_LINES && held_bytes < limits::HEAD_BYTES {
            let Some(line) = input.record()? else {
                input.head_is_all = true;
                break;
            };
            held_bytes += line.text.len();
            input.head.push_back(line);
        }
        Ok(input)
    }

    /// The bytes read and the bytes in all, or `None` for a pipe.
    pub fn progress(&self) -> Option<[u64; 2]> {
        Some([self.read_bytes.load(Ordering::Relaxed), self.all_bytes?])
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, ReadFault> {
        match self.head.pop_front() {
            None if !self.head_is_all => self.record(),
            line => Ok(line),
        }
    }

    /// A line, with those that follow it inside a quoted cell.
    fn record(&mut self) -> Result<Option<Line>, ReadFault> {
        self.read_ahead(1)?;
        let Some(mut first) = self.ahead.pop_front() else {
            return Ok(None);
        };
        if cells::leaves_quote_open(&first.text) {
            self.read_ahead(LINES_IN_A_CELL)?;
            let closes = |line: &Line| line.text.matches('"').count() % 2 == 1;
            let count = self.ahead.iter().position(closes).map_or(0, |at| at + 1);
            for line in self.ahead.drain(..count) {
                first.text.extend(["\n", &line.text]);
            }
        }
        Ok(Some(first))
    }

    fn read_ahead(&mut self, lines: usize) -> Result<(), ReadFault> {
        while self.ahead.len() < lines
            && let Some(text) = self.lines.next()
        {
            self.ahead.push_back(Line {
                number: self.lines.number(),
                text: text.map_err(line_fault)?,
                arrival_seconds: None,
            });
        }
        Ok(())
    }
}

fn line_fault(error: LineError) -> ReadFault {
    match error {
        LineError::Read(cause) => cause.into(),
        LineError::TooLong { ref start, .. } => ReadFault::binary(start)
            .or(ReadFault::markup(start))
            .unwrap_or_else(|| ReadFault::Unsuitable(format!("{error}, which is the limit"))),
    }
}
