//! The Chair's screens: a form for each step that waits for the visitor, and a few large words for
//! each that runs by the clock.

mod cards;
mod confirmation;
pub mod details;
mod faces;
mod figures;
mod footer;
mod form;
mod host;
mod measuring;
pub mod needle;
mod needle_chart;
pub mod phone;
mod problem;
mod pulse;
mod questions;
mod results;
pub mod science;
mod scores;
mod unwired;
mod welcome;

use super::Screen;
use crate::chair::{CardsStep, ChairScreen, NeedleStep, QuestionsStep, Sitting, Step};
use crate::exhibit::examination::Mode;
use form::Form;

pub fn show_dialogs(screen: &Screen) {
    if screen.visitor.mode == Mode::Chair && screen.visitor.chair.hosting.is_offering {
        host::show_offer(screen);
    }
    if let Some(asked) = screen.visitor.chair.confirmation() {
        confirmation::show(screen, asked);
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
        Step::Unwired => unwired::show(form, sitting),
        Step::Over(ending) => results::over(form, sitting, ending),
    }
}
