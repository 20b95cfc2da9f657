//! The AI host on screen: its offer, with exactly what would be sent, and its words.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::figures;
use super::form::Form;
use crate::chair::host::{RoundScores, Theme};
use crate::chair::{Action, Hosting};
use crate::content::strings::Strings;
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::widgets::{self, Button, Tone, Typeset};
use crate::exhibit::views::overlay::{Screen, theme};

/// The switch, if the owner has set a host.
pub fn tile(form: &mut Form, ui: &mut Ui) {
    let (words, hosting) = (form.words, &form.visit.hosting);
    let (title, note, action) = if hosting.is_allowed() {
        (
            "sitting.host.dismiss",
            "sitting.host.on",
            Action::AllowHost(false),
        )
    } else {
        (
            "sitting.host.title",
            "sitting.host.off",
            Action::ReadHostOffer,
        )
    };
    if hosting.url().is_some() && form.tile(ui, words.get(title), words.get(note), None) {
        form.send(action);
    }
}

/// Whether the host is writing, or why the deck stands in for it.
pub fn status(form: &Form, ui: &mut Ui) {
    let hosting = &form.visit.hosting;
    if hosting.is_writing() {
        widgets::small(ui, form.words.get("sitting.host.writing"));
    } else if let Some(failure) = hosting.failure {
        widgets::small(ui, form.words.get(failure.key()));
    }
}

pub fn summary(form: &Form, ui: &mut Ui) {
    if let Some(summary) = form.visit.hosting.summary() {
        figures::quote(ui, summary, form.words);
    }
    status(form, ui);
}

/// Gives a theme that was pressed.
pub fn themes(ui: &mut Ui, chosen: Theme, words: &Strings) -> Option<Theme> {
    let button =
        |theme: Theme| Button::new(words, theme.key(), Tone::Quiet).selected(theme == chosen);
    widgets::buttons(ui, Theme::ALL.map(|theme| (button(theme), theme)).into())
}

pub fn show_offer(screen: Screen, mut commands: MessageWriter<Command>) {
    let chair = &screen.visitor.chair;
    let (words, hosting) = (&screen.words, &chair.hosting);
    if !hosting.is_offering {
        return;
    }
    let mut action = None;
    let dismissed = widgets::dialog(&screen, "host offer", 720.0, |ui| {
        widgets::card_heading(ui, words.get("sitting.host.ask"));
        ui.scope(|ui| {
            ui.set_max_height((ui.available_height() - TARGET - 40.0).max(TARGET));
            widgets::scroll(ui, "host offer", |ui| {
                action = terms(ui, hosting, words).map(Action::ChooseTheme);
            });
        });
        let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        ui.horizontal(|ui| {
            // Neither answer is the louder.
            for (key, allowed) in [("sitting.host.no", false), ("sitting.host.yes", true)] {
                if Button::new(words, key, Tone::Plain).width(width).show(ui) {
                    action = Some(Action::AllowHost(allowed));
                }
            }
        });
        ui.vertical_centered(|ui| widgets::small(ui, words.get("sitting.notice")));
    });
    let action = action.or(dismissed.then_some(Action::AllowHost(false)));
    commands.write_batch(action.map(Command::from));
}

fn terms(ui: &mut Ui, hosting: &Hosting, words: &Strings) -> Option<Theme> {
    let verbatim = |ui: &mut Ui, key, text: &str| {
        widgets::small(ui, words.get(key));
        figures::slip(ui, theme::VIOLET, |ui| {
            // Its lines and their indents are kept.
            let job =
                widgets::style(theme::typed(14.0), theme::INK).job(text, ui.available_width());
            widgets::place(ui, &Typeset::Laid(ui.painter().layout_job(job)), text);
        });
    };
    widgets::paragraph(ui, words.get("sitting.host.terms"));
    verbatim(ui, "sitting.host.sent_to", hosting.url()?);
    let pressed = themes(ui, hosting.theme, words);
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
        verbatim(ui, key, &hosting.body(round, words)?);
    }
    pressed
}
