//! The features and quality of a stretch of time.

use std::ops::Range;

use super::beats::BeatList;
use super::quality::Checks;
use super::rhythm::{Rhythm, factor};
use super::spans::Spans;
use super::statistics::Moments;
use super::table::{
    DISAGREEING_FACTOR, EXPLAINED_SHARE, IMPLAUSIBLE_SHARE, MISSING_SECONDS, MOVEMENT_G,
    WINDOW_SECONDS,
};
use super::{PerSignal, Pipeline, Quality, Reason, Signal, clockwork};
use crate::content::strings::Strings;

/// When, after a stimulus, laboratories look for the skin's response to it.
const SKIN_RESPONSE_SECONDS: Range<f64> = 1.0..6.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    pub at_seconds: f64,
    pub quality: Quality,
    /// Empty for a good window. The first is the one to show where there is room for one.
    pub reasons: Vec<Reason>,
    /// As measured, even where the window is invalid. [`Signal`] gives the units.
    pub features: PerSignal,
    /// The largest rise in skin conductance from 1 to 6 s in, in µS. It is not scored.
    pub early_skin_rise: Option<f64>,
}

impl Window {
    pub fn is_valid(&self) -> bool {
        self.quality != Quality::Invalid
    }

    /// For the text commands and their JSON.
    pub fn english_reasons(&self) -> Vec<&'static str> {
        let words = |reason: &Reason| Strings::english().get(reason.key());
        self.reasons.iter().map(words).collect()
    }

    /// Why it is invalid, if it is.
    pub fn fault(&self) -> Option<Reason> {
        self.reasons.first().copied().filter(|_| !self.is_valid())
    }

    /// Why `range` will be invalid whatever follows `now_seconds`, if that is already certain.
    pub fn certain_fault(
        pipeline: &Pipeline,
        range: &Range<f64>,
        now_seconds: f64,
    ) -> Option<Reason> {
        let end = now_seconds.min(range.end);
        if range.start < end && pipeline.contact.was_lost_in(&(range.start..end)) {
            return Some(Reason::NoContact);
        }
        let end = pipeline.settled_seconds(now_seconds).min(end);
        let share = (end - range.start) / (range.end - range.start);
        let so_far = (share > 0.0).then(|| Self::measure(pipeline, range.start..end))?;
        let is_certain = |reason: &Reason| match reason {
            // Even perfect stillness from now on would only dilute it so far.
            Reason::Movement => (so_far.features.get(Signal::Movement))
                .is_some_and(|movement_g| movement_g * share.sqrt() > MOVEMENT_G.invalid),
            Reason::NoContact | Reason::Missing | Reason::ImplausibleSkin | Reason::FrozenRate => {
                true
            }
            _ => false,
        };
        so_far.reasons.iter().copied().find(is_certain)
    }

    pub(super) fn measure(pipeline: &Pipeline, range: Range<f64>) -> Self {
        let mut checks = Checks::default();
        if pipeline.contact.was_lost_in(&range) {
            checks.note(Quality::Invalid, Reason::NoContact);
        }
        let movement_g = pipeline.movement.moments(&range).map(Moments::deviation);
        if let Some(movement_g) = movement_g {
            checks.hold(movement_g, MOVEMENT_G, Reason::Movement);
        }

        let skin = &pipeline.skin.series;
        let artefact = pipeline.skin.artefact_in(&range);
        let has_skin = artefact.is_none() && is_enough(&skin.present, &range);
        let rhythm = measure_heart(pipeline, &range, &mut checks);
        if rhythm.is_none() {
            check_presence(&skin.present, &range, &mut checks);
            checks.reject(artefact);
        } else if !has_skin && skin.present.starts_before(range.end) {
            checks.note(Quality::Fair, Reason::SkinMissing);
        }

        let rhythm = rhythm.unwrap_or_default();
        let response =
            range.start + SKIN_RESPONSE_SECONDS.start..range.start + SKIN_RESPONSE_SECONDS.end;
        Self {
            at_seconds: range.start,
            quality: checks.quality,
            reasons: checks.reasons,
            features: PerSignal::from_fn(|signal| match signal {
                Signal::HeartRate => rhythm.bpm,
                Signal::BeatIntervals => rhythm.ln_rmssd,
                Signal::PulseAmplitude => rhythm.ln_height,
                Signal::SkinConductance => pipeline.skin.response_in(&range).filter(|_| has_skin),
                Signal::Movement => movement_g,
            }),
            early_skin_rise: skin.largest_rise(&response).filter(|_| has_skin),
        }
    }
}

/// The heart by its best source, or `None` if no sensor follows it.
fn measure_heart(pipeline: &Pipeline, range: &Range<f64>, checks: &mut Checks) -> Option<Rhythm> {
    let (pulse, strap, device_rate) = (&pipeline.pulse, &pipeline.strap, &pipeline.device_rate);
    if !pulse.is_empty() {
        let rhythm = measure_beats(pulse.beats(), pulse.present(), range, checks);
        if let Some(quality) = pulse.shape_quality(range, &rhythm) {
            checks.note(quality, Reason::PulseShape);
        }
        return Some(rhythm);
    }
    // Watches report intervals only now and then, and a rate all the time.
    let rates = &device_rate.series;
    if !rates.is_empty() && !is_enough(&strap.present, range) {
        check_presence(&rates.present, range, checks);
        checks.reject(device_rate.artefact_in(range));
        let bpm = rates.moments(range).map(Moments::mean);
        return Some(Rhythm {
            bpm,
            ..Rhythm::default()
        });
    }
    let rhythm =
        (!strap.is_empty()).then(|| measure_beats(&strap.beats, &strap.present, range, checks))?;
    // A device smooths its rate over many beats, so only a whole window of it can be compared.
    let whole = range.start.min(range.end - WINDOW_SECONDS)..range.end;
    let own_bpm = (rates.moments(&whole).map(Moments::mean))
        .filter(|_| is_enough(&rates.present, &whole) && device_rate.artefact_in(&whole).is_none());
    let from_beats = own_bpm.and_then(|_| Rhythm::within(&strap.beats, &whole).bpm);
    let disagrees = |(a, b)| factor(a, b) > DISAGREEING_FACTOR;
    let disagree = own_bpm.zip(from_beats).is_some_and(disagrees);
    checks.reject(disagree.then_some(Reason::ImplausibleBeats));
    Some(rhythm)
}

fn measure_beats(
    beats: &BeatList,
    present: &Spans,
    range: &Range<f64>,
    checks: &mut Checks,
) -> Rhythm {
    let rhythm = Rhythm::within(beats, range);
    check_presence(present, range, checks);
    if is_enough(present, range) {
        checks.reject(clockwork::ticks_until(beats, range.end).then_some(Reason::Clockwork));
        let reason = Reason::ImplausibleBeats;
        checks.hold(rhythm.implausible_share, IMPLAUSIBLE_SHARE, reason);
        // One long silence is a single interval, which a count alone would let through.
        let explained = rhythm.explained_seconds / present.seconds_in(range);
        checks.hold(explained, EXPLAINED_SHARE, reason);
    }
    rhythm
}

fn check_presence(present: &Spans, range: &Range<f64>, checks: &mut Checks) {
    let missing = present.missing_seconds_in(range);
    checks.hold(missing, MISSING_SECONDS, Reason::Missing);
}

fn is_enough(present: &Spans, range: &Range<f64>) -> bool {
    present.missing_seconds_in(range) <= MISSING_SECONDS.invalid
}
