//! Be the examiner's cards, step by step.

mod building;
mod console;
pub mod details;
mod lineup;
mod marks;
mod suspect;

use super::Screen;
use crate::examiner::ExaminerStep;

pub fn show(screen: &Screen) {
    let game = &screen.visitor.examiner;
    match (game.step, screen.layout.building) {
        (ExaminerStep::Questioning, _) => lineup::questioning(screen, game),
        (ExaminerStep::Lineup | ExaminerStep::Reveal, _) => lineup::show(screen, game),
        (ExaminerStep::Building, Some(layout)) => {
            let largest = building::show(screen, game, layout.sheet);
            console::counts(screen, game, largest);
            console::show(screen, game, layout.foot);
        }
        (ExaminerStep::LastWord, Some(layout)) => {
            building::show(screen, game, layout.sheet);
            console::last_word(screen, layout.foot);
        }
        (ExaminerStep::Building | ExaminerStep::LastWord, None) => {}
    }
}
