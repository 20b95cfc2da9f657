//! What the reader of an analysis should know about its signals and marks.

use std::collections::BTreeMap;
use std::ops::Range;

use super::pulse::shape;
use super::table::{
    CARDS, LONGEST_RECORDING_SECONDS, MISSING_SECONDS, SHOWINGS_PER_CARD, WINDOW_SECONDS,
};
use super::{Mark, MarkKind, Pipeline, Signal};
use crate::content::strings::Strings;

/// Marks are often written to a hundredth of a second.
const MARK_ROUNDING_SECONDS: f64 = 0.011;

pub fn on_signals(pipeline: &Pipeline, strings: &Strings) -> Vec<String> {
    let (pulse, strap) = (&pipeline.pulse, &pipeline.strap.beats);
    let (rates, skin) = (&pipeline.device_rate.series, &pipeline.skin);
    let whole = 0.0..pipeline.duration_seconds();
    let rate_alone_seconds = rates.present.seconds_in(&whole) - strap.present.seconds_in(&whole);
    let has_strap = !strap.times.is_empty();
    let leans_on_rate = pulse.is_empty() && has_strap && rate_alone_seconds > WINDOW_SECONDS;
    let ignores_device = !pulse.is_empty() && (has_strap || !rates.is_empty());
    let has_nothing = matches!(pipeline.signals()[..], [] | [Signal::Movement]);
    let facts = [
        (has_nothing, "chair.notice.no_signal"),
        (pipeline.is_out_of_range, "chair.notice.out_of_range"),
        (pipeline.has_rate_only(), "chair.notice.rate_only"),
        (leans_on_rate, "chair.notice.rate_in_places"),
        (ignores_device, "chair.notice.device_ignored"),
        (
            shape::is_inverted(&pulse.findings.pieces),
            "chair.notice.inverted",
        ),
        (pulse.is_clipped(), "chair.notice.clipped"),
        (pulse.flat_seconds > 0.0, "chair.notice.flat"),
    ];
    let (days, flat) = (
        LONGEST_RECORDING_SECONDS / 86_400.0,
        tenths(pulse.flat_seconds),
    );
    let fill = |key| strings.fill(key, &[("days", &days), ("seconds", &flat)]);
    let facts = facts.iter().filter(|it| it.0).map(|it| fill(it.1));

    let beats = pipeline.measured_beats();
    let heart = if !pulse.is_empty() {
        ("chair.notice.pulse_gaps", beats.present.gaps())
    } else if rates.is_empty() {
        ("chair.notice.interval_gaps", beats.present.gaps())
    } else {
        ("chair.notice.rate_gaps", rates.present.gaps())
    };
    // A window gives a broken rate as its reason, but only drops broken skin conductance.
    let broken = (0..=(whole.end / WINDOW_SECONDS) as u32)
        .map(|step| f64::from(step) * WINDOW_SECONDS..f64::from(step + 1) * WINDOW_SECONDS)
        .filter(|stretch| skin.artefact_in(stretch).is_some());
    let stretches = [
        heart,
        ("chair.notice.skin_gaps", skin.series.present.gaps()),
        ("chair.notice.skin_artefacts", broken.collect()),
    ];
    let counted = (stretches.iter()).filter_map(|(key, found)| on_stretches(key, found, strings));
    facts.chain(counted).collect()
}

/// Tells how many there are, when the first is and how long they last, if there are any.
fn on_stretches(key: &str, found: &[Range<f64>], strings: &Strings) -> Option<String> {
    let (count, first) = (found.len(), tenths(found.first()?.start));
    let seconds = tenths(found.iter().map(|it| it.end - it.start).sum());
    Some(strings.fill(
        key,
        &[("count", &count), ("seconds", &seconds), ("first", &first)],
    ))
}

/// One notice for each rule that the marks break. They must be in time order.
pub fn on_marks<L: Default + Ord>(
    marks: &[&Mark<L>],
    duration_seconds: f64,
    rest: &Range<f64>,
    strings: &Strings,
) -> Vec<String> {
    let last_start = duration_seconds + MISSING_SECONDS.invalid - WINDOW_SECONDS;
    let keys = [
        "chair.notice.marks_outside",
        "chair.notice.marks_late",
        "chair.notice.marks_in_rest",
        "chair.notice.marks_close",
        "chair.notice.card_repeated",
    ];
    let mut offenders = keys.map(|key| (key, Vec::new()));
    for (index, mark) in marks.iter().enumerate() {
        let (at, before) = (mark.seconds, marks[..index].last());
        let is_inside = (0.0..=duration_seconds).contains(&at);
        let is_known = mark.label != L::default() || mark.kind == MarkKind::Target;
        let is_same = |it: &&Mark<L>| is_known && it.kind == mark.kind && it.label == mark.label;
        let offences = [
            !is_inside,
            is_inside && at > last_start,
            is_inside && at < rest.end && at + WINDOW_SECONDS > rest.start,
            before.is_some_and(|it| at - it.seconds < WINDOW_SECONDS - MARK_ROUNDING_SECONDS),
            mark.kind.is_card() && before.is_some_and(is_same),
        ];
        for ((_, found), offends) in offenders.iter_mut().zip(offences) {
            found.extend(offends.then_some(at..at));
        }
    }
    let counted = (offenders.iter()).filter_map(|(key, found)| on_stretches(key, found, strings));
    let on_cards = broken_card_rules(marks).map(|key| strings.get(key).to_owned());
    counted.chain(on_cards).collect()
}

fn broken_card_rules<L: Default + Ord>(marks: &[&Mark<L>]) -> impl Iterator<Item = &'static str> {
    let [targets, others] = [MarkKind::Target, MarkKind::Irrelevant].map(|kind| {
        let mut showings: BTreeMap<&L, usize> = BTreeMap::new();
        for mark in marks.iter().filter(|mark| mark.kind == kind) {
            *showings.entry(&mark.label).or_default() += 1;
        }
        showings
    });
    let is_a_round = !targets.is_empty() || !others.is_empty();
    let mut opening = marks.iter().take_while(|mark| !mark.kind.is_card());
    let has_buffer = opening.any(|mark| mark.kind == MarkKind::Buffer);
    let is_both = (targets.keys()).any(|it| **it != L::default() && others.contains_key(it));
    let is_misdealt = !targets.is_empty() && !CARDS.contains(&(others.len() + 1));
    let mut counts = targets.values().chain(others.values());
    let is_uneven = counts.any(|count| !SHOWINGS_PER_CARD.contains(count));
    let rules = [
        (!has_buffer, "chair.notice.no_buffer"),
        (targets.is_empty(), "chair.notice.no_target"),
        (targets.len() > 1, "chair.notice.many_targets"),
        (is_both, "chair.notice.target_and_irrelevant"),
        (is_misdealt, "chair.notice.card_count"),
        (is_uneven, "chair.notice.showing_count"),
    ];
    (rules.into_iter()).filter_map(move |(is_broken, key)| (is_a_round && is_broken).then_some(key))
}

fn tenths(seconds: f64) -> String {
    format!("{seconds:.1}")
}
