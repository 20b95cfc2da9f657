//! What comes between questions, and a window that failed.

use super::form::Form;
use super::{figures, host, scores};
use crate::chair::{Action, Prompt, QuestionsAction, Sitting, Turn, remedy_key};
use crate::exhibit::examination::Page;
use crate::exhibit::views::overlay::theme;
use crate::exhibit::views::overlay::widgets::{self, typed};
use crate::sensors::Status;
use crate::signal::Reason;

pub fn between(form: &mut Form, sitting: &Sitting) {
    let (words, last) = (form.words, sitting.seat.round().last());
    form.next("sitting.questions.deal", QuestionsAction::Deal);
    if sitting.is_a_person() {
        let friend = form.next("sitting.questions.friend", QuestionsAction::FriendAsks);
        friend.is_enabled = sitting.live().is_ready();
    }
    if last.is_some() {
        form.way_out("sitting.questions.finish", QuestionsAction::Finish);
        form.lesser("overlay.details", Page::Details);
    } else {
        form.way_out("sitting.back", Action::Back);
    }
    form.show(words.get("sitting.questions.title"), |form, ui| {
        if let Some(last) = last {
            scores::in_plain_words(form, ui, last);
        } else {
            form.headline(ui, sitting.says("sitting.menu.questions", words));
            form.say(ui, sitting.says("sitting.questions.lead", words));
        }
        if let Some(key) = sitting.live().advice_key() {
            figures::trouble(ui, sitting.says(key, words));
        }
        widgets::rule(ui);
        widgets::caption(ui, words.get("sitting.questions.theme"), theme::PENCIL);
        host::themes(ui, form.screen);
        host::status(form, ui);
    });
}

pub fn spoilt(form: &mut Form, sitting: &Sitting, turn: &Turn, reason: Reason) {
    let words = form.words;
    let (again, offer) = match turn.prompt {
        Prompt::Showing(_) => ("sitting.spoilt.show_again", "sitting.spoilt.card"),
        _ => ("sitting.spoilt.ask_again", "sitting.spoilt.question"),
    };
    form.way_out("sitting.cancel", Action::Back);
    form.next(again, Action::AskAgain);
    form.next("sitting.spoilt.go_on", Action::GoOn);
    form.show(words.get("chair.band.inconclusive"), |form, ui| {
        typed(15.0, theme::INK).label(ui, &turn.label.text(words));
        form.headline(ui, words.get("sitting.spoilt.title"));
        // Whatever is wrong with the sensor this moment says more than the window can.
        let remedy = match sitting.live().status {
            status @ Status::Fault(_) => Some(status.key()),
            _ => remedy_key(reason, sitting.kind()),
        };
        figures::trouble(ui, words.get(remedy.unwrap_or(reason.key())));
        form.say(ui, words.get(offer));
        if remedy.is_some() {
            widgets::small(ui, words.get(reason.key()));
        }
    });
}
