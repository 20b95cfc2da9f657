//! The unit of a time column that names none.

use super::rows::{hold_intervals, rows_per_value, values};
use super::{Layout, Row, shape};
use crate::recordings::fault::roughly;
use crate::recordings::spelling::names::Role;
use crate::recordings::spelling::stamps::{SPREADSHEET_DAYS, UNITS_SECONDS, UNIX_SECONDS};
use crate::recordings::spelling::units::duration_word;
use crate::recordings::{ReadFault, limits};

/// Each range of steps is a thousandfold at most, so only one unit can fit it.
const LONGEST_WAVE_STEP_SECONDS: f64 = 0.2;
const LONGEST_SKIN_STEP_SECONDS: f64 = 2.5;
const LONGEST_BEAT_STEP_SECONDS: f64 = 120.0;

/// The one unit that gives the signals a rate they could have.
pub fn seconds(
    layout: &mut Layout,
    rows: &[Row],
    first: f64,
    row_step: f64,
) -> Result<f64, ReadFault> {
    let rate_hz = layout.options.rate_hz;
    let unsettled = ReadFault::NeedsRate(format!(
        "the time column goes up by {} a row, which does not settle its unit. Give --unit \
         time=UNIT (s, ms, us, ns or min), or --rate HZ if it only counts the rows",
        roughly(row_step)
    ));
    let unit_that = |is_so: &dyn Fn(&f64) -> bool| UNITS_SECONDS.into_iter().find(is_so);
    let gives_rate =
        |unit: &f64| rate_hz.is_some_and(|hz| (row_step * unit * hz - 1.0).abs() < 0.2);
    let is_unix = |unit: &f64| {
        UNIX_SECONDS.contains(&(first * unit)) && row_step * unit <= LONGEST_SKIN_STEP_SECONDS
    };
    if let Some(unit) = unit_that(&gives_rate).or_else(|| unit_that(&is_unix)) {
        return Ok(unit);
    }
    let (role, longest_seconds) = fastest_signal(layout, rows, row_step);
    let step = row_step * rows_per_value(rows, role);
    let is_count = (row_step - 1.0).abs() < 1e-9;
    let is_wave = longest_seconds <= LONGEST_WAVE_STEP_SECONDS;
    let may_only_count = is_count && (is_wave || (rate_hz.is_some() && role != Role::Intervals));
    // A row a beat, or a row a second, would also pass for a very fast wave in a smaller unit.
    let is_beat_like = shape::interval_unit(step).is_some_and(|unit| unit > 1e-4);
    let is_doubtful = layout.column(role).is_some_and(|column| {
        column.may_be_either()
            || (!column.certain && shape::could_be_heart_rate(&values(rows, role)))
    });
    if may_only_count || (is_wave && is_beat_like && is_doubtful) {
        return Err(unsettled);
    }
    let fits = |unit: &f64| {
        step * unit <= longest_seconds && row_step * unit * limits::RATE_HZ.end() >= 0.99
    };
    let is_day_number = SPREADSHEET_DAYS.contains(&first) && step < 1e-3 && fits(&86_400.0);
    let days = is_day_number.then_some(86_400.0);
    let unit = days.or_else(|| unit_that(&fits)).ok_or(unsettled)?;
    let could_be_other = (2.5..=120.0).contains(&step) || (is_count && rows.len() > 10_000);
    if !is_wave && could_be_other && role != Role::Intervals && !UNIX_SECONDS.contains(&first) {
        let word = duration_word(unit);
        layout.notes.remark(format!(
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
            if !column.may_be_either() || values.is_empty() {
                return *role == Role::Pulse;
            }
            if !shape::could_be_heart_rate(&values) {
                return true;
            }
            // In the range of a heart rate, so it is a wave only if it beats at the rate that
            // implies.
            let step = row_step * rows_per_value(rows, *role);
            step < 0.2
                || ((6.0..=100.0).contains(&step)
                    && shape::smoothness(&values) > 0.4
                    && shape::oscillates(&values, 1e3 / step) == Some(true))
        })
    };
    let present = |roles: &[Role]| roles.iter().copied().find(|&role| layout.has(role));
    if let Some(role) = [Role::Pulse, Role::HeartRate].into_iter().find(is_wave) {
        (role, LONGEST_WAVE_STEP_SECONDS)
    } else if let Some(role) = present(&[Role::Skin, Role::AccX, Role::Movement]) {
        (role, LONGEST_SKIN_STEP_SECONDS)
    } else if hold_intervals(rows) {
        (Role::Intervals, LONGEST_SKIN_STEP_SECONDS)
    } else {
        let role = present(&[Role::HeartRate, Role::Pulse]).unwrap_or(Role::Intervals);
        (role, LONGEST_BEAT_STEP_SECONDS)
    }
}
