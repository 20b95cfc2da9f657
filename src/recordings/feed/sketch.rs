//! Makers' example sketches, which send no header. Their lines are turned into a table's rows.

use crate::recordings::fault::cited;
use crate::recordings::input::Line;
use crate::recordings::spelling::cells::Separator;
use crate::recordings::spelling::names::{self, Role};
use crate::recordings::table::Layout;
use crate::recordings::{ReadOptions, limits};

/// Long enough for a board that was joined late to repeat its header.
const WATCHING_SECONDS: f64 = 2.5;
/// A label that comes less often is part of a greeting.
const LEAST_LINES: usize = 3;
const MOST_LINES: usize = 2000;
const MOST_LABELS: usize = 64;
/// The labels given to a number on its own, and to the last of `BPM,IBI,wave`. No line can spell them.
const BARE: &str = ":bare";
const PLOTTED: &str = ":plotted";
/// What a sketch calls its wave, best first. The longer ones may be part of a label.
const WAVE_WORDS: &str =
    "ir infrared signal wave pulse raw value sensor analog adc a0 green red g r";

/// A line's numbers, each with its label.
pub struct Values(Vec<(String, String)>);

impl Values {
    /// Reads `512`, `72,833,512`, `Signal 512`, `ppg:512,eda:3.1`, `IR=512`, `R[512] IR[512]` and `S512`.
    pub fn of(line: &str) -> Option<Self> {
        // What a `PulseSensor` sends its visualiser, which also gets `B72` and `Q833` at each beat.
        if let Some((label @ ("S" | "B" | "Q"), number)) = line.trim().split_at_checked(1)
            && number.parse::<u16>().is_ok()
        {
            let label = if label == "S" { "Signal" } else { label };
            return Some(Self(vec![(label.into(), number.into())]));
        }
        let (mut values, mut label) = (Vec::new(), Vec::new());
        let words = line.split(|c: char| c.is_whitespace() || ",;|:=[]{}<>\"".contains(c));
        for word in words.filter(|word| !word.is_empty()) {
            let is_unit = |c: char| !label.is_empty() && (c.is_alphabetic() || c == '%');
            let number = word.trim_end_matches(is_unit);
            if number.parse().is_ok_and(f64::is_finite) {
                values.push((std::mem::take(&mut label).join(" "), number.to_owned()));
            } else {
                label.push(word);
            }
        }
        let is_within =
            |cell: &str, low, high| cell.parse().is_ok_and(|n: u32| low <= n && n <= high);
        let unlabelled = values.iter().filter(|(label, _)| label.is_empty()).count();
        let (kind, wave) = match (&values[..], unlabelled) {
            ([_, ..], 0) => return Some(Self(values)),
            ([(_, wave)], 1) if label.is_empty() => (BARE, wave),
            ([(_, bpm), (_, ibi), (_, wave)], 3)
                if is_within(bpm, 0, 260) && is_within(ibi, 200, 3000) =>
            {
                (PLOTTED, wave)
            }
            _ => return None,
        };
        Some(Self(vec![(kind.into(), wave.clone())]))
    }

    pub fn is_plotted(&self) -> bool {
        self.0[0].0 == PLOTTED
    }

    pub fn labels(&self) -> Vec<String> {
        self.0.iter().map(|(label, _)| label.clone()).collect()
    }
}

/// The first lines, kept until they show which labels recur.
#[derive(Default)]
pub struct LabelTally {
    pub lines: Vec<(Line, Values)>,
    /// Each with its count and its first arrival.
    labels: Vec<(String, usize, f64)>,
}

impl LabelTally {
    pub fn has_seen(&self, values: &Values) -> bool {
        let is_known = |label: &String| self.labels.iter().any(|(known, ..)| known == label);
        values.0.iter().all(|(label, _)| is_known(label))
    }

    /// Tells whether enough has been seen.
    pub fn push(&mut self, line: Line, values: Values, rate_hz: Option<f64>) -> bool {
        let now = line.arrival_seconds.unwrap_or_default();
        for label in values.labels() {
            match self.labels.iter().position(|(known, ..)| *known == label) {
                Some(index) => self.labels[index].1 += 1,
                None if self.labels.len() < MOST_LABELS => self.labels.push((label, 1, now)),
                None => {}
            }
        }
        self.lines.push((line, values));
        let has_lasted = |&(_, count, first): &(String, usize, f64)| {
            let counted = rate_hz.map_or(0.0, |hz| count as f64 / hz);
            count >= LEAST_LINES && counted.max(now - first) >= WATCHING_SECONDS
        };
        self.lines.len() >= MOST_LINES || self.labels.iter().any(has_lasted)
    }

    /// Slow bare numbers are left out, since they could be any signal but a wave.
    pub fn recurring(&self, rate_hz: Option<f64>) -> Vec<String> {
        let latest = self.lines.last().and_then(|(line, _)| line.arrival_seconds);
        let recurs = |(label, count, first): &&(String, usize, f64)| {
            let hz = rate_hz.unwrap_or(*count as f64 / (latest.unwrap_or_default() - first));
            *count >= LEAST_LINES && (!is_unlabelled(label) || hz >= limits::LEAST_PULSE_HZ)
        };
        let labels = self.labels.iter().filter(recurs);
        labels.map(|(label, ..)| label.clone()).collect()
    }
}

pub struct Sketch {
    /// Each label, with its cell of the row so far.
    cells: Vec<(String, String)>,
    /// The cell that completes a row.
    lead: usize,
}

impl Sketch {
    /// `None` if no label stands for a signal. A `set` header of the same width names them all.
    pub fn new(
        labels: Vec<String>,
        set: Option<&Layout>,
        options: &ReadOptions,
    ) -> Option<(Self, Layout)> {
        let set = set.filter(|set| set.names.len() == labels.len());
        let mut names = set.map_or(&labels, |set| &set.names).clone();
        let wave = wave_among(&labels).filter(|_| set.is_none());
        if let Some(index) = wave {
            names[index] = "pulse".into();
        }
        let mut layout = Layout::named(Separator::Mark(','), names, options, "").ok()?;
        if let Some(index) = wave {
            let what = match &*labels[index] {
                BARE => "each line".into(),
                PLOTTED => "the last of the three numbers".into(),
                label => cited(label),
            };
            layout.notes.remark(format!(
                "There is no header, so {what} was read as the pulse; --header says otherwise."
            ));
        }
        let lead = (layout.columns.iter().min_by_key(|column| column.role))?.index;
        let cells = labels.into_iter().map(|it| (it, String::new())).collect();
        Some((Self { cells, lead }, layout))
    }

    /// Whether its meaning is a guess, which a header may yet correct.
    pub fn is_guessed(&self) -> bool {
        is_unlabelled(&self.cells[self.lead].0)
    }

    /// The row that these values complete. Those on lines of their own join the next row.
    pub fn row(&mut self, values: Values) -> Option<String> {
        for (label, value) in values.0 {
            if let Some((_, cell)) = self.cells.iter_mut().find(|(known, _)| *known == label) {
                *cell = value;
            }
        }
        let is_whole = !self.cells[self.lead].1.is_empty();
        let cells = self.cells.iter_mut().map(|(_, cell)| std::mem::take(cell));
        is_whole.then(|| cells.collect::<Vec<_>>().join(","))
    }
}

fn is_unlabelled(label: &str) -> bool {
    [BARE, PLOTTED].contains(&label)
}

/// The label that stands for the pulse wave, unless one is plainly named for it.
fn wave_among(labels: &[String]) -> Option<usize> {
    let is_called = |label: &String, word: &str| {
        let name = names::squashed(label);
        names::plain_role(label).is_none()
            && (name == word || (word.len() > 3 && name.contains(word)))
    };
    let called = |word| labels.iter().position(|label| is_called(label, word));
    let is_pulse = |label: &String| names::plain_role(label) == Some(Role::Pulse);
    (WAVE_WORDS.split(' ').find_map(called))
        .or_else(|| labels.iter().position(|label| is_unlabelled(label)))
        .filter(|_| !labels.iter().any(is_pulse))
}
