//! Working out from the first rows what the time column means.

use super::clock::RowClock;
use super::{Layout, Row, rows, shape, time_unit};
use crate::recordings::fault::{cited, roughly};
use crate::recordings::spelling::names::Role;
use crate::recordings::spelling::stamps::{self, Stamp};
use crate::recordings::{ReadFault, limits};

pub enum Timing {
    Stamped(Box<RowClock>),
    Rate(f64),
    /// Each row is a beat, one interval after the last.
    Summed,
}

/// The timing. The layout gets its rows a second, where that is known.
pub fn work_out(layout: &mut Layout, rows: &[Row]) -> Result<Timing, ReadFault> {
    let has_time = layout.has_time() || rows.iter().any(|row| row.stamp.is_some());
    let fault = match has_time.then(|| by_stamps(layout, rows)) {
        Some(Err(fault @ ReadFault::NeedsRate(_))) => fault,
        Some(outcome) => return outcome,
        None => ReadFault::no_times(),
    };
    let rate_hz = layout.options.rate_hz;
    let is_beat_list = layout.has(Role::Intervals)
        && !(layout.has(Role::Pulse) || layout.has(Role::Skin) || rows::hold_intervals(rows))
        && (rate_hz.is_none() || !layout.has(Role::HeartRate));
    if is_beat_list {
        if has_time || rate_hz.is_some() {
            (layout.notes).remark("The beats were timed by adding up their intervals.");
        }
        return Ok(Timing::Summed);
    }
    if has_time {
        layout.notes.remark(
            "The time column gives no usable times, so the rows were counted at the rate given.",
        );
    }
    layout.row_rate_hz = rate_hz;
    rate_hz.map(Timing::Rate).ok_or(fault)
}

fn by_stamps(layout: &mut Layout, rows: &[Row]) -> Result<Timing, ReadFault> {
    let rate_hz = layout.options.rate_hz;
    // A feed that is timed by arrival has no column, and its bursts say nothing of its sensor.
    let column = layout.column(Role::Time).or(layout.column(Role::Date));
    let column = column.cloned();
    let name = cited(column.as_ref().map_or("", |column| &column.name));
    let useless = |why| ReadFault::useless_times(&format!("the time column {name} {why}"));
    let steps = Steps::of(rows);
    let steps = steps.ok_or_else(|| useless("does not hold seconds, Unix times or dates"))?;
    let stamped = |unit, lead| Timing::Stamped(Box::new(RowClock::new(steps.origin, unit, lead)));
    let step = steps.row_step();
    let in_bursts = (layout.has(Role::Pulse) || layout.has(Role::HeartRate))
        && column.is_some()
        && step.is_some_and(|step| steps.come_in_bursts(step));
    if let Some(hz) = layout.counter_hz {
        layout.row_rate_hz = Some(hz);
        return Ok(stamped(hz.recip(), 0));
    } else if steps.run_backward() {
        let why = "the rows run from newest to oldest; sort them by time";
        return Err(ReadFault::Unsuitable(why.into()));
    } else if step.is_none() && rows.len() > 2 {
        return Err(useless("never advances"));
    } else if steps.changes() < 2 && rows.len() > 50 {
        return Err(useless("changes too seldom to show a rate"));
    } else if in_bursts && rate_hz.is_some() {
        return Err(useless("comes in bursts"));
    }
    let declared = (column.as_ref()).map_or(Some(1.0), |column| column.unit?.factor());
    let unit_seconds = match (steps.origin, declared, step) {
        (Stamp::Number(_), Some(unit_seconds), _) => unit_seconds,
        (Stamp::Number(first), None, Some(step)) => time_unit::seconds(layout, rows, first, step)?,
        _ => 1.0,
    };
    layout.row_rate_hz = step.map(|step| 1.0 / (step * unit_seconds));
    if let Some(hz) = layout.row_rate_hz.filter(|_| column.is_some()).map(roughly) {
        if hz > limits::RATE_HZ.end() * 1.01 {
            return Err(ReadFault::Rate(hz));
        } else if let Some(given_hz) = rate_hz.filter(|given_hz| (hz / given_hz - 1.0).abs() > 0.03)
        {
            layout.notes.remark(format!(
                "The time column gives {hz} Hz, and was followed instead of --rate {given_hz}; \
                 add --column time=none to count the rows."
            ));
        } else if in_bursts && hz >= limits::LEAST_PULSE_HZ {
            layout.notes.remark(format!(
                "The time stamps come in bursts, which distorts a pulse wave. They average {hz} \
                 Hz; give the sensor's own with --rate HZ."
            ));
        }
    }
    let lead_micros = stamps::micros(steps.lead() * unit_seconds);
    Ok(stamped(unit_seconds, lead_micros))
}

/// How the first rows' time stamps advance.
pub struct Steps {
    /// The stamp that time counts from.
    origin: Stamp,
    /// How many rows share a stamp, and the step to the next: in seconds, or in the column's unit.
    runs: Vec<(f64, f64)>,
}

impl Steps {
    pub fn of(rows: &[Row]) -> Option<Self> {
        let stamps: Vec<_> = rows.iter().filter_map(|row| row.stamp).collect();
        let groups: Vec<_> = stamps.chunk_by(|a, b| a == b).collect();
        let run = |pair: &[&[Stamp]]| {
            let step = match (pair[0][0], pair[1][0]) {
                (Stamp::Number(then), Stamp::Number(now)) => now - then,
                (then, now) => stamps::seconds(now.micros_since(then, 1.0)?),
            };
            Some((pair[0].len() as f64, step))
        };
        let mut runs: Vec<_> = groups.windows(2).filter_map(run).collect();
        // A logger may write one row before its clock is set, and a feed may be joined mid-line.
        let later: Vec<_> = runs.iter().skip(1).map(|run| run.1.abs()).collect();
        let opens_astray = !later.is_empty()
            && groups[0].len() == 1
            && runs[0].1.abs() > shape::median(&later) * 1e4;
        runs.drain(..usize::from(opens_astray));
        let origin = groups.get(usize::from(opens_astray))?[0];
        (stamps.len() * 2 >= rows.len()).then_some(Self { origin, runs })
    }

    pub fn changes(&self) -> usize {
        self.runs.len()
    }

    pub fn run_backward(&self) -> bool {
        let backward = self.runs.iter().filter(|(_, step)| *step < 0.0).count();
        backward >= 2 && backward * 4 > self.runs.len() * 3
    }

    /// The mean step from row to row, holes apart.
    fn row_step(&self) -> Option<f64> {
        // The first stamp's rows may be only the end of its second.
        let mut runs = self.runs[usize::from(self.runs.len() > 1)..].to_vec();
        runs.retain(|&(_, step)| step > 0.0);
        runs.sort_by(|a, b| a.1.total_cmp(&b.1));
        // A few long steps are holes. Many are the pauses between bursts, and count.
        let last = runs.len().checked_sub(1)?;
        let longest = (runs[last / 2].1 * 3.0).max(runs[last.saturating_sub(2 + last / 100)].1);
        runs.retain(|&(_, step)| step <= longest * 1.5);
        Some(runs.iter().map(|run| run.1).sum::<f64>() / runs.iter().map(|run| run.0).sum::<f64>())
    }

    /// Whether the rows were stamped as each packet of them arrived, a moment apart.
    fn come_in_bursts(&self, row_step: f64) -> bool {
        let steps: Vec<_> = self.runs.iter().map(|(rows, step)| step / rows).collect();
        steps.len() > 100 && shape::median(&steps) < row_step * 0.3
    }

    /// How long after its stamp the first row came, where many rows share each.
    fn lead(&self) -> f64 {
        match self.runs[..] {
            [(first_rows, first), (rows, step), ..] if rows >= 4.0 && first <= 1.5 * step => {
                (first - first_rows * step / rows).max(0.0)
            }
            _ => 0.0,
        }
    }
}
