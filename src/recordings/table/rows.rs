//! Reading the cells of one line.

use std::iter::zip;

use super::{Layout, shape};
use crate::recordings::fault::cited;
use crate::recordings::input::Line;
use crate::recordings::spelling::cells::{self, Cutter, Separator};
use crate::recordings::spelling::names::{self, Role};
use crate::recordings::spelling::numbers::{self, Style};
use crate::recordings::spelling::stamps::Stamp;
use crate::signal::camera::Frame;

#[derive(Clone, Debug)]
pub struct Row {
    pub line: u64,
    pub stamp: Option<Stamp>,
    /// By role, with NaN for none.
    pub(super) values: [f64; Role::COUNT],
    /// In the file's unit, each with whether the device stands by it.
    pub intervals: Vec<(f64, bool)>,
    /// The first cell that was neither a number nor empty.
    pub unreadable: Option<String>,
}

impl Row {
    pub fn value(&self, role: Role) -> Option<f64> {
        Some(self.values[role as usize]).filter(|value| !value.is_nan())
    }

    pub fn has_values(&self) -> bool {
        self.values.iter().any(|value| !value.is_nan())
    }

    /// Whether the device marked this row's reading of `signal` as bad.
    pub fn is_marked_bad(&self, signal: Role) -> bool {
        let status = |role| self.value(role).unwrap_or(0.0);
        match signal {
            Role::Pulse => status(Role::Status) < 0.0,
            Role::Skin => status(Role::Status) != 0.0,
            Role::HeartRate if status(Role::HeartRateStatus) < 0.0 => true,
            _ => status(Role::Blocker) != 0.0,
        }
    }

    fn three(&self, roles: [Role; 3]) -> Option<[f64; 3]> {
        let [first, second, third] = roles.map(|role| self.value(role));
        Some([first?, second?, third?])
    }

    pub fn acceleration(&self) -> Option<[f64; 3]> {
        let magnitude = || Some([self.value(Role::Movement)?, 0.0, 0.0]);
        self.three(Role::AXES).or_else(magnitude)
    }

    pub fn frame(&self, seconds: f64) -> Option<Frame> {
        Some(Frame {
            seconds,
            mean: self.three(Role::COLOURS)?,
            spread: 0.0,
        })
    }
}

#[allow(clippy::large_enum_variant, reason = "nearly every line is a row")]
pub enum Parsed {
    Row(Row),
    /// A row with nothing in it, which may be a missing sample or only a spreadsheet's spacing.
    Empty,
    /// A remark, a repeated header or a total.
    Other,
    /// More cells than the header has names, so none can be trusted to be in its column.
    Ragged,
}

impl Parsed {
    pub fn row(self) -> Option<Row> {
        let Self::Row(row) = self else { return None };
        Some(row)
    }

    /// What is wrong with the line, if anything.
    pub fn flaw(&self, layout: &Layout) -> Option<String> {
        match self {
            Self::Row(row) => match &row.unreadable {
                Some(cell) => Some(format!("{} is not a number", cited(cell))),
                None => (row.stamp.is_none() && layout.has_time()).then(|| "it has no time".into()),
            },
            Self::Ragged => Some("it has more cells than the header".into()),
            Self::Empty | Self::Other => None,
        }
    }
}

impl Layout {
    pub fn parse(&self, cutter: &mut Cutter, line: &Line) -> Parsed {
        // Among one column's blank lines, `""` is how a writer of CSV marks a missing value.
        if cells::is_empty(&line.text) && line.text != "\"\"" {
            let width = self.names.iter().filter(|name| !name.is_empty()).count();
            return match self.separator {
                Separator::Mark(mark) if !line.text.contains(mark) && width > 1 => Parsed::Other,
                _ => Parsed::Empty,
            };
        }
        let cells = cutter.cut(&line.text);
        if cells::is_comment(&line.text)
            || cells.first().is_none_or(|first| cells::is_summary(first))
        {
            return Parsed::Other;
        }
        if self.is_shifted(&cells) {
            return Parsed::Ragged;
        }
        let row = self.row(line, &cells);
        let is_header = || zip(&cells, &self.names).all(|(cell, name)| cell == name);
        if row.unreadable.is_some() && !self.names.is_empty() && is_header() {
            return Parsed::Other;
        }
        Parsed::Row(row)
    }

    /// Words past the last column are a note with a comma in it. Numbers there have been pushed
    /// along.
    fn is_shifted(&self, cells: &[&str]) -> bool {
        let width = self.names.len();
        let is_number = |cell: &&str| numbers::is_number(cell) || numbers::is_missing(cell);
        (width > 0 && cells.iter().skip(width).any(|cell| !cell.is_empty()))
            && (cells[width - 1..].iter().all(is_number)
                || (!self.is_free(width - 1) && cells.last().is_some_and(is_number)))
    }

    fn row(&self, line: &Line, cells: &[&str]) -> Row {
        let cell_of = |role| {
            let column = self.column(role)?;
            Some((*cells.get(column.index)?, column.style))
        };
        let mut row = Row {
            line: line.number,
            stamp: stamp(cell_of(Role::Time), cell_of(Role::Date)),
            values: [f64::NAN; Role::COUNT],
            intervals: Vec::new(),
            unreadable: None,
        };
        if let Some(seconds) = line.arrival_seconds.filter(|_| !self.has_time()) {
            row.stamp = Some(Stamp::Number(seconds));
        }
        for column in &self.columns {
            let cell = cells.get(column.index).copied().unwrap_or_default();
            let value = match column.role {
                Role::Time | Role::Date | Role::IntervalStatus => continue,
                Role::Intervals => {
                    let statuses = cell_of(Role::IntervalStatus).unwrap_or_default().0;
                    intervals(cell, statuses, column.style).map(|intervals| {
                        row.intervals = intervals;
                        row.intervals.first().map_or(f64::NAN, |first| first.0)
                    })
                }
                Role::Contact | Role::Blocker => switch(cell),
                _ => column.style.read(cell),
            };
            row.values[column.role as usize] = value.unwrap_or(f64::NAN);
            if value.is_none() && row.unreadable.is_none() && !numbers::is_missing(cell) {
                row.unreadable = Some(cell.to_owned());
            }
        }
        row
    }
}

fn stamp(time: Option<(&str, Style)>, date: Option<(&str, Style)>) -> Option<Stamp> {
    let (cell, style) = time.or(date)?;
    match (Stamp::read(cell, style)?, date) {
        (clock @ Stamp::Clock(..), Some((date, _))) => {
            Stamp::read(&[date, cell].join(" "), style).or(Some(clock))
        }
        (stamp, _) => Some(stamp),
    }
}

fn switch(cell: &str) -> Option<f64> {
    numbers::lone(cell).or_else(|| match &*names::squashed(cell) {
        "true" | "yes" | "on" => Some(1.0),
        "false" | "no" | "off" => Some(0.0),
        _ => None,
    })
}

/// One interval, or a list such as `[812,790]` or `812 790`.
fn intervals(cell: &str, statuses: &str, style: Style) -> Option<Vec<(f64, bool)>> {
    fn items(list: &str) -> impl Iterator<Item = Option<f64>> {
        let items = list.split(['[', ']', ',', ';', '|', ' ']);
        items.filter(|item| !item.is_empty()).map(numbers::lone)
    }
    // `812 790` would pass for one number with grouped digits, far too large to be an interval.
    let single = (style.read(cell)).filter(|&value| value <= 1e5 || !cell.contains([' ', ',']));
    let lengths: Vec<_> = single.map_or_else(|| items(cell).collect(), |one| Some(vec![one]))?;
    let is_sound = items(statuses).map(|status| status.is_none_or(|status| status == 0.0));
    let intervals = zip(lengths, is_sound.chain(std::iter::repeat(true)));
    Some(intervals.filter(|&(length, _)| length > 0.0).collect())
}

pub fn values(rows: &[Row], role: Role) -> Vec<f64> {
    rows.iter().filter_map(|row| row.value(role)).collect()
}

/// Whether a fast table repeats a device's rate and interval until the next beat.
pub fn hold_intervals(rows: &[Row]) -> bool {
    !values(rows, Role::HeartRate).is_empty() && shape::is_held(&values(rows, Role::Intervals))
}

/// Above 1 for a slow signal in a table of faster ones.
pub fn rows_per_value(rows: &[Row], role: Role) -> f64 {
    let filled = (0..rows.len()).filter(|&index| rows[index].value(role).is_some());
    let places: Vec<_> = filled.map(|index| index as f64).collect();
    shape::median(&shape::steps(&places).collect::<Vec<_>>()).max(1.0)
}
