//! A file of an Empatica E4 export: the start time, the rate, then the readings.

use super::{Format, opening};
use crate::chair::recordings::source::Line;
use crate::chair::recordings::spelling::cells::Separator;
use crate::chair::recordings::spelling::names::{self, Role};
use crate::chair::recordings::spelling::numbers::Style;
use crate::chair::recordings::spelling::stamps::Stamp;
use crate::chair::recordings::spelling::units::Unit;
use crate::chair::recordings::table::Layout;
use crate::chair::recordings::{Fault, Options, limits};

pub fn recognise(
    head: &[Line],
    stem: &str,
    file_role: Option<Role>,
    options: &Options,
) -> Option<Result<Format, Fault>> {
    let mut lines =
        opening(head).skip_while(|(_, text)| !text.contains(|c: char| c.is_ascii_digit()));
    let (first_index, first) = lines.next()?;
    // A lone start time may have a decimal comma.
    let separator = if start(first, Separator::None).is_some() {
        Separator::None
    } else {
        Separator::of(first)
    };
    let start = start(first, separator)?;
    let cells = filled(first, separator);
    let format = |roles: &[_], preamble_lines| Format {
        start: Some(start),
        ..Format::table(
            Layout::fixed(separator, roles, options),
            preamble_lines,
            options,
        )
    };
    let all_alike = cells.iter().all(|cell| *cell == cells[0]);
    let second = lines.next();
    let counts_from_start = second.is_none_or(|(_, text)| self::start(text, separator).is_none());
    if cells.len() == 2 && (all_alike || names::squashed(&cells[1]) == "ibi") && counts_from_start {
        let seconds = Some(Unit::Times(1.0));
        return Some(Ok(format(
            &[(Role::Time, seconds), (Role::Intervals, seconds)],
            first_index + 1,
        )));
    }
    let (rate_index, rates) = second?;
    let rate_hz = Style::Decimal
        .read(filled(rates, separator).first()?)
        .number();
    let rate_hz = rate_hz.filter(|rate_hz| all_alike && limits::RATE_HZ.contains(rate_hz))?;
    let chosen = options
        .columns
        .iter()
        .find(|choice| choice.name == "1")
        .map(|choice| choice.role);
    let roles = match (cells.len(), chosen.or(file_role), rate_hz as u32) {
        (3, ..) => Role::AXES
            .map(|axis| (axis, Some(Unit::Times(1.0 / 64.0))))
            .to_vec(),
        (1, Some(role @ (Role::Pulse | Role::Skin | Role::HeartRate)), _) => vec![(role, None)],
        (1, _, 64) => vec![(Role::Pulse, None)],
        (1, _, 1) => vec![(Role::HeartRate, None)],
        (1, ..) if names::squashed(stem).contains("temp") => {
            return Some(Err(Fault::NoSignal("an E4's temperature alone".into())));
        }
        (1, ..) => {
            return Some(Err(Fault::Unsuitable(
                "an E4's skin conductance and temperature look alike, and this file's name says neither. For skin conductance give --column skin=1".into(),
            )));
        }
        _ => return None,
    };
    Some(Ok(format(&roles, rate_index + 1).with_own_rate(rate_hz)))
}

fn filled(line: &str, separator: Separator) -> Vec<String> {
    let cells = separator.split(line).into_iter().map(String::from);
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn start(line: &str, separator: Separator) -> Option<Stamp> {
    let stamp = Stamp::read(filled(line, separator).first()?, Style::Decimal)?;
    [1.0, 1e-3]
        .into_iter()
        .map(|unit| stamp.settled(unit))
        .find(|stamp| matches!(stamp, Stamp::Date(_)))
}
