//! Figures as the screen and the sheet both print them.

use std::collections::BTreeMap;

use super::Label;
use crate::base::palette::{BLACK, Colour, PENCIL, VIOLET};
use crate::content::strings::Strings;
use crate::signal::figures::{
    RESTING_ELEVATED_OR_HIGH, RESTING_HIGH, RESTING_WINDOWS, SUMS_HIGH, SUMS_PEOPLE,
};
use crate::signal::{Band, CardTest, MarkKind, ScoredWindow, statistics};

/// Such as `1:05`, or `2:00:30` from an hour on.
pub fn clock_text(seconds: f64) -> String {
    let whole = seconds as u64;
    match [whole / 3600, whole / 60 % 60, whole % 60] {
        [0, minutes, seconds] => format!("{minutes}:{seconds:02}"),
        [hours, minutes, seconds] => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A number with its sign, and none for one that rounds to zero.
pub fn signed_text(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    if digits.bytes().all(|digit| matches!(digit, b'0' | b'.')) {
        digits
    } else {
        format!("{}{digits}", if value < 0.0 { '−' } else { '+' })
    }
}

/// `d` with its chance figure. Nothing else prints `d`, so it never stands alone.
pub fn effect_text(test: &CardTest<Label>, strings: &Strings) -> String {
    match (test.d, test.chance_text(strings)) {
        (Some(d), Some(chance)) => {
            let d = strings.decimal(signed_text(d, 2));
            let d = d.trim_start_matches('+');
            strings.fill("sitting.cards.effect", &[("d", &d), ("chance", &chance)])
        }
        _ => strings.get("sitting.cards.too_little").to_owned(),
    }
}

pub fn band_ink(band: Band) -> Colour {
    match band {
        Band::Typical => BLACK,
        Band::Elevated | Band::High => VIOLET,
        Band::Inconclusive => PENCIL,
    }
}

/// How often rest alone gives an index of this band, to stand beside one.
pub fn rest_alone_text(band: Band, strings: &Strings) -> String {
    let (key, count) = match band {
        Band::High => ("sitting.score.rest_alone", RESTING_HIGH),
        Band::Elevated => ("sitting.score.rest_alone", RESTING_ELEVATED_OR_HIGH),
        Band::Typical | Band::Inconclusive => (
            "sitting.score.rest_alike",
            RESTING_WINDOWS - RESTING_ELEVATED_OR_HIGH,
        ),
    };
    strings.fill(key, &[("count", &count), ("tries", &RESTING_WINDOWS)])
}

/// How many real people read `high` from sums, with no lie told.
pub fn sums_alone_text(strings: &Strings) -> String {
    let key = "sitting.score.sums_alone";
    strings.fill(key, &[("count", &SUMS_HIGH), ("people", &SUMS_PEOPLE)])
}

/// How one card fared over a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally<'a> {
    pub label: &'a Label,
    pub is_target: bool,
    /// Over its valid showings, if it had any.
    pub mean_z: Option<f64>,
}

impl<'a> Tally<'a> {
    /// One for each card that was shown, in the order of their labels.
    pub fn of(windows: &'a [ScoredWindow<Label>]) -> Vec<Self> {
        let mut scores: BTreeMap<_, Vec<f64>> = BTreeMap::new();
        for shown in windows.iter().filter(|shown| shown.is_card()) {
            let card = (&shown.label, shown.kind == Some(MarkKind::Target));
            let z = shown.score.map(|score| score.card_z);
            scores.entry(card).or_default().extend(z);
        }
        let tally = |((label, is_target), scores): (_, Vec<f64>)| Self {
            label,
            is_target,
            mean_z: statistics::mean(&scores),
        };
        scores.into_iter().map(tally).collect()
    }

    pub fn mean_text(&self) -> String {
        self.mean_z.map_or("–".into(), |mean| signed_text(mean, 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_and_signs_read_as_people_write_them() {
        assert_eq!(
            [0.0, 65.9, 7230.0].map(clock_text),
            ["0:00", "1:05", "2:00:30"]
        );
        let signed = [0.416, -0.004, -1.5].map(|value| signed_text(value, 2));
        assert_eq!(signed, ["+0.42", "0.00", "−1.50"]);
    }
}
