use super::*;
use crate::chair::needle::TASKS;
use crate::signal::{Change, Reason};

const RESULT: Step = Step::Needle(NeedleStep::Result);

fn changes(visitor: &Sitter) -> &[Change] {
    &visitor.seat.tries().last().unwrap().found.changes
}

#[test]
fn the_demonstration_needs_no_consent_and_makes_its_point_within_a_minute() {
    for seed in 0..12 {
        let mut visitor = Sitter(ChairVisit::new(ChairSetup::default(), seed));
        visitor.act(Action::Open(Source::DEMONSTRATION));
        assert!(
            visitor
                .source_name(Strings::english())
                .contains("not a person")
        );
        for _ in TASKS {
            assert!(visitor.wait_for(|step| step == RESULT) < 50.0);
            assert!(!changes(&visitor).is_empty(), "seed {seed}");
            assert_eq!(visitor.game::<Needle>().unwrap().last_fault, None);
            visitor.act(GameAction::MoveTheNeedle);
        }
    }
}

#[test]
fn sums_on_a_bare_pulse_gives_a_chart_and_plain_words_with_no_press() {
    let mut visitor = Sitter::wired(Rigged {
        obeys: true,
        ..Rigged::untouched(0.0..0.0)
    });
    assert!(visitor.wait_for(|step| step == RESULT) < 50.0);
    let result = visitor.seat.tries()[0];
    let Change::Faster { from_bpm, to_bpm } = result.found.changes[0] else {
        panic!("{:?}", result.found.changes);
    };
    let sentence = format!("The heart sped up from {from_bpm:.0} to {to_bpm:.0} beats a minute.");
    assert_eq!(result.sentences(Strings::english())[0], sentence);
    assert_eq!(result.point_key(), "sitting.needle.moved");

    assert!(to_bpm > from_bpm + 3.0 && result.task_name(Strings::english()) == "Doing sums");
    let hookup = &visitor.seat.hookup;
    let paper = chart::stretch(&hookup.pipeline, &hookup.overview, &result.seconds());
    for at in [result.seconds().start + 0.1, result.seconds().end - 0.1] {
        assert!(paper.value_at(2, at).is_some());
    }
    assert!(visitor.rows().is_empty() && visitor.trace().marks[0].label == "Task");
    visitor.act(GameAction::Calibrate);
    assert!(matches!(visitor.step(), Step::Calibration(_)));
}

#[test]
fn a_try_is_saved_with_no_calibration_and_reopens_with_the_same_result() {
    let strings = Strings::english();
    let mut visitor = Sitter::simulated(2);
    visitor.wait_for(|step| step == RESULT);
    visitor.act(Action::Back);
    assert!(visitor.0.report(strings).is_some());
    let file = visitor.recording(strings).unwrap();

    let mut replay = Sitter::on(dropped(&file), ChairSetup::default(), 1);
    replay.sit();
    let ([played], [reopened]) = (&visitor.seat.tries()[..], &replay.seat.tries()[..]) else {
        panic!("{:?}", replay.seat.windows);
    };
    assert!(played.has_moved() && played.found == reopened.found);
    assert_eq!(reopened.task_name(strings), "Doing sums");
    assert_eq!(replay.no_scores(), None);
}

#[test]
fn a_sitter_who_does_nothing_is_told_so_and_offered_another_task() {
    let mut visitor = Sitter::wired(Rigged::unplugged(0.0..0.0));
    visitor.wait_for(|step| step == RESULT);
    assert_eq!(changes(&visitor), []);
    visitor.act(GameAction::MoveTheNeedle);
    let still = visitor.wait_for(|step| step == Step::Needle(NeedleStep::Task(TASKS[1])));
    assert!(still > 20.0);
}

#[test]
fn it_waits_for_a_finger_and_starts_again_if_that_slips() {
    let mut absent = Sitter::wired(Rigged::untouched(0.0..30.0));
    assert!(absent.wait_for(|step| step == Step::Needle(NeedleStep::Still)) > 30.0);

    let mut visitor = Sitter::wired(Rigged::unplugged(30.0..36.0));
    visitor.wait(35.5);
    assert_eq!(visitor.step(), Step::Needle(NeedleStep::Waiting));
    assert_eq!(
        visitor.game::<Needle>().unwrap().last_fault,
        Some(Reason::Missing)
    );
    assert!(visitor.trace().marks.is_empty());
    assert!(visitor.wait_for(|step| step == RESULT) > 35.0);
}
