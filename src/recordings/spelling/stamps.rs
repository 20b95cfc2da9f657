//! Time stamps, and the time between them.
//!
//! Times are whole microseconds here, so that seconds, milliseconds and dates give the same
//! samples.

use std::ops::Range;

use super::dates;
use super::numbers::Style;

pub const MICROS: i64 = 1_000_000;
pub const DAY_MICROS: i64 = 86_400 * MICROS;
/// From 1989 to 2103.
pub const UNIX_SECONDS: Range<f64> = 6e8..4.2e9;
/// The same years as a spreadsheet's day numbers.
pub const SPREADSHEET_DAYS: Range<f64> = 32_500.0..74_200.0;
const SPREADSHEET_DAY_OF_1970: f64 = 25_569.0;
/// The units that a clock may count in without saying so.
pub const UNITS_SECONDS: [f64; 4] = [1.0, 1e-3, 1e-6, 1e-9];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stamp {
    /// In the column's unit.
    Number(f64),
    /// A time with no date, and the day or the hour after which it starts again, in microseconds.
    Clock(i64, i64),
    /// Unix microseconds with the day read first, and with the month read first.
    Date([Option<i64>; 2]),
}

impl Stamp {
    pub fn read(cell: &str, style: Style) -> Option<Self> {
        if cell.contains(':') {
            return dates::read(cell);
        }
        let number = style.read(cell).map(Self::Number);
        number.or_else(|| dates::read(cell))
    }

    /// A cell on its own, with no column to show its style.
    pub fn lone(cell: &str) -> Option<Self> {
        Self::read(cell, Style::Decimal)
    }

    /// `None` for stamps of different kinds.
    pub fn micros_since(self, earlier: Self, unit_seconds: f64) -> Option<i64> {
        match (self, earlier) {
            // A day number holds too few digits for microseconds.
            (Self::Number(now), Self::Number(then)) if unit_seconds >= 86_400.0 => {
                Some(micros(((now - then) * unit_seconds * 1e3).round() / 1e3))
            }
            (Self::Number(now), Self::Number(then)) => Some(micros((now - then) * unit_seconds)),
            (Self::Clock(now, _), Self::Clock(then, _)) => Some(now - then),
            // Where 01/02 may be either, the wrong order puts the next day a month away.
            (Self::Date(now), Self::Date(then)) => (0..2)
                .filter_map(|order| Some(now[order]? - then[order]?))
                .min_by_key(|micros| micros.abs()),
            _ => None,
        }
    }

    /// The same moment with no unit left to know: a date if it is one, or else seconds.
    pub fn settled(self, unit_seconds: f64) -> Self {
        let Self::Number(value) = self else {
            return self;
        };
        let seconds = if unit_seconds >= 86_400.0 && SPREADSHEET_DAYS.contains(&value) {
            (value - SPREADSHEET_DAY_OF_1970) * unit_seconds
        } else {
            value * unit_seconds
        };
        if UNIX_SECONDS.contains(&seconds) {
            Self::Date([Some(micros(seconds)); 2])
        } else {
            Self::Number(seconds)
        }
    }

    /// The date that it is, or that it counts to from 1970.
    pub fn date(self) -> Option<Self> {
        let mut settled = UNITS_SECONDS.into_iter().map(|unit| self.settled(unit));
        settled.find(|stamp| matches!(stamp, Self::Date(_)))
    }

    /// A settled stamp, `added` microseconds later.
    pub fn later_by(mut self, added: i64) -> Self {
        match &mut self {
            Self::Number(value) => *value += seconds(added),
            Self::Clock(micros, _) => *micros += added,
            Self::Date(orders) => *orders = orders.map(|micros| Some(micros? + added)),
        }
        self
    }
}

/// Far past every limit, yet safe to add and subtract.
const FAR: i64 = i64::MAX / 16;

pub fn micros(seconds: f64) -> i64 {
    ((seconds * 1e6).round() as i64).clamp(-FAR, FAR)
}

pub fn seconds(micros: i64) -> f64 {
    micros as f64 / 1e6
}
