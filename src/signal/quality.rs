//! Whether a window can be trusted, and why not.

use serde::Serialize;

use super::table::Limit;

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    #[default]
    Good,
    Fair,
    Invalid,
}

impl Quality {
    pub fn key(self) -> &'static str {
        match self {
            Self::Good => "chair.quality.good",
            Self::Fair => "chair.quality.fair",
            Self::Invalid => "chair.quality.invalid",
        }
    }

    pub(super) fn of(value: f64, limit: Limit) -> Self {
        let worse = (limit.invalid - limit.fair).signum();
        if worse * (value - limit.invalid) > 0.0 {
            Self::Invalid
        } else if worse * (value - limit.fair) > 0.0 {
            Self::Fair
        } else {
            Self::Good
        }
    }
}

/// Why a window is less than good. The likeliest root cause sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NoContact,
    Missing,
    Movement,
    PulseShape,
    Clockwork,
    ImplausibleBeats,
    ImplausibleSkin,
    LeapingRate,
    FrozenRate,
    // The rest only make a window fair.
    SomeMissing,
    SomeMovement,
    WeakPulseShape,
    SomeImplausibleBeats,
    SkinMissing,
}

impl Reason {
    pub fn key(self) -> &'static str {
        match self {
            Self::NoContact => "chair.reason.no_contact",
            Self::Missing => "chair.reason.missing",
            Self::Movement => "chair.reason.movement",
            Self::PulseShape => "chair.reason.pulse_shape",
            Self::Clockwork => "chair.reason.clockwork",
            Self::ImplausibleBeats => "chair.reason.implausible_beats",
            Self::ImplausibleSkin => "chair.reason.implausible_skin",
            Self::LeapingRate => "chair.reason.leaping_rate",
            Self::FrozenRate => "chair.reason.frozen_rate",
            Self::SomeMissing => "chair.reason.some_missing",
            Self::SomeMovement => "chair.reason.some_movement",
            Self::WeakPulseShape => "chair.reason.weak_pulse_shape",
            Self::SomeImplausibleBeats => "chair.reason.some_implausible_beats",
            Self::SkinMissing => "chair.reason.skin_missing",
        }
    }
}

/// The worst of a window's checks, with the reasons of those that were as bad.
#[derive(Debug, Default)]
pub(super) struct Checks {
    pub quality: Quality,
    pub reasons: Vec<Reason>,
}

impl Checks {
    pub fn note(&mut self, quality: Quality, reason: Reason) {
        let reason = match (quality, reason) {
            (Quality::Fair, Reason::Missing) => Reason::SomeMissing,
            (Quality::Fair, Reason::Movement) => Reason::SomeMovement,
            (Quality::Fair, Reason::PulseShape) => Reason::WeakPulseShape,
            (Quality::Fair, Reason::ImplausibleBeats) => Reason::SomeImplausibleBeats,
            _ => reason,
        };
        if quality > self.quality {
            self.quality = quality;
            self.reasons.clear();
        }
        if quality == self.quality && quality != Quality::Good && !self.reasons.contains(&reason) {
            self.reasons.push(reason);
            self.reasons.sort_unstable();
        }
    }

    pub fn reject(&mut self, artefact: Option<Reason>) {
        if let Some(reason) = artefact {
            self.note(Quality::Invalid, reason);
        }
    }

    pub fn hold(&mut self, value: f64, limit: Limit, reason: Reason) {
        self.note(Quality::of(value, limit), reason);
    }
}
