use super::*;
use crate::signal::{Analysis, Quality, Reason, Signal};

/// Every true beat after `from_seconds` is found, on its upstroke, and nothing else is.
#[track_caller]
fn assert_finds(pipeline: &Pipeline, truth: &[f64], from_seconds: f64) {
    let truth: Vec<f64> = truth[..truth.len() - 1]
        .iter()
        .copied()
        .filter(|at| *at > from_seconds)
        .collect();
    let span = truth[0] - 0.05..truth[truth.len() - 1] + 0.1;
    let found: Vec<f64> = pipeline
        .beats()
        .iter()
        .copied()
        .filter(|at| span.contains(at))
        .collect();
    assert_eq!(found.len(), truth.len(), "{found:?} for {truth:?}");
    for (found, truth) in found.iter().zip(truth) {
        assert!(
            (-0.05..0.1).contains(&(found - truth)),
            "{found} for {truth}"
        );
    }
}

fn valid_windows(pipeline: &Pipeline) -> usize {
    let windows = <Analysis>::of(pipeline, &[], None).windows;
    windows
        .iter()
        .filter(|scored| scored.window.is_valid())
        .count()
}

#[test]
fn finds_every_beat_from_40_to_200_bpm_at_any_rate() {
    for bpm in [40.0, 55.0, 72.0, 120.0, 170.0, 200.0] {
        let beats = beat_times(bpm, 45.0);
        for rate_hz in [15.0, 24.9, 64.0, 250.0, 2000.0] {
            if bpm > 170.0 && rate_hz < 30.0 {
                continue;
            }
            let pipeline = fed(&sampled(rate_hz, 45.0, |at| {
                Reading::Pulse(wave(&beats, at))
            }));
            assert_finds(&pipeline, &beats, 0.0);
            assert_eq!(valid_windows(&pipeline), 3, "{bpm} bpm at {rate_hz} Hz");
            let measured = pipeline
                .window(15.0)
                .features
                .get(Signal::HeartRate)
                .unwrap();
            assert!((measured - bpm).abs() < 1.5, "{measured} for {bpm}");
        }
    }
}

#[test]
fn level_scale_and_polarity_do_not_move_a_beat() {
    let beats = beat_times(70.0, 30.0);
    let plain = fed(&resting_pulse(30.0));
    for (level, scale) in [(2e6, -3000.0), (0.0, 1e-9), (-5.0, -0.01), (512.0, 200.0)] {
        let other = fed(&sampled(50.0, 30.0, |at| {
            Reading::Pulse(level + scale * wave(&beats, at))
        }));
        assert_eq!(other.beats().len(), plain.beats().len());
        assert!(
            other
                .beats()
                .iter()
                .zip(plain.beats())
                .all(|(a, b)| (a - b).abs() < 1e-6)
        );
        assert_eq!(says(&other, &[], "upside down"), scale < 0.0);
        let height = |pipeline: &Pipeline| {
            pipeline
                .window(10.0)
                .features
                .get(Signal::PulseAmplitude)
                .unwrap()
        };
        assert!((height(&other) - height(&plain) - f64::ln(scale.abs())).abs() < 1e-6);
    }
}

#[test]
fn beat_times_are_finer_than_the_samples() {
    let beats: Vec<f64> = (0..40)
        .map(|count| 0.4 + 0.813 * f64::from(count))
        .collect();
    let pipeline = fed(&sampled(25.0, 30.0, |at| Reading::Pulse(wave(&beats, at))));
    assert!(
        pipeline.beats()[2..30]
            .windows(2)
            .all(|pair| (pair[1] - pair[0] - 0.813).abs() < 0.01)
    );
}

#[test]
fn a_camera_that_jitters_and_drops_frames_still_gives_every_beat() {
    let beats = beat_times(64.0, 60.0);
    let mut random = Mulberry32::new(1);
    let mut frames = sampled(30.0, 60.0, |_| Reading::Pulse(0.0));
    frames.retain_mut(|frame| {
        frame.seconds += random.between(0.0, 0.01);
        frame.reading =
            Reading::Pulse(200.0 - wave(&beats, frame.seconds) + 0.03 * normal(&mut random));
        random.draw() > 0.1
    });
    let pipeline = fed(&frames);
    assert_finds(&pipeline, &beats, 0.0);
    assert_eq!(valid_windows(&pipeline), 4);
}

#[test]
fn mains_hum_as_large_as_the_pulse_does_no_harm() {
    let beats = beat_times(70.0, 30.0);
    for mains_hz in [50.0, 60.0] {
        let pipeline = fed(&sampled(500.0, 30.0, |at| {
            Reading::Pulse(wave(&beats, at) + (TAU * mains_hz * at).sin())
        }));
        assert_finds(&pipeline, &beats, 1.0);
        assert_eq!(valid_windows(&pipeline), 2);
    }
}

#[test]
fn noise_gives_no_valid_window_and_no_heart_rate() {
    let mut random = Mulberry32::new(2);
    let mut level = 0.0;
    let white = sampled(30.0, 900.0, |_| Reading::Pulse(normal(&mut random)));
    let drifting = sampled(30.0, 900.0, |_| {
        level += normal(&mut random);
        Reading::Pulse(level)
    });
    for pipeline in [fed(&white), fed(&drifting)] {
        assert_eq!(valid_windows(&pipeline), 0);
        let shown = (0..900).filter_map(|second| pipeline.heart_rate_at(f64::from(second)));
        assert!(shown.count() < 20);
    }
}

#[test]
fn hum_alone_gives_no_valid_window() {
    for rate_hz in [30.0, 100.0, 128.0, 250.0] {
        for hum_hz in [1.2, 5.0, 50.0, 50.03, 60.0] {
            let overtone = if hum_hz < 4.0 { 0.0 } else { 0.3 };
            let hum = |at: f64| {
                512.0 + (TAU * hum_hz * at).sin() + overtone * (2.0 * TAU * hum_hz * at).sin()
            };
            let pipeline = fed(&sampled(rate_hz, 30.0, |at| Reading::Pulse(hum(at))));
            assert_eq!(
                valid_windows(&pipeline),
                0,
                "{hum_hz} Hz sampled at {rate_hz} Hz"
            );
        }
    }
}

#[test]
fn a_sensor_that_sends_the_slope_is_fair() {
    let beats = beat_times(60.0, 30.0);
    let spike = |at: f64| {
        beats
            .iter()
            .map(|beat| (-((at - beat - 0.1) / 0.08).powi(2)).exp())
            .sum::<f64>()
    };
    let pipeline = fed(&sampled(100.0, 30.0, |at| {
        Reading::Pulse(500.0 + 300.0 * spike(at) + at.sin())
    }));
    assert_finds(&pipeline, &beats, 0.0);
    let window = pipeline.window(10.0);
    assert_eq!(
        (window.quality, window.reasons),
        (Quality::Fair, vec![Reason::WeakPulseShape])
    );
}

#[test]
fn a_hole_or_a_flat_run_is_a_gap_and_the_pulse_may_come_back_inverted() {
    let beats = beat_times(70.0, 60.0);
    let flat = sampled(50.0, 60.0, |at| match at {
        ..20.0 => Reading::Pulse(900.0 + wave(&beats, at)),
        20.0..24.0 => Reading::Pulse(0.0),
        _ => Reading::Pulse(300.0 - wave(&beats, at)),
    });
    let mut holed = flat.clone();
    holed.retain(|sample| !(20.0..24.0).contains(&sample.seconds));
    for (pipeline, is_flat) in [(fed(&flat), true), (fed(&holed), false)] {
        assert!(!pipeline.beats().iter().any(|at| (20.0..24.0).contains(at)));
        assert_finds(&pipeline, &beats, 24.2);
        assert_eq!(pipeline.window(15.0).reasons, [Reason::Missing]);
        assert!(pipeline.window(4.0).is_valid() && pipeline.window(24.0).is_valid());
        assert!(says(&pipeline, &[], "Gaps in the pulse: 1, 4.0 s"));
        assert_eq!(says(&pipeline, &[], "flat for 4.0 s"), is_flat);
    }
}

#[test]
fn the_jolt_of_a_landing_finger_is_soon_forgotten() {
    let beats = beat_times(70.0, 30.0);
    for jolt in [-200.0, 200.0] {
        let landing = |at: f64| jolt * (-(at / 0.3).powi(2)).exp();
        let pipeline = fed(&sampled(30.0, 30.0, |at| {
            Reading::Pulse(landing(at) - wave(&beats, at))
        }));
        assert_finds(&pipeline, &beats, 6.0);
    }
}

#[test]
fn a_clipped_pulse_is_named() {
    let beats = beat_times(70.0, 30.0);
    let clipped = fed(&sampled(100.0, 30.0, |at| {
        Reading::Pulse(wave(&beats, at).min(0.8))
    }));
    assert!(says(&clipped, &[], "clipped"));
    assert!(!says(&fed(&resting_pulse(30.0)), &[], "clipped"));
}
