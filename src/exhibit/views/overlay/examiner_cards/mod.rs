//! Be the examiner's cards, step by step.

mod building;
pub mod details;
mod lineup;
mod marks;

use super::Screen;
use crate::examiner::ExaminerStep;

pub fn show(screen: &Screen) {
    let game = &screen.visitor.examiner;
    match game.step {
        ExaminerStep::Questioning => lineup::questioning(screen, game),
        ExaminerStep::Lineup | ExaminerStep::Reveal => lineup::show(screen, game),
        ExaminerStep::Building | ExaminerStep::LastWord => building::show(screen, game),
    }
}
