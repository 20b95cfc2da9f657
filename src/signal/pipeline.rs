//! The one streaming pipeline, for live sensors and files alike.

use super::beats::BeatList;
use super::clockwork;
use super::contact::Contact;
use super::device_rate::DeviceRate;
use super::pulse::Pulse;
use super::rhythm::Rhythm;
use super::series::Series;
use super::skin::Skin;
use super::strap::Strap;
use super::table::{LONGEST_RECORDING_SECONDS, PLAUSIBLE_BPM, WINDOW_SECONDS};
use super::{CardHeart, PulsePoint, Quality, Reading, Sample, Signal, SkinSite, Window};

/// Larger readings are no measurement of anything, and their cubes would overflow.
const LARGEST_READING: f64 = 1e30;
/// A signal this far behind the clock has stopped, and nothing waits for it.
const STOPPED_SECONDS: f64 = 4.5;
/// How far back the live quality and heart rate look.
const LIVE_SECONDS: f64 = 5.0;
/// How far behind the clock a live signal may run before the delay counts as missing.
const LIVE_DELAY_SECONDS: f64 = 1.5;
/// A heart rate is stale this long after the last beat.
const STALE_SECONDS: f64 = 3.0;

/// Takes samples one at a time, and keeps beats and small summaries from which any window can be
/// measured later. Signals do not affect each other until then, so their interleaving is free.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    site: SkinSite,
    card_heart: CardHeart,
    duration_seconds: f64,
    pub(super) is_out_of_range: bool,
    pub(super) pulse: Pulse,
    pub(super) strap: Strap,
    pub(super) device_rate: DeviceRate,
    pub(super) skin: Skin,
    pub(super) movement: Series,
    pub(super) contact: Contact,
}

impl Pipeline {
    pub fn new(site: SkinSite) -> Self {
        Self {
            site,
            ..Self::default()
        }
    }

    pub fn scored_by(self, card_heart: CardHeart) -> Self {
        Self { card_heart, ..self }
    }

    /// Takes a sample. One that is not a number, or earlier than its signal's last, is left out.
    pub fn push(&mut self, sample: Sample) {
        self.extend([sample]);
    }

    /// Takes samples as `push` does, and the more at a time the faster.
    pub fn extend(&mut self, samples: impl IntoIterator<Item = Sample>) {
        let mut samples = samples.into_iter();
        let sound_pulse = |sample: &Sample| match sample.reading {
            Reading::Pulse(value)
                if sample.seconds <= LONGEST_RECORDING_SECONDS && is_usable(value) =>
            {
                Some(value)
            }
            _ => None,
        };
        while let Some(other) = self.pulse.take_usual(&mut samples, sound_pulse) {
            self.take_any(other);
        }
        self.pulse.catch_up();
    }

    fn take_any(&mut self, Sample { seconds, reading }: Sample) {
        if !(0.0..=LONGEST_RECORDING_SECONDS).contains(&seconds) {
            self.is_out_of_range = true;
            return;
        }
        self.duration_seconds = self.duration_seconds.max(seconds);
        match reading {
            Reading::Pulse(value) if is_usable(value) => self.pulse.push(seconds, value),
            // Skin always conducts a little: zero is an open circuit.
            Reading::Skin(level) if is_usable(level) && level != 0.0 => {
                self.skin.push(seconds, level);
            }
            Reading::Acceleration(axes @ [x, y, z]) if axes.into_iter().all(is_usable) => {
                self.movement.push(seconds, (x * x + y * y + z * z).sqrt());
            }
            Reading::HeartRate(bpm) if PLAUSIBLE_BPM.contains(&bpm) => {
                self.device_rate.push(seconds, bpm);
            }
            Reading::Interval(interval) if is_usable(interval) => {
                self.strap.push(seconds, interval);
            }
            Reading::Contact(touches) => self.contact.push(seconds, touches),
            _ => {}
        }
    }

    /// Ends the recording, which brings out its last beat. No window changes.
    pub fn finish(&mut self) {
        self.pulse.finish();
    }

    pub fn site(&self) -> SkinSite {
        self.site
    }

    pub fn card_heart(&self) -> CardHeart {
        self.card_heart
    }

    /// The time of the latest sample.
    pub fn duration_seconds(&self) -> f64 {
        self.duration_seconds.max(self.pulse.latest_seconds())
    }

    /// The time of every beat. The list only grows, except that the first sample of a pulse wave
    /// sets aside any beats that came from intervals.
    pub fn beats(&self) -> &[f64] {
        self.measured_beats().times()
    }

    pub(super) fn measured_beats(&self) -> &BeatList {
        if self.pulse.is_empty() {
            &self.strap.beats
        } else {
            self.pulse.beats()
        }
    }

    /// The signals that the samples so far provide.
    pub fn signals(&self) -> Vec<Signal> {
        let is_present = |signal: &Signal| match signal {
            Signal::HeartRate => self.has_beats() || !self.device_rate.series.is_empty(),
            Signal::BeatIntervals => self.has_beats(),
            Signal::PulseAmplitude => !self.pulse.is_empty(),
            Signal::SkinConductance => !self.skin.series.is_empty(),
            Signal::Movement => !self.movement.is_empty(),
        };
        Signal::ALL.into_iter().filter(is_present).collect()
    }

    fn has_beats(&self) -> bool {
        !self.pulse.is_empty() || !self.strap.is_empty()
    }

    /// Whether a device's own heart rate is all there is of the heart. The text
    /// `chair.notice.rate_only` must then be shown.
    pub fn has_rate_only(&self) -> bool {
        !self.has_beats() && !self.device_rate.series.is_empty()
    }

    /// The 15 s from any moment, however long ago.
    pub fn window(&self, at_seconds: f64) -> Window {
        Window::measure(self, at_seconds..at_seconds + WINDOW_SECONDS)
    }

    /// A window that ends by this time is final: it is what a file of the same samples gives.
    /// `now_seconds` is the samples' clock, which lets time move on when a signal has stopped.
    pub fn settled_seconds(&self, now_seconds: f64) -> f64 {
        self.slowest_seconds()
            .max(now_seconds - STOPPED_SECONDS)
            .max(0.0)
    }

    fn slowest_seconds(&self) -> f64 {
        let rates = &self.device_rate.series;
        let heart = if self.pulse.is_empty() {
            [self.strap.settled_seconds(), rates.settled_seconds()]
        } else {
            [Some(self.pulse.settled_seconds()), None]
        };
        let others = [&self.skin.series, &self.movement].map(Series::settled_seconds);
        let all = heart.into_iter().chain(others).flatten();
        all.reduce(f64::min).unwrap_or(0.0)
    }

    /// The last few seconds, judged by a window's rules, for a live display of quality.
    pub fn live_quality(&self, now_seconds: f64) -> Window {
        let end = self.slowest_seconds().max(now_seconds - LIVE_DELAY_SECONDS);
        Window::measure(self, end - LIVE_SECONDS..end)
    }

    /// The heart rate in bpm over the few seconds up to any moment, unless it is stale or noise.
    pub fn heart_rate_at(&self, seconds: f64) -> Option<f64> {
        if self
            .contact
            .was_lost_in(&(seconds - LIVE_DELAY_SECONDS..seconds))
        {
            return None;
        }
        let recent = seconds - LIVE_SECONDS..seconds.next_up();
        let fresh_rhythm = |beats: &BeatList| {
            let is_fresh = seconds - beats.within(&recent).last()?.seconds <= STALE_SECONDS;
            (is_fresh && !clockwork::ticks_until(beats, recent.end))
                .then(|| Rhythm::within(beats, &recent))
        };
        if self.pulse.is_empty() {
            let bpm = fresh_rhythm(&self.strap.beats).and_then(|rhythm| rhythm.bpm);
            let is_sound = |_: &f64| self.device_rate.artefact_in(&recent).is_none();
            return bpm.or_else(|| self.device_rate.series.at(seconds).filter(is_sound));
        }
        let rhythm = fresh_rhythm(self.pulse.beats())?;
        // The pieces that judge its shape come in later than the beats.
        let judged = recent.start - LIVE_DELAY_SECONDS..recent.end;
        let is_a_pulse = self.pulse.shape_quality(&judged, &rhythm)? != Quality::Invalid;
        rhythm
            .bpm
            .filter(|_| is_a_pulse && rhythm.implausible_share < 0.5)
    }

    /// Skin conductance in µS at any moment, unless it is stale or an artefact.
    pub fn skin_at(&self, seconds: f64) -> Option<f64> {
        let recent = seconds - LIVE_DELAY_SECONDS..seconds.next_up();
        (self.skin.series.at(seconds)).filter(|_| self.skin.artefact_in(&recent).is_none())
    }

    /// Takes the filtered, upright pulse made since the last call, at 50 points a second. Only the
    /// last 80 s or so are held for a caller that is slow to take them.
    pub fn drain_pulse(&mut self) -> impl Iterator<Item = PulsePoint> {
        self.pulse.drain()
    }
}

#[inline]
fn is_usable(value: f64) -> bool {
    value.abs() < LARGEST_READING
}
