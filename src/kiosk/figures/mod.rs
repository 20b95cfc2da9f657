//! Counts of visits, by the day. Nothing here can hold a claim, a signal or the time of a visit.

mod dates;
#[cfg(not(target_arch = "wasm32"))]
mod filing;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

const BESIDE_SETTINGS: &str = "spare-figures";
/// Stays are counted in bands, so that a median can be had of any days together.
const STAY_BANDS_SECONDS: [u32; 9] = [15, 30, 45, 60, 90, 120, 180, 300, 600];
/// Followed by a language's code, or by `other`.
const VISITS_IN: &str = "visits_in_";

type Days = BTreeMap<NaiveDate, Counts>;

#[derive(Clone, Debug, Default)]
pub struct Figures {
    /// What the museum's file held when it was last read or written.
    filed: Days,
    /// What the spare files held then.
    set_aside: Days,
    unfiled: Days,
}

impl Figures {
    pub fn count(&mut self, date: NaiveDate, stay: Stay) {
        self.unfiled.entry(date).or_default().add(&Counts::of(stay));
    }

    pub fn on(&self, date: NaiveDate) -> Counts {
        let mut counts = Counts::default();
        for days in [&self.filed, &self.set_aside, &self.unfiled] {
            days.get(&date).inspect(|day| counts.add(day));
        }
        counts
    }
}

/// A visit that has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Stay {
    pub seconds: f64,
    pub tests: u64,
    pub sittings: u64,
    /// Games of Be the examiner that were played to the end.
    pub examiner_games: u64,
    /// The code of the one that it ended in.
    pub language: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Total {
    Visits,
    Tests,
    Sittings,
    ExaminerGames,
}

impl Total {
    fn column(self) -> &'static str {
        match self {
            Self::Visits => "visits",
            Self::Tests => "tests",
            Self::Sittings => "sittings",
            Self::ExaminerGames => "examiner_games",
        }
    }
}

/// Each count goes by the name of its column, so a new one needs only that name.
/// A count of 0 is left out, so that equal counts compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<String, u64>);

impl Counts {
    fn of(stay: Stay) -> Self {
        let band = STAY_BANDS_SECONDS.partition_point(|&end| f64::from(end) <= stay.seconds);
        let language = Some(stay.language).filter(|code| is_code(code));
        let language = language.map_or("other".to_owned(), |code| code.to_lowercase());
        let mut counts = Self::default();
        counts.add_to(Total::Visits.column(), 1);
        counts.add_to(Total::Tests.column(), stay.tests);
        counts.add_to(Total::Sittings.column(), stay.sittings);
        counts.add_to(Total::ExaminerGames.column(), stay.examiner_games);
        counts.add_to(&format!("{VISITS_IN}{language}"), 1);
        counts.add_to(&stay_column(band), 1);
        counts
    }

    pub fn total(&self, total: Total) -> u64 {
        self.in_column(total.column())
    }

    pub fn add(&mut self, other: &Self) {
        for (column, &more) in &other.0 {
            self.add_to(column, more);
        }
    }

    /// Stays are taken to be spread evenly over their band. The last has no end, so it gives its start.
    pub fn median_stay_seconds(&self) -> Option<u32> {
        let stays = || stay_columns().map(|column| self.in_column(&column) as f64);
        let (mut left, mut start) = (stays().sum::<f64>() / 2.0, 0);
        if left == 0.0 {
            return None;
        }
        for (count, end) in stays().zip(STAY_BANDS_SECONDS) {
            if left <= count {
                return Some(start + (f64::from(end - start) * left / count).round() as u32);
            }
            (left, start) = (left - count, end);
        }
        Some(start)
    }

    fn in_column(&self, column: &str) -> u64 {
        self.0.get(column).copied().unwrap_or(0)
    }

    fn add_to(&mut self, column: &str, more: u64) {
        if more > 0 {
            let count = self.0.entry(column.to_owned()).or_default();
            *count = count.saturating_add(more);
        }
    }
}

/// Whether a language's code can head a column.
fn is_code(code: &str) -> bool {
    code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

fn stay_columns() -> impl Iterator<Item = String> {
    (0..=STAY_BANDS_SECONDS.len()).map(stay_column)
}

fn stay_column(band: usize) -> String {
    let start = STAY_BANDS_SECONDS[..band].last().unwrap_or(&0);
    match STAY_BANDS_SECONDS.get(band) {
        Some(end) => format!("stays_{start}_to_{end}_s"),
        None => format!("stays_{start}_s_or_more"),
    }
}

/// Where the figures are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiguresFiles {
    pub main: PathBuf,
    /// In the order in which they are tried, while the main one cannot be added to.
    pub spares: Vec<PathBuf>,
}

impl FiguresFiles {
    /// Two spares beside `main`, since a spreadsheet may spoil the first too, and one for when its folder is gone.
    pub fn new(main: PathBuf, settings_file: &Path) -> Self {
        let mut spares = vec![
            sibling(&main, "continued"),
            sibling(&main, "continued-2"),
            sibling(settings_file, BESIDE_SETTINGS),
        ];
        spares.retain(|spare| *spare != main);
        Self { main, spares }
    }

    /// For when a mistake hides the name that staff gave. Once it is mended, this is one of its spares.
    pub fn unnamed(settings_file: &Path) -> Self {
        Self::new(sibling(settings_file, BESIDE_SETTINGS), settings_file)
    }
}

/// As `figures-ENDING.csv` is to `figures.csv`.
fn sibling(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{ending}.csv"));
    path.with_file_name(name)
}
