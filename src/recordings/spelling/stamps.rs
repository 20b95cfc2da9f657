//! Time stamps as numbers, dates or times of day, and the time between them.
//!
//! Times are whole microseconds here, so that seconds, milliseconds and dates give the same
//! samples.

use std::ops::Range;

use chrono::{Datelike, FixedOffset, NaiveDate, NaiveTime};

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

/// How the months' names begin in English, German, French, Spanish, Italian and Dutch.
const MONTHS: [&str; 12] = [
    "jan jän ene gen",
    "feb fév",
    "mar mär mrz maa mrt",
    "apr avr abr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug aoû ago",
    "sep set",
    "oct okt ott",
    "nov",
    "dec dez déc dic",
];
/// With a space for each mark between the parts. A named month is put first, as its number.
const MONTH_NAMED: [&str; 3] = ["%m %d %Y", "%m %d %y", "%m %Y %d"];
const DAY_FIRST: [&str; 2] = ["%d %m %Y", "%d %m %y"];
const MONTH_FIRST: [&str; 2] = ["%m %d %Y", "%m %d %y"];
/// The longest first, since a zone may follow.
const TIMES_12_HOUR: [&str; 2] = ["%I:%M:%S%.f %p", "%I:%M %p"];
const TIMES: [&str; 3] = ["%H:%M:%S%.f", "%H:%M", "%H.%M.%S%.f"];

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
            return date_or_time(cell);
        }
        let number = style.read(cell).map(Self::Number);
        number.or_else(|| date_or_time(cell))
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

fn date_or_time(cell: &str) -> Option<Stamp> {
    let text = cell.trim_matches(['\'', '[', ']']);
    // Danish and Finnish clocks are written `13.58.58`.
    let dotted = || {
        text.rfind(' ')
            .filter(|&at| text[at..].matches('.').count() >= 2)
    };
    let Some(in_time) = text.find(':').or_else(|| Some(dotted()? + 1)) else {
        return dated(text, 0);
    };
    let date = text[..in_time].trim_end_matches(|c: char| c.is_ascii_digit());
    let mut time = text[date.len()..].replace(',', ".");
    // Some loggers write `13:58:58:081`.
    if let Some((at, _)) = time.match_indices(':').nth(2).filter(|&(at, _)| at == 8) {
        time.replace_range(at..=at, ".");
    }
    if time.ends_with("m.") {
        time = time.replace(".m.", "m").replace(". m.", "m");
    }
    if date.is_empty() {
        return undated(&time);
    }
    let (micros, after) = time_of_day(&time)?;
    // C's `ctime` puts the year last.
    dated(date.trim_end_matches('T'), micros).or_else(|| dated(&format!("{date}{after}"), micros))
}

/// `58:58.1` and `125:30` are minutes and seconds, and a stopwatch's hours may pass 24.
fn undated(time: &str) -> Option<Stamp> {
    let add = |sum: f64, field: &str| Some(sum * 60.0 + field.parse::<f64>().ok()?);
    let (elapsed, fields) = (time.split(':').try_fold(0.0, add), time.split(':').count());
    match elapsed.map(micros) {
        Some(micros) if fields == 2 => Some(Stamp::Clock(micros, 3600 * MICROS)),
        Some(micros) if fields == 3 => Some(Stamp::Clock(micros, DAY_MICROS)),
        _ => Some(Stamp::Clock(time_of_day(time)?.0, DAY_MICROS)),
    }
}

/// Microseconds from midnight at Greenwich, and the text after the time. A named zone is one shift
/// for the whole file, so it is passed over.
fn time_of_day(text: &str) -> Option<(i64, &str)> {
    let read = |text, format| NaiveTime::parse_and_remainder(text, format).ok();
    let is_zone = |after: &str| {
        let is_in_zone = |c: char| c.is_alphanumeric() || " +-:()".contains(c);
        after.chars().all(is_in_zone)
            && !after.starts_with(':')
            && after.matches(char::is_numeric).count() <= 4
    };
    let twelve_hour = TIMES_12_HOUR.iter().filter(|_| text.contains(['M', 'm']));
    let mut times = (twelve_hour.chain(&TIMES)).filter_map(|format| read(text, format));
    let (time, after) = times.find(|(_, after)| is_zone(after))?;
    let offset = after
        .find(['+', '-'])
        .and_then(|at| after[at..].parse().ok());
    let east_seconds = offset.as_ref().map_or(0, FixedOffset::local_minus_utc);
    let micros = (time - NaiveTime::MIN).num_microseconds()?;
    Some((micros - i64::from(east_seconds) * MICROS, after))
}

/// From 1 to 12. It is the last word that could be one, since a French or Spanish Tuesday begins like March.
fn month_named_in(date: &str) -> Option<usize> {
    let date = date.to_lowercase();
    let month_of = |word: &str| {
        let begins = |names: &&str| names.split(' ').any(|name| word.starts_with(name));
        Some(MONTHS.iter().position(begins)? + 1)
    };
    date.rsplit(|c: char| !c.is_alphabetic()).find_map(month_of)
}

fn dated(date: &str, micros_into_day: i64) -> Option<Stamp> {
    let is_named = date.contains(char::is_alphabetic);
    let date = if is_named {
        let numbers = date.replace(|c: char| !c.is_ascii_digit(), " ");
        format!("{} {numbers}", month_named_in(date)?)
    } else {
        date.replace(['-', '/', '.', ','], " ")
    };
    let read = |formats: &[&str]| {
        let day = |format: &&str| NaiveDate::parse_from_str(date.trim(), format).ok();
        // `%Y` would take a year of two digits for one in antiquity.
        let day = formats
            .iter()
            .filter_map(day)
            .find(|day| day.year() > 1000)?;
        Some(day.and_time(NaiveTime::MIN).and_utc().timestamp_micros() + micros_into_day)
    };
    let orders = match date.find(' ') {
        _ if is_named => [read(&MONTH_NAMED); 2],
        Some(4) => [read(&["%Y %m %d"]); 2],
        _ => [read(&DAY_FIRST), read(&MONTH_FIRST)],
    };
    (orders != [None; 2]).then_some(Stamp::Date(orders))
}
