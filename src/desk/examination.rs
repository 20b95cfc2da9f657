//! All that follows from one claim.

use serde::Serialize;

use super::chart::Chart;
use super::{Claim, QUESTIONS, SCORED_QUESTIONS, Verdict, Working, chart_hash, question_label};
use crate::base::trace::{PENS, Trace};
use crate::content::strings::{Strings, fill_blanks};

/// The least and the most that the stamp leans, either way: about 2 and 7 degrees.
const STAMP_TILT_RADIANS: [f64; 2] = [0.035, 0.12];

// The stocks of notes, for each pen.
const STRONG_KEYS: [&str; PENS] = [
    "desk.note.strong.breath",
    "desk.note.strong.skin",
    "desk.note.strong.cardio",
];
const MILD_KEYS: [&str; PENS] = [
    "desk.note.mild.breath",
    "desk.note.mild.skin",
    "desk.note.mild.cardio",
];
const FAINT_KEYS: [&str; PENS] = [
    "desk.note.faint.breath",
    "desk.note.faint.skin",
    "desk.note.faint.cardio",
];

#[derive(Clone, Debug)]
pub struct Examination {
    pub claim: Claim,
    pub working: Working,
    pub stamp_tilt_radians: f32,
    chart: Chart,
    note_draw: f64,
}

impl Examination {
    pub fn of(claim: Claim) -> Self {
        let (working, mut random) = Working::with_later_draws(claim.normalised());
        // The chart is frozen, so it draws first, and nothing after it can disturb it.
        let chart = Chart::draw(&working, &mut random);
        let tilt = random.between(STAMP_TILT_RADIANS[0], STAMP_TILT_RADIANS[1]);
        let stamp_tilt_radians = tilt.copysign(random.draw() - 0.5) as f32;
        Self {
            claim,
            working,
            stamp_tilt_radians,
            chart,
            note_draw: random.draw(),
        }
    }

    /// The seed, as in `D993-D565`.
    pub fn number(&self) -> String {
        let seed = self.working.seed;
        format!("{:04X}-{:04X}", seed >> 16, seed & 0xFFFF)
    }

    /// The name that its sheet is saved under.
    pub fn file_name(&self) -> String {
        format!("examination-{}.png", self.number())
    }

    /// The words of one of [`QUESTIONS`].
    pub fn question(&self, index: usize, strings: &Strings) -> String {
        QUESTIONS[index].words(self.claim.shown(), strings)
    }

    /// The examiner's remark, picked from the stock that fits the scores. It names the lowest-scoring
    /// pen and its question, the first on a tie, or remarks on the calm.
    pub fn note(&self, strings: &Strings) -> String {
        let scores = self.working.scores.into_iter().enumerate();
        let (place, lowest) = scores.min_by_key(|&(_, score)| score).unwrap_or_default();
        let pen = place % PENS;
        let key = match lowest {
            ..=-2 => STRONG_KEYS[pen],
            -1 => MILD_KEYS[pen],
            _ if self.working.poly.matched => "desk.note.house",
            _ if self.working.verdict() == Verdict::NoDeception => "desk.note.calm",
            _ => FAINT_KEYS[pen],
        };
        let stock = strings.list(key);
        let picked = stock.get((self.note_draw * stock.len() as f64) as usize);
        let template = picked.map_or(key, String::as_str);
        let question = question_label(SCORED_QUESTIONS[place / PENS]);
        fill_blanks(template, &[("question", &question)])
    }

    /// The whole chart, drawn afresh at each call.
    pub fn trace(&self) -> Trace {
        self.chart.trace()
    }
}

/// What a claim keeps for good, under the names that its JSON promises.
#[derive(Serialize)]
pub struct Frozen<'a> {
    normalised: &'a str,
    seed: u32,
    number: String,
    target: i8,
    scores: &'a [i8],
    total: i8,
    verdict: &'static str,
    beats: &'a [f64],
    chart_hash: String,
}

impl<'a> Frozen<'a> {
    /// `trace` is the examination's own.
    pub fn of(examination: &'a Examination, trace: &'a Trace) -> Self {
        let working = &examination.working;
        Self {
            normalised: examination.claim.normalised(),
            seed: working.seed,
            number: examination.number(),
            target: working.target,
            scores: &working.scores,
            total: working.total(),
            verdict: working.verdict().code(),
            beats: &trace.beats,
            chart_hash: chart_hash(trace),
        }
    }
}
