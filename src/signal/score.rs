//! How far a window lies from the same person's rest.

use serde::Serialize;

use super::table::{self, ELEVATED_ABOVE, HIGH_ABOVE, INDEX_AT_REST, INDEX_PER_Z, LARGEST_Z};
use super::{Baseline, CardHeart, PerSignal, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    Typical,
    Elevated,
    High,
    /// There is no index.
    Inconclusive,
}

impl Band {
    fn of(index: u8) -> Self {
        if index > HIGH_ABOVE {
            Self::High
        } else if index > ELEVATED_ABOVE {
            Self::Elevated
        } else {
            Self::Typical
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Typical => "chair.band.typical",
            Self::Elevated => "chair.band.elevated",
            Self::High => "chair.band.high",
            Self::Inconclusive => "chair.band.inconclusive",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// Signed so that a reaction is positive, and clamped.
    pub z: PerSignal,
    /// `Z`: the weighted mean of `z`.
    pub mean_z: f64,
    /// `Z` by the rule for cards, which only the card test uses.
    pub card_z: f64,
    /// The points that each signal adds to 50, or takes from it, before rounding and clamping.
    pub shares: PerSignal,
    pub index: u8,
    pub band: Band,
}

impl Score {
    /// `None` for a window that is invalid, or has no feature in common with the baseline.
    pub fn of(window: &Window, baseline: &Baseline, card_heart: CardHeart) -> Option<Self> {
        let [z, weighted] = weigh(window, baseline, CardHeart::Faster)?;
        let [_, for_card] = weigh(window, baseline, card_heart)?;
        let [mean_z, card_z] =
            [weighted, for_card].map(|parts| parts.iter().map(|(_, part)| part).sum::<f64>());
        let index = libm::round(INDEX_AT_REST + INDEX_PER_Z * mean_z).clamp(0.0, 100.0) as u8;
        let shares = PerSignal::from_fn(|signal| Some(INDEX_PER_Z * weighted.get(signal)?));
        Some(Self {
            z,
            mean_z,
            card_z,
            shares,
            index,
            band: Band::of(index),
        })
    }
}

/// Each signal's z-score, and its part in their weighted mean. To a question, a faster heart is the reaction.
fn weigh(window: &Window, baseline: &Baseline, heart: CardHeart) -> Option<[PerSignal; 2]> {
    let rule = |signal| table::card_rule(signal, baseline.skin_site, heart);
    let z = PerSignal::from_fn(|signal| {
        let norm = baseline.norms.get(signal)?;
        let z = (window.features.get(signal)? - norm.mean) / norm.spread;
        Some((rule(signal)?.direction * z).clamp(-LARGEST_Z, LARGEST_Z))
    });
    let total_weight: f64 = z
        .iter()
        .filter_map(|(signal, _)| Some(rule(signal)?.weight))
        .sum();
    let weighted =
        PerSignal::from_fn(|signal| Some(z.get(signal)? * (rule(signal)?.weight / total_weight)));
    (window.is_valid() && total_weight > 0.0).then_some([z, weighted])
}
