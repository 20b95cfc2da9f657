use super::*;
use crate::signal::{CardResult, MarkKind, ScoredWindow, WINDOW_SECONDS};

#[test]
fn no_sensor_opens_before_consent() {
    let mut visitor = Sitter(ChairVisit::new(ChairSetup::default(), 1));
    // Only a browser has a camera, so trying to open it shows as a problem.
    let camera = Action::Open(Source::Sensor(SensorChoice::Camera));
    for action in [
        camera.clone(),
        Action::ChooseAgain,
        Action::TryAgain,
        GameAction::Calibrate.into(),
    ] {
        visitor.act(action);
        visitor.wait(1.0);
        assert!(
            matches!(visitor.0.screen, ChairScreen::Consent(_)) && visitor.0.problem().is_none()
        );
    }
    visitor.act(camera.clone());
    visitor.act(Action::Consent);
    assert_eq!(
        visitor.0.problem().unwrap().1.key(),
        "sensors.unopened.unavailable"
    );
    visitor.act(Action::Leave);
    visitor.act(camera);
    assert!(matches!(visitor.0.screen, ChairScreen::Consent(_)));
}

#[test]
fn the_pulse_is_drawn_and_thumps_within_seconds() {
    let mut visitor = Sitter::simulated(1);
    visitor.wait(6.0);
    assert_eq!(visitor.pens_down(), [true; 3]);
    assert!(visitor.live().bpm.is_some());

    // Every beat is handed over before the pen reaches it.
    let mut handed_over = visitor.trace().beats.clone();
    for _ in 0..300 {
        visitor.wait(FRAME_SECONDS);
        for beat in &visitor.trace().beats {
            if !handed_over.contains(beat) {
                assert!(*beat > visitor.pen_seconds());
                handed_over.push(*beat);
            }
        }
    }
    let since_start = |beats: &[f64]| beats.iter().filter(|&&beat| beat > 6.0).count();
    assert_eq!(
        since_start(&handed_over),
        since_start(&visitor.analysis().beats)
    );
}

#[test]
fn calibration_is_a_minute_of_rest_and_three_neutral_questions() {
    let visitor = Sitter::simulated(2).calibrated();
    let baseline = visitor.analysis().baseline.unwrap();
    assert!((baseline.to_seconds - baseline.from_seconds - 60.0).abs() < 1e-9);
    assert_eq!(visitor.seat.windows.len(), 3);
    for scored in &visitor.seat.windows {
        assert_eq!(scored.kind, Some(MarkKind::Neutral));
        assert!(scored.index().is_some() && scored.label.text(Strings::english()).ends_with('?'));
        assert!(scored.window.at_seconds >= baseline.to_seconds);
    }
}

#[test]
fn a_full_card_game_keeps_the_rules_and_mostly_finds_the_card() {
    let (mut found, mut larger) = (0, 0);
    for seed in 0..12 {
        let mut visitor = Sitter::simulated(seed).calibrated();
        visitor.play_cards();
        assert_eq!(visitor.step(), Step::Cards(CardsStep::Result));

        let showings = visitor.seat.round();
        assert_eq!(showings[0].kind, Some(MarkKind::Buffer));
        for pair in showings.windows(2) {
            assert!(pair[1].window.at_seconds - pair[0].window.at_seconds >= WINDOW_SECONDS);
            assert_ne!(pair[0].label, pair[1].label);
        }
        let (round, test) = (visitor.cards().unwrap(), visitor.card_test());
        assert_eq!([test.target_showings, test.irrelevant_showings], [3, 12]);
        assert_eq!(visitor.analysis().card_test.as_ref(), Some(test));
        let effect = effect_text(test, Strings::english());
        assert!(effect.starts_with("d = ") && effect.contains("of 100 rounds"));
        found += usize::from(round.guess == round.target);
        larger += usize::from(test.result == CardResult::Larger);
        assert_eq!((showings.len(), visitor.rows().len()), (16, 3 + 15));
    }
    assert!(found >= 6 && larger >= 6, "{found} found, {larger} larger");
}

#[test]
fn each_question_gets_an_index_made_of_its_signals_shares() {
    let mut visitor = Sitter::simulated(3).calibrated();
    visitor.play_questions(12);
    let scored: Vec<_> = visitor
        .seat
        .round()
        .iter()
        .filter(|w| w.score.is_some())
        .collect();
    assert_eq!(scored.len(), 12);
    assert!(scored.windows(2).all(|pair| pair[0].label != pair[1].label));
    for score in scored.iter().filter_map(|scored| scored.score) {
        let sum: f64 = score.shares.iter().map(|(_, share)| share).sum();
        assert!(((50.0 + sum).min(100.0) - f64::from(score.index)).abs() <= 0.5);
    }
    assert!(matches!(
        visitor.0.hosting.summary(),
        Some(Label::Listed(..))
    ));
}

#[test]
fn the_language_may_change_in_the_middle_of_either_game() {
    let spanish = &crate::content::translation::built_in("es");
    let mut visitor = Sitter::simulated(3).calibrated();
    visitor.act(QuestionsAction::Play);
    for strings in [Strings::english(), spanish] {
        visitor.0.act(QuestionsAction::Deal.into(), strings);
        visitor.sit_through();
    }
    let is_spanish = |scored: &ScoredWindow<Label>| scored.label.text(spanish).starts_with('¿');
    assert!(visitor.seat.windows.len() >= 5 && visitor.seat.windows.iter().all(is_spanish));
    for action in [
        Action::Back,
        Action::Back,
        CardsAction::Play.into(),
        CardsAction::Start.into(),
    ] {
        visitor.act(action);
    }
    visitor.sit_through();
    let kept = visitor.kept_card();
    visitor.0.act(CardsAction::Reveal(kept).into(), spanish);
    assert_eq!(visitor.card_test().target_showings, 3);
    let name = visitor.cards().unwrap().hand[kept].name(spanish);
    let row = format!(",target,,,,\"'{name}\"");
    assert_eq!(visitor.recording(spanish).unwrap().matches(&row).count(), 3);
}

#[test]
fn cancelling_leaves_no_mark_behind() {
    let mut visitor = Sitter::simulated(4).calibrated();
    visitor.act(CardsAction::Play);
    visitor.act(CardsAction::Start);
    visitor.wait(40.0);
    let progress = visitor.progress().unwrap();
    assert!((0.1..0.2).contains(&progress.done) && progress.left_seconds > 200.0);
    visitor.act(Action::Back);
    assert_eq!(
        visitor.0.confirmation().unwrap().lost,
        [Holding::CardsShown(1)]
    );
    visitor.act(Action::Confirm(true));
    visitor.act(QuestionsAction::Play);
    visitor.act(QuestionsAction::FriendAsks);
    visitor.wait(5.0);
    visitor.act(Action::Back);
    assert_eq!(visitor.step(), Step::Questions(QuestionsStep::Between));
    assert_eq!(visitor.analysis().windows.len(), 3);
    visitor.wait(0.1);
    assert!(
        visitor
            .trace()
            .marks
            .iter()
            .all(|mark| mark.label.starts_with('N'))
    );
}

#[test]
fn fast_forward_ends_where_there_is_something_to_read() {
    let mut visitor = Sitter::simulated(4);
    visitor.wait(8.0);
    visitor.act(Action::Back);
    visitor.act(GameAction::Calibrate);
    for (ends_at, seconds) in [(Prompt::Neutral(0).into(), 7.0), (None, 6.0)] {
        visitor.act(Action::FastForward(true));
        let is_there = |step: Step| match step {
            Step::Turn(turn) => Some(turn.prompt) == ends_at,
            step => step == Step::Menu,
        };
        assert!(visitor.wait_for(is_there) < seconds && !visitor.is_fast());
    }
}

#[test]
fn a_kiosk_keeps_no_samples_and_opens_no_files() {
    let setup = ChairSetup {
        is_kiosk: true,
        sensor: Some(SensorChoice::Port("sensor".into())),
        ..ChairSetup::default()
    };
    let mut visitor = Sitter::on(SIMULATED, setup, 5).calibrated();
    assert!(visitor.has_results() && visitor.recording(Strings::english()).is_none());
    visitor.act(Action::Open(Source::Sensor(SensorChoice::StandardInput)));
    assert_eq!(visitor.kind(), SensorKind::Simulated);
    assert!(!visitor.0.is_occupied(), "a simulation holds the kiosk");
}
