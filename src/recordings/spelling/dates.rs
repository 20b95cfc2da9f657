//! Dates and times of day, in any common order and spelling.

use chrono::{Datelike, FixedOffset, NaiveDate, NaiveTime};

use super::stamps::{self, DAY_MICROS, MICROS, Stamp};

/// With a space for each mark between the parts.
const MONTH_NAMED: [&str; 6] = [
    "%d %B %Y",
    "%d %B %y",
    "%B %d %Y",
    "%Y %B %d",
    "%a %B %d %Y",
    "%a %d %B %Y",
];
const DAY_FIRST: [&str; 2] = ["%d %m %Y", "%d %m %y"];
const MONTH_FIRST: [&str; 2] = ["%m %d %Y", "%m %d %y"];
/// The longest first, since a zone may follow.
const TIMES_12_HOUR: [&str; 2] = ["%I:%M:%S%.f %p", "%I:%M %p"];
const TIMES: [&str; 3] = ["%H:%M:%S%.f", "%H:%M", "%H.%M.%S%.f"];

pub fn read(cell: &str) -> Option<Stamp> {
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
    match elapsed.map(stamps::micros) {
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

fn dated(date: &str, micros_into_day: i64) -> Option<Stamp> {
    let date = date.replace(['-', '/', '.', ','], " ");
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
        _ if date.contains(char::is_alphabetic) => [read(&MONTH_NAMED); 2],
        Some(4) => [read(&["%Y %m %d"]); 2],
        _ => [read(&DAY_FIRST), read(&MONTH_FIRST)],
    };
    (orders != [None; 2]).then_some(Stamp::Date(orders))
}
