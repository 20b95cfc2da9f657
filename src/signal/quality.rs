//! Whether a window can be trusted, and why not.

use serde::Serialize;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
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
    // These and all that follow only make a window fair.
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

    /// What it makes of a window.
    pub(super) fn quality(self) -> Quality {
        if self < Self::SomeMissing {
            Quality::Invalid
        } else {
            Quality::Fair
        }
    }
}
