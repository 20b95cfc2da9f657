//! Checking the first rows against what the header promises.

use super::rows::{rows_per_value, values};
use super::{Layout, Row, beats, scales, shape};
use crate::recordings::fault::{cited, roughly};
use crate::recordings::limits::LEAST_PULSE_HZ;
use crate::recordings::spelling::names::Role;
use crate::signal::camera::Frame;
use crate::signal::series::BRIDGE_SECONDS;

/// Leaves each column of `layout` under the role that it holds, or else leaves it out.
pub fn check(layout: &mut Layout, rows: &mut [Row]) {
    sort_pulse_from_heart_rate(layout, rows);
    check_colours(layout, rows);
    if Role::AXES.iter().all(|&axis| layout.has(axis)) {
        layout.remove(Role::Movement);
    } else if Role::AXES
        .map(|axis| layout.remove(axis).is_some())
        .contains(&true)
        && !layout.has(Role::Movement)
    {
        let why = "movement needs all of acc_x, acc_y and acc_z";
        layout.notes.left_out.push(why.into());
    }
    scales::settle(layout, rows);
    prefer_the_wave(layout, rows);
    let Some(row_rate_hz) = layout.row_rate_hz else {
        return;
    };
    let skin_hz = row_rate_hz / rows_per_value(rows, Role::Skin);
    scales::doubt_skin(layout, &values(rows, Role::Skin), skin_hz);
    if layout.has(Role::Skin) && skin_hz < 0.8 && rows.len() > 10 {
        layout.notes.remark(format!(
            "Skin conductance needs a reading a second, and has {}; check --rate or \
             --unit time=UNIT.",
            roughly(skin_hz)
        ));
    }
    let step_seconds = rows_per_value(rows, Role::HeartRate) / row_rate_hz;
    if layout.has(Role::HeartRate) && step_seconds > BRIDGE_SECONDS && rows.len() > 10 {
        layout.has_sparse_rates = true;
        layout.notes.remark(format!(
            "The heart rates are {} s apart, which is too far to score; record one a second, or \
             beat intervals.",
            roughly(step_seconds)
        ));
    }
    layout.is_tentative |= layout.has(Role::Intervals) && beats::need_more_rows(rows, row_rate_hz);
}

fn sort_pulse_from_heart_rate(layout: &mut Layout, rows: &mut [Row]) {
    // A column that holds what its name says wins over one that only happens to hold the same.
    let mut misnamed = Vec::new();
    for role in [Role::HeartRate, Role::Pulse] {
        let Some(column) = layout.remove(role) else {
            continue;
        };
        let (values, name) = (values(rows, role), cited(&column.name));
        let rate_hz = layout.row_rate_hz.map(|hz| hz / rows_per_value(rows, role));
        let slow_hz = rate_hz.filter(|&hz| hz < LEAST_PULSE_HZ * 0.98);
        let (named_wave, could_be_rate) =
            (role == Role::Pulse, shape::could_be_heart_rate(&values));
        let is_open = could_be_rate && column.may_be_either();
        // A feed's first lines may come slowly only because its sensor is starting up. And a step
        // of 20 may be seconds between heart rates, or milliseconds of a wave yet to show itself.
        layout.is_tentative |= (named_wave && slow_hz.is_some() && values.len() < 5)
            || (is_open && slow_hz.is_some_and(|hz| hz < 0.2) && values.len() < 700);
        let is_wave = match rate_hz {
            _ if values.is_empty() || column.certain => named_wave,
            None => named_wave && !is_open,
            Some(_) if slow_hz.is_some() => named_wave && !could_be_rate,
            Some(hz) if is_open => {
                layout.is_tentative |= (values.len() as f64) < hz * shape::PIECE_SECONDS * 2.0;
                shape::oscillates(&values, hz).unwrap_or(named_wave)
            }
            Some(_) => true,
        };
        match slow_hz.filter(|_| values.len() > 2) {
            Some(hz) if is_wave => layout.notes.left_out.push(format!(
                "column {name} has {} readings a second, and a pulse wave needs {LEAST_PULSE_HZ} \
                 or more. Check --rate or --unit time=UNIT",
                roughly(hz)
            )),
            _ if !is_wave && !could_be_rate => layout.notes.left_out.push(format!(
                "column {name} holds values around {}, which are not heart rates in bpm. Say \
                 what it is with --column SIGNAL={name}",
                roughly(shape::median(&values))
            )),
            _ if is_wave == named_wave => layout.columns.push(column),
            _ => misnamed.push(column),
        }
    }
    if layout.has(Role::Pulse) || layout.has(Role::HeartRate) || misnamed.is_empty() {
        return;
    }
    for row in rows {
        row.values
            .swap(Role::Pulse as usize, Role::HeartRate as usize);
    }
    for mut column in misnamed {
        let held;
        (column.role, held) = match column.role {
            Role::Pulse => (Role::HeartRate, "a heart rate, not a pulse wave"),
            _ => (Role::Pulse, "a pulse wave, not a heart rate"),
        };
        let name = cited(&layout.columns.push_mut(column).name);
        (layout.notes).remark(format!("Column {name} holds {held}, and was read as one."));
    }
}

/// Finds whether the rows are a camera's frames.
fn check_colours(layout: &mut Layout, rows: &[Row]) {
    let Some(green) = layout.column(Role::Red).and(layout.column(Role::Pulse)) else {
        return;
    };
    let green = cited(&green.name);
    let frames = || rows.iter().filter_map(|row| row.frame(0.0));
    let count = |is_so: fn(Frame) -> bool| frames().filter(|&frame| is_so(frame)).count();
    layout.is_camera = count(Frame::is_a_picture) * 2 > rows.len();
    let why = if !layout.is_camera {
        format!("so column {green} was read as the pulse")
    } else if count(Frame::shows_a_fingertip) * 10 <= rows.len() {
        "so such frames are gaps".into()
    } else {
        return;
    };
    layout.notes.remark(format!(
        "The colours are not a fingertip's on a camera, from 0 to 255, {why}; --column pulse=NAME \
         chooses."
    ));
}

/// A covered sensor still reports a heart rate, so the device's own figures give way to its wave.
fn prefer_the_wave(layout: &mut Layout, rows: &[Row]) {
    const OWN: [Role; 2] = [Role::HeartRate, Role::Intervals];
    let own: Vec<_> = OWN.iter().filter_map(|&role| layout.column(role)).collect();
    let is_contested = !own.is_empty() && !values(rows, Role::Pulse).is_empty();
    let Some(pulse) = layout.column(Role::Pulse).filter(|_| is_contested) else {
        return;
    };
    if !pulse.certain && own.iter().any(|column| column.certain) {
        layout.notes.remark(format!(
            "Column {} was left out, in favour of the column chosen.",
            cited(&pulse.name)
        ));
        layout.remove(Role::Pulse);
    } else {
        layout.notes.remark(
            "The device's own heart rate and intervals were left out, as there is a pulse wave.",
        );
        layout.columns.retain(|column| !OWN.contains(&column.role));
    }
}
