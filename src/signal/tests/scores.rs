use serde_json::json;

use super::*;
use crate::content::strings::Strings;
use crate::signal::{
    Analysis, Band, Baseline, CardHeart, NoBaseline, PerSignal, Quality, Reason, Score, Signal,
    Window,
};

/// A baseline with every spread at its least, and the score of a window that far from it.
fn score(site: SkinSite, changes: [f64; 4]) -> Score {
    let mut pipeline = Pipeline::new(site);
    for sample in [
        resting_pulse(90.0),
        sampled(4.0, 90.0, |_| Reading::Skin(5.0)),
    ]
    .concat()
    {
        pipeline.push(sample);
    }
    let baseline = Baseline::of(&pipeline, 0.0..90.0).unwrap();
    assert_eq!(baseline.valid_windows, 16);
    let features = PerSignal::from_fn(|signal| {
        Some(baseline.norms.get(signal)?.mean + changes[signal as usize])
    });
    Score::of(
        &Window {
            features,
            ..pipeline.window(0.0)
        },
        &baseline,
        CardHeart::Slower,
    )
    .unwrap()
}

#[test]
fn for_a_card_a_slower_heart_is_the_reaction_and_intervals_are_left_out() {
    // As a question, z is -2, -1, 1 and 0.
    let score = score(SkinSite::Fingers, [-6.0, 0.3, -0.2, 0.0]);
    assert!((score.card_z - (0.35 * 2.0 + 0.30)).abs() < 1e-9);
    assert!((score.mean_z - (0.35 * -2.0 - 0.10 + 0.30) / 1.1).abs() < 1e-9);
}

#[test]
fn the_index_is_the_weighted_mean_of_signed_and_clamped_z_scores() {
    assert_eq!(score(SkinSite::Wrist, [0.0; 4]).index, 50);
    // z is 2, -1, 1 and (clamped) 4.
    let changes = [6.0, 0.3, -0.2, 1.0];
    let (wrist, fingers) = (
        score(SkinSite::Wrist, changes),
        score(SkinSite::Fingers, changes),
    );
    assert!((wrist.mean_z - 1.5 / 0.9).abs() < 1e-9 && (fingers.mean_z - 2.3 / 1.1).abs() < 1e-9);
    assert_eq!((wrist.index, wrist.band), (75, Band::Elevated));
    assert_eq!((fingers.index, fingers.band), (81, Band::High));
    assert!((wrist.shares.get(Signal::SkinConductance).unwrap() - 10.0).abs() < 1e-9);
    assert_eq!(score(SkinSite::Wrist, [99.0, -9.0, -9.0, 9.0]).index, 100);
    assert_eq!(score(SkinSite::Wrist, [-99.0, 9.0, 9.0, -9.0]).index, 0);
}

#[test]
fn the_bands_change_above_65_and_above_80() {
    let bands = [
        (65, Band::Typical),
        (66, Band::Elevated),
        (80, Band::Elevated),
        (81, Band::High),
    ];
    for (index, band) in bands {
        let z = f64::from(index - 50) / 15.0;
        let score = score(SkinSite::Wrist, [3.0 * z, -0.3 * z, -0.2 * z, 0.05 * z]);
        assert_eq!((score.index, score.band), (index, band));
    }
}

#[test]
fn a_baseline_takes_six_valid_windows_and_says_why_not() {
    let pipeline = fed(&resting_pulse(60.0));
    assert_eq!(Baseline::of(&pipeline, 7.3..47.3).unwrap().valid_windows, 6);
    assert_eq!(
        Baseline::of(&pipeline, 7.3..47.0),
        Err(NoBaseline {
            valid_windows: 5,
            reason: None
        })
    );
    let shaking = sampled(32.0, 60.0, |at| {
        Reading::Acceleration([0.0, 0.0, 1.0 + 0.2 * (9.0 * at).sin()])
    });
    let failure =
        Baseline::of(&fed(&[resting_pulse(60.0), shaking].concat()), 0.0..60.0).unwrap_err();
    assert_eq!(failure.reason, Some(Reason::Movement));
    assert!(
        failure
            .text(Strings::english())
            .ends_with("has 0. Too much movement.")
    );
}

#[test]
fn with_no_marks_the_recording_is_cut_from_zero_and_a_last_scrap_is_left_off() {
    let starts = |seconds| -> Vec<f64> {
        let windows = <Analysis>::of(&fed(&resting_pulse(seconds)), &[], None).windows;
        windows
            .iter()
            .map(|scored| scored.window.at_seconds)
            .collect()
    };
    assert_eq!(starts(45.0), [0.0, 15.0, 30.0]);
    assert_eq!(starts(40.0), [0.0, 15.0]);
}

#[test]
fn the_json_keeps_its_fields() {
    let rates = swaying_rate(110.0, |at| if at < 90.0 { 70.0 } else { 73.0 });
    let marks = [
        mark(200.0, MarkKind::Neutral, "late"),
        mark(90.0, MarkKind::Question, "Tea?"),
    ];
    let analysis = Analysis::of(&fed(&rates), &marks, None);
    assert_eq!(analysis.windows[1].window.quality, Quality::Invalid);
    let expected = json!({
        "signals": ["heart_rate"],
        "notices": [
            "The heart rate comes once a second, with no beats, so fast changes are missed.",
            "Marks outside the recording: 1, the first at 200.0 s.",
        ],
        "beats": [],
        "baseline": {"from": 0.0, "to": 90.0, "valid_windows": 16, "skin_site": "wrist",
                     "heart_rate": {"mean": 70.0, "spread": 3.0}},
        "windows": [
            {"at": 90.0, "kind": "question", "label": "Tea?", "quality": "good",
             "reasons": [], "reason_codes": [], "features": {"heart_rate": 73.0},
             "early_skin_rise": null, "z": {"heart_rate": 1.0}, "mean_z": 1.0, "card_z": null,
             "shares": {"heart_rate": 15.0}, "index": 65, "band": "typical"},
            {"at": 200.0, "kind": "neutral", "label": "late", "quality": "invalid",
             "reasons": ["Over 2 s of the signal are missing."], "reason_codes": ["missing"],
             "features": {}, "early_skin_rise": null, "z": {}, "mean_z": null, "card_z": null,
             "shares": {}, "index": null, "band": "inconclusive"},
        ],
        "card_test": null, "card_heart": "slower",
    });
    assert_eq!(serde_json::to_value(analysis).unwrap(), expected);
}
