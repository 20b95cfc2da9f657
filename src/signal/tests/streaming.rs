//! Live and from a file must agree.

use proptest::prelude::*;

use super::*;
use crate::signal::{Analysis, Reason, WINDOW_SECONDS};

/// Each signal of a sitting, with holes in it.
fn signals(seed: u32) -> Vec<Vec<Sample>> {
    let mut random = Mulberry32::new(seed);
    let beats = beat_times(random.between(45.0, 150.0), 70.0);
    let mut signals = vec![
        sampled(4.0, 70.0, |at| Reading::Skin(5.0 + (0.3 * at).sin())),
        sampled(9.0, 70.0, |_| {
            Reading::Acceleration([0.0, 0.0, 1.0 + 0.03 * normal(&mut random)])
        }),
        sampled(1.0, 70.0, |at| Reading::HeartRate(70.0 + at.sin())),
        intervals(&beats),
        sampled(random.between(20.0, 90.0), 70.0, |at| {
            Reading::Pulse(wave(&beats, at))
        }),
    ];
    signals.truncate(2 + random.index(4));
    for signal in &mut signals {
        for _ in 0..random.index(3) {
            let from = random.between(20.0, 70.0);
            let hole = from..from + 10.0 * random.draw().powi(2);
            signal.retain(|sample| !hole.contains(&sample.seconds));
        }
    }
    signals
}

fn reading() -> impl Strategy<Value = Reading> {
    let value = || prop_oneof![8 => -2.0..300.0, 1 => prop::num::f64::ANY];
    prop_oneof![
        20 => value().prop_map(Reading::Pulse),
        1 => value().prop_map(Reading::Skin),
        1 => value().prop_map(Reading::HeartRate),
        1 => value().prop_map(Reading::Interval),
        1 => value().prop_map(|axis| Reading::Acceleration([axis; 3])),
        1 => any::<bool>().prop_map(Reading::Contact),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn batches_and_interleaving_change_nothing(seed: u32, longest_batch in 1_usize..400) {
        let signals = signals(seed);
        let mut random = Mulberry32::new(seed);
        let mut waiting: Vec<_> = signals.iter().map(|signal| signal.iter()).collect();
        let mut live = Pipeline::new(SkinSite::Wrist);
        let mut drawn = Vec::new();
        while waiting.iter().any(|signal| signal.len() > 0) {
            let signal = &mut waiting[random.index(signals.len())];
            live.extend(signal.take(1 + random.index(longest_batch)).copied());
            drawn.extend(live.drain_pulse());
        }
        live.finish();
        let mut file = fed(&signals.concat());
        prop_assert_eq!(<Analysis>::of(&live, &[], None), <Analysis>::of(&file, &[], None));
        prop_assert_eq!(drawn, file.drain_pulse().collect::<Vec<_>>());
    }

    #[test]
    fn a_settled_window_is_the_one_a_file_gives(seed: u32) {
        let mut samples = signals(seed).concat();
        samples.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let file = fed(&samples);
        let mut samples = samples.into_iter().peekable();
        let mut live = Pipeline::new(SkinSite::Wrist);
        for tick in 200..800 {
            let now = 0.1 * f64::from(tick);
            while let Some(sample) = samples.next_if(|sample| sample.seconds <= now) {
                live.push(sample);
            }
            let settled = live.settled_seconds(now);
            prop_assert!(now - settled < 4.6);
            prop_assert_eq!(live.window(settled - WINDOW_SECONDS), file.window(settled - WINDOW_SECONDS));
            prop_assert!(file.beats().starts_with(live.beats()));
        }
    }

    #[test]
    fn wild_samples_give_no_panic_and_no_wild_result(
        steps in prop::collection::vec((prop_oneof![200 => -0.01..0.1, 1 => -3.0..9.0], reading()), 0..1500),
        wild_seconds in prop::num::f64::ANY,
    ) {
        let mut pipeline = Pipeline::new(SkinSite::Wrist);
        let mut seconds = 0.0;
        for (step, reading) in steps {
            seconds += step;
            pipeline.push(Sample { seconds, reading });
        }
        pipeline.push(Sample { seconds: wild_seconds, reading: Reading::Pulse(1.0) });
        pipeline.finish();
        prop_assert!(pipeline.beats().is_sorted());
        let marks = [0.0, 10.0, wild_seconds].map(|at| mark(at, MarkKind::Target, ""));
        for scored in Analysis::of(&pipeline, &marks, None).windows {
            prop_assert!(scored.window.features.iter().all(|(_, feature)| feature.is_finite()));
        }
    }
}

#[test]
fn live_beats_come_promptly_and_nothing_stale_is_shown() {
    let mut live = Pipeline::new(SkinSite::Wrist);
    for sample in resting_pulse(30.0) {
        let known = live.beats().len();
        live.push(sample);
        let now = sample.seconds;
        assert!(now < 3.2 || !live.beats().is_empty());
        if now > 4.0 {
            assert!(live.beats()[known..].iter().all(|beat| now - beat < 0.55));
            // The clock runs a little ahead of the samples, as a real sensor's do.
            assert!(live.live_quality(now + 0.3).is_valid(), "at {now}");
            assert!((live.heart_rate_at(now + 0.3).unwrap() - 70.0).abs() < 4.0);
            assert!(now - live.settled_seconds(now) < 1.0);
        }
    }
    assert_eq!(live.heart_rate_at(33.5), None);
    assert_eq!(live.live_quality(34.0).reasons, [Reason::Missing]);
}

#[test]
fn an_undrained_pulse_does_not_pile_up() {
    let mut pipeline = fed(&resting_pulse(200.0));
    let points: Vec<_> = pipeline.drain_pulse().collect();
    assert!(
        (110.0..125.0).contains(&points[0].seconds) && points[points.len() - 1].seconds > 199.0
    );
    assert_eq!(pipeline.drain_pulse().count(), 0);
}
