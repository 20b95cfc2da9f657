//! The choice of game, and what a round or a recording came to.

use bevy_egui::egui::Ui;

use super::cards::spread;
use super::form::Form;
use super::{figures, host, needle, scores};
use crate::chair::{
    Action, CardOutcome, CardsAction, Ending, GameAction, Label, QuestionsAction, Sitting, Tally,
};
use crate::exhibit::views::overlay::theme;
use crate::exhibit::views::overlay::widgets::{self, typed_bold};
use crate::sensors::SensorKind;

pub fn menu(form: &mut Form, sitting: &Sitting) {
    let (words, hosting) = (form.words, &form.visit.hosting);
    form.offer_results(sitting);
    form.offer_science();
    form.show(words.get("sitting.menu.title"), |form, ui| {
        form.headline(ui, words.get("sitting.menu.lead"));
        let mut tile = |title, note, action: Action| {
            form.tile(
                ui,
                words.get(title),
                sitting.says(note, words),
                None,
                action,
            );
        };
        let play = QuestionsAction::Play.into();
        tile("sitting.questions.title", "sitting.menu.questions", play);
        // A recording can keep no card in mind, and do no task.
        if sitting.kind() != SensorKind::Replay {
            let (cards, needle) = (CardsAction::Play.into(), GameAction::MoveTheNeedle.into());
            tile("sitting.cards.title", "sitting.menu.cards", cards);
            tile("sitting.needle.title", "sitting.needle.offer", needle);
        }
        if hosting.has_consent {
            let dismiss = Action::AllowHost(false);
            tile("sitting.host.dismiss", "sitting.host.on", dismiss);
        } else if hosting.host.is_some() {
            let read_offer = Action::ReadHostOffer;
            tile("sitting.host.title", "sitting.host.off", read_offer);
        }
    });
}

pub fn questions(form: &mut Form, sitting: &Sitting) {
    let (words, round) = (form.words, Vec::from_iter(sitting.seat.round()));
    form.offer_results(sitting);
    form.next("sitting.play_again", Action::Back);
    form.show(words.get("sitting.questions.result"), |form, ui| {
        if let Some(summary) = form.visit.hosting.summary() {
            form.headline(ui, &summary.text(words));
        }
        host::status(form, ui);
        scores::plain_list(ui, &round, words);
    });
}

pub fn cards(form: &mut Form, sitting: &Sitting) {
    let (Some(round), Some(outcome)) = (sitting.cards(), sitting.seat.card_rounds.last()) else {
        return;
    };
    let words = form.words;
    form.offer_results(sitting);
    form.next("sitting.play_again", Action::Back);
    form.show(words.get("sitting.cards.title"), |form, ui| {
        form.headline(ui, words.get(outcome.guess_key()));
        if round.guess.is_some() {
            let odds = words.fill("sitting.cards.odds", &[("count", &round.hand.len())]);
            form.say(ui, &odds);
        }
        let tallies = Tally::of(sitting.seat.round());
        let reaction = |&card| {
            let is_own = |tally: &&Tally| *tally.label == Label::Card(card);
            tallies.iter().find(is_own).and_then(|tally| tally.mean_z)
        };
        let reactions: Vec<_> = round.hand.iter().map(reaction).collect();
        let height = form.room_before(ui, 230.0).max(170.0);
        spread(form, ui, round, &reactions, height);
        widgets::small(ui, words.get("sitting.cards.bars"));
        reaction_in_words(form, ui, outcome);
        host::summary(form, ui);
    });
}

fn reaction_in_words(form: &Form, ui: &mut Ui, outcome: &CardOutcome) {
    let luck = outcome.luck_text(form.words).unwrap_or_default();
    let reaction = form.words.get(outcome.reaction_key());
    form.say(ui, format!("{reaction} {luck}").trim_end());
}

/// Its rows, or why it has none.
fn recording_scores(form: &Form, ui: &mut Ui, sitting: &Sitting) {
    let Some(keys) = sitting.no_scores() else {
        return scores::plain_list(ui, &sitting.rows(), form.words);
    };
    for key in keys {
        form.say(ui, form.words.get(key));
    }
}

pub fn playback(form: &mut Form, sitting: &Sitting) {
    let words = form.words;
    form.way_out("sitting.playback.stop", Action::Back);
    form.next("sitting.pulse.play_through", GameAction::ScoreAll);
    form.offer_other_rate();
    form.show(words.get("sitting.playback.title"), |form, ui| {
        ui.horizontal(|ui| {
            let (_, dial) = ui.allocate_space([68.0, 68.0].into());
            if let Some(progress) = sitting.progress() {
                figures::stopwatch(ui, dial, progress, words);
            }
            let mark = sitting.playing_mark().map(|mark| mark.label.text(words));
            ui.vertical(|ui| match mark.filter(|text| !text.is_empty()) {
                Some(text) => typed_bold(19.0, theme::VIOLET).label(ui, &scores::clipped(&text)),
                None => widgets::heading(ui, words.get("sitting.pulse.replayed")),
            });
        });
        recording_scores(form, ui, sitting);
    });
}

pub fn over(form: &mut Form, sitting: &Sitting, ending: Ending) {
    let words = form.words;
    form.offer_results(sitting);
    form.next("sitting.over.again", Action::ChooseAgain);
    form.show(words.get("sitting.over.title"), |form, ui| {
        let (outcome, last_try) = (sitting.seat.card_rounds.last(), sitting.seat.tries().pop());
        if let Some(result) = last_try.filter(|_| sitting.rows().is_empty()) {
            needle::show_try(form, ui, sitting, result);
            return widgets::small(ui, words.get(ending.key()));
        }
        if let Some(outcome) = outcome {
            form.headline(ui, words.get(outcome.guess_key()));
            form.say(ui, &outcome.guess_and_card(words, scores::clipped));
            reaction_in_words(form, ui, outcome);
            widgets::small(ui, words.get(ending.key()));
        } else {
            form.headline(ui, words.get(ending.key()));
        }
        recording_scores(form, ui, sitting);
        if sitting.seat.windows.is_empty() && sitting.no_scores().is_none() {
            form.say(ui, words.get("sitting.sheet.nothing"));
        }
    });
}
