//! The flags of `analyze`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::base::files::FileKind;
use crate::cli::Failure;
use crate::cli::sensor_flags::{rate_hz, skin_site};
use crate::recordings::{ColumnChoice, ReadOptions, UnitChoice, limits};
use crate::signal::{CardHeart, SkinSite};

const PATH_HELP: &str = "A CSV or TSV table, a phone camera's time,R,G,B, an Empatica E4, Galaxy \
    Watch, Polar or EmotiBit export, a list of beat intervals, a Polar .hrm file, a saved \
    recording, or - for standard input";

const COLUMN_HELP: &str = "Which column holds a signal, by name or position, or none. SIGNAL is \
    time, pulse, skin, heart_rate, intervals, acc_x, acc_y, acc_z, movement or contact. \
    May be repeated";

const EXAMPLES: &str = "\
Examples:
  polygraph-desk analyze sitting.csv
  polygraph-desk analyze e4-export/ --rest 30..120 --sheet chart.png
  polygraph-desk analyze finger.csv --rate 100 --marks cards.csv --json
  polygraph-desk analyze logger.tsv --column pulse=A0 --column time=clock --unit time=ms

A marks file has the columns time,kind,label. Times are seconds from the first sample, and the
kinds are neutral, question, buffer, target, irrelevant and task.

Limits: lines of 64 KiB, 1,024 columns, 10,000 rows a second, 14 days, 10,000 marks. A pulse wave
needs 10 Hz.
Exit status: 0 read, even with no baseline; 1 cannot write; 2 cannot read, or bad usage.

Game – not evidence · Not a medical device";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = PATH_HELP)]
    pub path: PathBuf,
    /// Rows a second, for a table with no time column
    #[arg(long, value_name = "HZ", value_parser = rate_hz, allow_negative_numbers = true)]
    rate: Option<f64>,
    #[arg(long, value_name = "SIGNAL=NAME", help = COLUMN_HELP)]
    column: Vec<ColumnChoice>,
    /// A column's unit, where the file leaves it open: time=ms, skin=kohm, movement=m/s2. May be
    /// repeated
    #[arg(long, value_name = "SIGNAL=UNIT")]
    unit: Vec<UnitChoice>,
    /// The questions, cards or tasks to score [default: every 15 s]
    #[arg(long, value_name = "FILE")]
    pub marks: Option<PathBuf>,
    /// The seconds of rest that the baseline is taken from [default: 0..90]
    #[arg(long, value_name = "FROM..TO", value_parser = rest_seconds, allow_hyphen_values = true)]
    pub rest: Option<Range<f64>>,
    /// Where skin conductance was measured, which sets its weight [default: wrist]
    #[arg(long, value_name = "fingers|wrist", value_parser = skin_site)]
    pub skin_site: Option<SkinSite>,
    /// Which change in the heart counts as a reaction to a card [default: what a saved recording
    /// was played with, or slower]
    #[arg(long, value_name = "faster|slower")]
    pub card_heart: Option<CardHeart>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    pub json: bool,
    /// Also draw the traces, marks and indexes
    #[arg(long, value_name = "OUT.png")]
    pub sheet: Option<PathBuf>,
}

impl Args {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            rate_hz: self.rate,
            columns: self.column.clone(),
            units: self.unit.clone(),
        }
    }

    /// Refuses flags that are each sound but cannot go together.
    pub fn check(&self) -> Result<(), Failure> {
        let standard_input = Path::new("-");
        if self.path == standard_input && self.marks.as_deref() == Some(standard_input) {
            return Err(Failure::bad_input(
                "the recording and the marks cannot both come from standard input",
            ));
        }
        let inputs = self.marks.iter().chain([&self.path]).map(PathBuf::as_path);
        (self.sheet.as_ref())
            .map_or(Ok(()), |sheet| FileKind::PNG.check_output(sheet, inputs))
            .map_err(Failure::bad_input)
    }
}

fn rest_seconds(text: &str) -> Result<Range<f64>, String> {
    let seconds = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|seconds| (0.0..=limits::SECONDS).contains(seconds))
    };
    let (from, to) = text
        .split_once("..")
        .filter(|(_, to)| !to.starts_with('.'))
        .and_then(|(from, to)| seconds(from).zip(seconds(to)))
        .ok_or("it takes seconds from the first sample, as in 30..120")?;
    if from >= to {
        return Err("the rest must end after it starts".into());
    }
    Ok(from..to)
}
