//! The one streaming pipeline, for live sensors and files alike.

use std::ops::Range;

use super::beats::BeatList;
use super::clockwork;
use super::device::{DeviceRate, Strap};
use super::pulse::{Pulse, shape};
use super::rhythm::Rhythm;
use super::sample::is_usable;
use super::series::Series;
use super::skin::Skin;
use super::spans::Spans;
use super::table::{LONGEST_RECORDING_SECONDS, PLAUSIBLE_BPM, WINDOW_SECONDS};
use super::{CardHeart, PulsePoint, Reading, Reason, Sample, Signal, SkinSite, Window};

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
    pub site: SkinSite,
    pub card_heart: CardHeart,
    duration_seconds: f64,
    pub(super) is_out_of_range: bool,
    pub(super) pulse: Pulse,
    pub(super) strap: Strap,
    pub(super) device_rate: DeviceRate,
    pub(super) skin: Skin,
    pub(super) movement: Series,
    /// When the sensor said that it was off the skin, and since when if it still is.
    off_skin: Spans,
    off_skin_since: Option<f64>,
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
        while let Some(other) = self.pulse.take_usual(&mut samples) {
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
            Reading::Contact(false) => self.off_skin_since = self.off_skin_since.or(Some(seconds)),
            Reading::Contact(true) if let Some(since) = self.off_skin_since.take() => {
                self.off_skin.add(since..seconds.max(since), 0.0);
            }
            _ => {}
        }
    }

    /// Ends the recording, which brings out its last beat. No window changes.
    pub fn finish(&mut self) {
        self.pulse.finish();
    }

    /// The time of the latest sample.
    pub fn duration_seconds(&self) -> f64 {
        self.duration_seconds.max(self.pulse.latest_seconds())
    }

    /// The time of every beat. The list only grows, except that the first sample of a pulse wave
    /// sets aside any beats that came from intervals.
    pub fn beats(&self) -> &[f64] {
        &self.measured_beats().times
    }

    pub(super) fn measured_beats(&self) -> &BeatList {
        if self.pulse.is_empty() {
            &self.strap.beats
        } else {
            &self.pulse.findings.beats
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

    pub(super) fn has_beats(&self) -> bool {
        !self.pulse.is_empty() || !self.beats().is_empty()
    }

    pub(super) fn lost_contact_in(&self, range: &Range<f64>) -> bool {
        self.off_skin.seconds_in(range) > 0.0
            || self.off_skin_since.is_some_and(|since| since < range.end)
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
            [self.beats().last().copied(), rates.settled_seconds()]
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
        if self.lost_contact_in(&(seconds - LIVE_DELAY_SECONDS..seconds)) {
            return None;
        }
        let beats = self.measured_beats();
        let recent = seconds - LIVE_SECONDS..seconds.next_up();
        let last_beat = beats.within(&recent).last();
        let is_fresh = last_beat.is_some_and(|beat| seconds - beat.seconds <= STALE_SECONDS);
        let rhythm = Rhythm::within(beats, &recent);
        let bpm = (rhythm.bpm).filter(|_| is_fresh && !clockwork::ticks_until(beats, recent.end));
        if self.pulse.is_empty() {
            let is_sound = |_: &f64| self.device_rate.artefact_in(&recent).is_none();
            return bpm.or_else(|| self.device_rate.series.at(seconds).filter(is_sound));
        }
        // The pieces that judge its shape come in later than the beats.
        let pieces = (self.pulse).pieces_in(&(recent.start - LIVE_DELAY_SECONDS..recent.end));
        let is_a_pulse =
            !pieces.is_empty() && shape::fault(pieces, &rhythm) != Some(Reason::PulseShape);
        bpm.filter(|_| is_a_pulse && rhythm.implausible_share < 0.5)
    }

    /// Skin conductance in µS at any moment, unless it is stale or an artefact.
    pub fn skin_at(&self, seconds: f64) -> Option<f64> {
        let recent = seconds - LIVE_DELAY_SECONDS..seconds.next_up();
        (self.skin.series.at(seconds)).filter(|_| self.skin.artefact_in(&recent).is_none())
    }

    /// Takes the filtered, upright pulse made since the last call, at 50 points a second. Only the
    /// last 80 s or so are held for a caller that is slow to take them.
    pub fn drain_pulse(&mut self) -> impl Iterator<Item = PulsePoint> {
        self.pulse.findings.tap.drain(..)
    }
}
