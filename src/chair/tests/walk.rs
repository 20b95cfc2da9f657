//! Visitors who press anything at all, and never lose a result without being asked.

use std::collections::BTreeSet;

use super::*;
use crate::chair::host::THEMES;

const WALKS: u32 = 12;
const GESTURES: u32 = 220;

/// Read from the record itself, so that a game which misreports what it would lose is caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Chart,
    Baseline,
    Answer,
    Showing,
    CardResult,
}

/// A result's kind, its sitting, and what tells it from the others.
type Results = BTreeSet<(Kind, u32, u64)>;

fn results(visit: &ChairVisit) -> Results {
    let Some(sitting) = visit.sitting() else {
        return Results::new();
    };
    let charts =
        (sitting.seat.tries().into_iter()).map(|tried| (Kind::Chart, tried.seconds().start));
    let baseline = (sitting.seat.baseline.iter()).map(|rest| (Kind::Baseline, rest.from_seconds));
    let rows = sitting.rows().into_iter().map(|row| match row.label {
        Label::Card(_) => (Kind::Showing, row.window.at_seconds),
        _ => (Kind::Answer, row.window.at_seconds),
    });
    let rounds = (0..sitting.seat.card_rounds.len()).map(|place| (Kind::CardResult, place as f64));
    (charts.chain(baseline).chain(rows).chain(rounds))
        .map(|(kind, id)| (kind, visit.sittings, id.to_bits()))
        .collect()
}

fn names(holding: Holding, kind: Kind) -> bool {
    match holding {
        Holding::NeedleCharts(_) => kind == Kind::Chart,
        Holding::Calibration => kind == Kind::Baseline,
        Holding::Scores(_) => kind == Kind::Answer,
        Holding::CardResults(_) => kind == Kind::CardResult || kind == Kind::Showing,
        Holding::CardsShown(_) | Holding::Guess => kind == Kind::Showing,
    }
}

/// What a visitor who wants to play would press, or nothing while the clock runs.
fn onward(sitting: &Sitting, random: &mut Mulberry32) -> Option<Action> {
    let games = [
        CardsAction::Play.into(),
        CardsAction::Play.into(),
        QuestionsAction::Play.into(),
        GameAction::MoveTheNeedle.into(),
    ];
    Some(match sitting.step() {
        Step::Menu => Action::clone(&games[random.index(games.len())]),
        Step::Pulse | Step::Needle(NeedleStep::Result) if !sitting.is_calibrated() => {
            GameAction::Calibrate.into()
        }
        Step::Questions(QuestionsStep::Between) if sitting.seat.round().len() < 2 => {
            QuestionsAction::Deal.into()
        }
        Step::Cards(CardsStep::Hand) => CardsAction::Start.into(),
        Step::Cards(CardsStep::Guess) => CardsAction::Reveal(random.index(5)).into(),
        Step::Spoilt(..) => Action::AskAgain,
        Step::Unwired => Action::TryAgain,
        _ if sitting.is_measuring() || sitting.is_watching() => return None,
        _ => Action::Back,
    })
}

fn slip(random: &mut Mulberry32) -> Action {
    let all = [
        Action::Back,
        Action::Back,
        Action::Back,
        Action::Unhook,
        Action::Unhook,
        Action::Leave,
        Action::StartOver,
        Action::ChooseAgain,
        Action::TryAgain,
        Action::Consent,
        Action::Open(SIMULATED),
        Action::Open(dropped("dear diary")),
        Action::Open(dropped(&format!("ppg\n{}", "512\n498\n".repeat(50)))),
        Action::GiveRate(100.0),
        Action::ChangeRate,
        Action::Confirm(true),
        Action::AskAgain,
        Action::GoOn,
        Action::FastForward(true),
        Action::ChooseTheme(THEMES[1]),
        GameAction::MoveTheNeedle.into(),
        GameAction::Calibrate.into(),
        GameAction::ScoreAll.into(),
        QuestionsAction::Play.into(),
        QuestionsAction::FriendAsks.into(),
        QuestionsAction::Finish.into(),
        CardsAction::Play.into(),
        CardsAction::ChooseLength(RoundLength::ALL[1]).into(),
        CardsAction::Reveal(99).into(),
    ];
    all[random.index(all.len())].clone()
}

fn gesture(visitor: &mut Sitter, random: &mut Mulberry32) -> Option<Action> {
    let luck = random.draw();
    match visitor.0.sitting() {
        Some(_) if visitor.0.confirmation().is_some() => Some(Action::Confirm(luck < 0.15)),
        Some(_) if visitor.0.problem().is_some() && luck < 0.7 => {
            (luck < 0.3).then_some(Action::GiveRate(100.0))
        }
        Some(sitting) if luck < 0.75 && !sitting.is_over() => onward(sitting, random),
        Some(_) => Some(slip(random)),
        None if luck < 0.5 => Some(Action::Open(SIMULATED)),
        None => {
            let lost_seconds = random.between(20.0, 500.0);
            let sensor = Rigged::unplugged(lost_seconds..lost_seconds + 10.0);
            visitor.0.wire(Box::new(sensor));
            None
        }
    }
}

#[test]
fn no_result_ever_disappears_unless_a_question_has_named_it() {
    let (mut asked_about, mut given_up) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..WALKS {
        let mut random = Mulberry32::new(seed);
        let setup = ChairSetup {
            is_kiosk: seed % 3 == 0,
            sensor: (seed % 6 == 0).then(|| SensorChoice::Port("sensor".into())),
            ..ChairSetup::default()
        };
        let (mut visitor, mut agreed) = (Sitter(ChairVisit::new(setup, seed)), Results::new());
        for count in 0..GESTURES {
            let (before, asked) = (results(&visitor.0), visitor.0.confirmation());
            let action = gesture(&mut visitor, &mut random);
            if let Some(Confirmation { lost, .. }) = asked {
                let is_named =
                    |(kind, ..): &&(Kind, u32, u64)| lost.iter().any(|&held| names(held, *kind));
                asked_about.extend(before.iter().filter(is_named).map(|(kind, ..)| *kind));
                if action == Some(Action::Confirm(true)) {
                    agreed = before.iter().filter(is_named).copied().collect();
                }
            }
            match action.clone() {
                Some(Action::TryAgain) => visitor.try_again(Rigged::unplugged(0.0..0.0)),
                Some(action) => visitor.act(action),
                None => (0..random.index(80)).for_each(|_| visitor.pass(0.5)),
            }

            let gone = &before - &results(&visitor.0);
            let unasked = &gone - &agreed;
            assert!(
                unasked.is_empty(),
                "walk {seed}, gesture {count}: {action:?} lost {unasked:?}"
            );
            given_up.extend(gone.iter().map(|(kind, ..)| *kind));
            // A yes to a file holds only while that file is being asked about.
            if visitor.0.problem().is_none() {
                agreed.clear();
            }
        }
        if let Some(sitting) = (visitor.0.sitting()).filter(|sitting| sitting.has_results()) {
            let again = sitting.analysis().windows;
            let is_kept = |row| again.contains(row);
            assert!(sitting.rows().into_iter().all(is_kept), "walk {seed}");
        }
    }
    assert_eq!([asked_about.len(), given_up.len()], [5; 2], "{given_up:?}");
}
