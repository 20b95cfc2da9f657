//! A marks file: `time,kind,label`, with the same tolerance as any table.

use super::fault::{cited, cited_list};
use super::input::{self, Input, Line};
use super::spelling::cells::{self, Separator};
use super::spelling::names::{self, Role};
use super::spelling::numbers::{self, Style};
use super::spelling::stamps::{self, DAY_MICROS, SPREADSHEET_DAYS, Stamp};
use super::spelling::units::{self, Unit};
use super::table::header::is_units_row;
use super::{ReadFault, limits};
use crate::signal::{Mark, MarkKind};

const LABEL_NAMES: &str = "label text name question card event session description markerstartstop";

pub fn too_many() -> ReadFault {
    let limit = limits::MARKS;
    ReadFault::Unsuitable(format!(
        "it has more than {limit} marks, which is the limit"
    ))
}

/// The marks in time order, in seconds from `start`, and any notice.
pub fn read(
    input: Input,
    start: Option<Stamp>,
) -> Result<(Vec<Mark>, Option<&'static str>), ReadFault> {
    let mut lines = Vec::from(input.head);
    lines.retain(|line| cells::has_content(&line.text));
    let (mut columns, first) = Columns::find(&lines)?;
    let split = |line: &Line| (line.number, columns.separator.split(&line.text));
    let mut rows: Vec<_> = lines[first..].iter().map(split).collect();
    let has_kind = |cells: &[String]| columns.kind_in(cells).is_some();
    rows.retain(|(_, cells)| has_kind(cells) || !cells::is_summary(&cells[0]));
    let is_timed = |cells: &[String]| Stamp::lone(cell(cells, Some(columns.time))).is_some();
    if let Some((_, cells)) = rows.first()
        && (is_units_row(cells) && !has_kind(cells) && !is_timed(cells))
    {
        let written = units::written(Role::Time, cell(cells, Some(columns.time)));
        columns.unit = columns.unit.or(written);
        rows.remove(0);
    }
    if rows.len() > limits::MARKS || !input.head_is_all {
        return Err(too_many());
    }
    let times = || {
        rows.iter()
            .map(|(_, cells)| cell(cells, Some(columns.time)))
    };
    // After 120, 135.125 is the next mark, and 1.125 would be a thousand seconds on.
    let is_decimal = times().filter_map(numbers::lone).is_sorted();
    let style = if is_decimal {
        Style::Decimal
    } else {
        Style::of(times())
    };
    let mut marks = Vec::new();
    for (line, cells) in &rows {
        let mark = columns.mark(cells, style, start);
        marks.push(mark.map_err(|cause| ReadFault::BadLine(*line, cause))?);
    }
    marks.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let notice = match (&marks[..], columns.kind) {
        ([], _) => Some("The marks file holds no marks."),
        (_, None) => Some("The marks file has no kind column, so every mark is a question."),
        _ => None,
    };
    Ok((marks, notice))
}

fn cell(cells: &[String], index: Option<usize>) -> &str {
    index
        .and_then(|index| cells.get(index))
        .map_or("", |cell| cell)
}

struct Columns {
    separator: Separator,
    time: usize,
    unit: Option<Unit>,
    kind: Option<usize>,
    label: Option<usize>,
    width: usize,
}

impl Columns {
    /// The columns, and how many lines come before the marks.
    fn find(lines: &[Line]) -> Result<(Self, usize), ReadFault> {
        // A title may mention time, but only the header names the other columns too.
        let header = input::top(lines)
            .filter_map(|(index, text)| Some((Self::named(text)?, index + 1)))
            .min_by_key(|(found, _)| {
                u8::from(found.kind.is_none()) + u8::from(found.label.is_none())
            });
        let bare = |(index, text)| Some((Self::bare(text, index == 0)?, index));
        header
            .or_else(|| input::top(lines).find_map(bare))
            .ok_or_else(|| {
                let names = |line: &Line| cited_list(&Separator::of(&line.text).split(&line.text));
                let found = lines.first().map_or("none".into(), names);
                let why =
                    format!("a marks file has the columns time,kind,label, but this has {found}");
                ReadFault::Unsuitable(why)
            })
    }

    fn named(line: &str) -> Option<Self> {
        let separator = Separator::of(line);
        let cells = separator.split(line);
        let place = |word| (cells.iter()).position(|cell| names::without_unit(cell) == word);
        let find = |words: &'static str| words.split(' ').find_map(place);
        let is_time = |cell: &String| matches!(names::meaning(cell), Some((Role::Time, _)));
        let time = find("time onset at").or_else(|| cells.iter().position(is_time))?;
        cells
            .iter()
            .all(|cell| Stamp::lone(cell).is_none())
            .then(|| Self {
                separator,
                time,
                unit: names::unit(&cells[time], Role::Time),
                kind: find("kind type trialtype"),
                label: find(LABEL_NAMES),
                width: cells.len(),
            })
    }

    /// With no header: `time,kind,label` in that order, or times alone, like an E4's tags.
    fn bare(line: &str, is_first: bool) -> Option<Self> {
        let cut_by = |separator: Separator| {
            let cells = separator.split(line);
            Stamp::lone(&cells[0])?;
            let has_kind = names::variant::<MarkKind>(cell(&cells, Some(1))).is_some();
            // Under an unknown heading, one column of numbers is likelier a signal.
            (has_kind || (cells.len() == 1 && is_first)).then_some(Self {
                separator,
                time: 0,
                unit: None,
                kind: has_kind.then_some(1),
                label: has_kind.then_some(2),
                width: 3,
            })
        };
        cut_by(Separator::of(line)).or_else(|| cut_by(Separator::None))
    }

    fn kind_in(&self, cells: &[String]) -> Option<MarkKind> {
        names::variant(cell(cells, self.kind))
    }

    fn mark(&self, cells: &[String], style: Style, start: Option<Stamp>) -> Result<Mark, String> {
        let [time, kind] = [Some(self.time), self.kind].map(|index| cell(cells, index));
        let refusal = |cell, why| format!("{} is {why}", cited(cell));
        let stamp = Stamp::read(time, style).ok_or_else(|| refusal(time, "not a time"))?;
        let kinds =
            "not a kind; the kinds are neutral, question, buffer, target, irrelevant and task";
        let kind = match self.kind {
            Some(_) => self.kind_in(cells).ok_or_else(|| refusal(kind, kinds))?,
            None => MarkKind::Question,
        };
        let label = match (self.label, self.separator) {
            // A question typed without quotes runs on over its commas.
            (Some(index), Separator::Mark(mark)) if index + 1 == self.width => {
                let parts = cells.iter().skip(index).filter(|part| !part.is_empty());
                parts.cloned().collect::<Vec<_>>().join(&format!("{mark} "))
            }
            (index, _) => cell(cells, index).to_owned(),
        };
        let undated = "a date, but the recording has none to count it from; give seconds from the \
            first sample";
        let micros = micros_from_start(stamp, self.unit.and_then(Unit::factor), start);
        let seconds = stamps::seconds(micros.ok_or_else(|| refusal(time, undated))?);
        Ok(Mark {
            seconds,
            kind,
            label,
        })
    }
}

fn micros_from_start(stamp: Stamp, unit_seconds: Option<f64>, start: Option<Stamp>) -> Option<i64> {
    match (stamp.date().unwrap_or(stamp), start) {
        (date @ Stamp::Date(_), _) => date.micros_since(start?, 1.0),
        (Stamp::Number(value), _) => {
            let as_day = start.and_then(|start| stamp.settled(86_400.0).micros_since(start, 1.0));
            let is_day = unit_seconds.is_none() && SPREADSHEET_DAYS.contains(&value);
            let day = as_day.filter(|micros| is_day && micros.abs() < DAY_MICROS);
            Some(day.unwrap_or(stamps::micros(value * unit_seconds.unwrap_or(1.0))))
        }
        // `14:02:10` is a time of day if the recording was running about then, and else a duration.
        (
            Stamp::Clock(micros, DAY_MICROS),
            Some(Stamp::Date([Some(start), _] | [_, Some(start)]) | Stamp::Clock(start, _)),
        ) => {
            let of_day = (micros - start + DAY_MICROS / 2).rem_euclid(DAY_MICROS) - DAY_MICROS / 2;
            let is_of_day = of_day.abs() < micros && of_day > -DAY_MICROS / 24;
            Some(if is_of_day { of_day } else { micros })
        }
        (Stamp::Clock(micros, _), _) => Some(micros),
    }
}
