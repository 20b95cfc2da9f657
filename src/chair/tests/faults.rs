use super::*;
use crate::signal::{Quality, Reason};

#[test]
fn a_pulled_lead_lifts_the_pens_and_a_plugged_one_brings_them_back() {
    let mut visitor = Sitter::wired(Rigged::unplugged(20.0..30.0));
    visitor.wait(19.5);
    assert_eq!(visitor.live().quality(), Some(Quality::Good));
    visitor.wait(0.7);
    assert_eq!((visitor.live().bpm, visitor.live().quality()), (None, None));
    assert_eq!(visitor.live().advice_key(), Some("sensors.fault.unplugged"));
    visitor.wait(4.0);
    assert_eq!(visitor.pens_down(), [false; 3]);
    assert!(visitor.trace().beats.iter().all(|&beat| beat < 20.0));
    visitor.act(GameAction::Calibrate);
    assert!(matches!(visitor.step(), Step::Needle(_)));
    visitor.wait(13.0);
    assert_eq!(visitor.pens_down(), [true; 3]);
    assert!(visitor.live().bpm.is_some());
}

#[test]
fn a_broken_rest_runs_to_ninety_seconds_says_why_and_starts_again() {
    let mut visitor = Sitter::wired(Rigged::unplugged(25.0..85.0));
    visitor.wait(8.0);
    visitor.act(Action::Back);
    visitor.act(GameAction::Calibrate);
    visitor.wait(89.0);
    assert!(matches!(visitor.step(), Step::Calibration(rest) if rest.failure.is_none()));
    visitor.wait(5.0);
    let Step::Calibration(Calibration {
        failure: Some(failure),
        ..
    }) = visitor.step()
    else {
        panic!("{:?}", visitor.step());
    };
    assert_eq!(failure.reason, Some(Reason::Missing));
    visitor.sit();
    assert_eq!(visitor.step(), Step::Menu);
}

/// Calibrated, with a question on show since 132 s or so.
fn asked(sensor: Rigged) -> Sitter {
    let mut visitor = Sitter::wired(sensor).calibrated();
    visitor.act(QuestionsAction::Play);
    visitor.act(QuestionsAction::Deal);
    visitor.wait(135.0 - visitor.seat.hookup.now_seconds);
    assert!(matches!(visitor.step(), Step::Turn(turn) if turn.is_put));
    visitor
}

fn is_spoilt(step: Step) -> bool {
    matches!(step, Step::Spoilt(..))
}

#[test]
fn a_spoilt_window_stops_early_and_the_question_waits_for_a_signal() {
    for sensor in [
        Rigged::unplugged(135.0..170.0),
        Rigged::untouched(135.0..170.0),
    ] {
        let mut visitor = asked(sensor);
        assert!(visitor.wait_for(is_spoilt) < 8.0);
        visitor.act(Action::AskAgain);
        visitor.wait(20.0);
        assert!(matches!(visitor.step(), Step::Turn(turn) if turn.awaits_signal && !turn.is_put));
        visitor.sit();
        let [again] = visitor.seat.round() else {
            panic!("{:?}", visitor.seat.round());
        };
        assert!(again.index().is_some() && again.window.at_seconds > 170.0);
    }
}

#[test]
fn a_jolt_or_lost_contact_stops_a_window_at_once_and_cancel_leaves_no_row_or_tag() {
    let jolt = |seconds: f64| Reading::Acceleration([0.0, 0.0, 1.0 + 0.5 * (9.0 * seconds).sin()]);
    let spoilers: [(fn(f64) -> Reading, _); 2] = [
        (jolt, Reason::Movement),
        (|_| Reading::Contact(false), Reason::NoContact),
    ];
    for (spoiler, reason) in spoilers {
        let mut visitor = asked(Rigged::new(move |sample| match sample.reading {
            Reading::Acceleration(_) if sample.seconds > 135.0 => Some(spoiler(sample.seconds)),
            reading => Some(reading),
        }));
        assert!(visitor.wait_for(is_spoilt) < 2.5);
        assert!(matches!(visitor.step(), Step::Spoilt(_, given) if given == reason));
        visitor.act(Action::Back);
        visitor.wait(6.0);
        visitor.act(QuestionsAction::FriendAsks);
        assert_eq!(
            (visitor.step(), visitor.seat.windows.len()),
            (Step::Questions(QuestionsStep::Between), 3)
        );
        assert!(visitor.trace().marks.iter().all(|mark| !mark.counts));
    }
}

#[test]
fn a_spoilt_card_is_shown_again_at_the_end() {
    let mut visitor = Sitter::wired(Rigged::unplugged(170.0..176.0)).calibrated();
    visitor.act(CardsAction::Play);
    visitor.act(CardsAction::Start);
    visitor.sit_through();
    visitor.act(CardsAction::Reveal(0));
    let test = visitor.card_test();
    assert_eq!([test.target_showings, test.irrelevant_showings], [3, 12]);
    assert!(visitor.cards().unwrap().shown > 16);
}

#[test]
fn with_no_finger_the_pen_is_lifted_and_the_advice_fits_the_sensor() {
    let mut visitor = Sitter::wired(Rigged::untouched(0.0..f64::MAX));
    let mut drawn = 0;
    for _ in 0..1000 {
        visitor.wait(FRAME_SECONDS);
        drawn += usize::from(visitor.pens_down()[2]);
        assert!(visitor.live().bpm.is_none() || visitor.live().quality().is_some());
    }
    assert!(drawn < 50, "{drawn} of 1000 frames");
    assert_eq!(
        visitor.live().advice_key(),
        Some("sitting.advice.steady_finger")
    );
    let advice = [SensorKind::Camera, SensorKind::Strap, SensorKind::Replay]
        .map(|kind| remedy_key(Reason::NoContact, kind));
    assert_eq!(
        advice,
        [
            Some("sensors.advice.cover_lens"),
            Some("sitting.advice.wear_strap"),
            None
        ]
    );
}

#[test]
fn a_still_sitter_holds_the_chair_and_an_empty_sensor_does_not() {
    let mut visitor = Sitter::wired(Rigged::untouched(100.0..f64::MAX));
    visitor.wait(20.0);
    for _ in 0..80 {
        assert!(visitor.0.is_occupied());
        visitor.wait(0.9);
    }
    visitor.wait(35.0);
    for _ in 0..300 {
        assert!(!visitor.0.is_occupied());
        visitor.wait(0.9);
    }
}

#[test]
fn a_strap_draws_a_tick_a_beat_and_a_bare_rate_only_the_black_pen() {
    let every = |hundredths: u32, reading: Reading| {
        Sitter::wired(Rigged::new(move |sample| {
            let is_due = ((sample.seconds * 100.0).round() as u32).is_multiple_of(hundredths);
            (is_due && matches!(sample.reading, Reading::Pulse(_))).then_some(reading)
        }))
    };
    let mut strap = every(80, Reading::Interval(0.8));
    strap.wait(11.0);
    assert_eq!(strap.pens_down(), [true, false, true]);
    // By now, beats this even are known to be no heart's.
    strap.wait(11.0);
    assert_eq!(strap.pens_down(), [false, false, true]);
    assert_eq!(strap.trace().pens[2].label_key, "sitting.pen.beats");
    let violet = Vec::from(strap.trace().pens[2].samples.clone());
    let ticks = violet[510..910].windows(2).filter(|pair| pair[1] > pair[0]);
    assert_eq!(ticks.count(), 10);

    let mut watch = every(100, Reading::HeartRate(70.0));
    watch.wait(12.0);
    assert_eq!(watch.pens_down(), [true, false, false]);
    assert!(watch.has_rate_only() && watch.trace().beats.is_empty());
}

#[test]
fn the_sensor_closes_when_the_hour_is_up_and_the_results_stay() {
    let mut visitor = Sitter::wired(Rigged::unplugged(200.0..f64::MAX)).calibrated();
    visitor.0.advance(86_400.0, Strings::english());
    assert_eq!(visitor.step(), Step::Over(Ending::TimeIsUp));
    assert!(visitor.pen_seconds() <= LONGEST_SITTING_SECONDS);
    assert!(visitor.has_recording() && !visitor.0.is_occupied());
}

#[test]
fn a_sensor_that_will_not_open_is_told_of_without_its_path_or_error() {
    let missing = SensorChoice::File("no/such/recording.csv".into());
    let visitor = Sitter::on(Source::Sensor(missing), ChairSetup::default(), 1);
    let told = "That recording will not open. Choose something else.";
    assert_eq!(
        Strings::english().get(visitor.0.problem().unwrap().1.key()),
        told
    );
}
