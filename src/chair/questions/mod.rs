//! A round of questions, dealt or asked by a friend.

use super::game::{Activity, Flow, Game, Seat};
use super::host::RoundScores;
use super::hosting::Dealer;
use super::turn::LEAD_IN_SECONDS;
use super::{GameAction, Holding, Label, Prompt, Step};
use crate::signal::ScoredWindow;

/// The step is all that a round has to keep, since each answer is on the record once it is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionsStep {
    Between,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestionsAction {
    Play,
    Deal,
    /// A friend is asking this very moment.
    FriendAsks,
    /// Unlike Back, it never cancels a question or leaves the Chair.
    Finish,
}

impl Game for QuestionsStep {
    fn step(&self) -> Step<'_> {
        Step::Questions(*self)
    }

    fn activity(&self, _: &Seat) -> Activity {
        match self {
            Self::Between => Activity::Waiting,
            Self::Result => Activity::Reporting,
        }
    }

    fn at_stake(&self, _: &Seat) -> Option<Holding> {
        None
    }

    fn act(&mut self, action: GameAction, seat: &mut Seat, dealer: Dealer) {
        let (GameAction::Questions(action), Self::Between) = (action, *self) else {
            return;
        };
        match action {
            QuestionsAction::Deal => {
                if let Some(label) = dealer.deal() {
                    seat.put(Prompt::Question, label, LEAD_IN_SECONDS);
                }
            }
            QuestionsAction::FriendAsks if seat.is_ready() => {
                // It is spoken aloud, so its words are never known.
                let label = Label::Listed("sitting.questions.friends", 0);
                seat.put(Prompt::Question, label, 0.0);
            }
            QuestionsAction::Finish => _ = self.back(seat, dealer),
            QuestionsAction::Play | QuestionsAction::FriendAsks => {}
        }
    }

    fn back(&mut self, seat: &mut Seat, dealer: Dealer) -> Flow {
        if seat.turn.take().is_some() {
            return Flow::GoesOn;
        }
        if *self == Self::Result || seat.round().is_empty() {
            return Flow::Closed;
        }
        let indexes = seat.round().iter().map(ScoredWindow::index).collect();
        dealer.sum_up(RoundScores::Questions(indexes));
        *self = Self::Result;
        Flow::GoesOn
    }
}
