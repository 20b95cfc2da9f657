use super::*;
use crate::sensors::Sensor;
use crate::sensors::simulated::SimulatedSubject;
use crate::signal::{Pipeline, Reading};

const TORCH_OFF: [f64; 3] = [70.0, 9.0, 6.0];
const TORCH_ON: [f64; 3] = [220.0, 30.0, 20.0];
const RED_CLIPPED: [f64; 3] = [400.0, 120.0, 40.0];
const ROOM: [f64; 3] = [130.0, 120.0, 110.0];

/// The simulated subject's finger at 25 frames a second for 30 s, under the light of each moment.
fn film(light: impl Fn(f64) -> [f64; 3]) -> (Pipeline, Pipeline, Vec<Status>) {
    let (mut truth, mut seen) = (Pipeline::default(), Pipeline::default());
    let (mut wave, mut samples, mut statuses) = (Vec::new(), Vec::new(), Vec::new());
    SimulatedSubject::new(1).poll(30.0, &mut wave);
    wave.retain(|sample| matches!(sample.reading, Reading::Pulse(_)));
    let mut fingertip = Fingertip::default();
    for &Sample { seconds, reading } in wave.iter().step_by(4) {
        let Reading::Pulse(counts) = reading else {
            unreachable!()
        };
        let mean = light(seconds).map(|level| (level * (1.0 - counts / 20_000.0)).min(255.0));
        let spread = 12.0;
        fingertip.push(
            Frame {
                seconds,
                mean,
                spread,
            },
            &mut samples,
        );
        statuses.push(fingertip.status(seconds));
    }
    for sample in wave {
        truth.push(sample);
    }
    for sample in samples {
        seen.push(sample);
    }
    (truth, seen, statuses)
}

#[test]
fn the_pulse_is_found_with_no_torch_with_one_and_with_red_clipped() {
    for light in [TORCH_OFF, TORCH_ON, RED_CLIPPED] {
        let (truth, seen, statuses) = film(|_| light);
        let bpm = |pipeline: &Pipeline| pipeline.heart_rate_at(28.0).unwrap();
        assert!((bpm(&truth) - bpm(&seen)).abs() < 1.0, "{light:?}");
        assert!(seen.window(10.0).is_valid(), "{light:?}");
        assert!(statuses[75..].iter().all(|&status| status == Status::Live));
    }
}

#[test]
fn a_channel_is_kept_while_the_light_hovers_at_a_limit() {
    for light in [[261.0, 10.3, 4.0], [252.0, 60.0, 20.0], [258.0, 10.3, 4.0]] {
        let (_, seen, statuses) = film(|at| light.map(|level| level * (1.0 + 0.01 * at.sin())));
        assert!(seen.window(10.0).is_valid(), "{light:?}");
        assert!(
            statuses[200..].iter().all(|&status| status == Status::Live),
            "{light:?}"
        );
    }
}

#[test]
fn a_lifted_finger_leaves_a_gap_and_is_coached_back() {
    let (_, seen, statuses) = film(|at| {
        if (8.0..12.0).contains(&at) {
            ROOM
        } else {
            TORCH_ON
        }
    });
    assert_eq!(statuses[10 * 25], Status::Coaching(Advice::CoverLens));
    assert_eq!(statuses.last(), Some(&Status::Live));
    assert!(!seen.beats().iter().any(|beat| (8.0..12.0).contains(beat)));
    assert!(!seen.window(0.0).is_valid() && seen.window(14.0).is_valid());
}

#[test]
fn each_bad_picture_has_its_advice() {
    for (mean, spread, advice) in [
        ([4.0, 2.0, 2.0], 1.0, Advice::TooDark),
        (ROOM, 10.0, Advice::CoverLens),
        (TORCH_ON, 80.0, Advice::CoverLens),
        ([f64::NAN; 3], 0.0, Advice::CoverLens),
        ([255.0, 252.0, 90.0], 5.0, Advice::TooBright),
        (TORCH_ON, 5.0, Advice::PressLighter),
    ] {
        let mut fingertip = Fingertip::default();
        for frame in 0..120 {
            let seconds = f64::from(frame) / 30.0;
            fingertip.push(
                Frame {
                    seconds,
                    mean,
                    spread,
                },
                &mut Vec::new(),
            );
        }
        assert_eq!(fingertip.status(4.0), Status::Coaching(advice), "{mean:?}");
        assert_eq!(fingertip.status(9.0), Status::Fault(Fault::CameraStopped));
    }
}
