//! The baseline that the pens draw, without end, when no test is running.

use super::RATE_HZ;
use super::recorder::Recorder;
use super::subject::Subject;
use crate::base::random::Mulberry32;
use crate::base::trace::{PENS, Trace};

const SEED: u32 = 1962;
const BREATH_SECONDS: f64 = 3.6;
/// After a jump of the clock, no more than this is drawn.
const CATCH_UP_SECONDS: f64 = 60.0;

#[derive(Clone, Debug)]
pub struct Resting(Recorder);

impl Resting {
    /// For paper that starts at this time.
    pub fn starting_at(seconds: f64) -> Self {
        let subject = Subject::draw(0.0, BREATH_SECONDS, &mut Mulberry32::new(SEED));
        Self(Recorder::new(subject, seconds..f64::INFINITY))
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
            *self = Self::starting_at(trace.next_seconds());
        }
        for _ in first..=last_sample {
            self.0.add_sample(trace, |_| [0.0; PENS]);
        }
    }
}
