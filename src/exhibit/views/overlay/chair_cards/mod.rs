//! The Chair's screens: a form for each step that waits for the visitor, and a few large words for
//! each that runs by the clock.

mod cards;
pub mod details;
mod figures;
mod footer;
mod form;
mod host;
mod measuring;
pub mod needle;
pub mod phone;
mod problem;
mod pulse;
mod questions;
mod results;
pub mod science;
mod scores;
mod welcome;

use super::widgets::{self, Dialog, Tone, typed_bold};
use super::{Screen, controls, theme};
use crate::chair::{
    Action, CardsStep, ChairScreen, Confirmation, NeedleStep, Question, QuestionsStep, Sitting,
    Step,
};
use crate::exhibit::examination::{Command, Mode};
use form::Form;

pub fn show_dialogs(screen: &Screen) {
    if screen.visitor.mode == Mode::Chair && screen.visitor.chair.hosting.is_offering {
        host::show_offer(screen);
    }
    if let Some(asked) = screen.visitor.chair.confirmation() {
        confirm(screen, asked);
    }
}

pub fn show(screen: &Screen) {
    let (chair, form) = (&screen.visitor.chair, &mut Form::new(screen));
    match (chair.problem(), &chair.screen) {
        (Some((source, problem)), _) => problem::show(form, source, problem),
        (None, ChairScreen::Consent(waiting)) => welcome::consent(form, waiting.as_ref()),
        (None, ChairScreen::Demonstration) => welcome::demonstration(form),
        (None, ChairScreen::Choosing(choices)) => welcome::choose(form, choices),
        (None, ChairScreen::Sitting(sitting)) => show_sitting(form, sitting),
    }
    form.remember_focus();
}

fn show_sitting(form: &mut Form, sitting: &Sitting) {
    match sitting.step() {
        Step::Pulse | Step::Needle(NeedleStep::Waiting) => pulse::show(form, sitting),
        Step::Needle(NeedleStep::Still | NeedleStep::Task(_))
        | Step::Calibration(_)
        | Step::Turn(_) => {
            form.step_aside();
            measuring::show(form.screen, sitting);
        }
        Step::Needle(NeedleStep::Result) => needle::result(form, sitting),
        Step::Spoilt(turn, reason) => questions::spoilt(form, sitting, turn, reason),
        Step::Menu => results::menu(form, sitting),
        Step::Questions(QuestionsStep::Between) => questions::between(form, sitting),
        Step::Questions(QuestionsStep::Result) => results::questions(form, sitting),
        Step::Cards(CardsStep::Hand) => cards::hand(form, sitting),
        Step::Cards(CardsStep::Guess) => cards::guess(form, sitting),
        Step::Cards(CardsStep::Result) => results::cards(form, sitting),
        Step::Playback => results::playback(form, sitting),
        Step::Unwired => pulse::unwired(form, sitting),
        Step::Over(ending) => results::over(form, sitting, ending),
    }
}

/// The question that is asked before results are thrown away, or handed to the wrong person.
fn confirm(screen: &Screen, Confirmation { question, lost }: Confirmation) {
    let (words, [asks, yes, no]) = (&screen.words, question.keys());
    let (mut dialog, mut tone) = (Dialog::new(screen, "confirmation", 440.0), Tone::Primary);
    dialog.close = Some(Action::Confirm(false).into());
    // Nothing but an answer says who is in the chair, and neither answer is the louder.
    if question == Question::SomeoneNew {
        (dialog.close, tone) = (None, Tone::Plain);
    }
    let agree = match question {
        Question::StartOver => Command::Reset,
        _ => Action::Confirm(true).into(),
    };
    dialog.show(|ui| {
        typed_bold(24.0, theme::INK).label_within(ui, words.get(asks), 60.0);
        controls::announce(ui, words.get(asks));
        if !lost.is_empty() {
            figures::holdings(ui, "sitting.confirm.lost", &lost, theme::RED, words);
            let names: Vec<_> = lost.iter().map(|holding| holding.text(words)).collect();
            let warning = words.get("sitting.confirm.lost");
            controls::announce(ui, &format!("{warning} {}.", names.join("; ")));
        }
        ui.add_space(4.0);
        let no = screen.button(no, tone, Action::Confirm(false));
        widgets::buttons(ui, [no, screen.button(yes, Tone::Plain, agree)]);
    });
}
