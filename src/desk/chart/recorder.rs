//! A subject wired to the three pens: when the heart beats, and the shape of each beat.

use std::ops::Range;

use super::subject::Subject;
use super::{Forces, RATE_HZ, blend, ease, ease_out};
use crate::base::trace::Trace;

/// The galvanograph is damped, which rounds the corner where a swell begins.
const SKIN_LAG_SECONDS: f64 = 0.11;
/// About half a gap between beats. Pacing by the force there keeps the pulse from lagging.
const PACING_LEAD_SECONDS: f64 = 0.35;
/// From a beat's foot to its time, which is its steepest point, and again from there to its peak.
const HALF_RISE_SECONDS: f64 = 0.065;
/// When the dicrotic notch and the crest after it come, in a beat one second long.
const NOTCH_SECONDS: f64 = 0.27;
const CREST_SECONDS: f64 = 0.36;
/// How far the pen climbs out of the notch, as a share of the beat's height.
const REBOUND: f64 = 0.075;
/// No beat comes this near the end of the paper, where it would be only half drawn.
const END_MARGIN_SECONDS: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct Recorder {
    subject: Subject,
    last_beat_seconds: f64,
    next_beat_seconds: f64,
    end_seconds: f64,
    damped_skin_force: f64,
}

impl Recorder {
    /// The paper starts between two beats, after the notch of the first.
    pub fn new(subject: Subject, paper_seconds: Range<f64>) -> Self {
        let gap = subject.resting_gap_seconds;
        let wait = gap * blend([0.2, 0.55], subject.beat_phase);
        let next_beat_seconds = between_samples(paper_seconds.start + wait);
        Self {
            subject,
            last_beat_seconds: next_beat_seconds - gap,
            next_beat_seconds,
            end_seconds: paper_seconds.end,
            damped_skin_force: 0.0,
        }
    }

    /// Moves the paper on by one sample. The beats that it lists are the ones that move the pen.
    pub fn add_sample(&mut self, trace: &mut Trace, forces_at: impl Fn(f64) -> Forces) {
        let seconds = trace.next_seconds();
        let [breath, skin, cardio] = forces_at(seconds);
        self.damped_skin_force += (skin - self.damped_skin_force) / (SKIN_LAG_SECONDS * RATE_HZ);
        if seconds >= self.next_beat_seconds {
            let beat = self.next_beat_seconds;
            let [.., force] = forces_at(beat + PACING_LEAD_SECONDS);
            let mut next = between_samples(beat + self.subject.beat_gap_seconds(beat, force));
            if next > self.end_seconds - END_MARGIN_SECONDS {
                next = next.max(self.end_seconds + HALF_RISE_SECONDS);
            }
            (self.last_beat_seconds, self.next_beat_seconds) = (beat, next);
            trace.beats.push(beat);
        }
        let pulse = self.pulse(seconds);
        let pens = [
            self.subject.breath(seconds, breath, pulse),
            self.subject.skin(seconds, self.damped_skin_force),
            self.subject.cardio(seconds, cardio, pulse),
        ];
        trace.push(pens.map(|value| value as f32));
    }

    /// From 0 at a beat's foot to 1 at its peak.
    fn pulse(&self, seconds: f64) -> f64 {
        let gap = self.next_beat_seconds - self.last_beat_seconds;
        let since = seconds - self.last_beat_seconds;
        // A quick heart shortens its rest more than its stroke.
        let [notch, crest] = [NOTCH_SECONDS, CREST_SECONDS].map(|at| at * libm::sqrt(gap));
        let foot = gap - HALF_RISE_SECONDS;
        let notch_height = self.subject.notch_height;
        let crest_height = notch_height + REBOUND;
        let across = |start: f64, end: f64| (since - start) / (end - start);
        if since < HALF_RISE_SECONDS {
            upstroke(across(-HALF_RISE_SECONDS, HALF_RISE_SECONDS))
        } else if since < notch {
            blend([1.0, notch_height], ease(across(HALF_RISE_SECONDS, notch)))
        } else if since < crest {
            blend([notch_height, crest_height], ease(across(notch, crest)))
        } else if since < foot {
            blend([crest_height, 0.0], run_off(across(crest, foot)))
        } else {
            upstroke(across(foot, gap + HALF_RISE_SECONDS))
        }
    }
}

/// From 0 to 1, with one clearly steepest point in the middle for the thump to fall on.
fn upstroke(progress: f64) -> f64 {
    blend([ease(progress), ease(ease(progress))], 0.6)
}

/// The pressure is still falling when the next beat arrives, which gives that beat a sharp foot.
fn run_off(progress: f64) -> f64 {
    ease_out(0.72 * progress) / ease_out(0.72)
}

/// A beat falls midway between two samples, so that the steepest stroke drawn is centred on it.
fn between_samples(seconds: f64) -> f64 {
    (libm::floor(seconds * RATE_HZ) + 0.5) / RATE_HZ
}
