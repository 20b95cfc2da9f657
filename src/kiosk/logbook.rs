//! What went wrong, for staff. It is bounded, and nothing of a visitor's can be put in it.

use std::collections::VecDeque;
use std::io::ErrorKind;

use crate::content::Problem;

const MOST_ENTRIES: usize = 50;
const MOST_LINES_AN_HOUR: u32 = 120;

/// No case has a field that could hold a claim: texts come from the settings or the system.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Incident {
    #[error("{0}")]
    Settings(Problem),
    #[error("no display {wanted:?} among {found:?}; using another")]
    DisplayMissing { wanted: String, found: Vec<String> },
    #[error("a display went away")]
    DisplayLost,
    #[error("a display appeared")]
    DisplayFound,
    #[error("a sheet was not saved: {0}")]
    SheetNotKept(ErrorKind),
    /// The figures or the status.
    #[error("{0}")]
    NotWritten(String),
    #[error("a change was not saved in {0}")]
    ChangeNotSaved(String),
    #[error("a wrong PIN was tried")]
    WrongPin,
    #[error("staff closed the exhibit")]
    StaffLeft,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub incident: Incident,
    pub times: u32,
    pub last_seconds: f64,
}

/// The latest incidents, each once, with a count.
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    entries: VecDeque<LogEntry>,
}

impl Logbook {
    pub fn note(&mut self, incident: Incident, now_seconds: f64) {
        let earlier = self.entries.iter().position(|it| it.incident == incident);
        let earlier = earlier.and_then(|place| self.entries.remove(place));
        let times = earlier.map_or(1, |entry| entry.times.saturating_add(1));
        self.entries.push_front(LogEntry {
            incident,
            times,
            last_seconds: now_seconds,
        });
        self.entries.truncate(MOST_ENTRIES);
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &LogEntry> {
        self.entries.iter()
    }
}

/// Caps the lines written in each hour, so that a fault on every frame cannot fill a disk.
#[derive(Clone, Debug, Default)]
pub struct LineAllowance {
    hour: u64,
    spent: u32,
}

impl LineAllowance {
    pub fn spend(&mut self, now_seconds: f64) -> bool {
        let hour = (now_seconds / 3600.0) as u64;
        if hour != self.hour {
            *self = Self { hour, spent: 0 };
        }
        self.spent = self.spent.saturating_add(1);
        self.spent <= MOST_LINES_AN_HOUR
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_every_second_is_one_entry_and_a_bounded_number_of_lines() {
        let mut logbook = Logbook::default();
        let mut allowance = LineAllowance::default();
        let lines = (0..7200).map(f64::from).filter(|&second| {
            logbook.note(Incident::WrongPin, second);
            allowance.spend(second)
        });
        assert_eq!(lines.count(), 240);
        let times: Vec<_> = logbook.newest_first().map(|entry| entry.times).collect();
        assert_eq!(times, [7200]);
    }

    #[test]
    fn only_the_newest_entries_are_kept() {
        let mut logbook = Logbook::default();
        let missing = |n: u32| Incident::DisplayMissing {
            wanted: n.to_string(),
            found: Vec::new(),
        };
        for n in 0..1000 {
            logbook.note(missing(n), 0.0);
        }
        assert_eq!(logbook.newest_first().count(), MOST_ENTRIES);
        assert_eq!(
            logbook.newest_first().next().unwrap().incident,
            missing(999)
        );
    }
}
