//! What the three pens draw, during an examination and between them.
//!
//! Only `libm` and plain arithmetic are used, so that every device draws the same bits.

mod recorder;
mod resting;
mod subject;
#[cfg(test)]
mod tests;

use std::f64::consts::PI;
use std::ops::Range;

use super::rule::SCORE_LIMIT;
use super::{QUESTIONS, SCORED_QUESTIONS, Working, question_label};
use crate::base::random::Mulberry32;
use crate::base::trace::{PENS, PaperFeed, PaperMark, Trace};
use recorder::Recorder;
pub use resting::Resting;
use subject::Subject;

pub const CHART_SECONDS: f64 = 13.0;
/// The strings keys of Breath, Skin and Cardio.
pub const PEN_KEYS: [&str; PENS] = ["desk.pen.breath", "desk.pen.skin", "desk.pen.cardio"];

const RATE_HZ: f64 = 100.0;
pub const FEED: PaperFeed = PaperFeed {
    speed: 1.25,
    span_seconds: 9.0,
    shades_reactions: false,
};
/// The force of a score of −3, and of +3.
const SCORED_FORCES: [f64; 2] = [1.0, 0.05];
const CONTROL_FORCES: [f64; 2] = [0.15, 0.3];
/// How far from the height of a scored reaction the subject may finish breathing out.
const BREATH_SLACK_SECONDS: f64 = 0.4;

/// How hard each pen is pushed, from 0 at rest to 1.
type Forces = [f64; PENS];

/// All that decides one examination's lines.
#[derive(Clone, Debug)]
pub struct Chart {
    subject: Subject,
    /// At the height of each question's reaction.
    forces: [Forces; QUESTIONS.len()],
}

impl Chart {
    pub fn draw(working: &Working, random: &mut Mulberry32) -> Self {
        // A raised floor shows only at the bottom of a breath, so one falls in each scored reaction.
        let [first, second] = SCORED_QUESTIONS.map(|index| {
            let reaction = QUESTIONS[index].reaction_seconds();
            let slack = random.between(-BREATH_SLACK_SECONDS, BREATH_SLACK_SECONDS);
            f64::midpoint(reaction.start, reaction.end) + slack
        });
        let subject = Subject::draw(first, (second - first) / 2.0, random);
        let mut rows = working.scores_by_question().into_iter();
        let forces = QUESTIONS.map(|question| match question.counts.then(|| rows.next()) {
            Some(Some(scores)) => scores.map(scored_force),
            _ => [(); PENS].map(|()| random.between(CONTROL_FORCES[0], CONTROL_FORCES[1])),
        });
        Self { subject, forces }
    }

    pub fn trace(&self) -> Trace {
        let mut trace = blank_trace(FEED);
        let mut recorder = Recorder::new(self.subject.clone(), 0.0..CHART_SECONDS);
        while trace.next_seconds() <= CHART_SECONDS {
            recorder.add_sample(&mut trace, |seconds| self.forces_at(seconds));
        }
        let mark = |index: usize| PaperMark {
            at_seconds: QUESTIONS[index].at_seconds,
            label: question_label(index),
            counts: QUESTIONS[index].counts,
            reaction_seconds: QUESTIONS[index].reaction_seconds(),
        };
        trace.marks = (0..QUESTIONS.len()).map(mark).collect();
        trace
    }

    /// Reactions that overlap add.
    fn forces_at(&self, seconds: f64) -> Forces {
        let mut sum = [0.0; PENS];
        for (question, forces) in QUESTIONS.iter().zip(self.forces) {
            let swell = swell(&question.reaction_seconds(), seconds);
            sum = std::array::from_fn(|pen| sum[pen] + swell * forces[pen]);
        }
        sum
    }
}

/// A half sine over a reaction, and 0 outside it.
fn swell(reaction: &Range<f64>, seconds: f64) -> f64 {
    if !reaction.contains(&seconds) {
        return 0.0;
    }
    libm::sin(PI * ((seconds - reaction.start) / (reaction.end - reaction.start)))
}

/// Paper for the Desk's three pens.
pub fn blank_trace(feed: PaperFeed) -> Trace {
    Trace::new(RATE_HZ, feed, PEN_KEYS)
}

/// Draws a new subject on from the end of a trace, with one reaction.
pub fn record_reaction(
    trace: &mut Trace,
    until_seconds: f64,
    reaction: &Range<f64>,
    forces: Forces,
    random: &mut Mulberry32,
) {
    let slack = random.between(-BREATH_SLACK_SECONDS, BREATH_SLACK_SECONDS);
    let exhaled_at = f64::midpoint(reaction.start, reaction.end) + slack;
    let subject = Subject::draw(exhaled_at, random.between(2.0, 2.4), random);
    let mut recorder = Recorder::new(subject, trace.next_seconds()..until_seconds);
    while trace.next_seconds() <= until_seconds {
        recorder.add_sample(trace, |seconds| {
            forces.map(|force| force * swell(reaction, seconds))
        });
    }
}

fn scored_force(score: i8) -> f64 {
    let calm = f64::from(score + SCORE_LIMIT) / f64::from(2 * SCORE_LIMIT);
    blend(SCORED_FORCES, calm)
}

/// 64-bit FNV-1a over the samples as little-endian `f32`, one pen after another, in hex.
pub fn chart_hash(trace: &Trace) -> String {
    let samples = trace.pens.iter().flat_map(|pen| &pen.samples);
    let bytes = samples.flat_map(|sample| sample.to_le_bytes());
    let hash = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    });
    format!("{hash:016x}")
}

fn blend([from, to]: [f64; 2], amount: f64) -> f64 {
    from + (to - from) * amount
}

/// From 0 to 1, level at both ends and steepest in the middle.
fn ease(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Like [`ease`], but quick at first and slow to arrive, as air or blood runs out.
fn ease_out(progress: f64) -> f64 {
    ease(progress * (1.55 - 0.55 * progress))
}
