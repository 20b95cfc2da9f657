//! Lykken's concealed information test, and how often chance alone does as well.

use std::collections::BTreeMap;

use serde::Serialize;

use super::statistics::{deviation, mean};
use super::table::{
    LARGER_ABOVE_D, LEAST_IRRELEVANT_SHOWINGS, LEAST_TARGET_SHOWINGS, NOT_LARGER_BELOW_D,
};
use super::{MarkKind, ScoredWindow};
use crate::base::random::Mulberry32;
use crate::content::strings::Strings;

/// Up to this many relabellings are all tried. Past it, this many are drawn.
const RELABELLINGS: u32 = 10_000;
const SEED: u32 = 1959;
/// Differences smaller than this are rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CardResult {
    Larger,
    Inconclusive,
    NotLarger,
}

impl CardResult {
    pub fn key(self) -> &'static str {
        match self {
            Self::Larger => "chair.card.larger",
            Self::Inconclusive => "chair.card.inconclusive",
            Self::NotLarger => "chair.card.not_larger",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CardTest<L = String> {
    /// `None` with too little to go on, as is `chance`.
    pub d: Option<f64>,
    pub result: CardResult,
    /// The share of relabellings whose `d` is as large.
    pub chance: Option<f64>,
    pub guess: Option<L>,
    /// How many valid showings there were of each kind.
    pub target_showings: usize,
    pub irrelevant_showings: usize,
}

impl<L: Clone + Default + Ord> CardTest<L> {
    /// Of a round that had a target, even if no showing of it is among the windows.
    pub fn of_round(windows: &[ScoredWindow<L>]) -> Self {
        let [target, irrelevant] = [MarkKind::Target, MarkKind::Irrelevant].map(|kind| {
            let showings = windows.iter().filter(|window| window.kind == Some(kind));
            let scores = showings.filter_map(|window| Some(window.score?.card_z));
            scores.collect::<Vec<_>>()
        });
        Self {
            guess: Self::guess(windows).cloned(),
            ..Self::of_scores(&target, &irrelevant)
        }
    }

    /// The label of the card with the largest mean `Z`. It is blind to which card is the target, so
    /// before the reveal every card may be marked irrelevant.
    pub fn guess(windows: &[ScoredWindow<L>]) -> Option<&L> {
        let mut cards: BTreeMap<&L, Vec<f64>> = BTreeMap::new();
        for window in windows.iter().filter(|window| window.is_card()) {
            if let Some(score) = window.score {
                cards.entry(&window.label).or_default().push(score.card_z);
            }
        }
        let means = cards
            .into_iter()
            .filter_map(|(label, scores)| Some((label, mean(&scores)?)));
        let (label, _) = means.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (*label != L::default()).then_some(label)
    }

    pub(super) fn of_scores(target: &[f64], irrelevant: &[f64]) -> Self {
        let is_enough = target.len() >= LEAST_TARGET_SHOWINGS
            && irrelevant.len() >= LEAST_IRRELEVANT_SHOWINGS
            && deviation(irrelevant).is_some_and(|spread| spread > ROUNDING);
        let d = effect(target, irrelevant).filter(|_| is_enough);
        Self {
            d,
            result: match d {
                Some(d) if d > LARGER_ABOVE_D => CardResult::Larger,
                Some(d) if d < NOT_LARGER_BELOW_D => CardResult::NotLarger,
                _ => CardResult::Inconclusive,
            },
            chance: d.map(|d| chance(&mut [target, irrelevant].concat(), target.len(), d)),
            guess: None,
            target_showings: target.len(),
            irrelevant_showings: irrelevant.len(),
        }
    }

    /// "Chance alone does this in 28 of 100 rounds."
    pub fn chance_text(&self, strings: &Strings) -> Option<String> {
        let rounds = libm::round(100.0 * self.chance?) as u8;
        let key = if rounds == 0 {
            "chair.card.chance_rare"
        } else {
            "chair.card.chance"
        };
        Some(strings.fill(key, &[("rounds", &rounds)]))
    }
}

fn effect(target: &[f64], irrelevant: &[f64]) -> Option<f64> {
    Some((mean(target)? - mean(irrelevant)?) / deviation(irrelevant)?)
}

/// The share of the ways to call `targets` of the scores "target" that give at least `d`.
fn chance(scores: &mut [f64], targets: usize, d: f64) -> f64 {
    let (mut tried, mut as_large) = (0_u32, 0_u32);
    let mut try_first = |scores: &[f64]| {
        let (target, irrelevant) = scores.split_at(targets);
        tried += 1;
        as_large +=
            u32::from(effect(target, irrelevant).is_some_and(|other| other >= d - ROUNDING));
    };
    let count = scores.len();
    let ways = (0..targets).fold(1.0, |ways, chosen| {
        ways * (count - chosen) as f64 / (chosen + 1) as f64
    });
    if ways <= f64::from(RELABELLINGS) {
        each_choice(scores, 0..targets, 0, &mut try_first);
    } else {
        // The true labelling is one of the ways, so the share is never zero.
        try_first(scores);
        let mut random = Mulberry32::new(SEED);
        for _ in 1..RELABELLINGS {
            for place in 0..targets {
                scores.swap(place, place + random.index(count - place));
            }
            try_first(scores);
        }
    }
    f64::from(as_large) / f64::from(tried)
}

/// Fills `places` with each choice of the scores from `first` on, in turn.
fn each_choice(
    scores: &mut [f64],
    places: std::ops::Range<usize>,
    first: usize,
    visit: &mut impl FnMut(&[f64]),
) {
    if places.is_empty() {
        return visit(scores);
    }
    for chosen in first..=scores.len() - places.len() {
        scores.swap(places.start, chosen);
        each_choice(scores, places.start + 1..places.end, chosen + 1, visit);
        scores.swap(places.start, chosen);
    }
}
