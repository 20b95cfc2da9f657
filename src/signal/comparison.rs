//! What stands in the way of holding a window against the rest: a sensor that has changed since.

use super::beats::{is_near, last_from};
use super::rhythm::factor;
use super::table::{CLIPPED_SHARE, HEIGHT_LEAP_SECONDS, SAME_HEART_FACTOR, WINDOW_SECONDS};
use super::{Baseline, PerSignal, Pipeline, Quality, Reason, Signal, Window};

impl Window {
    /// The same, less whatever differs from the rest only by the sensor's doing.
    pub(super) fn against(mut self, baseline: &Baseline, pipeline: &Pipeline) -> Self {
        if self.is_valid() && self.is_miscounted(baseline, pipeline) == Some(true) {
            (self.quality, self.reasons) = (Quality::Invalid, vec![Reason::LeapingRate]);
        }
        let ln_height = self.comparable_height(baseline, pipeline);
        self.features = PerSignal::from_fn(|signal| match signal {
            Signal::PulseAmplitude => ln_height,
            _ => self.features.get(signal),
        });
        self
    }

    /// Whether a leap is what took the heart from its rate at rest to this one.
    fn is_miscounted(&self, baseline: &Baseline, pipeline: &Pipeline) -> Option<bool> {
        let leaps = match self.features.get(Signal::BeatIntervals) {
            Some(_) => &pipeline.measured_beats().rate_leaps,
            None => &pipeline.device_rate.leaps,
        };
        let rest_bpm = baseline.norms.get(Signal::HeartRate)?.mean;
        let leap = last_from(leaps, rest_bpm, self.at_seconds + WINDOW_SECONDS)?;
        Some(is_near(self.features.get(Signal::HeartRate)?, leap.to))
    }

    fn comparable_height(&self, baseline: &Baseline, pipeline: &Pipeline) -> Option<f64> {
        let end = self.at_seconds + WINDOW_SECONDS;
        let clipped_share =
            |from, to| pipeline.pulse.clipping.spans.seconds_in(&(from..to)) / (to - from);
        let at_rest = clipped_share(baseline.from_seconds, baseline.to_seconds);
        let now = clipped_share(self.at_seconds, end);
        if (at_rest - now).abs() > CLIPPED_SHARE && at_rest.min(now) < CLIPPED_SHARE {
            return None;
        }
        let ln_height = self.features.get(Signal::PulseAmplitude)?;
        let mended = || {
            let rest = |signal| Some(baseline.norms.get(signal)?.mean);
            let ln_rest = rest(Signal::PulseAmplitude)?;
            let leaps = &pipeline.measured_beats().height_leaps;
            let leap = last_from(leaps, libm::exp(ln_rest), end)?;
            let bpm = self.features.get(Signal::HeartRate)?;
            let is_same_heart = factor(bpm, rest(Signal::HeartRate)?) < SAME_HEART_FACTOR;
            let has_held = end - leap.seconds > HEIGHT_LEAP_SECONDS;
            // Only ever towards the rest, so that a mend cannot itself make a reaction.
            let mended = (ln_height - libm::log(leap.to / leap.from))
                .clamp(ln_height.min(ln_rest), ln_height.max(ln_rest));
            (has_held && is_same_heart).then_some(mended)
        };
        mended().or(Some(ln_height))
    }
}
