//! Telling a feed's greeting from its header, and a table's rows from a sketch's lines.

use super::sketch::{LabelTally, Sketch, Values};
use super::{LineParser, parse};
use crate::recordings::input::Line;
use crate::recordings::spelling::cells::{self, Separator};
use crate::recordings::spelling::names::Role;
use crate::recordings::table::{Layout, Row, header};
use crate::recordings::{ReadFault, ReadOptions};

impl LineParser {
    /// Takes a line that may be a greeting, a header, a table's first row or one of a sketch's.
    pub(super) fn look_for_rows(&mut self, line: Line) -> Result<(), ReadFault> {
        let has_content = cells::has_content(&line.text);
        let values = Values::of(&line.text).filter(|_| has_content);
        if let Some(layout) = self.header_for(&line, values.as_ref()) {
            (self.header, self.tally) = (Some(layout), LabelTally::default());
            return self.read(line);
        }
        let is_repeat = (values.as_ref()).is_some_and(|values| self.tally.has_seen(values));
        let values = values.filter(|values| is_repeat || self.sketch_of(values.labels()).is_some());
        // The first `PPG 1,EDA 2` may be a header or a sketch's line.
        let is_labelled = is_repeat || (values.is_some() && line.text.contains([':', '=']));
        let is_header = !is_labelled && self.take_header(&line.text);
        if let Some(values) = values {
            if self.tally.push(line.clone(), values, self.options.rate_hz) {
                return self.adopt_sketch();
            } else if !self.has_failed {
                return Ok(());
            }
        }
        let has_number = line.text.contains(|c: char| c.is_ascii_digit());
        match self.header.as_ref() {
            _ if is_header || !has_content => Ok(()),
            header if has_number && header.is_none_or(is_prose) => Err(ReadFault::NoHeader),
            _ => Err(no_reading(&line)),
        }
    }

    /// The header that makes a row of this line. A set one takes its separator from the rows.
    fn header_for(&self, line: &Line, values: Option<&Values>) -> Option<Layout> {
        let width = |layout: &Layout| layout.separator.split(&line.text).len();
        let recut = self.set_header.clone().and_then(|mut layout| {
            layout.separator = Separator::or_spaces(&line.text);
            (layout.names.len() > 1 && width(&layout) == layout.names.len()).then_some(layout)
        });
        let mut known = self.header.iter().chain(&self.set_header).chain(&recut);
        let fits = |layout: &&Layout| {
            let parsed = parse(layout, line);
            let is_row = |row: Row| row.has_values() || (values.is_none() && layout.has_time());
            parsed.flaw(layout).is_none()
                && parsed.row().is_some_and(is_row)
                && (values.is_none() || !is_prose(layout) || width(layout) == layout.names.len())
                // In one column, `72,833,512` would pass for one number.
                && (width(layout) == 3 || !values.is_some_and(Values::is_plotted))
        };
        known.find(fits).cloned()
    }

    /// Takes a header, a row of units or a greeting that names a signal, and says if it was one of
    /// the first two.
    fn take_header(&mut self, text: &str) -> bool {
        if (self.header.as_mut()).is_some_and(|layout| header::take_units(layout, text)) {
            return true;
        }
        let Some(found) = as_header(text, &self.options) else {
            return false;
        };
        let is_header = !is_prose(&found);
        // A greeting gives way to the header that follows it, but never the other way round.
        let is_better = |known: &Layout| {
            cells::has_content(text)
                && (is_header || (is_prose(known) && self.set_header.is_none()))
        };
        if self.header.as_ref().is_none_or(is_better) {
            self.header = Some(found);
        }
        is_header
    }

    fn sketch_of(&self, labels: Vec<String>) -> Option<(Sketch, Layout)> {
        Sketch::new(labels, self.set_header.as_ref(), &self.options)
    }

    /// Reads the lines that were watched, if they turn out to be a sketch's.
    pub(super) fn adopt_sketch(&mut self) -> Result<(), ReadFault> {
        let tally = std::mem::take(&mut self.tally);
        let found = self.sketch_of(tally.recurring(self.options.rate_hz));
        self.has_failed = found.is_none();
        let (sketch, layout) = found.ok_or(ReadFault::NoHeader)?;
        (self.sketch, self.header) = (Some(sketch), Some(layout));
        let mut outcome = Ok(());
        for (line, values) in tally.lines {
            outcome = self.read_values(&line, values).unwrap_or(outcome);
        }
        outcome
    }

    /// `None` if the values complete no row.
    fn read_values(&mut self, line: &Line, values: Values) -> Option<Result<(), ReadFault>> {
        let text = self.sketch.as_mut()?.row(values)?;
        Some(self.read(Line { text, ..*line }))
    }

    /// A line that is no row, such as word of a beat, takes up no time.
    pub(super) fn follow_sketch(&mut self, line: &Line) -> Result<(), ReadFault> {
        if let Some(values) = Values::of(&line.text) {
            return self
                .read_values(line, values)
                .unwrap_or_else(|| Err(no_reading(line)));
        }
        let is_guessed = self.sketch.as_ref().is_some_and(Sketch::is_guessed);
        let found = is_guessed.then(|| as_header(&line.text, &self.options));
        match found.flatten().filter(|found| !is_prose(found)) {
            None if cells::has_content(&line.text) => return Err(no_reading(line)),
            None => {}
            header => self.start_over(header),
        }
        Ok(())
    }
}

pub fn as_header(text: &str, options: &ReadOptions) -> Option<Layout> {
    let mut layout = header::of_line(text, None, options, "")?;
    // A plotter's `BPM,IBI,Signal` is taken at its word, since no finger may be on the sensor yet.
    let is_plotters = layout.has(Role::HeartRate) && layout.has(Role::Intervals);
    layout.add_anonymous_pulse(|_| is_plotters);
    Some(layout)
}

/// Whether it may be a greeting, such as `Pulse sensor ready`.
fn is_prose(layout: &Layout) -> bool {
    layout.separator == Separator::Spaces
        || (layout.columns.len() == 1 && layout.names.iter().any(|name| name.contains(' ')))
}

fn no_reading(line: &Line) -> ReadFault {
    ReadFault::BadLine(line.number, "it is not a row of readings".into())
}
