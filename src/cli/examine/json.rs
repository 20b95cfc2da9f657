//! An examination as one line of JSON. Its fields are a promise.

use std::collections::VecDeque;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::json::line;
use crate::content::strings::Strings;
use crate::desk::{Examination, Frozen, SecondOpinion};

#[derive(Serialize)]
struct Examined<'a> {
    claim: &'a str,
    #[serde(flatten)]
    frozen: Frozen<'a>,
    note: String,
    second_opinion: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    chart: Option<ChartJson<'a>>,
}

#[derive(Serialize)]
struct ChartJson<'a> {
    rate: u32,
    breath: &'a VecDeque<f32>,
    skin: &'a VecDeque<f32>,
    cardio: &'a VecDeque<f32>,
}

pub fn examined(
    input: &str,
    examination: &Examination,
    with_chart: bool,
) -> serde_json::Result<String> {
    let trace = examination.trace();
    let [breath, skin, cardio] = trace.pens.each_ref().map(|pen| &pen.samples);
    let rate = trace.rate_hz as u32;
    let second_opinion = match SecondOpinion::of(examination, Strings::english()) {
        SecondOpinion::Reworded { examination, .. } => json!({
            "claim": examination.claim.shown(),
            "verdict": examination.working.verdict().code(),
        }),
        SecondOpinion::Rigged { .. } => Value::Null,
    };
    line(&Examined {
        claim: input,
        frozen: Frozen::of(examination, &trace),
        note: examination.note(Strings::english()),
        second_opinion,
        chart: with_chart.then_some(ChartJson {
            rate,
            breath,
            skin,
            cardio,
        }),
    })
}
