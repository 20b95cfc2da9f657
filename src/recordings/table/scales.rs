//! Units for skin conductance, intervals and acceleration, checked against the values.

use super::layout::Column;
use super::{Layout, Row, shape};
use crate::recordings::fault::{cited, roughly};
use crate::recordings::notes::Notes;
use crate::recordings::spelling::names::Role;
use crate::recordings::spelling::units::{self, GRAVITY_M_S2, Unit};

/// No skin conducts more. Larger values are a converter's counts, or a resistance.
const MOST_MICROSIEMENS: f64 = 100.0;

/// Few fingers conduct more, though many resist by as many kΩ.
const USUAL_MICROSIEMENS: f64 = 40.0;
const SKIN_UNIT_ADVICE: &str = "Give its unit in its name (gsr_kohm, eda_nS, or gsr_grove for a \
    Grove sensor's counts) or with --unit skin=UNIT";

/// A unit, or why the column cannot be used.
type Scale = Result<Unit, String>;

/// The roles whose unit their values must settle. The first axis stands for all three.
pub const ROLES: [Role; 4] = [Role::Skin, Role::Intervals, Role::AccX, Role::Movement];

/// Fixes the unit of each column that has none yet and shows a value in `rows`, or leaves it out.
pub fn settle(layout: &mut Layout, rows: &[Row]) {
    layout.columns.retain_mut(|column| {
        if column.scale.is_some() || !ROLES.contains(&column.role) {
            return true;
        }
        let size = |row: &Row| match row.acceleration() {
            Some([x, y, z]) if column.role.is_motion() => Some(libm::sqrt(x * x + y * y + z * z)),
            _ => row.value(column.role).filter(|_| !column.role.is_motion()),
        };
        // Zero is the same in any unit.
        let sizes: Vec<_> = rows
            .iter()
            .filter_map(size)
            .filter(|&it| it != 0.0)
            .collect();
        let scale = match column.role {
            _ if sizes.is_empty() => return true,
            Role::Skin => skin,
            Role::Intervals => intervals,
            _ => movement,
        };
        let scale = scale(column, shape::median(&sizes), &mut layout.notes);
        column.scale = scale.map_err(|why| layout.notes.left_out.push(why)).ok();
        column.scale.is_some()
    });
}

fn skin(column: &Column, typical: f64, notes: &mut Notes) -> Scale {
    let is_plausible = |unit: &Unit| {
        unit.convert(typical)
            .is_some_and(|value| (0.0..=MOST_MICROSIEMENS).contains(&value))
    };
    if let Some(unit) = column.unit.filter(is_plausible) {
        return Ok(unit);
    }
    // `µS` with its first letter lost, or typed as `mS`, still holds microsiemens.
    let could_be_micro = column
        .unit
        .is_none_or(|unit| unit.factor().is_some_and(|factor| factor > 1.0));
    let (name, around) = (cited(&column.name), roughly(typical));
    if !could_be_micro || !is_plausible(&Unit::Times(1.0)) {
        return Err(format!(
            "column {name} holds values around {around}, which are a converter's counts or a \
             resistance, not skin conductance in µS. {SKIN_UNIT_ADVICE}"
        ));
    }
    if column.unit.is_some() || typical < 1e-3 {
        notes.remark(format!(
            "Column {name} holds values around {around}, and was read as µS; --unit skin=UNIT \
             changes that."
        ));
    }
    Ok(Unit::Times(1.0))
}

/// Small counts and resistances pass for µS, but move the other way, so a recovery would score.
pub fn doubt_skin(layout: &mut Layout, values: &[f64], rate_hz: f64) {
    let typical = shape::median(values);
    let why = if typical >= 10.0 && values.iter().all(|value| value.fract() == 0.0) {
        "holds only whole numbers"
    } else if typical > USUAL_MICROSIEMENS {
        "is high for skin"
    } else if shape::falls_quicker_than_it_rises(values, rate_hz.ceil() as usize) {
        "falls quicker than it rises"
    } else {
        return;
    };
    if let Some(column) = layout.column(Role::Skin).filter(|it| it.unit.is_none()) {
        layout.notes.remark(format!(
            "Column {} was read as µS, but {why}, so it may be counts or a resistance, which move \
             the other way. {SKIN_UNIT_ADVICE}.",
            cited(&column.name)
        ));
    }
}

fn intervals(column: &Column, typical: f64, notes: &mut Notes) -> Scale {
    let name = cited(&column.name);
    let declared = column.unit.and_then(Unit::factor);
    if let Some(unit) = declared.filter(|unit| shape::is_interval(typical * unit)) {
        return Ok(Unit::Times(unit));
    }
    let unit = shape::interval_unit(typical).ok_or_else(|| {
        format!(
            "column {name} holds values around {}, which are not beat intervals in seconds \
             or milliseconds. If they are heart rates, give --column heart_rate={name}",
            roughly(typical)
        )
    })?;
    let word = units::duration_word(unit);
    if declared.is_some() {
        notes.remark(format!(
            "The intervals in column {name} were read as {word}, which is what they hold."
        ));
    }
    Ok(Unit::Times(unit))
}

/// `typical` is the size of the acceleration, which at rest is gravity's.
fn movement(column: &Column, typical: f64, notes: &mut Notes) -> Scale {
    let is_gravity = |unit: &f64| (0.7..=1.4).contains(&(typical * unit));
    let declared = column.unit.and_then(Unit::factor);
    let usual = [1.0, 1.0 / GRAVITY_M_S2, 1.0 / 64.0, 1e-3];
    let name = cited(&column.name);
    if column.unit == Some(Unit::Uncalibrated) {
        return Err(format!(
            "column {name} seems to be a magnetometer's or a gyroscope's. If it is acceleration, \
             give --unit movement=g, mg or m/s2"
        ));
    }
    if let Some(unit) = declared.into_iter().chain(usual).find(is_gravity) {
        return Ok(Unit::Times(unit));
    }
    if declared.is_none() && column.vague {
        return Err(format!(
            "column {name} does not hold acceleration with gravity in it. If it is \
             acceleration, give --unit movement=g, mg or m/s2"
        ));
    }
    let around = roughly(typical);
    if declared.is_none() && typical > 1.4 {
        notes.remark(format!(
            "The acceleration names no unit, so its usual size, {around}, was taken as 1 g."
        ));
        return Ok(Unit::Times(1.0 / typical));
    }
    notes.remark(format!(
        "The acceleration is usually {around}, so it lacks gravity and movement may be \
         misjudged; check --unit movement=UNIT."
    ));
    Ok(Unit::Times(declared.unwrap_or(1.0)))
}
