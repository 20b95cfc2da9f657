use std::ops::Range;

use super::*;
use crate::desk::STANDING;
use crate::desk::tests::{examine, many};

const BREATH: usize = 0;
const SKIN: usize = 1;
const CARDIO: usize = 2;

/// The lowest and highest that a pen stands over a stretch.
fn extremes(trace: &Trace, pen: usize, seconds: Range<f64>) -> (f32, f32) {
    let samples = (seconds.start * RATE_HZ) as u64..(seconds.end * RATE_HZ) as u64;
    let values =
        samples.map(|index| trace.pens[pen].samples[(index - trace.first_sample) as usize]);
    values.fold((1.0, -1.0), |(low, high), value| {
        (value.min(low), value.max(high))
    })
}

/// The steepest moment of each sharp rise of the cardio pen, found from the ink alone.
fn drawn_beats(trace: &Trace) -> Vec<f64> {
    let samples = Vec::from(trace.pens[CARDIO].samples.clone());
    let rises: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let is_steepest =
        |three: &[f32]| three[1] > 0.05 && three[1] > three[0] && three[1] >= three[2];
    let steepest = rises
        .windows(3)
        .enumerate()
        .filter(|(_, three)| is_steepest(three));
    steepest
        .map(|(index, _)| trace.seconds().start + (index as f64 + 1.5) / RATE_HZ)
        .collect()
}

fn assert_beats_are_those_drawn(trace: &Trace) {
    let drawn = drawn_beats(trace);
    assert_eq!(drawn.len(), trace.beats.len());
    for (drawn, listed) in drawn.iter().zip(&trace.beats) {
        assert!((drawn - listed).abs() < 1e-6, "{drawn} against {listed}");
    }
}

/// These are frozen: a failure here means that the code must change back, not the hashes.
#[test]
fn charts_keep_their_golden_hashes() {
    let golden = [
        "06e92bdf912821f0",
        "2ff9851d1e935c2f",
        "5d33dee158b62fc6",
        "791fe7866292cfc2",
        "fa4707893c5ec0c1",
        "f7ec237d7044caf3",
        "6140c0549a457410",
        "4c943e5aca1982a5",
    ];
    assert_eq!(
        STANDING.map(|text| chart_hash(&examine(text).trace())),
        golden
    );
    let hashes: String = many(200)
        .map(|examination| chart_hash(&examination.trace()))
        .collect();
    assert_eq!(crate::desk::rule::fnv1a(hashes.bytes()), 1_921_031_670);
}

#[test]
fn a_chart_is_thirteen_seconds_with_four_marks() {
    let trace = examine("Dev is based").trace();
    assert_eq!(trace.seconds().start..trace.next_seconds(), 0.0..13.01);
    let marks = trace.marks.iter().map(|mark| {
        format!(
            "{} {} {} {:.1?}",
            mark.label, mark.counts, mark.at_seconds, mark.reaction_seconds
        )
    });
    let expected = [
        "Q1 false 0.6 1.3..4.5",
        "Q2 true 3.4 4.1..7.3",
        "Q3 false 6.2 6.9..10.1",
        "Q4 true 9 9.7..12.9",
    ];
    assert_eq!(marks.collect::<Vec<_>>(), expected);
}

#[test]
fn pens_keep_to_their_lanes_and_each_drawn_beat_is_listed() {
    for examination in many(1000) {
        let trace = examination.trace();
        let mut samples = trace.pens.iter().flat_map(|pen| &pen.samples);
        assert!(samples.all(|sample| sample.abs() < 0.96));
        assert_beats_are_those_drawn(&trace);
    }
}

#[test]
fn scores_can_be_read_from_the_paper() {
    for examination in many(500) {
        let trace = examination.trace();
        let by_question = examination.working.scores_by_question();
        for (peak, scores) in [5.7, 11.3].into_iter().zip(by_question) {
            let floor = |pen| extremes(&trace, pen, peak - 0.45..peak + 0.45).0;
            let swell = extremes(&trace, SKIN, peak - 0.45..peak + 0.45).1;
            // How far each pen stands above its resting floor, against its furthest.
            let forces = [
                (floor(BREATH) + 0.8) / 0.8,
                (swell + 0.8) / 1.66,
                (floor(CARDIO) + 0.8) / 0.98,
            ];
            for (pen, tolerance) in [1.5, 0.25, 1.0].into_iter().enumerate() {
                let guess = (1.0 - forces[pen]) / 0.95 * 6.0 - 3.0;
                assert!(
                    (guess - f32::from(scores[pen])).abs() < tolerance,
                    "{pen}: {guess} for {scores:?}"
                );
            }
        }
    }
}

#[test]
fn a_strong_reaction_makes_beats_faster_and_smaller() {
    for examination in many(300).filter(|examination| examination.working.scores[CARDIO] == -3) {
        let trace = examination.trace();
        let gap_and_height = |after: f64| {
            let index = trace.beats.partition_point(|&beat| beat < after);
            let beat = trace.beats[index];
            let (foot, peak) = extremes(&trace, CARDIO, beat - 0.07..beat + 0.07);
            (trace.beats[index + 1] - beat, peak - foot)
        };
        let (resting, reacting) = (gap_and_height(0.0), gap_and_height(5.1));
        assert!(reacting.0 < 0.85 * resting.0 && reacting.1 < 0.7 * resting.1);
    }
}

#[test]
fn the_skin_pen_drifts_by_under_a_twentieth_of_a_full_swell() {
    let mut resting = Resting::starting_at(0.0);
    let mut trace = blank_trace(FEED);
    for minute in 1..=10 {
        resting.extend(&mut trace, f64::from(minute) * 59.0);
    }
    let (low, high) = extremes(&trace, SKIN, 0.0..590.0);
    let full_swell = extremes(&examine("We're still early").trace(), SKIN, 4.1..7.3).1 - high;
    assert!((0.02..0.05).contains(&((high - low) / full_swell)));
}

#[test]
fn the_baseline_is_the_same_at_any_frame_rate() {
    let drawn_at = |frames_per_second: u32| {
        let mut resting = Resting::starting_at(0.0);
        let mut trace = blank_trace(FEED);
        for frame in 0..=20 * frames_per_second {
            resting.extend(&mut trace, f64::from(frame) / f64::from(frames_per_second));
        }
        (chart_hash(&trace), trace.beats)
    };
    assert_eq!(drawn_at(5), drawn_at(144));
}

#[test]
fn the_baseline_jumps_ninety_days_and_is_as_smooth() {
    let mut resting = Resting::starting_at(0.0);
    let mut trace = blank_trace(FEED);
    let mut steps_at = |seconds: f64| {
        resting.extend(&mut trace, seconds);
        // Stop between beats, so that none is half drawn.
        let between_beats = trace.beats.last().unwrap() + 1.2;
        resting.extend(&mut trace, between_beats);
        assert!(trace.seconds().contains(&seconds) && trace.pens[0].samples.len() < 6200);
        assert_beats_are_those_drawn(&trace);
        trace.pens.each_ref().map(|pen| {
            let steps = pen.samples.iter().zip(pen.samples.iter().skip(1));
            steps
                .map(|(before, after)| (after - before).abs())
                .sum::<f32>()
        })
    };
    let (early, late) = (steps_at(60.0), steps_at(90.0 * 86_400.0));
    for (early, late) in early.into_iter().zip(late) {
        assert!((0.8..1.25).contains(&(late / early)));
    }
}
