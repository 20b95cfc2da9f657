//! Turning time stamps as they were written into times that only go forward.

use super::Row;
use crate::recordings::notes::{Notes, Trouble};
use crate::recordings::spelling::stamps::{MICROS, Stamp};
use crate::recordings::{ReadFault, limits};

/// A step longer than this, either way, is believed only when the next row agrees.
const JUMP_MICROS: i64 = 2 * MICROS;

/// A row, and its microseconds from the first.
pub type Timed = (i64, Row);

pub struct RowClock {
    pub unit_seconds: f64,
    origin: Stamp,
    /// Time 0 on the file's own clock.
    pub start: Stamp,
    /// Added to each stamp, to carry on across restarts.
    shift_micros: i64,
    last_micros: Option<i64>,
    /// Rows that share the last stamp, waiting for the next to show how far apart they were.
    repeats: Vec<Row>,
    /// A running mean of the step from row to row.
    usual_micros: Option<f64>,
    jumped: Option<Timed>,
}

impl RowClock {
    /// `lead_micros` is how long after its stamp the first row came, where many rows share each.
    pub fn new(origin: Stamp, unit_seconds: f64, lead_micros: i64) -> Self {
        Self {
            unit_seconds,
            origin,
            start: origin.settled(unit_seconds).later_by(lead_micros),
            shift_micros: -lead_micros,
            last_micros: None,
            repeats: Vec::new(),
            usual_micros: None,
            jumped: None,
        }
    }

    pub fn push(
        &mut self,
        row: Row,
        out: &mut Vec<Timed>,
        notes: &mut Notes,
    ) -> Result<(), ReadFault> {
        let Some(mut micros) = row.stamp.and_then(|stamp| self.elapsed(stamp)) else {
            notes.count(Trouble::NoTime, row.line);
            return Ok(());
        };
        if let Some(wrap_micros) = self.wrap_before(micros) {
            self.shift_micros += wrap_micros;
            micros += wrap_micros;
        }
        if let Some((jump_micros, jumped)) = self.jumped.take() {
            let last = self.last_micros.unwrap_or(0);
            if micros >= last && (jump_micros < last || micros < jump_micros) {
                notes.count(Trouble::StrayStamp, jumped.line);
            } else if jump_micros < last {
                notes.count(Trouble::ClockRestart, jumped.line);
                let resumed = last + self.repeats_micros() + MICROS;
                self.shift_micros += resumed - jump_micros;
                micros += resumed - jump_micros;
                self.advance(resumed, jumped, out);
            } else {
                self.advance(jump_micros, jumped, out);
            }
        }
        let Some(last) = self.last_micros else {
            if row.stamp == Some(self.origin) {
                self.advance(0, row, out);
            } else {
                notes.count(Trouble::StrayStamp, row.line);
            }
            return Ok(());
        };
        let jump_micros = JUMP_MICROS.max((self.usual_micros.unwrap_or(0.0) * 3.0) as i64);
        if (micros - last).abs() > jump_micros {
            self.jumped = Some((micros, row));
        } else if micros > last {
            self.advance(micros, row, out);
        } else if micros < last && row.intervals.is_empty() {
            // Intervals are kept, since they time themselves.
            notes.count(Trouble::BackwardStamp, row.line);
        } else if self.repeats.len() < limits::ROWS_ON_ONE_STAMP {
            notes.count(Trouble::RepeatedStamp, row.line);
            self.repeats.push(row);
        } else {
            let (rows, line) = (limits::ROWS_ON_ONE_STAMP, row.line);
            return Err(ReadFault::useless_times(&format!(
                "over {rows} rows share the time stamp of line {line}"
            )));
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Vec<Timed>, notes: &mut Notes) {
        const BELIEVABLE_MICROS: i64 = 600 * MICROS;
        let last = self.last_micros.unwrap_or(0);
        match self.jumped.take() {
            Some((micros, row)) if (last..last + BELIEVABLE_MICROS).contains(&micros) => {
                self.advance(micros, row, out);
            }
            Some((_, row)) => notes.count(Trouble::StrayStamp, row.line),
            None => {}
        }
        self.spread(self.usual_micros.unwrap_or(0.0), out);
    }

    fn elapsed(&self, stamp: Stamp) -> Option<i64> {
        let since = stamp.micros_since(self.origin, self.unit_seconds)?;
        let last = self.last_micros.unwrap_or(0);
        // The first stamp's rows all start from 0, whatever their lead.
        let micros = if since == 0 && last == 0 {
            0
        } else {
            since + self.shift_micros
        };
        Some(match stamp {
            Stamp::Clock(_, wrap_micros) => {
                micros + (last - micros + wrap_micros / 2).div_euclid(wrap_micros) * wrap_micros
            }
            _ => micros,
        })
    }

    /// How far the clock went round, if that brings a stamp from the past to just where one is due.
    fn wrap_before(&self, micros: i64) -> Option<i64> {
        let back = self.last_micros.filter(|&last| last > micros)? - micros;
        let slack = 8.0 * (self.usual_micros? + self.repeats_micros() as f64);
        let units = [self.unit_seconds * MICROS as f64, 1e3, 1.0];
        let counters = [8, 15, 16, 24, 31, 32].map(|bits| (1_u64 << bits) as f64);
        let wraps = units
            .into_iter()
            .flat_map(|unit| counters.map(|count| unit * count));
        wraps
            .chain([60e6, 3600e6])
            .find(|&wrap| wrap > 16.0 * slack && (1.0..=slack).contains(&(wrap - back as f64)))
            .map(|wrap| wrap.round() as i64)
    }

    fn repeats_micros(&self) -> i64 {
        (self.repeats.len() as f64 * self.usual_micros.unwrap_or(0.0)) as i64
    }

    fn advance(&mut self, micros: i64, row: Row, out: &mut Vec<Timed>) {
        if let Some(last) = self.last_micros {
            let even = (micros - last) as f64 / (self.repeats.len() + 1) as f64;
            let usual = self.usual_micros.unwrap_or(even);
            // Rows are never stretched across a hole.
            let is_hole = micros - last > MICROS / 2 && even > usual * 1.8;
            self.spread(if is_hole { usual } else { even }, out);
            self.usual_micros = Some(usual + (even.min(usual * 4.0) - usual) * 0.05);
        }
        self.last_micros = Some(micros);
        out.push((micros, row));
    }

    fn spread(&mut self, step_micros: f64, out: &mut Vec<Timed>) {
        let last = self.last_micros.unwrap_or(0);
        let places = (1_u32..).map(|place| last + (f64::from(place) * step_micros).round() as i64);
        out.extend(places.zip(self.repeats.drain(..)));
    }
}
