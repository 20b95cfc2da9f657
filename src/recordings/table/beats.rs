//! Placing beat intervals in time.

use super::timing::Timing;
use super::{Layout, Row, shape};
use crate::recordings::notes::{Notes, Trouble};
use crate::recordings::spelling::names::Role;
use crate::recordings::spelling::stamps::{self, MICROS};
use crate::recordings::spelling::units::Unit;
use crate::signal::{Reading, Sample};

/// How far from its row's time a beat may be, where rows are stamped on arrival.
pub const SLACK_MICROS: i64 = 2 * MICROS;
const FASTEST_HEART_HZ: f64 = 3.9;
const ROWS_TO_TELL_HELD: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Placing {
    /// End to end, from a beat at time 0.
    Summed,
    /// The stamp is the beat that ends the interval.
    AtEnd,
    /// The stamp is the beat that starts it.
    AtStart,
    /// End to end, for as long as that keeps near the stamps.
    Near,
    /// The same, but a fast table repeats each interval until the next beat.
    Held,
    /// The same, but a Galaxy Watch with its screen off puts minutes of them on a batch's first
    /// row.
    Batched,
}

pub fn need_more_rows(rows: &[Row], row_rate_hz: f64) -> bool {
    row_rate_hz > FASTEST_HEART_HZ && rows.len() <= ROWS_TO_TELL_HELD
}

/// Where the stamps are an interval apart, so that they are the beats themselves.
fn exact_placing(rows: &[Row], unit_seconds: f64, unit: Option<Unit>) -> Option<Placing> {
    const EXACT_SECONDS: f64 = 0.006;
    let beat = |row: &Row| Some((row.stamp?, unit?.convert(row.value(Role::Intervals)?)?));
    let beats: Vec<_> = rows.iter().filter_map(beat).collect();
    let miss_seconds = |side: usize| {
        let miss = |pair: &[(stamps::Stamp, f64)]| {
            let step = pair[1].0.micros_since(pair[0].0, unit_seconds)?;
            Some((stamps::seconds(step) - pair[side].1).abs())
        };
        shape::quantile(&beats.windows(2).filter_map(miss).collect::<Vec<_>>(), 0.6)
    };
    match (miss_seconds(0)?, miss_seconds(1)?) {
        (start, end) if start < end.min(EXACT_SECONDS) => Some(Placing::AtStart),
        (_, end) => (end < EXACT_SECONDS).then_some(Placing::AtEnd),
    }
}

pub struct Beats {
    placing: Placing,
    last_beat_micros: Option<i64>,
    last_length_micros: i64,
}

impl Beats {
    pub fn new(layout: &Layout, rows: &[Row], timing: &Timing) -> Self {
        let filled = rows.iter().filter(|row| !row.intervals.is_empty()).count();
        let filled_hz = layout.row_rate_hz.unwrap_or(0.0) * filled as f64 / rows.len() as f64;
        let unit = layout.scale(Role::Intervals);
        let placing = match timing {
            Timing::Summed => Placing::Summed,
            _ if layout.is_galaxy() || layout.has(Role::IntervalStatus) => Placing::Batched,
            _ if rows.len() > ROWS_TO_TELL_HELD && filled_hz > FASTEST_HEART_HZ => Placing::Held,
            Timing::Rate(_) => Placing::Near,
            Timing::Stamped(clock) => {
                exact_placing(rows, clock.unit_seconds, unit).unwrap_or(Placing::Near)
            }
        };
        Self {
            placing,
            last_beat_micros: None,
            last_length_micros: 0,
        }
    }

    pub fn last_micros(&self) -> i64 {
        self.last_beat_micros.unwrap_or(0)
    }

    pub fn place(
        &mut self,
        row_micros: i64,
        row: &Row,
        unit: Unit,
        out: &mut Vec<Sample>,
        notes: &mut Notes,
    ) {
        let micros = |length| stamps::micros(unit.convert(length).unwrap_or(0.0).min(1e7));
        let total: i64 = row.intervals.iter().map(|&(it, _)| micros(it)).sum();
        if total == 0 && self.placing == Placing::Summed {
            notes.count(Trouble::MissingInterval, row.line);
            self.last_beat_micros = Some(self.last_micros() + self.last_length_micros);
        }
        if total == 0 || (self.placing == Placing::Held && total == self.last_length_micros) {
            return;
        }
        let Some(mut beat) = self.start(row_micros, total, row, notes) else {
            notes.count(Trouble::OverlappingInterval, row.line);
            return;
        };
        for &(length, is_sound) in &row.intervals {
            self.last_length_micros = micros(length);
            beat += self.last_length_micros;
            if !is_sound || row.is_marked_bad(Role::Intervals) {
                notes.count(Trouble::MarkedBad, row.line);
            } else if beat >= 0 && self.last_length_micros > 0 {
                let reading = Reading::Interval(stamps::seconds(self.last_length_micros));
                let seconds = stamps::seconds(beat);
                out.push(Sample { seconds, reading });
            }
        }
        self.last_beat_micros = Some(beat);
    }

    /// The beat before this row's first interval.
    fn start(&self, row_micros: i64, total: i64, row: &Row, notes: &mut Notes) -> Option<i64> {
        let last = self.last_beat_micros;
        let start = match self.placing {
            Placing::Summed => return Some(self.last_micros()),
            Placing::AtEnd => row_micros - total,
            Placing::AtStart => row_micros,
            Placing::Batched if row.intervals.len() > 1 && total > 2 * SLACK_MICROS => {
                notes.count(Trouble::BatchedIntervals, row.line);
                return Some(row_micros.max(self.last_micros()));
            }
            Placing::Near | Placing::Held | Placing::Batched => match last {
                Some(last) if (last + total - row_micros).abs() <= SLACK_MICROS => {
                    return Some(last);
                }
                Some(last) if last + total > row_micros => return None,
                _ => return Some(row_micros - total),
            },
        };
        last.is_none_or(|last| row.intervals.len() == 1 && start + total > last || start >= last)
            .then_some(start)
    }
}
