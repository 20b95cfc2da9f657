//! The features and quality of a stretch of time.

use std::ops::Range;

use super::beats::BeatList;
use super::pulse::shape;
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
        if range.start < end && pipeline.lost_contact_in(&(range.start..end)) {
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
        let mut reasons = Vec::new();
        if pipeline.lost_contact_in(&range) {
            reasons.push(Reason::NoContact);
        }
        let movement_g = pipeline.movement.moments(&range).map(Moments::deviation);
        reasons.extend(movement_g.and_then(|g| MOVEMENT_G.reason(g)));

        let skin = &pipeline.skin.series;
        let artefact = pipeline.skin.artefact_in(&range);
        let has_skin = artefact.is_none() && is_enough(&skin.present, &range);
        let rhythm = measure_heart(pipeline, &range, &mut reasons);
        if rhythm.is_none() {
            reasons.extend(missing(&skin.present, &range));
            reasons.extend(artefact);
        } else if !has_skin && skin.present.starts_before(range.end) {
            reasons.push(Reason::SkinMissing);
        }

        // The worst check decides, and only those that were as bad are told.
        reasons.sort_unstable();
        reasons.dedup();
        let worst = reasons.first().copied();
        let quality = worst.map_or(Quality::Good, Reason::quality);
        reasons.retain(|reason| reason.quality() == quality);

        let rhythm = rhythm.unwrap_or_default();
        let response =
            range.start + SKIN_RESPONSE_SECONDS.start..range.start + SKIN_RESPONSE_SECONDS.end;
        Self {
            at_seconds: range.start,
            quality,
            reasons,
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
fn measure_heart(
    pipeline: &Pipeline,
    range: &Range<f64>,
    reasons: &mut Vec<Reason>,
) -> Option<Rhythm> {
    let (beats, device_rate) = (pipeline.measured_beats(), &pipeline.device_rate);
    if !pipeline.pulse.is_empty() {
        let rhythm = measure_beats(beats, range, reasons);
        reasons.extend(shape::fault(pipeline.pulse.pieces_in(range), &rhythm));
        return Some(rhythm);
    }
    // Watches report intervals only now and then, and a rate all the time.
    let rates = &device_rate.series;
    if !rates.is_empty() && !is_enough(&beats.present, range) {
        reasons.extend(missing(&rates.present, range));
        reasons.extend(device_rate.artefact_in(range));
        let bpm = rates.moments(range).map(Moments::mean);
        return Some(Rhythm {
            bpm,
            ..Rhythm::default()
        });
    }
    if !pipeline.has_beats() {
        return None;
    }
    let rhythm = measure_beats(beats, range, reasons);
    // A device smooths its rate over many beats, so only a whole window of it can be compared.
    let whole = range.start.min(range.end - WINDOW_SECONDS)..range.end;
    if is_enough(&rates.present, &whole)
        && device_rate.artefact_in(&whole).is_none()
        && let Some(own) = rates.moments(&whole)
        && let Some(bpm) = Rhythm::within(beats, &whole).bpm
        && factor(own.mean(), bpm) > DISAGREEING_FACTOR
    {
        reasons.push(Reason::ImplausibleBeats);
    }
    Some(rhythm)
}

fn measure_beats(beats: &BeatList, range: &Range<f64>, reasons: &mut Vec<Reason>) -> Rhythm {
    let rhythm = Rhythm::within(beats, range);
    reasons.extend(missing(&beats.present, range));
    if is_enough(&beats.present, range) {
        reasons.extend(clockwork::ticks_until(beats, range.end).then_some(Reason::Clockwork));
        reasons.extend(IMPLAUSIBLE_SHARE.reason(rhythm.implausible_share));
        // One long silence is a single interval, which a count alone would let through.
        let explained = rhythm.explained_seconds / beats.present.seconds_in(range);
        reasons.extend(EXPLAINED_SHARE.reason(explained));
    }
    rhythm
}

fn missing(present: &Spans, range: &Range<f64>) -> Option<Reason> {
    MISSING_SECONDS.reason(present.missing_seconds_in(range))
}

fn is_enough(present: &Spans, range: &Range<f64>) -> bool {
    present.missing_seconds_in(range) <= MISSING_SECONDS.invalid
}
