//! The thread's side of a line feed: bytes in, rows of samples out.

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use crate::base::text::{self, LineError, Lines};
use crate::recordings::{LineParser, ReadFault, cited};
use crate::sensors::native::worker::{Event, Outbox};
use crate::sensors::{Fault, OpenError, SensorOptions};
use crate::signal::Sample;

const LONGEST_LINE_BYTES: usize = 4096;
/// Rows with no times that come faster than this are a file's, and their arrival means nothing.
const MOST_UNTIMED_ROWS_A_SECOND: u32 = 1500;

type Rows = Outbox<Vec<Sample>>;

pub struct FeedReader {
    parser: LineParser,
    started: Instant,
    /// The time given to the latest row, and when it came.
    latest: Option<(f64, Instant)>,
    /// The time given to this connection's first row, once that has come.
    first_seconds: Option<f64>,
    /// The current second since the start, and its count of rows timed by arrival.
    untimed: (u64, u32),
    is_port: bool,
}

impl FeedReader {
    pub fn new(options: &SensorOptions) -> Result<Self, OpenError> {
        let parser = LineParser::new(options.header.as_deref(), &options.for_reading());
        Ok(Self {
            parser: parser.map_err(|cause| {
                let cause = with_feed_flags(&cause.to_string());
                OpenError::BadInput(format!("check the header and rate: {cause}"))
            })?,
            started: Instant::now(),
            latest: None,
            first_seconds: None,
            untimed: (0, 0),
            is_port: false,
        })
    }

    /// Reads a pipe from its first byte to its last, in any encoding that a file may have.
    pub fn read_to_end(&mut self, pipe: impl Read, outbox: &Rows, goes_on: impl Fn() -> bool) {
        let outcome = self.read(text::reader(pipe, None), outbox, goes_on);
        let last_rows = self.parser.finish();
        self.send(last_rows, outbox);
        let was_instant = self.latest.is_none_or(|(seconds, _)| seconds < 0.5);
        if let Err(cause) = outcome {
            outbox.send(Event::Fault(Fault::Unreadable, cause.to_string()));
        } else if was_instant && self.parser.is_timed_by_arrival() {
            outbox.send(too_fast());
        }
    }

    /// Reads a port that may be in the middle of a line, until it is lost or no longer wanted.
    #[cfg(feature = "devices")]
    pub fn join(&mut self, port: impl BufRead, outbox: &Rows) -> io::Result<()> {
        self.parser.restart();
        (self.first_seconds, self.is_port) = (None, true);
        self.read(port, outbox, || outbox.is_wanted())
    }

    fn read(
        &mut self,
        source: impl BufRead,
        outbox: &Rows,
        goes_on: impl Fn() -> bool,
    ) -> io::Result<()> {
        let mut lines = Lines::new(source, LONGEST_LINE_BYTES);
        let mut may_be_cut = self.is_port;
        while goes_on() {
            // A line with no end is passed a piece at a time, so that the thread can still stop.
            let line = match lines.measure_long_line(2 * LONGEST_LINE_BYTES) {
                Ok(Some(_)) => lines.next(),
                Ok(None) => {
                    outbox.send(Event::Fault(Fault::Garbage, "a line has no end".into()));
                    continue;
                }
                Err(cause) => Some(Err(cause.into())),
            };
            match line {
                None => break,
                // The tail of a row can pass for a whole one, with the wrong time.
                Some(Ok(line)) if may_be_cut && !is_words(&line) => {}
                Some(Ok(line)) => self.parse(&line, outbox),
                Some(Err(LineError::Read(cause))) if cause.kind() == io::ErrorKind::TimedOut => {}
                Some(Err(LineError::Read(cause))) => return Err(cause),
                Some(Err(long)) => outbox.send(Event::Fault(Fault::Garbage, long.to_string())),
            }
            may_be_cut = false;
        }
        Ok(())
    }

    fn parse(&mut self, line: &str, outbox: &Rows) {
        match self.parser.push(line, self.started.elapsed().as_secs_f64()) {
            Ok(_) if self.is_flooded() => outbox.send(too_fast()),
            Ok(_) if self.parser.expects_samples() => outbox.send(Event::Data(Vec::new())),
            Ok(row) => self.send(row, outbox),
            Err(cause) => outbox.send(misread(line, &cause)),
        }
        if !self.parser.is_reading() {
            self.first_seconds = None;
        }
    }

    /// Counts a row.
    fn is_flooded(&mut self) -> bool {
        let second = self.started.elapsed().as_secs();
        if self.untimed.0 != second {
            self.untimed = (second, 0);
        }
        self.untimed.1 += u32::from(!self.is_port && self.parser.is_timed_by_arrival());
        self.untimed.1 > MOST_UNTIMED_ROWS_A_SECOND
    }

    fn send(&mut self, mut row: Vec<Sample>, outbox: &Rows) {
        let Some(last) = row.last() else {
            return;
        };
        if self.latest.is_none() {
            // A column that is left out, or read as another signal, is for the technician to know.
            for notice in self.parser.notices() {
                // With no terminal to tell, the feed still works.
                let _ = writeln!(io::stderr(), "polygraph-desk: {}", with_feed_flags(&notice));
            }
        }
        let resumed = |(seconds, at): (f64, Instant)| seconds + at.elapsed().as_secs_f64().max(1.0);
        let first_seconds = *self
            .first_seconds
            .get_or_insert_with(|| self.latest.map_or(0.0, resumed));
        self.latest = Some((first_seconds + last.seconds, Instant::now()));
        for sample in &mut row {
            sample.seconds += first_seconds;
        }
        outbox.send(Event::Data(row));
    }
}

/// The fault in a line, which is shown so that the technician can see what the board sends.
fn misread(line: &str, cause: &ReadFault) -> Event<Vec<Sample>> {
    let not_understood = |why: &str| format!("the line {} was not understood: {why}", cited(line));
    match cause {
        ReadFault::NoHeader => Event::Fault(
            Fault::NoHeader,
            not_understood("name its values with --header, as in time_ms,ppg,eda"),
        ),
        ReadFault::BadLine(_, cause) => Event::Fault(Fault::Garbage, not_understood(cause)),
        _ => Event::Fault(Fault::Mislabelled, with_feed_flags(&cause.to_string())),
    }
}

/// The readers' advice names flags that only `analyze` has. For a feed, the header does their work.
fn with_feed_flags(message: &str) -> String {
    if let Some((by_name, _)) = message.split_once(" or with --unit") {
        return format!("{by_name}, in the feed or with --header");
    }
    let flags = ["--unit", "--column"].map(|flag| message.find(flag));
    let Some(flag) = flags.into_iter().flatten().min() else {
        return message.into();
    };
    let stops = [". ", "; "].map(|stop| message[..flag].rfind(stop));
    let (finding, advice) = message.split_at(stops.into_iter().flatten().max().unwrap_or(flag));
    let rate = if advice.contains("--rate") {
        ", or check --rate"
    } else {
        ""
    };
    format!(
        "{finding}. Name the columns and their units with --header, as in time_ms,ppg,gsr_kohm{rate}"
    )
}

fn too_fast() -> Event<Vec<Sample>> {
    let cause = "the rows come too fast to be timed by their arrival; give --rate HZ";
    Event::Fault(Fault::NoRate, cause.into())
}

fn is_words(line: &str) -> bool {
    line.chars()
        .find(|c| c.is_alphanumeric())
        .is_some_and(char::is_alphabetic)
}
