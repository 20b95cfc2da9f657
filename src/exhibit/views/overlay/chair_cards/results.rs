//! The choice of game, and what a round or a recording came to.

use bevy_egui::egui::Ui;

use super::cards::Spread;
use super::form::{Form, Frame, Press};
use super::{figures, host, needle, scores};
use crate::chair::{
    Action, CardOutcome, CardsAction, Ending, Label, NeedleAction, PlaybackAction, QuestionsAction,
    Sitting, Tally,
};
use crate::exhibit::views::overlay::{theme, widgets};
use crate::sensors::SensorKind;

pub fn menu(form: &mut Form, sitting: &Sitting) {
    let words = form.words;
    let frame = Frame {
        title: words.get("sitting.menu.title"),
        way_out: Some(Press::leave()),
        next: Vec::new(),
        lesser: (form.take_away(sitting).into_iter())
            .chain([Press::science()])
            .collect(),
    };
    form.show(frame, |form, ui| {
        form.headline(ui, words.get("sitting.menu.lead"));
        for (title, note, action) in [
            (
                "sitting.questions.title",
                "sitting.menu.questions",
                Action::from(QuestionsAction::Play),
            ),
            (
                "sitting.cards.title",
                "sitting.menu.cards",
                CardsAction::Play.into(),
            ),
            (
                "sitting.needle.title",
                "sitting.needle.offer",
                NeedleAction::Play.into(),
            ),
        ] {
            if form.tile(ui, words.get(title), sitting.says(note, words), None) {
                form.send(action);
            }
            // A recording can keep no card in mind, and do no task.
            if sitting.kind() == SensorKind::Replay {
                break;
            }
        }
        host::tile(form, ui);
    });
}

/// The frame of a finished round.
fn finished<'a>(form: &Form, sitting: &Sitting, title: &'a str, onward: Press) -> Frame<'a> {
    Frame {
        title,
        way_out: Some(Press::leave()),
        next: vec![onward],
        lesser: form.take_away(sitting),
    }
}

fn play_again() -> Press {
    Press::new("sitting.play_again", Action::Back)
}

pub fn questions(form: &mut Form, sitting: &Sitting) {
    let (words, round) = (form.words, Vec::from_iter(sitting.round()));
    let title = words.get("sitting.questions.result");
    form.show(finished(form, sitting, title, play_again()), |form, ui| {
        if let Some(summary) = form.visit.hosting.summary() {
            form.headline(ui, &summary.text(words));
        }
        host::status(form, ui);
        scores::plain_list(ui, &round, words);
    });
}

pub fn cards(form: &mut Form, sitting: &Sitting) {
    let (words, Some(round), Some(outcome)) =
        (form.words, sitting.cards(), sitting.card_rounds().last())
    else {
        return;
    };
    let title = words.get("sitting.cards.title");
    form.show(finished(form, sitting, title, play_again()), |form, ui| {
        form.headline(ui, words.get(outcome.guess_key()));
        if round.guess.is_some() {
            let odds = words.fill("sitting.cards.odds", &[("count", &round.hand.len())]);
            form.say(ui, &odds);
        }
        let tallies = Tally::of(sitting.round());
        let reaction = |&card| {
            let is_own = |tally: &&Tally| *tally.label == Label::Card(card);
            tallies.iter().find(is_own).and_then(|tally| tally.mean_z)
        };
        let spread = Spread {
            cards: &round.hand,
            reactions: round.hand.iter().map(reaction).collect(),
            guess: round.guess,
            ringed: round.target,
            is_pressable: false,
            height: form.room_before(ui, 230.0).max(170.0),
        };
        spread.show(form, ui);
        widgets::small(ui, words.get("sitting.cards.bars"));
        reaction_in_words(form, ui, outcome);
        host::summary(form, ui);
    });
}

fn reaction_in_words(form: &Form, ui: &mut Ui, outcome: &CardOutcome) {
    let luck = outcome.luck_text(form.words).unwrap_or_default();
    form.say(
        ui,
        format!("{} {luck}", form.words.get(outcome.reaction_key())).trim_end(),
    );
}

/// Its rows, or why it has none.
fn recording_scores(form: &Form, ui: &mut Ui, sitting: &Sitting) {
    let Some(why) = sitting.no_scores() else {
        return scores::plain_list(ui, &sitting.rows(), form.words);
    };
    for key in why.keys() {
        form.say(ui, form.words.get(key));
    }
}

pub fn playback(form: &mut Form, sitting: &Sitting) {
    let words = form.words;
    let frame = Frame {
        title: words.get("sitting.playback.title"),
        way_out: Some(Press::new("sitting.playback.stop", Action::Back)),
        next: vec![Press::new(
            "sitting.pulse.play_through",
            PlaybackAction::ScoreAll,
        )],
        lesser: form.change_rate().into_iter().collect(),
    };
    form.show(frame, |form, ui| {
        ui.horizontal(|ui| {
            let (_, dial) = ui.allocate_space([68.0, 68.0].into());
            if let Some(progress) = sitting.progress() {
                figures::stopwatch(ui, dial, progress, words);
            }
            let mark = sitting.playing_mark().map(|mark| mark.label.text(words));
            ui.vertical(|ui| match mark.filter(|text| !text.is_empty()) {
                Some(text) => {
                    let font = theme::typed_bold(19.0);
                    widgets::label(ui, &scores::clipped(&text), font, theme::VIOLET);
                }
                None => widgets::heading(ui, words.get("sitting.pulse.replayed")),
            });
        });
        recording_scores(form, ui, sitting);
    });
}

pub fn over(form: &mut Form, sitting: &Sitting, ending: Ending) {
    let words = form.words;
    let onward = Press::new("sitting.over.again", Action::ChooseAgain);
    let frame = finished(form, sitting, words.get("sitting.over.title"), onward);
    form.show(frame, |form, ui| {
        let (outcome, last_try) = (sitting.card_rounds().last(), sitting.tries().pop());
        if let Some(result) = last_try.filter(|_| sitting.rows().is_empty()) {
            needle::show_try(form, ui, sitting, result);
            return widgets::small(ui, words.get(ending.key()));
        }
        if let Some(outcome) = outcome {
            form.headline(ui, words.get(outcome.guess_key()));
            form.say(ui, &scores::guess_and_card(outcome, words));
            reaction_in_words(form, ui, outcome);
            widgets::small(ui, words.get(ending.key()));
        } else {
            form.headline(ui, words.get(ending.key()));
        }
        recording_scores(form, ui, sitting);
        if sitting.windows().is_empty() && sitting.no_scores().is_none() {
            form.say(ui, words.get("sitting.sheet.nothing"));
        }
    });
}
