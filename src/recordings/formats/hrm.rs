//! Polar's `.hrm`: sections in square brackets, of which the last, `[HRData]`, has the readings.

use super::{Found, opening, with_own_rate};
use crate::recordings::input::{Line, texts};
use crate::recordings::spelling::cells::Separator;
use crate::recordings::spelling::names::{Role, squashed};
use crate::recordings::table::Layout;
use crate::recordings::{ReadFault, ReadOptions};

/// `Interval` is the seconds between heart rates, but for these two codes.
const BEAT_TO_BEAT: u32 = 238;
const LAPS_ONLY: u32 = 204;

pub fn recognise(head: &[Line], options: &ReadOptions) -> Option<Found> {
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
