//! From a table's lines to samples: the same steps for a file and for a live feed.
//!
//! A [`Layout`] says which column is which, and reads a line's cells. A [`Table`] checks the first
//! rows against what the names promise, and then turns each row into samples.

mod beats;
mod checks;
mod clock;
mod evidence;
pub mod header;
mod layout;
mod rows;
mod scales;
pub mod shape;
mod time_unit;
mod timing;

pub use layout::Layout;
pub use rows::{Parsed, Row};
pub use timing::Steps;

use super::input::Line;
use super::notes::Trouble;
use super::spelling::cells::Cutter;
use super::spelling::names::Role;
use super::spelling::stamps::{self, Stamp};
use super::spelling::units::Unit;
use super::{ReadFault, limits};
use crate::signal::camera::CameraPulse;
use crate::signal::{Reading, Sample};
use beats::Beats;
use timing::Timing;

/// This many empty rows together are samples that went missing. Fewer are a spreadsheet's spacing.
const EMPTY_ROWS_IN_A_GAP: u64 = 5;

pub struct Table {
    /// Each column under the role that it was found to hold.
    pub layout: Layout,
    cutter: Cutter,
    timing: Timing,
    beats: Beats,
    /// For a camera's frames, whose pulse comes from whichever colour carries it.
    camera: Option<CameraPulse>,
    rows_counted: u64,
    /// How many empty rows since the last full one, and the first one's line.
    empty_rows: (u64, u64),
    timed: Vec<clock::Timed>,
    row_micros: i64,
    contact: Option<bool>,
}

impl Table {
    /// `rows` are the first ones, which are then to be pushed like the rest.
    pub fn new(mut layout: Layout, mut rows: Vec<Row>) -> Result<Self, ReadFault> {
        limits::check_rate(layout.options.rate_hz)?;
        let timing = timing::work_out(&mut layout, &rows)?;
        checks::check(&mut layout, &mut rows);
        if layout.signals().is_empty() {
            let why = layout.notes.left_out.into_iter().next();
            return Err(why.map_or(ReadFault::Empty, ReadFault::Unsuitable));
        }
        Ok(Self {
            beats: Beats::new(&layout, &rows, &timing),
            camera: layout.is_camera.then(CameraPulse::default),
            cutter: Cutter::new(layout.separator),
            layout,
            timing,
            rows_counted: 0,
            empty_rows: (0, 0),
            timed: Vec::new(),
            row_micros: 0,
            contact: None,
        })
    }

    /// The rate that the rows are timed by, where they have no clock.
    pub fn counted_hz(&self) -> Option<f64> {
        let is_counted = self.layout.counter_hz.is_some() || matches!(self.timing, Timing::Rate(_));
        self.layout.options.rate_hz.filter(|_| is_counted)
    }

    /// Time 0 on the file's own clock.
    pub fn start(&self) -> Option<Stamp> {
        let first = match &self.timing {
            Timing::Stamped(clock) if self.layout.counter_hz.is_none() => Some(clock.start),
            _ => None,
        };
        match (self.layout.stated_start, first) {
            (Some(start), Some(Stamp::Number(seconds))) => {
                Some(start.later_by(stamps::micros(seconds)))
            }
            (stated, _) => stated.or(self.layout.phone_start).or(first),
        }
    }

    /// No later row can give a sample before this time.
    pub fn settled_seconds(&self) -> f64 {
        let slack = i64::from(self.layout.has(Role::Intervals)) * 2 * beats::SLACK_MICROS;
        stamps::seconds(self.row_micros - slack)
    }

    /// Gives what was wrong with the line, if anything, which has also earned a notice.
    pub fn push(
        &mut self,
        line: &Line,
        out: &mut Vec<Sample>,
    ) -> Result<Option<String>, ReadFault> {
        let parsed = self.layout.parse(&mut self.cutter, line);
        let flaw = parsed.flaw(&self.layout);
        match parsed {
            Parsed::Row(row) => self.time(row)?,
            Parsed::Empty if self.empty_rows.0 == 0 => self.empty_rows = (1, line.number),
            Parsed::Empty => self.empty_rows.0 += 1,
            Parsed::Ragged => {
                self.layout.notes.count(Trouble::UnreadableRow, line.number);
                self.rows_counted += 1;
            }
            Parsed::Other => {}
        }
        self.read_timed(out).map(|()| flaw)
    }

    pub fn finish(&mut self, out: &mut Vec<Sample>) -> Result<(), ReadFault> {
        if let Timing::Stamped(clock) = &mut self.timing {
            clock.finish(&mut self.timed, &mut self.layout.notes);
        }
        self.read_timed(out)
    }

    fn time(&mut self, row: Row) -> Result<(), ReadFault> {
        let notes = &mut self.layout.notes;
        let (empty_rows, first_empty) = std::mem::take(&mut self.empty_rows);
        let micros = match &mut self.timing {
            Timing::Stamped(clock) => return clock.push(row, &mut self.timed, notes),
            Timing::Summed => self.beats.last_micros(),
            &mut Timing::Rate(rate_hz) => {
                if empty_rows >= EMPTY_ROWS_IN_A_GAP {
                    notes.count(Trouble::EmptyRun, first_empty);
                    self.rows_counted += empty_rows;
                } else if empty_rows > 0 && self.rows_counted > 0 {
                    notes.count(Trouble::EmptyRow, first_empty);
                }
                stamps::micros(self.rows_counted as f64 / rate_hz)
            }
        };
        self.rows_counted += 1;
        self.timed.push((micros, row));
        Ok(())
    }

    fn read_timed(&mut self, out: &mut Vec<Sample>) -> Result<(), ReadFault> {
        let mut timed = std::mem::take(&mut self.timed);
        for (micros, row) in timed.drain(..) {
            let kept = out.len();
            self.row_micros = micros;
            self.read(&row, out);
            if stamps::seconds(micros.max(self.beats.last_micros())) > limits::SECONDS {
                out.truncate(kept);
                return Err(ReadFault::TooLong(row.line));
            }
        }
        self.timed = timed;
        Ok(())
    }

    fn read(&mut self, row: &Row, out: &mut Vec<Sample>) {
        // A column that was empty in the first rows is judged by its first value.
        scales::settle(&mut self.layout, std::slice::from_ref(row));
        let [skin, intervals, axis, movement] = scales::ROLES.map(|role| self.layout.scale(role));
        let (notes, seconds) = (&mut self.layout.notes, stamps::seconds(self.row_micros));
        let mut give = |reading| out.push(Sample { seconds, reading });
        if row.unreadable.is_some() {
            notes.count(Trouble::UnreadableCell, row.line);
        } else if !row.has_values() && intervals.is_none() {
            notes.count(Trouble::MissingValue, row.line);
        }
        let contact = row.value(Role::Contact).map(|value| value > 0.0);
        if let Some(touching) = contact.filter(|_| contact != self.contact) {
            self.contact = contact;
            give(Reading::Contact(touching));
        }
        for role in [Role::Pulse, Role::HeartRate, Role::Skin] {
            match (role, row.value(role), &mut self.camera) {
                (_, None, _) => {}
                _ if row.is_marked_bad(role) => notes.count(Trouble::MarkedBad, row.line),
                (Role::Pulse, Some(value), None) => give(Reading::Pulse(value)),
                // Why a frame has no pulse is advice for a live sitter. Here it is only a gap.
                (Role::Pulse, _, Some(camera)) => {
                    if let Some(frame) = row.frame(seconds) {
                        let _ = camera.push(frame, &mut give);
                    }
                }
                (Role::Skin, Some(value), _) => {
                    if let Some(microsiemens) = skin.and_then(|unit| unit.convert(value)) {
                        give(Reading::Skin(microsiemens));
                    }
                }
                (_, Some(bpm), _) if shape::HEART_RATE_BPM.contains(&bpm) => {
                    give(Reading::HeartRate(bpm));
                }
                _ => notes.count(Trouble::ImpossibleHeartRate, row.line),
            }
        }
        if let Some(factor) = axis.or(movement).and_then(Unit::factor)
            && let Some(axes) = row.acceleration()
        {
            give(Reading::Acceleration(axes.map(|axis| axis * factor)));
        }
        if let Some(unit) = intervals {
            self.beats.place(self.row_micros, row, unit, out, notes);
        }
    }
}
