//! Opening a source, and asking for what a file does not say itself.

use super::Source;
use crate::recordings::{ReadFault, ReadOptions, Recording, limits, printable};
use crate::sensors::{self, OpenError, Sensor, SensorChoice, SensorOptions};

/// Why a source would not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenProblem {
    /// To be answered by [`Action::GiveRate`](super::Action::GiveRate).
    NeedsRate,
    /// The key of the question, and the file's own names for its columns. To be answered by
    /// [`Action::GiveColumn`](super::Action::GiveColumn).
    NeedsColumn(&'static str, Vec<String>),
    /// Nothing that a visitor can answer, with the key of its words.
    Other(&'static str),
}

impl OpenProblem {
    /// Rates that sensors often have, to offer as answers.
    pub const USUAL_RATES_HZ: [f64; 8] = [25.0, 30.0, 50.0, 64.0, 100.0, 250.0, 500.0, 1000.0];

    /// What a visitor may say that a column holds: its name for `--column`, and the key of its words.
    pub const SIGNALS: [(&str, &str); 4] = [
        ("pulse", "sitting.pen.pulse"),
        ("skin", "chair.signal.skin_conductance"),
        ("heart_rate", "chair.signal.heart_rate"),
        ("intervals", "chair.signal.beat_intervals"),
    ];

    pub fn key(&self) -> &'static str {
        match self {
            Self::NeedsRate => "sitting.problem.needs_rate",
            Self::NeedsColumn(key, _) | Self::Other(key) => key,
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

    pub fn problem(&self, error: &OpenError) -> OpenProblem {
        let OpenError::Recording(cause) = error else {
            return OpenProblem::Other(error.key());
        };
        match &cause.fault {
            ReadFault::NeedsRate(_) => OpenProblem::NeedsRate,
            ReadFault::NeedsColumn { found, .. } | ReadFault::NoSuchColumn { found, .. } => {
                let key = match self.answers.columns[..] {
                    [] => "sitting.problem.needs_column",
                    _ => "sitting.problem.wrong_column",
                };
                OpenProblem::NeedsColumn(key, found.iter().map(|name| printable(name)).collect())
            }
            ReadFault::NotARecording(_) | ReadFault::Empty => {
                OpenProblem::Other("sitting.problem.not_a_recording")
            }
            ReadFault::LaterFormat(_) => OpenProblem::Other("sitting.problem.newer"),
            _ => OpenProblem::Other(error.key()),
        }
    }

    pub fn give_column(&mut self, place: usize, signal: &str) {
        let choice = format!("{signal}={}", place + 1).parse();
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
