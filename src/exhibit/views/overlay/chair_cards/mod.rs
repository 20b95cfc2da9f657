//! The Chair's screens: a form for each step that waits for the visitor, and a few large words for
//! each that runs by the clock.

mod cards;
mod confirmation;
mod details;
mod faces;
mod figures;
mod footer;
mod form;
mod host;
mod measuring;
mod needle;
mod needle_chart;
mod phone;
mod problem;
mod pulse;
mod questions;
mod results;
mod science;
mod scores;
mod unwired;
mod welcome;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::pages::is_open;
use super::{Layer, Screen, in_mode};
use crate::chair::{CardsStep, ChairScreen, NeedleStep, QuestionsStep, Sitting, Step};
use crate::exhibit::examination::{Command, Mode, Page, Paper};
use form::Form;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_step.in_set(Layer::Cards).run_if(in_mode(Mode::Chair)),
            (
                host::show_offer.run_if(in_mode(Mode::Chair)),
                science::show.run_if(is_open(Page::Science)),
                details::show.run_if(is_open(Page::Details)),
                needle::show_charts.run_if(is_open(Page::Charts)),
                phone::show.run_if(is_open(Page::OnYourPhone)),
                confirmation::show,
            )
                .chain()
                .in_set(Layer::Pages),
        ),
    );
}

fn show_step(screen: Screen, paper: Res<Paper>, mut commands: MessageWriter<Command>) {
    let chair = &screen.visitor.chair;
    let mut form = Form::new(&screen);
    let since_beat = (paper.since_beat()).filter(|_| !screen.visitor.preferences.motion_paused);
    match (chair.problem(), chair.screen()) {
        (Some((source, problem)), _) => problem::show(&mut form, source, problem),
        (None, ChairScreen::Consent(waiting)) => welcome::consent(&mut form, waiting.as_ref()),
        (None, ChairScreen::Demonstration) => welcome::demonstration(&mut form),
        (None, ChairScreen::Choosing(choices)) => welcome::choose(&mut form, choices),
        (None, ChairScreen::Sitting(sitting)) => show_sitting(&mut form, sitting, since_beat),
    }
    commands.write_batch(form.finish());
}

fn show_sitting(form: &mut Form, sitting: &Sitting, since_beat: Option<f64>) {
    match sitting.step() {
        Step::Pulse | Step::Needle(NeedleStep::Waiting) => pulse::show(form, sitting, since_beat),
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
