//! A marks file: `time,kind,label`, with the same tolerance as any table.

use std::borrow::Cow;

use super::fault::{cited, cited_list};
use super::source::{Line, Source};
use super::spelling::cells::{self, Separator};
use super::spelling::names::{self, Role};
use super::spelling::numbers::Style;
use super::spelling::stamps::{self, DAY_MICROS, SPREADSHEET_DAYS, Stamp};
use super::spelling::units::{self, Unit};
use super::table::is_units_row;
use super::{Fault, limits};
use crate::chair::{Mark, MarkKind};

const KINDS: [MarkKind; 5] = [
    MarkKind::Neutral,
    MarkKind::Question,
    MarkKind::Buffer,
    MarkKind::Target,
    MarkKind::Irrelevant,
];

pub fn word(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Neutral => "neutral",
        MarkKind::Question => "question",
        MarkKind::Buffer => "buffer",
        MarkKind::Target => "target",
        MarkKind::Irrelevant => "irrelevant",
    }
}

pub fn kind(cell: &str) -> Option<MarkKind> {
    let cell = names::squashed(cell);
    KINDS.into_iter().find(|&kind| word(kind) == cell)
}

pub fn too_many() -> Fault {
    Fault::Unsuitable(format!(
        "it has more than {} marks, which is the limit",
        limits::MARKS
    ))
}

struct Columns {
    separator: Separator,
    time: usize,
    unit_seconds: Option<f64>,
    kind: Option<usize>,
    label: Option<usize>,
    width: usize,
}

/// The marks in time order, in seconds from `start`, and any notices.
pub fn read(mut source: Source, start: Option<Stamp>) -> Result<(Vec<Mark>, Vec<String>), Fault> {
    if !source.head_is_all() {
        return Err(too_many());
    }
    let lines: Vec<_> = source
        .head()
        .iter()
        .filter(|line| cells::has_content(&line.text))
        .collect();
    let (mut columns, mut body) = find_columns(&lines)?;
    if let Some((first, rest)) = body.split_first()
        && is_units_row(columns.separator, &first.text)
        && !first.text.contains(|c: char| c.is_ascii_digit())
        && !columns
            .separator
            .split(&first.text)
            .iter()
            .any(|cell| kind(cell).is_some())
    {
        let cells = columns.separator.split(&first.text);
        let unit = cells
            .get(columns.time)
            .and_then(|cell| units::duration_seconds(&names::squashed(cell)));
        (columns.unit_seconds, body) = (columns.unit_seconds.or(unit), rest);
    }
    let rows = body
        .iter()
        .map(|line| (line.number, columns.separator.split(&line.text)));
    let rows: Vec<_> = rows
        .filter(|(_, cells)| {
            !cells
                .first()
                .is_some_and(|cell| cells::is_summary(cell) && kind_in(cells, &columns).is_none())
        })
        .collect();
    if rows.len() > limits::MARKS {
        return Err(too_many());
    }
    let style = match Style::of(rows.iter().filter_map(|(_, cells)| cells.get(columns.time))) {
        // Among whole seconds, 130.125 is no thousand.
        Style::GroupedBy('.') if columns.unit_seconds.is_none_or(|unit| unit >= 1.0) => {
            Style::Decimal
        }
        style => style,
    };
    let mut marks = Vec::new();
    for (line, cells) in &rows {
        marks.push(
            mark(cells, &columns, style, start)
                .map_err(|cause| Fault::BadLine { line: *line, cause })?,
        );
    }
    marks.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let notice = if marks.is_empty() {
        Some("The marks file holds no marks.")
    } else {
        columns
            .kind
            .is_none()
            .then_some("The marks file has no kind column, so every mark is a question.")
    };
    Ok((marks, notice.into_iter().map(String::from).collect()))
}

fn find_columns<'a>(lines: &'a [&'a Line]) -> Result<(Columns, &'a [&'a Line]), Fault> {
    let top = || lines.iter().enumerate().take(limits::LINES_ABOVE_HEADER);
    let headers =
        top().filter_map(|(index, line)| Some((as_header(&line.text)?, &lines[index + 1..])));
    // A title may mention time, but only the header names the other columns too.
    let named = |(columns, _): &(Columns, _)| {
        usize::from(columns.kind.is_some()) + usize::from(columns.label.is_some())
    };
    let header = headers
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .max_by_key(named);
    let bare = || top().find_map(|(index, line)| Some((as_bare_row(&line.text)?, &lines[index..])));
    header.or_else(bare).ok_or_else(|| match lines.first() {
        Some(line) => Fault::Unsuitable(format!(
            "a marks file has the columns time,kind,label, but these are {}",
            cited_list(&Separator::of(&line.text).split(&line.text))
        )),
        None => {
            Fault::Unsuitable("it is empty; a marks file has the columns time,kind,label".into())
        }
    })
}

fn as_header(line: &str) -> Option<Columns> {
    let separator = Separator::of(line);
    let cells = separator.split(line);
    if cells
        .iter()
        .any(|cell| Stamp::read(cell, Style::Decimal).is_some())
    {
        return None;
    }
    let find = |words: &[&str]| {
        words.iter().find_map(|word| {
            cells.iter().position(|cell| {
                names::squashed(cell.split(['(', '[']).next().unwrap_or(cell)) == *word
            })
        })
    };
    let is_time =
        |cell: &Cow<str>| names::meaning(cell).is_some_and(|meaning| meaning.role == Role::Time);
    let time = find(&["time", "onset", "at"]).or_else(|| cells.iter().position(is_time))?;
    Some(Columns {
        separator,
        time,
        unit_seconds: names::unit(&cells[time], Role::Time).and_then(Unit::factor),
        kind: find(&["kind", "type", "trialtype"]),
        label: find(&[
            "label",
            "text",
            "name",
            "question",
            "card",
            "event",
            "session",
            "description",
        ]),
        width: cells.len(),
    })
}

/// With no header: `time,kind,label` in that order, or times alone, like an E4's tags.
fn as_bare_row(line: &str) -> Option<Columns> {
    let columns = |separator: Separator| {
        let cells = separator.split(line);
        Stamp::read(cells.first()?, Style::Decimal)?;
        let has_kind = cells.get(1).is_some_and(|cell| kind(cell).is_some());
        (has_kind || cells.len() == 1).then_some(Columns {
            separator,
            time: 0,
            unit_seconds: None,
            kind: has_kind.then_some(1),
            label: has_kind.then_some(2),
            width: 3,
        })
    };
    columns(Separator::of(line)).or_else(|| columns(Separator::None))
}

fn kind_in(cells: &[Cow<str>], columns: &Columns) -> Option<MarkKind> {
    kind(cells.get(columns.kind?)?)
}

fn mark(
    cells: &[Cow<str>],
    columns: &Columns,
    style: Style,
    start: Option<Stamp>,
) -> Result<Mark, String> {
    let cell = |index: usize| cells.get(index).map_or("", |cell| cell);
    let time = cell(columns.time);
    let stamp = Stamp::read(time, style).ok_or_else(|| format!("{} is not a time", cited(time)))?;
    let kind = match columns.kind {
        None => MarkKind::Question,
        Some(index) => kind_in(cells, columns).ok_or_else(|| {
            format!(
                "{} is not a kind; the kinds are neutral, question, buffer, target and irrelevant",
                cited(cell(index))
            )
        })?,
    };
    let label = match (columns.label, columns.separator) {
        // A question typed without quotes runs on over its commas.
        (Some(index), Separator::Mark(mark))
            if index + 1 == columns.width && cells.len() > columns.width =>
        {
            let parts: Vec<_> = cells[index..]
                .iter()
                .filter(|part| !part.is_empty())
                .map(|part| &**part)
                .collect();
            parts.join(&format!("{mark} "))
        }
        (index, _) => index.map(cell).unwrap_or_default().to_owned(),
    };
    let micros = micros_from_start(stamp, columns.unit_seconds, start).ok_or_else(|| {
        format!("{} is a date, but the recording has none to count it from; give seconds from the first sample", cited(time))
    })?;
    Ok(Mark {
        seconds: stamps::seconds(micros),
        kind,
        label,
    })
}

fn micros_from_start(stamp: Stamp, unit_seconds: Option<f64>, start: Option<Stamp>) -> Option<i64> {
    let is_date = |stamp: &Stamp| matches!(stamp, Stamp::Date(_));
    let unix = [1.0, 1e-3, 1e-6, 1e-9]
        .into_iter()
        .map(|unit| stamp.settled(unit))
        .find(is_date);
    match (unix, stamp) {
        (Some(date), _) => date.micros_since(start?, 1.0),
        (None, Stamp::Number(value)) => {
            let as_day = || {
                stamp
                    .settled(86_400.0)
                    .micros_since(start?, 1.0)
                    .filter(|micros| micros.abs() < DAY_MICROS)
            };
            let day = (unit_seconds.is_none() && SPREADSHEET_DAYS.contains(&value))
                .then(as_day)
                .flatten();
            Some(day.unwrap_or(stamps::micros(value * unit_seconds.unwrap_or(1.0))))
        }
        (
            None,
            Stamp::Clock {
                micros,
                wrap_micros,
            },
        ) => {
            // `14:02:10` is a time of day if the recording was running about then, and else a duration.
            let start_micros = match start {
                Some(
                    Stamp::Date([Some(start), _] | [_, Some(start)])
                    | Stamp::Clock { micros: start, .. },
                ) if wrap_micros == DAY_MICROS => start,
                _ => return Some(micros),
            };
            let of_day =
                (micros - start_micros + DAY_MICROS / 2).rem_euclid(DAY_MICROS) - DAY_MICROS / 2;
            Some(if of_day.abs() < micros && of_day > -DAY_MICROS / 24 {
                of_day
            } else {
                micros
            })
        }
        (None, Stamp::Date(_)) => None,
    }
}
