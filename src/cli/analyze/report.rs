//! The analysis in plain words and aligned columns.

use crate::chair::Label;
use crate::cli::hanging;
use crate::content::strings::Strings;
use crate::recordings::printable;
use crate::signal::table::STILL_SECONDS;
use crate::signal::{Analysis, Baseline, CardTest, Change, ScoredWindow, Signal, word_for};

const PAGE_COLUMNS: usize = 100;
const MEANING: &str = "\
An index of 50 is this person at rest; above 65 is elevated, and above 80 high.
It says how far the body moved, and nothing about truth or lies.";

/// A feature's heading, its unit and its text. Some features are logarithms, which nobody reads.
fn measure(signal: Signal) -> (&'static str, &'static str, fn(f64) -> String) {
    match signal {
        Signal::HeartRate => ("Heart rate", "bpm", |bpm| format!("{bpm:.1}")),
        Signal::BeatIntervals => ("RMSSD", "ms", |ln| format!("{:.0}", ln.exp())),
        Signal::PulseAmplitude => ("Pulse height", "", |ln| three_digits(ln.exp())),
        Signal::SkinConductance => ("Skin rise", "µS", |rise| format!("{rise:.2}")),
        Signal::Movement => ("Movement", "g", |deviation| format!("{deviation:.3}")),
    }
}

fn three_digits(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 9.0) as usize;
    format!("{value:.decimals$}")
}

pub fn duration(seconds: f64) -> String {
    match seconds.round() as u64 {
        whole @ ..60 => format!("{whole} s"),
        whole @ ..3600 => format!("{} min {} s", whole / 60, whole % 60),
        whole => format!("{} h {} min", whole / 3600, whole / 60 % 60),
    }
}

pub fn text(analysis: &Analysis<Label>, name: &str, seconds: f64, lists_windows: bool) -> String {
    let notice = Strings::english().get("sitting.notice");
    let wrapped = |lead: &str, text: &str| hanging(lead, &printable(text), PAGE_COLUMNS);
    let mut lines = vec![format!("The Chair: {name}\n{notice}\n")];
    for (name, text) in facts(analysis, seconds) {
        lines.push(wrapped(&format!("{name:<11}"), &text));
    }
    if lists_windows && !analysis.windows.is_empty() {
        lines.push(String::new());
        lines.extend(table(analysis));
    }
    if !analysis.notices.is_empty() {
        lines.push("\nNotices".into());
        lines.extend(analysis.notices.iter().map(|notice| wrapped("- ", notice)));
    }
    lines.push(format!("\n{MEANING}"));
    lines.join("\n")
}

fn facts(analysis: &Analysis<Label>, seconds: f64) -> Vec<(&'static str, String)> {
    let (windows, beats) = (&analysis.windows, analysis.beats.len());
    let signals: Vec<_> = analysis.signals.iter().map(|it| lower(it.key())).collect();
    let signals = Some(signals.join(", ")).filter(|list| !list.is_empty());
    let valid = windows.iter().filter(|it| it.window.is_valid()).count();
    let rest = analysis.baseline.as_ref().map(rest);
    let mut facts = vec![("Length", duration(seconds))];
    facts.push(("Signals", signals.unwrap_or("none".into())));
    facts.extend((beats > 0).then(|| ("Beats", beats.to_string())));
    facts.push(("Rest", rest.unwrap_or("no baseline, so no index".into())));
    facts.push((
        "Windows",
        format!("{valid} of {} valid, 15 s each", windows.len()),
    ));
    if let Some(test) = &analysis.card_test {
        let heart = word_for(analysis.card_heart);
        facts.push(("Card test", card_test(test)));
        facts.extend((test.guess.as_ref()).map(|guess| ("Guess", guess.text(Strings::english()))));
        facts.push(("Card rule", format!("a {heart} heart is the reaction")));
    }
    facts.extend(windows.iter().filter_map(task).map(|text| ("Task", text)));
    facts
}

fn lower(key: &str) -> String {
    Strings::english().get(key).to_lowercase()
}

fn rest(baseline: &Baseline) -> String {
    let means = baseline.norms.iter().map(|(signal, norm)| {
        let (heading, unit, text) = measure(signal);
        let heading = heading.to_lowercase().replace("rmssd", "RMSSD");
        let words = format!("{heading} {} {unit}", text(norm.mean));
        words.trim_end().to_owned()
    });
    format!(
        "{:.0} to {:.0} s, {} valid windows: {}",
        baseline.from_seconds,
        baseline.to_seconds,
        baseline.valid_windows,
        means.collect::<Vec<_>>().join(", ")
    )
}

fn card_test(test: &CardTest<Label>) -> String {
    let result = Strings::english().get(test.result.key());
    let figures = match (test.d, test.chance_text(Strings::english())) {
        (Some(d), Some(chance)) => format!("d = {d:.2}. {chance}"),
        _ => "too little to go on.".into(),
    };
    format!(
        "{result}: {figures} Valid showings: {} of the target, {} of the others.",
        test.target_showings, test.irrelevant_showings
    )
}

fn task(scored: &ScoredWindow<Label>) -> Option<String> {
    let words = |change: &Change| match *change {
        Change::Faster { from_bpm, to_bpm } | Change::Slower { from_bpm, to_bpm } => {
            let way = change.word();
            format!("a {way} heart, from {from_bpm:.0} to {to_bpm:.0} bpm")
        }
        Change::SmallerPulse { share } => format!("a pulse smaller by {:.0}%", 100.0 * share),
        Change::Sweat { microsiemens } => format!("sweat, up {microsiemens:.2} µS"),
    };
    let found = match scored.task.as_ref()?.as_ref().map(|task| &task.changes) {
        Err(reason) => format!(
            "no result, as it or the {STILL_SECONDS} s before it is invalid. {}",
            Strings::english().get(reason.key())
        ),
        Ok(changes) if changes.is_empty() => "nothing moved clearly".into(),
        Ok(changes) => changes.iter().map(words).collect::<Vec<_>>().join("; "),
    };
    Some(format!("at {:.1} s: {found}", scored.window.at_seconds))
}

fn table(analysis: &Analysis<Label>) -> Vec<String> {
    let has_marks = analysis.windows.iter().any(|scored| scored.kind.is_some());
    let row = |time: &str, feature: &dyn Fn(Signal) -> String, words: [&str; 5]| {
        let cell = |&signal| format!("  {:>1$}", feature(signal), measure(signal).0.len());
        let features: String = analysis.signals.iter().map(cell).collect();
        let [index, band, quality, kind, note] = words;
        let kind = if has_marks {
            &format!("{kind:<12}")
        } else {
            ""
        };
        let line =
            format!("{time:>9}{features}  {index:>5}  {band:<12}  {quality:<7}  {kind}{note}");
        line.trim_end().to_owned()
    };
    let last = if has_marks { "Label" } else { "" };
    let headings = ["Index", "Band", "Quality", "Kind", last];
    let mut rows = vec![
        row("At", &|signal| measure(signal).0.into(), headings),
        row("s", &|signal| measure(signal).1.into(), [""; 5]),
    ];
    for scored in &analysis.windows {
        let window = &scored.window;
        let feature = |signal| (window.features.get(signal)).map_or("–".into(), measure(signal).2);
        let label = printable(&scored.label.text(Strings::english()));
        let note = match (label, window.english_reasons().join(" ")) {
            (label, reasons) if label.is_empty() || reasons.is_empty() => label + &reasons,
            (label, reasons) => format!("{label} ({})", reasons.trim_end_matches('.')),
        };
        let words: [&str; 5] = [
            &scored.index().map_or("–".into(), |index| index.to_string()),
            &lower(scored.band().key()),
            &lower(window.quality.key()),
            &scored.kind.map(word_for).unwrap_or_default(),
            &note,
        ];
        rows.push(row(&format!("{:.1}", window.at_seconds), &feature, words));
    }
    rows
}
