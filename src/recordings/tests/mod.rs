//! The readers, through the same doors that the product uses.

mod contents;
mod devices;
mod evidence;
mod feed;
mod marks;
mod properties;
mod saved;
mod spellings;
mod times;

use std::fmt::{Display, Write};

use super::{ReadFault, ReadOptions, Recording};
use crate::signal::{Reading, Sample};

#[derive(Debug)]
struct Read {
    samples: Vec<Sample>,
    notices: Vec<String>,
}

impl Read {
    fn of(mut recording: Recording) -> Result<Self, ReadFault> {
        let samples = recording
            .by_ref()
            .collect::<Result<_, _>>()
            .map_err(|error| error.fault)?;
        Ok(Self {
            samples,
            notices: recording.notices(),
        })
    }

    fn times(&self) -> Vec<f64> {
        self.samples.iter().map(|sample| sample.seconds).collect()
    }

    fn readings(&self) -> Vec<Reading> {
        self.samples.iter().map(|sample| sample.reading).collect()
    }

    #[track_caller]
    fn mentions(&self, words: &str) {
        assert!(
            self.notices.iter().any(|notice| notice.contains(words)),
            "{words:?} not in {:?}",
            self.notices
        );
    }
}

/// `flags` as on the command line, less the dashes: `rate=100 column=pulse=A0`.
fn options(flags: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for (flag, value) in flags
        .split_whitespace()
        .map(|flag| flag.split_once('=').unwrap())
    {
        match flag {
            "rate" => options.rate_hz = Some(value.parse().unwrap()),
            "column" => options.columns.push(value.parse().unwrap()),
            _ => options.units.push(value.parse().unwrap()),
        }
    }
    options
}

fn try_named(name: &str, bytes: impl Into<Vec<u8>>, flags: &str) -> Result<Read, ReadFault> {
    Read::of(
        Recording::from_bytes(name, bytes.into(), &options(flags)).map_err(|error| error.fault)?,
    )
}

#[track_caller]
fn read(text: &str, flags: &str) -> Read {
    try_named("file.csv", text, flags).unwrap()
}

#[track_caller]
fn refusal(text: &str, flags: &str) -> String {
    try_named("file.csv", text, flags)
        .map(|read| read.notices)
        .unwrap_err()
        .to_string()
}

fn table<T: Display>(header: &str, rows: usize, row: impl Fn(usize) -> T) -> String {
    (0..rows).fold(format!("{header}\n"), |mut text, index| {
        writeln!(text, "{}", row(index)).unwrap();
        text
    })
}

/// Sample `index` of a pulse at 75 bpm and 50 Hz, from 0 to 100: a quick rise and a slow fall.
fn wave(index: usize) -> usize {
    const BEAT: [usize; 8] = [0, 8, 25, 50, 75, 92, 100, 99];
    BEAT.get(index % 40)
        .copied()
        .unwrap_or_else(|| (40 - index % 40) * 3)
}

/// Intervals in ms that wander as a resting heart's do.
fn interval(index: usize) -> usize {
    930 + index * 67 % 131
}
