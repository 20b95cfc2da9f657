//! Opening a source, and asking for what a file does not say itself.

use super::Source;
use crate::recordings::{ReadFault, ReadOptions, Recording, limits, printable};
use crate::sensors::{self, OpenError, Sensor, SensorChoice, SensorOptions};

/// Why a source would not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenProblem {
    /// To be answered by [`Action::GiveRate`](super::Action::GiveRate).
    NeedsRate,
    /// The file's own names for its columns. To be answered by
    /// [`Action::GiveColumn`](super::Action::GiveColumn).
    NeedsColumn(Vec<String>),
    /// The same question, after an answer that did not fit.
    WrongColumn(Vec<String>),
    NotARecording,
    FromNewerVersion,
    /// Nothing that a visitor can answer, with the key of its words.
    Other(&'static str),
}

impl OpenProblem {
    /// Rates that sensors often have, to offer as answers.
    pub const USUAL_RATES_HZ: [f64; 8] = [25.0, 30.0, 50.0, 64.0, 100.0, 250.0, 500.0, 1000.0];

    pub fn key(&self) -> &'static str {
        match self {
            Self::NeedsRate => "sitting.problem.needs_rate",
            Self::NeedsColumn(_) => "sitting.problem.needs_column",
            Self::WrongColumn(_) => "sitting.problem.wrong_column",
            Self::NotARecording => "sitting.problem.not_a_recording",
            Self::FromNewerVersion => "sitting.problem.newer",
            Self::Other(key) => key,
        }
    }
}

impl From<OpenError> for OpenProblem {
    fn from(error: OpenError) -> Self {
        let OpenError::Recording(cause) = &error else {
            return Self::Other(error.key());
        };
        match &cause.fault {
            ReadFault::NeedsRate(_) => Self::NeedsRate,
            ReadFault::NeedsColumn { found, .. } | ReadFault::NoSuchColumn { found, .. } => {
                Self::NeedsColumn(found.iter().map(|name| printable(name)).collect())
            }
            ReadFault::NotARecording(_) | ReadFault::Empty => Self::NotARecording,
            ReadFault::LaterFormat(_) => Self::FromNewerVersion,
            _ => Self::Other(error.key()),
        }
    }
}

/// What a visitor may say that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnSignal {
    Pulse,
    Skin,
    HeartRate,
    Intervals,
}

impl ColumnSignal {
    pub const ALL: [Self; 4] = [Self::Pulse, Self::Skin, Self::HeartRate, Self::Intervals];

    pub fn key(self) -> &'static str {
        match self {
            Self::Pulse => "sitting.pen.pulse",
            Self::Skin => "chair.signal.skin_conductance",
            Self::HeartRate => "chair.signal.heart_rate",
            Self::Intervals => "chair.signal.beat_intervals",
        }
    }

    fn flag_word(self) -> &'static str {
        match self {
            Self::Pulse => "pulse",
            Self::Skin => "skin",
            Self::HeartRate => "heart_rate",
            Self::Intervals => "intervals",
        }
    }
}

/// A source, and all that has been said about it.
#[derive(Clone)]
pub struct Opening {
    pub source: Source,
    /// Once it is open: the rate that was given, if the file has no times of its own.
    pub given_rate_hz: Option<f64>,
    answers: ReadOptions,
}

impl Opening {
    pub fn new(source: Source, options: &SensorOptions) -> Self {
        let answers = ReadOptions {
            rate_hz: options.rate_hz,
            ..ReadOptions::default()
        };
        Self {
            source,
            given_rate_hz: None,
            answers,
        }
    }

    /// A rate that no file may have is not taken, so the question stands.
    pub fn give_rate(&mut self, rate_hz: f64) {
        self.answers.rate_hz = Some(rate_hz).filter(|hz| limits::RATE_HZ.contains(hz));
    }

    pub fn problem(&self, cause: OpenError) -> OpenProblem {
        match cause.into() {
            OpenProblem::NeedsColumn(names) if !self.answers.columns.is_empty() => {
                OpenProblem::WrongColumn(names)
            }
            problem => problem,
        }
    }

    pub fn give_column(&mut self, place: usize, signal: ColumnSignal) {
        let choice = format!("{}={}", signal.flag_word(), place + 1).parse();
        self.answers.columns = choice.into_iter().collect();
    }

    pub fn open(&mut self, options: &SensorOptions) -> Result<Box<dyn Sensor>, OpenError> {
        let recording = match &self.source {
            Source::Sensor(SensorChoice::File(path)) => Recording::open(path, &self.answers)?,
            Source::Dropped { name, bytes } => {
                Recording::from_bytes(name, bytes.to_vec(), &self.answers)?
            }
            Source::Sensor(choice) => return sensors::open(choice, options),
        };
        self.given_rate_hz = recording.given_rate_hz();
        Ok(sensors::replay(recording, options))
    }
}
