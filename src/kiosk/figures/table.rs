//! The figures as CSV: as the kiosk writes them, and as a spreadsheet saves them again.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use csv::StringRecord;

use super::{Counts, Days, Total, VISITS_IN, dates, is_code, stay_columns};
use crate::content::value::quoted;

const FORMAT: u64 = 1;
const MEDIAN: &str = "median_stay_seconds";

/// A new column goes at the end, so that those before it keep their places. So the languages
/// here are those that format 1 began with, and any other gets its column with its first visit.
fn usual_columns() -> Vec<String> {
    let totals = [Total::Visits, Total::Tests, Total::Sittings].map(Total::column);
    let first = ["format", "date"].into_iter().chain(totals);
    (first.map(str::to_owned))
        .chain(["en", "es", "other"].map(|code| format!("{VISITS_IN}{code}")))
        .chain(stay_columns())
        .chain([MEDIAN, Total::ExaminerGames.column()].map(str::to_owned))
        .collect()
}

pub fn write(days: &Days) -> String {
    let mut columns = usual_columns();
    let counted = days.values().flat_map(|counts| counts.0.keys());
    let others: BTreeSet<_> = counted.filter(|name| !columns.contains(name)).collect();
    columns.extend(others.into_iter().cloned());
    let rows = days.iter().map(|(date, counts)| {
        let median = counts.median_stay_seconds();
        let cells = columns.iter().map(|column| match column.as_str() {
            "format" => FORMAT.to_string(),
            "date" => date.to_string(),
            MEDIAN => median.map(|median| median.to_string()).unwrap_or_default(),
            _ => counts.in_column(column).to_string(),
        });
        cells.collect::<Vec<_>>().join(",") + "\n"
    });
    columns.join(",") + "\n" + &rows.collect::<String>()
}

/// Refuses, with its line, whatever is in doubt or would be lost by writing the file again.
pub fn read(text: &str, today: NaiveDate) -> Result<Days, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let rows = rows(&text);
    let Some(((header_line, header), rows)) = rows.split_first() else {
        return Ok(Days::new());
    };
    let columns: Vec<_> = header.iter().map(str::to_lowercase).collect();
    let date_place =
        check_header(&columns).map_err(|fault| format!("line {header_line} {fault}"))?;
    let mut all_counts = Vec::new();
    let mut date_cells = Vec::new();
    for (line, row) in rows {
        all_counts.push(counts(&columns, row).map_err(|fault| format!("line {line} {fault}"))?);
        date_cells.push((*line, row.get(date_place).unwrap_or_default()));
    }
    let mut days = Days::new();
    for (date, counts) in dates::read(&date_cells, today)?.into_iter().zip(all_counts) {
        days.entry(date).or_default().add(&counts);
    }
    Ok(days)
}

/// Those that hold anything, each with its line. Excel's `sep=;` is not one.
fn rows(text: &str) -> Vec<(usize, StringRecord)> {
    let delimiter = text.bytes().find(|byte| b",;\t|".contains(byte));
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let numbered = reader.into_records().flatten().filter_map(|row| {
        // A row's position is that of any empty lines before it.
        let position = row.position()?;
        let rest = text.get(position.byte() as usize..)?;
        let empty_lines = rest.bytes().take_while(|&byte| byte == b'\n').count();
        Some((position.line() as usize + empty_lines, row))
    });
    let holds_something = |(_, row): &(_, StringRecord)| !matches!(row.as_slice(), "" | "sep=");
    numbered.filter(holds_something).collect()
}

/// Gives the place of the dates.
fn check_header(columns: &[String]) -> Result<usize, String> {
    let place_of = |name: &str| columns.iter().position(|column| column == name);
    let date_place = place_of(Total::Visits.column()).and(place_of("date"));
    let date_place = date_place.ok_or("is not the figures' header, with `date` and `visits`")?;
    let usual = usual_columns();
    for (place, column) in columns.iter().enumerate() {
        if column.is_empty() {
            continue;
        }
        if place_of(column) != Some(place) {
            return Err(format!("has the column {} twice", quoted(column)));
        }
        if !usual.contains(column) && !column.strip_prefix(VISITS_IN).is_some_and(is_code) {
            let column = quoted(column);
            return Err(format!("has the column {column}, which is not the kiosk's"));
        }
    }
    Ok(date_place)
}

fn counts(columns: &[String], row: &StringRecord) -> Result<Counts, String> {
    let mut counts = Counts::default();
    for (place, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let column = columns.get(place).map_or("", String::as_str);
        let fault = match (column, whole_number(cell)) {
            ("date" | MEDIAN, _) | ("format", Some(FORMAT)) => continue,
            ("", _) => "under no heading".to_owned(),
            ("format", _) => format!("for its format, and not {FORMAT}"),
            (_, None) => format!("under `{column}`; write a whole number, in digits alone"),
            (_, Some(count)) => {
                counts.add_to(column, count);
                continue;
            }
        };
        return Err(format!("has {} {fault}", quoted(cell)));
    }
    Ok(counts)
}

/// Also `12.00` and `1,234`, but not `3.000`, which could be three or three thousand.
fn whole_number(cell: &str) -> Option<u64> {
    let groups: Vec<_> = cell
        .split([',', '.', '\'', '’', ' ', '\u{A0}', '\u{202F}'])
        .collect();
    let (first, thousands) = match &groups[..] {
        [_, "000"] if cell.contains([',', '.']) => return None,
        [first, rest @ .., "0" | "00"] | [first, rest @ ..] => (first, rest),
        [] => return None,
    };
    let is_grouped = first.len() <= 3 && thousands.iter().all(|group| group.len() == 3);
    let digits = [first, thousands.concat().as_str()].concat();
    (thousands.is_empty() || is_grouped).then(|| digits.parse().ok())?
}
