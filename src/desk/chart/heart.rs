//! When the heart beats, and the shape of each beat.

use std::ops::Range;

use super::subject::Subject;
use super::{RATE_HZ, blend, ease, ease_out};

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
pub struct Heart {
    last_beat_seconds: f64,
    next_beat_seconds: f64,
    end_seconds: f64,
    notch_height: f64,
}

impl Heart {
    /// The paper starts between two beats, after the notch of the first.
    pub fn new(subject: &Subject, paper_seconds: Range<f64>) -> Self {
        let gap = subject.resting_gap_seconds;
        let wait = gap * blend([0.2, 0.55], subject.beat_phase);
        let next_beat_seconds = between_samples(paper_seconds.start + wait);
        Self {
            last_beat_seconds: next_beat_seconds - gap,
            next_beat_seconds,
            end_seconds: paper_seconds.end,
            notch_height: subject.notch_height,
        }
    }

    /// Moves on to the next sample's time, and gives the beat that was passed, if any.
    pub fn advance(&mut self, seconds: f64, gap_after: impl Fn(f64) -> f64) -> Option<f64> {
        let beat = self.next_beat_seconds;
        if seconds < beat {
            return None;
        }
        self.last_beat_seconds = beat;
        self.next_beat_seconds = between_samples(beat + gap_after(beat));
        if self.next_beat_seconds > self.end_seconds - END_MARGIN_SECONDS {
            self.next_beat_seconds = self
                .next_beat_seconds
                .max(self.end_seconds + HALF_RISE_SECONDS);
        }
        Some(beat)
    }

    /// From 0 at a beat's foot to 1 at its peak.
    pub fn pulse(&self, seconds: f64) -> f64 {
        let gap = self.next_beat_seconds - self.last_beat_seconds;
        let since = seconds - self.last_beat_seconds;
        // A quick heart shortens its rest more than its stroke.
        let [notch, crest] = [NOTCH_SECONDS, CREST_SECONDS].map(|at| at * libm::sqrt(gap));
        let foot = gap - HALF_RISE_SECONDS;
        let crest_height = self.notch_height + REBOUND;
        let across = |start: f64, end: f64| (since - start) / (end - start);
        if since < HALF_RISE_SECONDS {
            upstroke(across(-HALF_RISE_SECONDS, HALF_RISE_SECONDS))
        } else if since < notch {
            blend(
                [1.0, self.notch_height],
                ease(across(HALF_RISE_SECONDS, notch)),
            )
        } else if since < crest {
            blend(
                [self.notch_height, crest_height],
                ease(across(notch, crest)),
            )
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
