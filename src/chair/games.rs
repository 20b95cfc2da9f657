//! The list of games.
//!
//! A new game has a folder with its own steps and actions, implements [`Game`], and is named in
//! [`Step`] and [`GameAction`]. The compiler then asks how it begins, and for its screens.

use super::calibration::Calibration;
use super::cards::{CardRound, CardsAction, CardsStep, RoundLength};
use super::game::{Game, Seat};
use super::needle::{Needle, NeedleStep};
use super::playback::Playback;
use super::questions::{QuestionsAction, QuestionsStep};
use super::{Action, Ending, Turn};
use crate::signal::Reason;

/// Where a sitting has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<'a> {
    /// Not calibrated, with the pulse on the paper and nothing being played.
    Pulse,
    /// Calibrated, with the games on offer.
    Menu,
    /// A game's question or card is being put and measured.
    Turn(&'a Turn),
    /// Its window was invalid, or was bound to be, and it may be put again.
    Spoilt(&'a Turn, Reason),
    /// No signal will come without a press. All is kept, and goes on where it was.
    Unwired,
    /// The sensor is closed for good, and the results remain.
    Over(Ending),
    Needle(NeedleStep),
    Calibration(&'a Calibration),
    Questions(QuestionsStep),
    Cards(CardsStep),
    Playback,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// Each try has the next task.
    MoveTheNeedle,
    Calibrate,
    Questions(QuestionsAction),
    Cards(CardsAction),
    /// Score a recording from end to end, as `analyze` does, without waiting for it to play.
    ScoreAll,
}

impl GameAction {
    /// The game that this action begins, if it can be played now.
    pub(super) fn begin(self, seat: &mut Seat) -> Option<Box<dyn Game>> {
        let is_calibrated = seat.baseline.is_some();
        Some(match self {
            Self::MoveTheNeedle => Box::new(Needle::new(seat)),
            Self::Calibrate if seat.can_calibrate() => Box::new(Calibration::new(None, seat)),
            Self::Questions(QuestionsAction::Play) if is_calibrated => {
                Box::new(QuestionsStep::Between)
            }
            Self::Cards(CardsAction::Play) if is_calibrated => {
                Box::new(CardRound::deal(RoundLength::ALL[0], seat))
            }
            Self::ScoreAll => Box::new(Playback::rushed(seat)?),
            Self::Calibrate | Self::Questions(_) | Self::Cards(_) => return None,
        })
    }
}

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Self {
        Self::Game(action)
    }
}

impl From<QuestionsAction> for Action {
    fn from(action: QuestionsAction) -> Self {
        Self::Game(GameAction::Questions(action))
    }
}

impl From<CardsAction> for Action {
    fn from(action: CardsAction) -> Self {
        Self::Game(GameAction::Cards(action))
    }
}
