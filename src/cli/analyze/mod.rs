//! `polygraph-desk analyze`.

mod report;

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::sensor_flags::{rate_hz, skin_site};
use super::{Failure, print_json, print_line};
use crate::base::files::FileKind;
use crate::chair::{Label, Overview, SittingReport};
use crate::content::strings::Strings;
use crate::recordings::{self, ColumnChoice, ReadOptions, Recording, UnitChoice, limits};
use crate::signal::{Analysis, CardHeart, Mark, Pipeline, ScoredWindow, Signal, SkinSite};

/// Even at the slowest rate, this is less pulse than the pipeline holds for the sheet.
const SAMPLES_PER_BATCH: usize = 128;
const BATCHES_BETWEEN_LOOKS: u64 = 32;
const QUIET_START: Duration = Duration::from_millis(500);
/// A log gets no bar, but a line now and then.
const BETWEEN_LOG_LINES: Duration = Duration::from_secs(2);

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
pub struct AnalyzeArgs {
    #[arg(help = PATH_HELP)]
    path: PathBuf,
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
    marks: Option<PathBuf>,
    /// The seconds of rest that the baseline is taken from [default: 0..90]
    #[arg(long, value_name = "FROM..TO", value_parser = rest_seconds, allow_hyphen_values = true)]
    rest: Option<Range<f64>>,
    /// Where skin conductance was measured, which sets its weight [default: wrist]
    #[arg(long, value_name = "fingers|wrist", value_parser = skin_site)]
    skin_site: Option<SkinSite>,
    /// Which change in the heart counts as a reaction to a card [default: what a saved recording
    /// was played with, or slower]
    #[arg(long, value_name = "faster|slower")]
    card_heart: Option<CardHeart>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Also draw the traces, marks and indexes
    #[arg(long, value_name = "OUT.png")]
    sheet: Option<PathBuf>,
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

pub fn run(args: &AnalyzeArgs) -> Result<(), Failure> {
    let standard_input = Path::new("-");
    if args.path == standard_input && args.marks.as_deref() == Some(standard_input) {
        return Err(Failure::bad_input(
            "the recording and the marks cannot both come from standard input",
        ));
    }
    if let Some(sheet) = &args.sheet {
        let inputs = args.marks.iter().chain([&args.path]).map(PathBuf::as_path);
        let checked = FileKind::PNG.check_output(sheet, inputs);
        checked.map_err(Failure::bad_input)?;
    }
    let options = ReadOptions {
        rate_hz: args.rate,
        columns: args.column.clone(),
        units: args.unit.clone(),
    };
    let mut recording = Recording::open(&args.path, &options).map_err(Failure::bad_input)?;
    let given_marks = args.marks.as_ref().map(|path| recording.read_marks(path));
    let given_marks = given_marks.transpose().map_err(Failure::bad_input)?;

    let site = args.skin_site.or(recording.skin_site());
    let card_heart = args.card_heart.unwrap_or(recording.card_heart());
    let mut pipeline = Pipeline::new(site.unwrap_or_default()).scored_by(card_heart);
    let mut overview = args.sheet.as_ref().map(|_| Overview::default());
    read_through(&mut recording, &mut pipeline, overview.as_mut())?;

    let marks = given_marks.as_deref().unwrap_or(recording.marks());
    let rest = args.rest.clone().or(recording.rest());
    let mut analysis = Analysis::of(&pipeline, &Label::written(marks), rest);
    let is_too_sparse = recording.is_too_sparse();
    if is_too_sparse {
        // The gaps and the lack of a baseline only follow from that, and their advice misleads.
        analysis.notices.clear();
    }
    let doubt = (recording.given_rate_hz()).and_then(|rate_hz| doubt_on_rate(rate_hz, &analysis));
    analysis.notices.splice(..0, doubt);
    analysis.notices.splice(..0, recording.notices());
    let seconds = pipeline.duration_seconds();
    analysis.notices.extend(milliseconds_hint(marks, seconds));

    // A sheet that cannot be written must not cost the result, nor a closed pipe the sheet.
    let name = name_of(&args.path);
    let printed = if args.json {
        print_json(&analysis)
    } else {
        print_line(report::text(&analysis, &name, seconds, !is_too_sparse))
    };
    if let Some((path, overview)) = args.sheet.as_ref().zip(overview.as_ref()) {
        let sheet =
            SittingReport::new(analysis, &pipeline, overview, name).sheet(Strings::english());
        let png = sheet.inked().png().map_err(Failure::failed)?;
        FileKind::PNG.write(path, &png).map_err(Failure::failed)?;
    }
    printed
}

/// Reads to the end, with progress on standard error once it has taken long enough.
fn read_through(
    recording: &mut Recording,
    pipeline: &mut Pipeline,
    mut overview: Option<&mut Overview>,
) -> Result<(), Failure> {
    let bar = ProgressBar::new_spinner();
    let mut due = Instant::now() + QUIET_START;
    for batches in 1.. {
        let batch: Result<Vec<_>, _> = recording.by_ref().take(SAMPLES_PER_BATCH).collect();
        let batch = batch.map_err(Failure::bad_input)?;
        pipeline.extend(batch.iter().copied());
        if let Some(overview) = &mut overview {
            overview.extend(pipeline.drain_pulse());
        }
        let Some(last) = batch.get(SAMPLES_PER_BATCH - 1) else {
            break;
        };
        if batches % BATCHES_BETWEEN_LOOKS != 0 || Instant::now() < due {
            continue;
        }
        let percent = |share: f64| format!("{:.0}%, ", share * 100.0);
        let share = recording.share_read().map(percent).unwrap_or_default();
        let text = format!(
            "Reading: {share}{} of signal",
            report::duration(last.seconds)
        );
        if bar.is_hidden() {
            // Progress that cannot be shown is no reason to stop.
            let _ = writeln!(io::stderr(), "{text}");
            due = Instant::now() + BETWEEN_LOG_LINES;
        } else {
            bar.set_message(text);
            bar.tick();
        }
    }
    pipeline.finish();
    Ok(())
}

/// A wrong rate makes a sound pulse look broken, or far too slow or fast.
fn doubt_on_rate(rate_hz: f64, analysis: &Analysis<Label>) -> Option<String> {
    const USUAL_BPM: Range<f64> = 45.0..135.0;
    let is_usual = |scored: &&ScoredWindow<Label>| {
        let bpm = scored.window.features.get(Signal::HeartRate);
        scored.window.is_valid() && bpm.is_none_or(|bpm| USUAL_BPM.contains(&bpm))
    };
    let usual = analysis.windows.iter().filter(is_usual).count();
    (2 * usual <= analysis.windows.len() && analysis.signals.contains(&Signal::PulseAmplitude)).then(|| {
        format!(
            "The rows were timed by --rate {rate_hz}. If the sensor's rate is another, every figure \
             here is wrong, and the recording may be sound; run it again with that rate."
        )
    })
}

fn milliseconds_hint(marks: &[Mark], duration_seconds: f64) -> Option<String> {
    let is_outside = |mark: &&Mark| mark.seconds > duration_seconds;
    let outside = marks.iter().filter(is_outside).count();
    let fit_as_millis = (marks.iter()).all(|mark| mark.seconds / 1000.0 <= duration_seconds);
    (outside * 2 > marks.len() && fit_as_millis).then(|| {
        "Marks are read as seconds. If these are milliseconds, name their column time_ms.".into()
    })
}

fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        return "Standard input".into();
    }
    let name = path.file_name().unwrap_or(path.as_os_str());
    recordings::printable(&name.to_string_lossy())
}
