//! Signals in which nobody reacts, of many sizes, and which must not be told that somebody did.

use super::*;
use crate::signal::{Analysis, Reason, ScoredWindow, Signal, TaskResult, Window};

const SECONDS: f64 = 181.0;

fn windows(samples: &[Sample]) -> Vec<ScoredWindow> {
    <Analysis>::of(&fed(samples), &[], None).windows
}

fn indexes(samples: &[Sample]) -> Vec<Option<u8>> {
    windows(samples).iter().map(ScoredWindow::index).collect()
}

fn is_calm(index: Option<u8>) -> bool {
    index.is_some_and(|index| (42..=58).contains(&index))
}

/// At 50 Hz, with a sensor's noise.
fn pulse(value_at: impl Fn(f64) -> f64) -> Vec<Sample> {
    let mut random = Mulberry32::new(3);
    sampled(50.0, SECONDS, |at| {
        Reading::Pulse(value_at(at) + 0.01 * normal(&mut random))
    })
}

#[test]
fn a_heart_that_swings_with_the_breath_is_valid_and_rightly_timed() {
    for (bpm, breath_seconds) in [(72.0, 10.0), (66.0, 6.0), (85.0, 4.0), (100.0, 3.0)] {
        for share in [0.2, 0.28, 0.32] {
            let beats = beats_at(SECONDS, |at| {
                bpm * (1.0 + share * (TAU * at / breath_seconds).sin())
            });
            for samples in [intervals(&beats), pulse(|at| wave(&beats, at))] {
                let (pipeline, case) = (fed(&samples), format!("{bpm} bpm by {share}"));
                for at in (15..160).step_by(5).map(f64::from) {
                    let [first, last] =
                        [at, at + 15.0].map(|at| beats.partition_point(|beat| *beat < at) - 1);
                    let truth = 60.0 * (last - first) as f64 / (beats[last] - beats[first]);
                    let window = pipeline.window(at);
                    let error = window.features.get(Signal::HeartRate).unwrap() - truth;
                    assert!(window.is_valid() && error.abs() < 3.0, "{case}: {window:?}");
                    assert!(
                        share > 0.3 || Window::measure(&pipeline, at..at + 5.0).is_valid(),
                        "{case} at {at}"
                    );
                }
                assert_eq!(
                    TaskResult::of(&pipeline, 100.0).unwrap().changes,
                    [],
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn weak_early_beats_never_halve_the_rate() {
    let beats = beat_times(72.0, SECONDS);
    let usual: Vec<f64> = beats.iter().copied().step_by(2).collect();
    for (after_seconds, size) in [
        (0.45, 0.3),
        (0.5, 0.45),
        (0.55, 0.2),
        (0.6, 0.6),
        (0.7, 0.3),
    ] {
        let one = |beat: f64, at: f64| {
            ((at - beat).max(0.0) / 0.13).powi(2) * (2.0 - 2.0 * (at - beat).max(0.0) / 0.13).exp()
        };
        let samples = pulse(|at| {
            let last = usual[usual.partition_point(|beat| *beat < at).saturating_sub(1)];
            one(last, at) + size * one(last + after_seconds, at)
        });
        for ScoredWindow { window, .. } in windows(&samples) {
            let bpm = window
                .features
                .get(Signal::HeartRate)
                .filter(|_| window.is_valid());
            assert!(
                bpm.is_none_or(|bpm| bpm > 66.0),
                "{after_seconds}, {size}: {window:?}"
            );
        }
    }
}

#[test]
fn a_rate_that_leaps_and_stays_is_never_scored_but_one_that_climbs_is() {
    for (from, to) in [(72.0, 144.0), (80.0, 40.0)] {
        let bpm_at = |at: f64| if at < 112.0 { from } else { to };
        for samples in [
            intervals(&beats_at(SECONDS, bpm_at)),
            swaying_rate(SECONDS, bpm_at),
        ] {
            assert_eq!(indexes(&samples)[7..], [None; 5]);
        }
    }
    let climb = |at: f64| 72.0 + 4.0 * (at - 100.0).clamp(0.0, 18.0);
    assert!(indexes(&intervals(&beats_at(SECONDS, climb)))[9] > Some(80));
}

#[test]
fn a_straps_filler_is_never_scored() {
    for (filler, count) in [(0.5, 30), (0.7, 21), (1.0, 15), (0.66, 10)] {
        let mut beats = beat_times(72.0, 120.5);
        for interval in std::iter::repeat_n(filler, count) {
            beats.push(beats[beats.len() - 1] + interval);
        }
        let resumed = beats[beats.len() - 1] - 0.4;
        beats.extend(
            beat_times(72.0, 45.0)[1..]
                .iter()
                .map(|beat| resumed + beat),
        );
        let found = indexes(&intervals(&beats));
        let live = fed(&intervals(&beats));
        assert!(
            !Window::measure(&live, 121.5..126.5).is_valid() && live.heart_rate_at(126.5).is_none()
        );
        assert!(
            found[8].is_none() && is_calm(found[7]) && is_calm(found[10]),
            "{filler}: {found:?}"
        );
    }
    let against_its_rate = [
        intervals(&beat_times(110.0, 60.0)),
        swaying_rate(60.0, |_| 72.0),
    ];
    assert_eq!(
        fed(&against_its_rate.concat()).window(20.0).reasons,
        [Reason::ImplausibleBeats]
    );
}

#[test]
fn a_ripple_like_clockwork_is_no_heart() {
    for period in [0.5, 0.713, 0.9, 1.25] {
        let ticks: Vec<f64> = (0..400).map(|tick| period * f64::from(tick)).collect();
        let pipeline = fed(&pulse(|at| wave(&ticks, at)));
        for at in (15..165).map(f64::from) {
            assert_eq!(
                pipeline.window(at).reasons,
                [Reason::Clockwork],
                "{period} at {at}"
            );
            assert_eq!(pipeline.heart_rate_at(at), None);
        }
    }
}

#[test]
fn a_change_of_gain_or_level_is_no_reaction_and_hides_no_later_one() {
    let beats = beat_times(72.0, SECONDS);
    for (level, gain, offset) in [
        (100.0, 0.5, 0.0),
        (4.0, 0.6, 0.0),
        (500.0, 2.0, 0.0),
        (50.0, 0.25, 0.0),
        (50.0, 1.0, 40.0),
    ] {
        let samples = pulse(|at| {
            let narrowed = 1.0 - 0.5 * ((at - 160.0) / 5.0).clamp(0.0, 1.0);
            let light = level + narrowed * wave(&beats, at);
            if at < 112.0 {
                light
            } else {
                gain * light + offset
            }
        });
        let found = indexes(&samples);
        assert!(found[7].is_none() || is_calm(found[7]), "{gain}: {found:?}");
        assert!(
            found[8..10].iter().copied().all(is_calm) && found[11] > Some(65),
            "{gain}: {found:?}"
        );
    }
}

#[test]
fn nor_is_a_gain_that_changes_about_zero_or_a_wave_that_drifts_into_its_limit() {
    let beats = beat_times(72.0, SECONDS);
    let steady =
        |at: f64| (wave(&beats, at) - 0.5 * (1.3 * at).sin()) / (1.0 + 0.1 * (1.5 * at).sin());
    for (gain, seconds) in [(0.35, 112.0), (0.5, 108.3), (0.6, 110.1), (2.0, 112.0)] {
        let found = indexes(&pulse(|at| {
            steady(at) * if at < seconds { 1.0 } else { gain }
        }));
        assert!(found[8..].iter().copied().all(is_calm), "{gain}: {found:?}");
    }
    let narrowing = indexes(&pulse(|at| {
        steady(at) * (1.0 - 0.5 * ((at - 112.0) / 4.0).clamp(0.0, 1.0))
    }));
    assert!(
        narrowing[8..].iter().all(|index| *index > Some(65)),
        "{narrowing:?}"
    );
    let mut random = Mulberry32::new(5);
    let found = indexes(&sampled(50.0, SECONDS, |at| {
        let level = 0.7 * ((at - 95.0) / 20.0).clamp(0.0, 1.0) - 0.5 * (1.3 * at).sin();
        Reading::Pulse((level + wave(&beats, at) + 0.005 * normal(&mut random)).min(1.3))
    }));
    assert!(found[7..].iter().copied().all(is_calm), "{found:?}");
}

#[test]
fn a_finger_put_back_in_another_place_is_no_reaction() {
    let beats = beat_times(72.0, SECONDS);
    let mut samples = pulse(|at| wave(&beats, at) * if at < 100.0 { 1.0 } else { 0.45 });
    samples.retain(|sample| !(98.0..102.0).contains(&sample.seconds));
    assert!(indexes(&samples)[7..].iter().copied().all(is_calm));
}

#[test]
fn no_beat_is_invented_while_the_pulse_has_gone() {
    let beats = beat_times(72.0, 90.0);
    for (seed, step) in (0..12).zip([0.001, 0.004, 0.012].into_iter().cycle()) {
        let (mut random, mut level) = (Mulberry32::new(seed), wave(&beats, 32.0));
        let pipeline = fed(&sampled(100.0, 60.0, |at| {
            level += step * (random.index(3) as f64 - 1.0) * f64::from(at > 32.0);
            Reading::Pulse(if (32.0..42.0).contains(&at) {
                level
            } else {
                wave(&beats, at)
            })
        }));
        let found = |from, to| {
            pipeline
                .beats()
                .iter()
                .filter(|&&at| from < at && at < to)
                .count()
        };
        assert_eq!(
            [found(32.2, 41.9), found(45.0, 55.0)],
            [0, 12],
            "steps of {step}"
        );
        assert!(!pipeline.window(30.0).is_valid() && pipeline.window(44.0).is_valid());
    }
}

fn skin_indexes(level_at: impl Fn(f64) -> f64) -> Vec<Option<u8>> {
    let mut random = Mulberry32::new(4);
    indexes(&sampled(4.0, SECONDS, |at| {
        Reading::Skin(level_at(at) + 0.003 * normal(&mut random))
    }))
}

#[test]
fn electrodes_that_settle_neither_hide_a_response_nor_make_one() {
    let response = |since: f64| (-since.max(0.0) / 4.0).exp() - (-since.max(0.0)).exp();
    for (rise, settling_seconds) in [(4.0, 50.0), (6.0, 20.0), (10.0, 200.0), (-1.0, 40.0)] {
        let found = skin_indexes(|at| {
            2.0 + rise * (1.0 - (-at / settling_seconds).exp()) + response(at - 137.0)
        });
        assert!(
            found[9] > Some(80) && [6, 7, 8, 10, 11].iter().all(|&at| is_calm(found[at])),
            "{found:?}"
        );
    }
}

#[test]
fn a_pulse_that_leaks_into_the_skin_is_no_sweat() {
    let found = skin_indexes(|at| 5.0 + 0.2 * (TAU * 1.2 * at).sin() * f64::from(at > 120.0));
    assert!(is_calm(found[7]) && found[8..] == [None; 4], "{found:?}");
}

#[test]
fn a_pad_that_is_pressed_is_no_sweat() {
    for (step, seconds) in [(0.15, 125.0), (0.8, 120.1), (0.4, 133.3)] {
        let found = skin_indexes(|at| 5.0 + step * f64::from(at > seconds));
        assert!(found.iter().copied().all(is_calm), "{step}: {found:?}");
    }
}
