//! Devices whose files have a preamble in place of a header.

use super::{Found, opening};
use crate::recordings::input::{Line, texts};
use crate::recordings::spelling::cells::Separator;
use crate::recordings::spelling::names::{self, Role, squashed};
use crate::recordings::spelling::numbers;
use crate::recordings::spelling::stamps::Stamp;
use crate::recordings::spelling::units::Unit;
use crate::recordings::table::Layout;
use crate::recordings::{ReadFault, ReadOptions, limits};

const E4_RATES_HZ: [f64; 4] = [1.0, 4.0, 32.0, 64.0];
/// Polar's `Interval` is the seconds between heart rates, but for these two codes.
const BEAT_TO_BEAT: u32 = 238;
const LAPS_ONLY: u32 = 204;

/// Sections in square brackets, of which the last, `[HRData]`, has the readings.
pub fn polar_hrm(head: &[Line], options: &ReadOptions) -> Option<Found> {
    let is_section = |line: &str, name| line.contains('[') && squashed(line) == name;
    opening(head).find(|(_, line)| is_section(line, "params") || is_section(line, "hrdata"))?;
    let lacks = |what| {
        Err(ReadFault::Unsuitable(format!(
            "this Polar file has no {what}"
        )))
    };
    let Some(data) = texts(head).position(|line| is_section(line, "hrdata")) else {
        return Some(lacks("[HRData] section"));
    };
    let interval = |line| squashed(line).strip_prefix("interval")?.parse().ok();
    let layout = |role| Layout::fixed(Separator::Spaces, &[role], options);
    Some(match texts(&head[..data]).find_map(interval) {
        Some(BEAT_TO_BEAT) => Ok((layout(Role::Intervals), data + 1)),
        Some(LAPS_ONLY) => lacks("heart rates, only lap times"),
        Some(0) | None => lacks("Interval setting to say what its numbers are"),
        Some(seconds) => {
            let rate_hz = 1.0 / f64::from(seconds);
            Ok((with_own_rate(layout(Role::HeartRate), rate_hz), data + 1))
        }
    })
}

/// The start time, the rate, then the readings.
pub fn empatica_e4(head: &[Line], stem: &str, options: &ReadOptions) -> Option<Found> {
    let lead = |line: &str| Separator::of(line).split(line).swap_remove(0);
    let mut lines = opening(head).skip_while(|(_, line)| Stamp::lone(&lead(line)).is_none());
    let ((first_index, first), second) = (lines.next()?, lines.next());
    // A lone start time may have a decimal comma.
    let is_lone = moment(&Separator::None.split(first)[0]).is_some();
    let separator = if is_lone {
        Separator::None
    } else {
        Separator::of(first)
    };
    let mut cells = separator.split(first);
    cells.retain(|cell| !cell.is_empty());
    let start = moment(cells.first()?)?;
    let layout = |roles: &[Role], factor: Option<f64>| {
        let mut layout = Layout::fixed(separator, roles, options);
        layout.stated_start = Some(start);
        for column in &mut layout.columns {
            column.unit = column.unit.or(factor.map(Unit::Times));
        }
        layout
    };
    let all_alike = cells.iter().all(|cell| moment(cell) == Some(start));
    let below = second.map(|(_, line)| separator.split(line).swap_remove(0));
    let counts_from_start =
        (below.as_ref()).is_none_or(|at| numbers::is_number(at) && moment(at).is_none());
    if cells.len() == 2 && (all_alike || !numbers::is_number(&cells[1])) && counts_from_start {
        let beats = layout(&[Role::Time, Role::Intervals], Some(1.0));
        return Some(Ok((beats, first_index + 1)));
    }
    // Other tools write this layout at their own rates, under the E4's file names.
    let file_role = names::file_role(stem).filter(|&role| role != Role::Intervals);
    let is_rate = |hz: &f64| {
        E4_RATES_HZ.contains(hz) || (file_role.is_some() && limits::RATE_HZ.contains(hz))
    };
    let rate_hz = numbers::lone(&below?).filter(|hz| all_alike && is_rate(hz))?;
    let chosen = options.columns.iter().find(|choice| choice.name == "1");
    let role = chosen.map(|choice| choice.role).or(file_role);
    let signal = match (cells.len(), role, rate_hz as u32) {
        (3, ..) => layout(&Role::AXES, Some(1.0 / 64.0)),
        (1, Some(role @ (Role::Pulse | Role::Skin | Role::HeartRate)), _) => layout(&[role], None),
        (1, _, 64) => layout(&[Role::Pulse], None),
        (1, _, 1) => layout(&[Role::HeartRate], None),
        (1, ..) if squashed(stem).contains("temp") => {
            return Some(Err(ReadFault::no_signal(vec!["temperature".into()])));
        }
        (1, ..) => {
            let why = "an E4's skin conductance and temperature look alike, and this file's name \
                says neither. For skin conductance give --column skin=1";
            return Some(Err(ReadFault::unnamed(why, 1)));
        }
        _ => return None,
    };
    Some(Ok((with_own_rate(signal, rate_hz), second?.0 + 1)))
}

/// A date, a Unix time or a spreadsheet's day number.
fn moment(cell: &str) -> Option<Stamp> {
    let stamp = Stamp::lone(cell)?;
    let day = cell.contains(['.', ',']).then(|| stamp.settled(86_400.0));
    stamp
        .date()
        .or(day.filter(|day| matches!(day, Stamp::Date(_))))
}

/// For a file that states its own rate.
fn with_own_rate(mut layout: Layout, rate_hz: f64) -> Layout {
    let given_hz = layout.options.rate_hz.replace(rate_hz);
    if given_hz.is_some_and(|given_hz| (given_hz - rate_hz).abs() > 1e-6) {
        layout.notes.remark(format!(
            "The file states its own rate, {rate_hz} Hz, so --rate was not used."
        ));
    }
    layout
}
