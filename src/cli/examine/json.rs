//! An examination as one line of JSON. Its fields are a promise.

use std::collections::VecDeque;
use std::io::{self, Write};

use serde::Serialize;

use crate::desk::{Examination, Refusal, chart_hash};
use crate::strings::Strings;

#[derive(Serialize)]
struct Examined<'a> {
    claim: &'a str,
    normalised: &'a str,
    seed: u32,
    number: String,
    target: i8,
    scores: &'a [i8],
    total: i8,
    verdict: &'static str,
    note: String,
    beats: &'a [f64],
    chart_hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    chart: Option<Chart<'a>>,
}

#[derive(Serialize)]
struct Chart<'a> {
    rate: u32,
    breath: &'a VecDeque<f32>,
    skin: &'a VecDeque<f32>,
    cardio: &'a VecDeque<f32>,
}

#[derive(Serialize)]
struct Refused<'a> {
    claim: &'a str,
    error: String,
}

pub fn examined(input: &str, examination: &Examination, with_chart: bool) -> io::Result<String> {
    let (working, trace) = (&examination.working, examination.trace());
    let [breath, skin, cardio] = trace.pens.each_ref().map(|pen| &pen.samples);
    let rate = trace.rate_hz as u32;
    line(&Examined {
        claim: input,
        normalised: examination.claim.normalised(),
        seed: working.seed,
        number: examination.number(),
        target: working.target,
        scores: &working.scores,
        total: working.total(),
        verdict: working.verdict().code(),
        note: examination.note(Strings::english()),
        beats: &trace.beats,
        chart_hash: chart_hash(&trace),
        chart: with_chart.then_some(Chart {
            rate,
            breath,
            skin,
            cardio,
        }),
    })
}

pub fn refused(input: &str, refusal: Refusal) -> io::Result<String> {
    line(&Refused {
        claim: input,
        error: refusal.to_string(),
    })
}

fn line(value: &impl Serialize) -> io::Result<String> {
    let mut bytes = Vec::new();
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut bytes,
        OneSafeLine,
    ))?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Also escapes what JSON allows bare, but a terminal would obey or a script would split lines at.
struct OneSafeLine;

impl serde_json::ser::Formatter for OneSafeLine {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|c| {
            if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
                write!(out, "\\u{:04x}", u32::from(c))
            } else {
                write!(out, "{c}")
            }
        })
    }
}
