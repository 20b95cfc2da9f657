//! `polygraph-desk analyze`.

mod arguments;
mod reading;
mod report;

use std::path::Path;

pub use arguments::Args;

use super::{Failure, print_json, print_line};
use crate::base::files::FileKind;
use crate::chair::{Overview, SittingReport};
use crate::content::strings::Strings;
use crate::recordings::{self, Recording};
use crate::signal::{Analysis, Mark, Pipeline, ScoredWindow, Signal};

pub fn run(args: &Args) -> Result<(), Failure> {
    args.check()?;
    let mut recording = Recording::open(&args.path, &args.options()).map_err(Failure::bad_input)?;
    let given_marks = args.marks.as_ref().map(|path| recording.read_marks(path));
    let given_marks = given_marks.transpose().map_err(Failure::bad_input)?;

    let site = args.skin_site.or(recording.skin_site());
    let card_heart = args.card_heart.unwrap_or(recording.card_heart());
    let mut pipeline = Pipeline::new(site.unwrap_or_default()).scored_by(card_heart);
    let mut overview = args.sheet.as_ref().map(|_| Overview::default());
    reading::read_through(&mut recording, &mut pipeline, overview.as_mut())?;

    let marks = given_marks.as_deref().unwrap_or(recording.marks());
    let mut analysis = Analysis::of(&pipeline, marks, args.rest.clone().or(recording.rest()));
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

/// A wrong rate makes a sound pulse look broken, or far too slow or fast.
fn doubt_on_rate(rate_hz: f64, analysis: &Analysis) -> Option<String> {
    const USUAL_BPM: std::ops::Range<f64> = 45.0..135.0;
    let is_usual = |scored: &&ScoredWindow| {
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
