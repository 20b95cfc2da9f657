//! The baseline that the pens draw, without end, when no test is running.

use super::recorder::Recorder;
use super::subject::Subject;
use super::{FEED, RATE_HZ, blank_trace};
use crate::base::random::Mulberry32;
use crate::base::trace::{PENS, Trace};

const SEED: u32 = 1962;
const BREATH_SECONDS: f64 = 3.6;
/// After a jump of the clock, no more than this is drawn.
const CATCH_UP_SECONDS: f64 = 60.0;

#[derive(Clone, Debug)]
pub struct Resting {
    recorder: Recorder,
    /// Where the paper was left, to tell whether the next trace carries on from there.
    next_sample: u64,
}

impl Resting {
    pub fn new() -> Self {
        Self {
            recorder: recorder_from(0.0),
            next_sample: 0,
        }
    }

    /// Blank paper that starts where this baseline has got to.
    pub fn trace(&self) -> Trace {
        let mut trace = blank_trace(FEED);
        trace.first_sample = self.next_sample;
        trace
    }

    /// Draws on until the trace reaches a time.
    ///
    /// If that is over a minute away, the trace starts afresh a minute before it, so waking from
    /// a month's sleep costs no more than a minute of chart.
    pub fn extend(&mut self, trace: &mut Trace, until_seconds: f64) {
        if !until_seconds.is_finite() {
            return;
        }
        let last_sample = (until_seconds * RATE_HZ).ceil() as u64;
        let earliest = last_sample.saturating_sub((CATCH_UP_SECONDS * RATE_HZ) as u64);
        let mut first = trace.first_sample + trace.pens[0].samples.len() as u64;
        if first < earliest {
            trace.forget_before(f64::INFINITY);
            trace.first_sample = earliest;
            first = earliest;
        }
        if first != self.next_sample {
            self.recorder = recorder_from(trace.next_seconds());
        }
        for _ in first..=last_sample {
            self.recorder.add_sample(trace, |_| [0.0; PENS]);
        }
        self.next_sample = first.max(last_sample + 1);
    }
}

fn recorder_from(seconds: f64) -> Recorder {
    let subject = Subject::draw(0.0, BREATH_SECONDS, &mut Mulberry32::new(SEED));
    Recorder::new(subject, seconds..f64::INFINITY)
}
