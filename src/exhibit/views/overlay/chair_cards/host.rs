//! The AI host on screen: its offer, with exactly what would be sent, and its words.

use bevy_egui::egui::Ui;

use super::figures;
use super::form::Form;
use crate::chair::host::{RoundScores, THEMES};
use crate::chair::{Action, Label};
use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::widgets::{self, Dialog, Tone, typed, typed_bold};
use crate::exhibit::views::overlay::{Screen, theme};

/// Whether the host is writing, or why the deck stands in for it.
pub fn status(form: &Form, ui: &mut Ui) {
    let hosting = &form.visit.hosting;
    if hosting.is_writing() {
        widgets::small(ui, form.words.get("sitting.host.writing"));
    } else if let Some(failure) = hosting.failure {
        widgets::small(ui, form.words.get(failure.key()));
    }
}

/// The last word on a round, under the AI's label if the AI wrote it.
pub fn summary(form: &Form, ui: &mut Ui) {
    if let Some(summary) = form.visit.hosting.summary() {
        figures::slip(ui, theme::VIOLET, |ui| {
            if summary.is_from_host() {
                let label = form.words.get(Label::AI_KEY);
                typed_bold(theme::SMALL_SIZE, theme::VIOLET).label(ui, label);
            }
            typed(15.0, theme::INK).label(ui, &summary.words(form.words));
        });
    }
    status(form, ui);
}

/// The choice of what the questions are about.
pub fn themes(ui: &mut Ui, screen: &Screen) {
    let tabs = THEMES.map(|theme| {
        let button = screen.button(theme.key, Tone::Quiet, Action::ChooseTheme(theme));
        button.tab(theme == screen.visitor.chair.hosting.theme)
    });
    widgets::buttons(ui, tabs);
}

pub fn show_offer(screen: &Screen) {
    let dialog = Dialog::new(screen, "host offer", 720.0);
    dialog.closed_by(Action::AllowHost(false)).show(|ui| {
        widgets::card_heading(ui, screen.words.get("sitting.host.ask"));
        ui.scope(|ui| {
            ui.set_max_height((ui.available_height() - TARGET - 40.0).max(TARGET));
            widgets::scroll(ui, "host offer", |ui| terms(ui, screen));
        });
        // Neither answer is the louder.
        let answers = [("sitting.host.no", false), ("sitting.host.yes", true)]
            .map(|(key, allowed)| screen.button(key, Tone::Plain, Action::AllowHost(allowed)));
        widgets::button_grid(ui, answers, 2);
        ui.vertical_centered(|ui| widgets::small(ui, screen.words.get("sitting.notice")));
    });
}

fn terms(ui: &mut Ui, screen: &Screen) {
    let (words, hosting) = (&screen.words, &screen.visitor.chair.hosting);
    let verbatim = |ui: &mut Ui, key, text: &str| {
        widgets::small(ui, words.get(key));
        figures::slip(ui, theme::VIOLET, |ui| {
            typed(14.0, theme::INK).label(ui, text);
        });
    };
    widgets::paragraph(ui, words.get("sitting.host.terms"));
    let url = hosting.host.as_ref().map_or("", |host| &host.url);
    verbatim(ui, "sitting.host.sent_to", url);
    themes(ui, screen);
    let questions = RoundScores::Questions(vec![Some(48), Some(71), None]);
    let cards = RoundScores::Cards {
        guessed_right: true,
        chance: Some(0.28),
    };
    for (key, round) in [
        ("sitting.host.for_questions", None),
        ("sitting.host.after_questions", Some(questions)),
        ("sitting.host.after_cards", Some(cards)),
    ] {
        verbatim(ui, key, &hosting.body(round, words).unwrap_or_default());
    }
}
