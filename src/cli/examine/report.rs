//! An examination typed out for a terminal.

use crate::base::direction::steers_direction;
use crate::base::trace::Trace;
use crate::cli::hanging;
use crate::content::strings::Strings;
use crate::desk::{
    CHART_SECONDS, Examination, PEN_KEYS, QUESTIONS, SCORED_QUESTIONS, SecondOpinion,
    question_label, signed,
};

const LABEL_COLUMNS: usize = 9;
const CHART_COLUMNS: usize = 65;
const COLUMNS: usize = LABEL_COLUMNS + CHART_COLUMNS;
const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn write(examination: &Examination) -> String {
    let strings = Strings::english();
    let rule = "─".repeat(COLUMNS);
    let title = format!("Examination {}", examination.number());
    [
        format!("{title:<0$}Game – not evidence", COLUMNS - 19),
        rule.clone(),
        claim(examination),
        String::new(),
        chart(&examination.trace(), strings),
        String::new(),
        scores(examination, strings),
        String::new(),
        hanging(&labelled("Note", ""), &examination.note(strings), COLUMNS),
        rule,
        verdict(examination, strings),
        String::new(),
        second_opinion(examination, strings),
    ]
    .join("\n")
}

fn labelled(label: &str, text: &str) -> String {
    format!("{label:<LABEL_COLUMNS$}{text}")
}

fn claim(examination: &Examination) -> String {
    let shown = examination.claim.shown().replace(steers_direction, "");
    labelled("Claim", &format!("“{shown}”"))
}

fn verdict(examination: &Examination, strings: &Strings) -> String {
    let verdict = examination.working.verdict();
    let (words, code) = (strings.get(verdict.key()), verdict.code());
    let total = signed(examination.working.total());
    labelled("Verdict", &format!("{words} ({code}): total {total}"))
}

fn second_opinion(first: &Examination, strings: &Strings) -> String {
    match SecondOpinion::of(first, strings) {
        SecondOpinion::Reworded {
            examination,
            changed,
        } => format!(
            "Second opinion, with “{}”: this toy reads spelling, not truth.\n{}\n{}",
            &examination.claim.shown()[changed],
            claim(&examination),
            verdict(&examination, strings)
        ),
        SecondOpinion::Rigged { word, .. } => {
            format!("No second opinion: “{word}” in a claim rigs the test.")
        }
    }
}

/// The three pens in miniature, under their question marks.
fn chart(trace: &Trace, strings: &Strings) -> String {
    let mut marks = String::new();
    for mark in &trace.marks {
        let column = (mark.at_seconds / CHART_SECONDS * CHART_COLUMNS as f64).round() as usize;
        marks = format!("{marks:<column$}{}", mark.label);
    }
    let mut lines = vec![labelled("", &marks)];
    for pen in &trace.pens {
        let per_column = pen.samples.len() / CHART_COLUMNS;
        let level = |column: usize| {
            let samples = pen.samples.range(column * per_column..).take(per_column);
            let highest = samples.copied().fold(-1.0, f32::max);
            LEVELS[((f32::midpoint(highest, 1.0) * LEVELS.len() as f32) as usize)
                .min(LEVELS.len() - 1)]
        };
        let line: String = (0..CHART_COLUMNS).map(level).collect();
        lines.push(labelled(strings.get(pen.label_key), &line));
    }
    lines.join("\n")
}

fn scores(examination: &Examination, strings: &Strings) -> String {
    let row = |label: &str, [breath, skin, cardio]: [String; 3], total: &str| {
        labelled(label, &format!("{breath:>6}{skin:>8}{cardio:>8}{total:>8}"))
    };
    let mut lines = vec![row(
        "",
        PEN_KEYS.map(|key| strings.get(key).into()),
        "Total",
    )];
    let by_question = examination.working.scores_by_question();
    for (index, scores) in SCORED_QUESTIONS.into_iter().zip(by_question) {
        let (label, total) = (question_label(index), signed(scores.iter().sum()));
        lines.push(row(&label, scores.map(signed), &total));
    }
    lines.push(String::new());
    for (index, question) in QUESTIONS.iter().enumerate() {
        let words = examination
            .question(index, strings)
            .replace(steers_direction, "");
        let kind = if question.counts { "" } else { " (control)" };
        lines.push(labelled(&question_label(index), &(words + kind)));
    }
    lines.join("\n")
}
