//! The line feed: a table that arrives a line at a time.

mod opening;
mod pace;
mod sketch;

use pace::Pace;
use sketch::{LabelTally, Sketch};

use super::input::Line;
use super::saved::SavedReader;
use super::spelling::cells::{self, Cutter, Separator};
use super::spelling::names::Role;
use super::table::{Layout, Parsed, Steps, Table};
use super::track::Reader;
use super::{ReadFault, ReadOptions, limits};
use crate::signal::Sample;

/// Two steps between stamps settle a unit even if the first is cut short.
const STEPS_TO_PLAN_BY: usize = 2;
/// How long a column that could be a wave or a heart rate is given to show which.
const LONGEST_WAIT_SECONDS: f64 = 5.0;
/// Long enough for a few beats, which show which of two columns holds the pulse.
const WEIGHING_SECONDS: f64 = 2.5;
const WEIGHING_LINES: usize = 2000;

/// Reads the same tables as [`super::Recording`], with the same repairs, and what example sketches
/// print.
///
/// Times count from the first row. With no time column and no rate, they follow the arrivals.
#[derive(Default)]
pub struct LineParser {
    options: ReadOptions,
    set_header: Option<Layout>,
    header: Option<Layout>,
    tally: LabelTally,
    sketch: Option<Sketch>,
    /// The first rows, kept until they show what the columns hold, and when they began.
    held: Vec<Line>,
    held_since_seconds: f64,
    next_try: usize,
    reader: Option<Reader>,
    pace: Pace,
    /// Whether lines have been held and then found to make no sense.
    has_failed: bool,
    lines: u64,
    ready: Vec<Sample>,
}

impl LineParser {
    /// Without a `header`, the first line that names a signal is taken for one.
    pub fn new(header: Option<&str>, options: &ReadOptions) -> Result<Self, ReadFault> {
        limits::check_rate(options.rate_hz)?;
        let layout = |text| {
            let refusal = || ReadFault::no_signal(Separator::of(text).split(text));
            opening::as_header(text, options).ok_or_else(refusal)
        };
        let header = header.map(layout).transpose()?;
        Ok(Self {
            options: options.clone(),
            set_header: header.clone(),
            header,
            ..Self::default()
        })
    }

    /// For a board that has come back. It may have a new clock, and need not repeat its header.
    pub fn restart(&mut self) {
        self.start_over(self.header.clone().filter(|_| self.sketch.is_none()));
        (self.tally, self.pace, self.has_failed) = Default::default();
    }

    fn start_over(&mut self, header: Option<Layout>) {
        self.header = header;
        (self.sketch, self.held, self.next_try, self.reader) = Default::default();
    }

    /// The samples that this line completes. A fault spoils only this line.
    pub fn push(&mut self, text: &str, arrival_seconds: f64) -> Result<Vec<Sample>, ReadFault> {
        self.lines += 1;
        let line = Line {
            number: self.lines,
            text: text.to_owned(),
            arrival_seconds: Some(arrival_seconds),
        };
        if let Some(saved) = SavedReader::after(text)? {
            self.start_over(None);
            self.reader = Some(Reader::Saved(Box::new(saved)));
        } else if self.sketch.is_some() {
            self.follow_sketch(&line)?;
        } else if self.is_reading() || !self.held.is_empty() {
            self.read(line)?;
        } else {
            self.look_for_rows(line)?;
        }
        Ok(std::mem::take(&mut self.ready))
    }

    /// At the end of the input: the samples that were waiting on a later line.
    pub fn finish(&mut self) -> Vec<Sample> {
        // Rows that never showed what they hold give no samples, and no line is left to blame.
        if 2 * self.tally.lines.len() as u64 > self.lines {
            let _ = self.adopt_sketch();
        }
        let _ = self.start_reading(f64::INFINITY);
        let _ = (self.reader.as_mut()).map(|reader| reader.finish(&mut self.ready));
        std::mem::take(&mut self.ready)
    }

    /// What has been repaired or left out so far.
    pub fn notices(&self) -> Vec<String> {
        (self.reader.as_ref()).map_or_else(Vec::new, |reader| reader.notes().sentences())
    }

    /// Whether the rows are being timed by their arrival, for want of a time column or a rate.
    pub fn is_timed_by_arrival(&self) -> bool {
        // Intervals alone keep better time than their arrival does.
        let has_more = |layout: &Layout| layout.columns.iter().any(|it| it.role != Role::Intervals);
        self.options.rate_hz.is_none()
            && (self.header.as_ref()).is_some_and(|layout| !layout.has_time() && has_more(layout))
    }

    /// Whether the times of its samples have begun.
    pub fn is_reading(&self) -> bool {
        self.reader.is_some()
    }

    /// Whether it is holding lines that are likely to give samples.
    pub fn expects_samples(&self) -> bool {
        let is_holding = !self.held.is_empty() || !self.tally.lines.is_empty();
        is_holding && !self.has_failed && !self.is_reading()
    }

    fn read(&mut self, mut line: Line) -> Result<(), ReadFault> {
        let (number, now_seconds) = (line.number, line.arrival_seconds.unwrap_or_default());
        let is_timed = self.is_timed_by_arrival() && cells::has_content(&line.text);
        line.arrival_seconds = is_timed.then(|| self.pace.time(now_seconds));
        let flaw = match (&mut self.reader, &self.header) {
            (Some(reader), _) => reader.push(&line, &mut self.ready)?,
            (None, header) => {
                let flaw = header
                    .as_ref()
                    .and_then(|layout| parse(layout, &line).flaw(layout));
                if self.held.is_empty() {
                    self.held_since_seconds = now_seconds;
                }
                self.held.push(line);
                self.start_reading(now_seconds - self.held_since_seconds)?;
                flaw
            }
        };
        flaw.map_or(Ok(()), |flaw| Err(ReadFault::BadLine(number, flaw)))
    }

    /// Starts reading, if the rows held are enough to go on or are all there will be.
    fn start_reading(&mut self, waited_seconds: f64) -> Result<(), ReadFault> {
        let count = self.held.len();
        let is_last = waited_seconds.is_infinite() || count >= limits::HEAD_LINES;
        let has_beats = waited_seconds >= WEIGHING_SECONDS || count >= WEIGHING_LINES;
        let is_due = |layout: &&Layout| {
            count > 0
                && (is_last || (count >= self.next_try && (has_beats || !layout.needs_beats())))
        };
        let Some(mut layout) = self.header.as_ref().filter(is_due).cloned() else {
            return Ok(());
        };
        self.next_try = count + 1 + count / 16;
        let parsed = layout.learn_from(&self.held);
        let rows: Vec<_> = parsed.into_iter().filter_map(Parsed::row).collect();
        let is_enough = Steps::of(&rows).is_some_and(|steps| steps.changes() >= STEPS_TO_PLAN_BY)
            || (!rows.is_empty() && rows.iter().all(|row| row.stamp.is_none()));
        if !is_enough && !is_last {
            return Ok(());
        }
        // The sensor may only have been warming up, so after a fault later lines get their chance.
        let table = Table::new(layout, rows).inspect_err(|_| {
            (self.held, self.next_try, self.has_failed) = (Vec::new(), 0, true);
        })?;
        if table.layout.is_tentative && !is_last && waited_seconds < LONGEST_WAIT_SECONDS {
            return Ok(());
        }
        let reader = self.reader.insert(Reader::Table(Box::new(table)));
        (self.held.drain(..)).try_for_each(|line| reader.push(&line, &mut self.ready).map(drop))
    }
}

fn parse(layout: &Layout, line: &Line) -> Parsed {
    layout.parse(&mut Cutter::new(layout.separator), line)
}
