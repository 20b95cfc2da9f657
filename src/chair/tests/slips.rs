//! Nothing is lost by one press, or handed to the next person.

use super::*;

fn kiosk(sensor: SensorChoice) -> ChairSetup {
    ChairSetup {
        sensor: Some(sensor),
        is_kiosk: true,
        ..ChairSetup::default()
    }
}

fn lost(visitor: &Sitter) -> Vec<String> {
    let lost = visitor.0.confirmation().unwrap().lost;
    (lost.iter().map(|held| held.text(Strings::english()))).collect()
}

#[test]
fn whatever_would_lose_results_names_them_first_and_no_keeps_them() {
    let mut visitor = Sitter::simulated(1);
    visitor.wait_for(|step| step == Step::Needle(NeedleStep::Result));
    for action in [
        Action::Leave,
        Action::StartOver,
        Action::Open(dropped("rr\n800\n810\n790\n")),
        Action::ChooseAgain,
    ] {
        // A second press is no answer.
        visitor.act(action.clone());
        visitor.act(action);
        assert_eq!(lost(&visitor), ["The chart of Move the needle"]);
        visitor.act(Action::Confirm(false));
        assert_eq!(visitor.0.confirmation(), None);
    }
    let mut visitor = visitor.calibrated();
    visitor.act(Action::Leave);
    assert_eq!(
        lost(&visitor),
        [
            "The chart of Move the needle",
            "The calibration",
            "3 scores"
        ]
    );
    visitor.act(Action::Confirm(true));
    assert!(visitor.0.sitting().is_none());

    let mut newcomer = Sitter::simulated(1);
    newcomer.act(Action::Leave);
    assert!(newcomer.0.sitting().is_none());
}

#[test]
fn cancel_in_a_warm_up_keeps_the_calibration() {
    let mut visitor = Sitter::simulated(1);
    visitor.wait_for(|step| step == Step::Needle(NeedleStep::Result));
    visitor.act(GameAction::Calibrate);
    visitor.wait_for(|step| matches!(step, Step::Turn(turn) if turn.prompt == Prompt::Neutral(1)));
    visitor.act(Action::Back);
    assert_eq!((visitor.step(), visitor.rows().len()), (Step::Menu, 1));
    visitor.play_questions(1);
    assert!(visitor.seat.round()[0].index().is_some());
}

#[test]
fn a_round_of_cards_outlasts_a_visit_to_the_desk_and_the_end_of_the_hour() {
    let mut visitor = Sitter::wired(Rigged::unplugged(0.0..0.0)).calibrated();
    visitor.act(CardsAction::Play);
    visitor.act(CardsAction::Start);
    visitor.wait(100.0);
    visitor.act(Action::Unhook);
    visitor.wait(30.0);
    assert!(visitor.step() == Step::Unwired && !visitor.is_open());
    visitor.try_again(Rigged::unplugged(0.0..0.0));
    visitor.sit_through();

    visitor.act(Action::Unhook);
    visitor.pass(LONGEST_SITTING_SECONDS);
    assert_eq!(visitor.step(), Step::Cards(CardsStep::Guess));
    visitor.act(CardsAction::Reveal(0));
    let test = visitor.card_test();
    assert_eq!([test.target_showings, test.irrelevant_showings], [3, 12]);
    visitor.act(Action::Back);
    assert_eq!(visitor.step(), Step::Over(Ending::TimeIsUp));
}

#[test]
fn a_permission_that_is_withdrawn_can_be_tried_again_with_the_results_kept() {
    let mut visitor = Sitter::wired(Rigged {
        fault: Fault::PermissionRefused,
        ..Rigged::unplugged(140.0..f64::MAX)
    })
    .calibrated();
    visitor.wait_for(|step| step == Step::Unwired);
    assert!(visitor.has_recording());
    visitor.try_again(Rigged::unplugged(0.0..0.0));
    assert_eq!(
        (visitor.0.confirmation(), visitor.step()),
        (None, Step::Menu)
    );
    visitor.play_questions(1);
    assert!(visitor.rows().len() == 4 && visitor.seat.round()[0].index().is_some());
    assert_eq!(visitor.analysis().windows, visitor.seat.windows);
}

#[test]
fn the_kiosk_asks_who_is_there_when_a_finger_comes_back() {
    let returned = |setup| {
        let mut visitor = Sitter::wired_in(setup, Rigged::untouched(135.0..155.0)).calibrated();
        visitor.wait(20.0);
        visitor.act(QuestionsAction::Play);
        visitor.act(QuestionsAction::Deal);
        visitor.wait(40.0);
        visitor
    };
    assert_eq!(returned(ChairSetup::default()).0.confirmation(), None);
    let port = || kiosk(SensorChoice::Port("sensor".into()));
    let [mut same, mut new] = [port(), port()].map(returned);
    assert_eq!(
        same.0.confirmation().unwrap().question,
        Question::SomeoneNew
    );
    assert!(matches!(same.step(), Step::Turn(turn) if !turn.is_put));
    same.act(Action::Confirm(false));
    same.sit();
    assert_eq!((same.0.confirmation(), same.seat.windows.len()), (None, 4));
    new.act(Action::Confirm(true));
    assert!(matches!(new.0.screen, ChairScreen::Consent(_)));
}

#[test]
fn with_no_sensor_nobody_is_asked_to_agree_and_a_demonstration_is_no_consent() {
    let mut bare = Sitter(ChairVisit::new(kiosk(SensorChoice::Simulated), 1));
    bare.act(Action::Consent);
    assert!(matches!(bare.0.screen, ChairScreen::Demonstration) && !bare.0.can_read_pulse());
    bare.act(Action::Open(Source::DEMONSTRATION));
    bare.act(Action::Back);
    assert!(matches!(bare.0.screen, ChairScreen::Demonstration));

    let port = SensorChoice::Port("sensor".into());
    for action in [
        Action::ChooseAgain,
        Action::Open(Source::Sensor(port.clone())),
    ] {
        let mut visitor = Sitter(ChairVisit::new(kiosk(port.clone()), 1));
        visitor.act(Action::Open(Source::DEMONSTRATION));
        assert_eq!(visitor.kind(), SensorKind::Simulated);
        visitor.act(action);
        assert!(matches!(visitor.0.screen, ChairScreen::Consent(_)));
    }
}
