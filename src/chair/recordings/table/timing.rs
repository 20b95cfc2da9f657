//! Working out from the first rows what the time column means.

use super::{Layout, Row, shape};
use crate::chair::recordings::fault::{cited, roughly};
use crate::chair::recordings::spelling::names::{self, Role};
use crate::chair::recordings::spelling::stamps::{self, SPREADSHEET_DAYS, Stamp, UNIX_SECONDS};
use crate::chair::recordings::spelling::units::Unit;
use crate::chair::recordings::{Fault, limits};

const UNITS_SECONDS: [f64; 4] = [1.0, 1e-3, 1e-6, 1e-9];
/// Each range of steps is a thousandfold at most, so only one unit can fit it.
const LONGEST_WAVE_STEP_SECONDS: f64 = 0.2;
const LONGEST_SKIN_STEP_SECONDS: f64 = 2.5;
const LONGEST_BEAT_STEP_SECONDS: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    Stamped {
        unit_seconds: f64,
        /// How long after its stamp the first row came, where many rows share each stamp.
        lead_micros: i64,
    },
    Rate(f64),
    /// Each row is a beat, one interval after the last.
    Summed,
}

/// The rows that share a stamp, and the step to the next stamp: in seconds, or in the column's unit.
#[derive(Clone, Copy)]
struct Run {
    rows: f64,
    step: f64,
}

pub struct Stamps {
    first: Stamp,
    runs: Vec<Run>,
}

impl Stamps {
    pub fn of(rows: &[Row]) -> Option<Self> {
        let stamps: Vec<_> = rows.iter().filter_map(|row| row.stamp).collect();
        let groups: Vec<_> = stamps.chunk_by(|a, b| a == b).collect();
        let runs = groups.windows(2).filter_map(|pair| {
            let step = match (pair[0][0], pair[1][0]) {
                (Stamp::Number(then), Stamp::Number(now)) => now - then,
                (then, now) => stamps::seconds(now.micros_since(then, 1.0)?),
            };
            Some(Run {
                rows: pair[0].len() as f64,
                step,
            })
        });
        let is_timed = stamps.len() * 2 >= rows.len();
        Some(Self {
            first: *stamps.first().filter(|_| is_timed)?,
            runs: runs.collect(),
        })
    }

    pub fn changes(&self) -> usize {
        self.runs.len()
    }

    pub fn run_backward(&self) -> bool {
        let backward = self.runs.iter().filter(|run| run.step < 0.0).count();
        backward >= 2 && backward * 4 > self.runs.len() * 3
    }

    /// The mean step from row to row, holes apart.
    fn row_step(&self) -> Option<f64> {
        // The first stamp's rows may be only the end of its second.
        let runs = &self.runs[usize::from(self.runs.len() > 1)..];
        let steps: Vec<_> = runs
            .iter()
            .map(|run| run.step)
            .filter(|&step| step > 0.0)
            .collect();
        let longest = shape::quantile(&steps, 0.95)?.min(shape::quantile(&steps, 0.5)? * 1e4);
        let usual = || {
            runs.iter()
                .filter(|run| run.step > 0.0 && run.step <= longest * 1.5)
        };
        Some(usual().map(|run| run.step).sum::<f64>() / usual().map(|run| run.rows).sum::<f64>())
    }

    fn lead_micros(&self, unit_seconds: f64) -> i64 {
        match self.runs[..] {
            [first, second, ..]
                if second.rows >= 4.0 && first.step > 0.0 && first.step <= 1.5 * second.step =>
            {
                stamps::micros(
                    (first.step - first.rows * second.step / second.rows).max(0.0) * unit_seconds,
                )
            }
            _ => 0,
        }
    }
}

/// The timing, and the rows a second where that is known.
pub fn work_out(
    layout: &Layout,
    rows: &[Row],
    rate_hz: Option<f64>,
    remarks: &mut Vec<String>,
) -> Result<(Timing, Option<f64>), Fault> {
    let by_rate = |rate_hz| (Timing::Rate(rate_hz), Some(rate_hz));
    let has = |role| layout.column(role).is_some();
    let is_beat_list = has(Role::Intervals) && !has(Role::Pulse) && !has(Role::Skin);
    let has_time = has(Role::Time) || has(Role::Date) || rows.iter().any(|row| row.stamp.is_some());
    let stamped = has_time.then(|| by_stamps(layout, rows, rate_hz, remarks));
    match (stamped, rate_hz) {
        (Some(Ok(found)), _) => Ok(found),
        (Some(Err(Fault::UselessTimes(_))) | None, _)
            if is_beat_list && (rate_hz.is_none() || !has(Role::HeartRate)) =>
        {
            if has_time || rate_hz.is_some() {
                remarks.push("The beats were timed by adding up their intervals.".into());
            }
            Ok((Timing::Summed, None))
        }
        (Some(Err(Fault::UselessTimes(_) | Fault::NeedsTimeUnit(_))), Some(rate_hz)) => {
            remarks.push("The time column gives no usable times, so the rows were counted at the rate given.".into());
            Ok(by_rate(rate_hz))
        }
        (Some(Err(fault)), _) => Err(fault),
        (None, Some(rate_hz)) => Ok(by_rate(rate_hz)),
        (None, None) => Err(Fault::NeedsRate),
    }
}

fn by_stamps(
    layout: &Layout,
    rows: &[Row],
    rate_hz: Option<f64>,
    remarks: &mut Vec<String>,
) -> Result<(Timing, Option<f64>), Fault> {
    let column = layout.column(Role::Time).or(layout.column(Role::Date));
    let useless = |why: &str| {
        let name = column.map_or_else(String::new, |column| cited(&column.name));
        Fault::UselessTimes(format!("the time column {name} {why}"))
    };
    let stamps =
        Stamps::of(rows).ok_or_else(|| useless("does not hold seconds, Unix times or dates"))?;
    if stamps.run_backward() {
        return Err(Fault::NewestFirst);
    }
    let step = stamps.row_step();
    if step.is_none() && rows.len() > 2 {
        return Err(useless("never advances"));
    }
    let declared = column.map_or(Some(1.0), |column| column.unit.and_then(Unit::factor));
    let unit_seconds = match (stamps.first, declared, step) {
        (Stamp::Number(_), Some(unit_seconds), _) => unit_seconds,
        (Stamp::Number(first), None, Some(step)) => {
            numeric_unit(layout, rows, first, step, rate_hz, remarks)?
        }
        _ => 1.0,
    };
    let found_hz = step.map(|step| 1.0 / (step * unit_seconds));
    if let (Some(found_hz), Some(given_hz)) = (found_hz, rate_hz)
        && (found_hz / given_hz - 1.0).abs() > 0.03
    {
        remarks.push(format!(
            "The time column gives {} Hz, and was followed instead of --rate {given_hz}; add --column time=none to count the rows.",
            roughly(found_hz)
        ));
    }
    // Times of arrival come in bursts, which say nothing of the sensor's rate.
    if let Some(found_hz) =
        found_hz.filter(|&hz| column.is_some() && hz > limits::RATE_HZ.end() * 1.01)
    {
        return Err(Fault::Rate(roughly(found_hz)));
    }
    let lead_micros = stamps.lead_micros(unit_seconds);
    Ok((
        Timing::Stamped {
            unit_seconds,
            lead_micros,
        },
        found_hz,
    ))
}

/// The one unit that gives the signals a rate they could have.
fn numeric_unit(
    layout: &Layout,
    rows: &[Row],
    first: f64,
    row_step: f64,
    rate_hz: Option<f64>,
    remarks: &mut Vec<String>,
) -> Result<f64, Fault> {
    let mut units = UNITS_SECONDS.into_iter();
    let gives_rate =
        |unit: &f64| rate_hz.is_some_and(|hz| (row_step * unit * hz - 1.0).abs() < 0.2);
    let is_unix = |unit: &f64| {
        UNIX_SECONDS.contains(&(first * unit)) && row_step * unit <= LONGEST_SKIN_STEP_SECONDS
    };
    if let Some(unit) = units
        .clone()
        .find(gives_rate)
        .or_else(|| units.clone().find(is_unix))
    {
        return Ok(unit);
    }
    let (role, longest_seconds) = fastest_signal(layout, rows, row_step);
    let step = row_step * rows_per_value(rows, role);
    let is_count = (row_step - 1.0).abs() < 1e-9;
    let is_wave = longest_seconds <= LONGEST_WAVE_STEP_SECONDS;
    if is_count && (is_wave || (rate_hz.is_some() && role != Role::Intervals)) {
        return Err(Fault::NeedsTimeUnit(1.0));
    }
    let fits = |unit: &f64| {
        step * unit <= longest_seconds && row_step * unit * limits::RATE_HZ.end() >= 0.99
    };
    let is_day_number = SPREADSHEET_DAYS.contains(&first) && step < 1e-3 && fits(&86_400.0);
    let unit = if is_day_number {
        Some(86_400.0)
    } else {
        units.find(fits)
    };
    let unit = unit.ok_or(Fault::NeedsTimeUnit(roughly(row_step)))?;
    let could_be_other = (2.5..=120.0).contains(&step) || (is_count && rows.len() > 10_000);
    if !is_wave && could_be_other && role != Role::Intervals && !UNIX_SECONDS.contains(&first) {
        let word = if unit < 1.0 {
            "milliseconds"
        } else {
            "seconds"
        };
        remarks.push(format!(
            "The time column names no unit, and was read as {word}; --unit time=UNIT changes that."
        ));
    }
    Ok(unit)
}

/// The signal that needs the highest rate, and the longest step that it can have.
fn fastest_signal(layout: &Layout, rows: &[Row], row_step: f64) -> (Role, f64) {
    let is_wave = |role: &Role| {
        layout.column(*role).is_some_and(|column| {
            let values = values(rows, *role);
            let is_loose = !column.certain
                && (*role == Role::HeartRate || names::squashed(&column.name).starts_with("puls"));
            if !is_loose || values.is_empty() {
                return *role == Role::Pulse;
            }
            if !shape::could_be_heart_rate(&values) {
                return true;
            }
            // In the range of a heart rate, so it is a wave only if it beats at the rate that implies.
            let step = row_step * rows_per_value(rows, *role);
            step < 0.2
                || ((6.0..=100.0).contains(&step)
                    && shape::smoothness(&values) > 0.4
                    && shape::oscillates(&values, 1e3 / step) == Some(true))
        })
    };
    let present = |roles: &[Role]| {
        roles
            .iter()
            .copied()
            .find(|&role| layout.column(role).is_some())
    };
    if let Some(role) = [Role::Pulse, Role::HeartRate].into_iter().find(is_wave) {
        (role, LONGEST_WAVE_STEP_SECONDS)
    } else if let Some(role) = present(&[Role::Skin, Role::AccX, Role::Movement]) {
        (role, LONGEST_SKIN_STEP_SECONDS)
    } else {
        let role = present(&[Role::HeartRate, Role::Pulse]).unwrap_or(Role::Intervals);
        (role, LONGEST_BEAT_STEP_SECONDS)
    }
}

pub fn values(rows: &[Row], role: Role) -> Vec<f64> {
    rows.iter().filter_map(|row| row.value(role)).collect()
}

/// Above 1 for a slow signal in a table of faster ones.
pub fn rows_per_value(rows: &[Row], role: Role) -> f64 {
    let filled: Vec<_> = (0..rows.len())
        .filter(|&index| rows[index].value(role).is_some())
        .collect();
    let spacings: Vec<_> = filled
        .windows(2)
        .map(|pair| (pair[1] - pair[0]) as f64)
        .collect();
    shape::median(&spacings).unwrap_or(1.0)
}
