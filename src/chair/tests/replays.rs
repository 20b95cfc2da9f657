use super::*;
use crate::recordings::{self, Recording};
use crate::signal::{Analysis, CardHeart, Pipeline, Reason};

fn unmarked(mut sensor: Rigged, seconds: f64) -> String {
    let mut samples = Vec::new();
    sensor.poll(seconds, &mut samples);
    recordings::write(&samples, &[], None, SkinSite::Fingers, CardHeart::default())
}

/// What `analyze` makes of a file.
fn analyse(text: &str) -> Analysis<Label> {
    let options = recordings::ReadOptions::default();
    let mut recording = Recording::from_bytes("sitting.csv", text.into(), &options).unwrap();
    let mut pipeline =
        Pipeline::new(recording.skin_site().unwrap_or_default()).scored_by(recording.card_heart());
    for sample in &mut recording {
        pipeline.push(sample.unwrap());
    }
    pipeline.finish();
    let marks = Label::written(recording.marks());
    Analysis::of(&pipeline, &marks, recording.rest())
}

#[test]
fn a_saved_sitting_scores_the_same_from_its_file_and_in_replay() {
    let mut visitor = Sitter::simulated(7).calibrated();
    visitor.play_cards();
    visitor.act(Action::Back);
    visitor.play_questions(2);
    visitor.act(Action::Back);
    visitor.play_cards();
    visitor.act(Action::Unhook);
    let file = visitor.recording(Strings::english()).unwrap();

    let analysis = analyse(&file);
    let mut played = visitor.analysis();
    // A file's last beats are found when it ends, and this sitting has not.
    assert!(analysis.beats.starts_with(&played.beats));
    played.beats.clone_from(&analysis.beats);
    assert_eq!(played.windows, visitor.seat.windows);
    assert_eq!(played.card_test.as_ref(), Some(visitor.card_test()));
    let labels = played.windows.iter_mut().map(|scored| &mut scored.label);
    for label in labels.chain(&mut played.card_test.as_mut().unwrap().guess) {
        *label = Label::Written(label.text(Strings::english()));
    }
    assert_eq!(analysis, played);

    let mut replay = Sitter::on(dropped(&file), ChairSetup::default(), 1);
    replay.act(Action::FastForward(true));
    replay.wait(30.0);
    let scored = replay.seat.windows.len();
    assert!(scored > 5 && replay.seat.windows == analysis.windows[..scored]);
    replay.sit();
    assert_eq!(replay.step(), Step::Over(Ending::SignalEnded));
    assert_eq!(replay.analysis(), analysis);
    assert_eq!(Some(replay.card_test()), analysis.card_test.as_ref());
}

#[test]
fn a_recording_with_no_marks_is_cut_into_windows() {
    let file = unmarked(Rigged::unplugged(0.0..0.0), 150.0);
    let mut replay = Sitter::on(dropped(&file), ChairSetup::default(), 1);
    replay.wait(20.0);
    replay.act(GameAction::ScoreAll);
    assert_eq!(replay.no_scores(), Some(vec!["sitting.playback.lead"]));
    assert!((replay.progress().unwrap().left_seconds - 130.0).abs() < 0.2);
    assert!(replay.wait_for(|step| matches!(step, Step::Over(_))) < 1.0);
    assert_eq!((replay.seat.windows.len(), replay.no_scores()), (10, None));
    assert_eq!(replay.seat.windows, analyse(&file).windows);
}

#[test]
fn a_long_recording_is_scored_in_few_frames_which_show_how_far_it_has_got() {
    let file = unmarked(Rigged::untouched(0.0..0.0), 3000.0);
    let mut replay = Sitter::on(dropped(&file), ChairSetup::default(), 1);
    replay.act(GameAction::ScoreAll);
    replay.pass(FRAME_SECONDS);
    let mut frames = 1;
    while replay.is_measuring() {
        let scored = replay.seat.windows.len() as f32 / 200.0;
        let done = replay.progress().map_or(1.0, |progress| progress.done);
        assert!((done - scored).abs() < 0.1, "{done} shown at {scored}");
        replay.pass(FRAME_SECONDS);
        frames += 1;
    }
    assert!((5..30).contains(&frames), "{frames} frames");
    assert_eq!(replay.seat.windows, analyse(&file).windows);
}

#[test]
fn an_unreadable_drop_is_named_and_the_sitting_goes_on() {
    let mut visitor = Sitter::simulated(8).calibrated();
    visitor.insist(Action::Open(dropped("dear diary")));
    let (source, problem) = visitor.0.problem().unwrap();
    assert_eq!(
        (source.file_name().unwrap().as_str(), problem),
        (
            "sitting.csv",
            &OpenProblem::Other("sitting.problem.not_a_recording")
        )
    );
    assert_eq!(visitor.seat.windows.len(), 3);
}

#[test]
fn a_replay_with_no_scores_says_why() {
    for (sensor, seconds, why) in [
        (
            Rigged::untouched(0.0..0.0),
            25.0,
            vec!["sitting.playback.too_short"],
        ),
        (
            Rigged::untouched(0.0..200.0),
            120.0,
            vec!["sitting.playback.rough_rest", Reason::PulseShape.key()],
        ),
    ] {
        let mut replay = Sitter::on(
            dropped(&unmarked(sensor, seconds)),
            ChairSetup::default(),
            1,
        );
        replay.act(GameAction::ScoreAll);
        replay.sit();
        assert_eq!(replay.no_scores(), Some(why));
    }
}

#[test]
fn a_missing_column_and_rate_are_asked_for_on_screen() {
    let mut samples = Vec::new();
    Rigged::untouched(0.0..0.0).poll(20.0, &mut samples);
    let rows = samples.iter().filter_map(|sample| match sample.reading {
        Reading::Pulse(value) => Some(format!("7,{value}\n")),
        _ => None,
    });
    let file = format!("left,right\n{}", rows.collect::<String>());
    let mut visitor = Sitter::on(dropped(&file), ChairSetup::default(), 1);
    let names = vec!["left".to_owned(), "right".to_owned()];
    for (problem, answer) in [
        (
            OpenProblem::NeedsColumn("sitting.problem.needs_column", names.clone()),
            Action::GiveColumn(9, "pulse"),
        ),
        (
            OpenProblem::NeedsColumn("sitting.problem.wrong_column", names),
            Action::GiveColumn(1, "pulse"),
        ),
        (OpenProblem::NeedsRate, Action::GiveRate(f64::NAN)),
        (OpenProblem::NeedsRate, Action::GiveRate(1000.0)),
    ] {
        assert_eq!(visitor.0.problem().unwrap().1, &problem);
        visitor.act(answer);
    }
    assert_eq!(visitor.0.given_rate_hz(), Some(1000.0));
    visitor.act(Action::ChangeRate);
    visitor.act(Action::GiveRate(100.0));
    visitor.wait(10.0);
    assert!(visitor.0.problem().is_none() && visitor.live().is_ready());
}
