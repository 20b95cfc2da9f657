//! A source that would not open, and the questions that may open it.

use bevy_egui::egui::Ui;

use super::form::Form;
use super::{scores, welcome};
use crate::chair::{Action, OpenProblem, Source};
use crate::exhibit::examination::{Command, FileAnswer};
use crate::exhibit::views::overlay::widgets::{self, Button, Icon, Tone, typed_bold};
use crate::exhibit::views::overlay::{Screen, theme, typing};
use crate::recordings::limits::RATE_HZ;

const MOST_DIGITS: usize = 7;

pub fn show(form: &mut Form, source: &Source, problem: &OpenProblem) {
    let (words, screen) = (form.words, form.screen);
    let answer = &screen.visitor.file_answer;
    let (title, is_question) = match problem {
        OpenProblem::NeedsRate | OpenProblem::NeedsColumn(..) => ("sitting.problem.title", true),
        OpenProblem::Other(_) => ("sitting.choose.would_not_open", false),
    };
    form.way_out("sitting.back", Action::Back);
    if let FileAnswer::Rate(digits) = answer {
        let rate_hz = digits.parse().unwrap_or(0.0);
        let open = form.next("sitting.problem.open", Action::GiveRate(rate_hz));
        open.is_enabled = RATE_HZ.contains(&rate_hz);
    } else if !is_question && source.file_name().is_some() && !screen.venue.kiosk {
        form.next("sitting.choose.file", Command::PickRecording);
    } else if !is_question {
        form.next("sitting.try_again", Action::TryAgain);
    }
    form.show(words.get(title), |form, ui| {
        widgets::small(ui, &scores::clipped(&welcome::name(source, words)));
        form.headline(ui, words.get(problem.key()));
        match (problem, answer) {
            (OpenProblem::NeedsRate, FileAnswer::Rate(digits)) => keypad(ui, screen, digits),
            (OpenProblem::NeedsRate, _) => usual_rates(ui, screen),
            (OpenProblem::NeedsColumn(_, names), _) => ask_column(form, ui, names),
            _ => {}
        }
    });
}

/// A button that reads the same in any language.
fn figure_button(figure: impl ToString, command: impl Into<Command>) -> Button<'static> {
    Button::new(figure.to_string(), figure.to_string(), Tone::Plain, command)
}

/// The way out of a set of answers, where none of them fits.
fn offer_other(ui: &mut Ui, screen: &Screen, key: &str, to: FileAnswer) {
    widgets::buttons(ui, [screen.button(key, Tone::Quiet, Command::Answer(to))]);
}

fn usual_rates(ui: &mut Ui, screen: &Screen) {
    let rates = OpenProblem::USUAL_RATES_HZ.map(|hz| figure_button(hz, Action::GiveRate(hz)));
    widgets::button_grid(ui, rates, 4);
    let to_keypad = FileAnswer::Rate(String::new());
    offer_other(ui, screen, "sitting.problem.other_rate", to_keypad);
}

/// Real keys work it too.
fn keypad(ui: &mut Ui, screen: &Screen, digits: &str) {
    typed_bold(26.0, theme::VIOLET).label(ui, &format!("{digits}_"));
    let answer = |text: String| {
        let text = text.replace(',', ".");
        let digits = text.chars().filter(|key| matches!(key, '0'..='9' | '.'));
        Command::Answer(FileAnswer::Rate(digits.take(MOST_DIGITS).collect()))
    };
    let (mut keyed, mut erased) = (digits.to_owned(), digits.to_owned());
    typing::take_real_keys(ui.ctx(), &mut keyed);
    if keyed != digits {
        screen.send(answer(keyed));
    }
    erased.pop();
    let erase = screen.button("kiosk.keyboard.delete", Tone::Plain, answer(erased));
    let digit = |key| figure_button(key, answer(format!("{digits}{key}")));
    let keys = ("1234567890.".chars().map(digit)).chain([erase.icon(Icon::Erase)]);
    widgets::button_grid(ui, keys.map(Button::repeating), 4);
}

/// First which column, then what it holds.
fn ask_column(form: &Form, ui: &mut Ui, names: &[String]) {
    let (words, screen) = (form.words, form.screen);
    if let FileAnswer::Column(place) = screen.visitor.file_answer
        && let Some(name) = names.get(place).map(|name| scores::clipped(name))
    {
        form.say(ui, &words.fill("sitting.problem.holds", &[("name", &name)]));
        let signals = OpenProblem::SIGNALS.map(|(signal, key)| {
            screen.button(key, Tone::Plain, Action::GiveColumn(place, signal))
        });
        widgets::button_grid(ui, signals, 1);
        let to_columns = FileAnswer::NotBegun;
        return offer_other(ui, screen, "sitting.problem.other_column", to_columns);
    }
    for (place, name) in names.iter().enumerate() {
        let number = words.fill("sitting.problem.column", &[("number", &(place + 1))]);
        let answer = Command::Answer(FileAnswer::Column(place));
        form.tile(ui, &scores::clipped(name), &number, None, answer);
    }
}
