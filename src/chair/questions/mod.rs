//! A round of questions, dealt or asked by a friend.

use super::game::{Activity, Flow, Game, Playable, Seat, Standing};
use super::host::RoundScores;
use super::hosting::Dealer;
use super::turn::LEAD_IN_SECONDS;
use super::{Label, Prompt, Step, Turn};
use crate::signal::ScoredWindow;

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
    Finish,
}

pub struct QuestionRound {
    first_window: usize,
    phase: QuestionsPhase,
}

enum QuestionsPhase {
    Between,
    Asking(Turn),
    Finished,
}

impl QuestionRound {
    fn ask(&mut self, prompt: Prompt, label: Label, seat: &Seat) {
        self.phase = QuestionsPhase::Asking(Turn::new(prompt, label, LEAD_IN_SECONDS, seat));
    }
}

impl Playable for QuestionRound {
    type Action = QuestionsAction;

    fn begun_by(action: QuestionsAction, seat: &mut Seat) -> Option<Self> {
        (action == QuestionsAction::Play && seat.baseline.is_some()).then_some(Self {
            first_window: seat.windows.len(),
            phase: QuestionsPhase::Between,
        })
    }

    fn act(&mut self, action: QuestionsAction, seat: &mut Seat, dealer: Dealer) -> Flow {
        match (action, &self.phase) {
            (QuestionsAction::Deal, QuestionsPhase::Between) => {
                if let Some(label) = dealer.deal() {
                    self.ask(Prompt::Dealt, label, seat);
                }
            }
            (QuestionsAction::FriendAsks, QuestionsPhase::Between) if seat.is_ready() => {
                let label = Label::Listed("sitting.questions.friends", 0);
                self.ask(Prompt::Friend, label, seat);
            }
            (QuestionsAction::Finish, QuestionsPhase::Between) => return self.back(seat, dealer),
            _ => {}
        }
        Flow::GoesOn
    }
}

impl Game for QuestionRound {
    fn step(&self) -> Step<'_> {
        match &self.phase {
            QuestionsPhase::Between => Step::Questions(QuestionsStep::Between),
            QuestionsPhase::Asking(turn) => turn.step(),
            QuestionsPhase::Finished => Step::Questions(QuestionsStep::Result),
        }
    }

    /// Each answer is on the record as soon as it is scored.
    fn standing(&self, seat: &Seat) -> Standing {
        let activity = match &self.phase {
            QuestionsPhase::Between => Activity::Waiting,
            QuestionsPhase::Asking(turn) => turn.activity(turn.progress(seat)),
            QuestionsPhase::Finished => Activity::Reporting,
        };
        activity.with_nothing_at_stake()
    }

    fn watch(&mut self, seat: &mut Seat) -> Flow {
        if let QuestionsPhase::Asking(turn) = &mut self.phase
            && turn.watch(seat)
        {
            self.phase = QuestionsPhase::Between;
        }
        Flow::GoesOn
    }

    fn back(&mut self, seat: &mut Seat, dealer: Dealer) -> Flow {
        let round = &seat.windows[self.first_window..];
        self.phase = match self.phase {
            QuestionsPhase::Asking(_) => QuestionsPhase::Between,
            QuestionsPhase::Between if !round.is_empty() => {
                let indexes = round.iter().map(ScoredWindow::index).collect();
                dealer.sum_up(RoundScores::Questions(indexes));
                QuestionsPhase::Finished
            }
            QuestionsPhase::Between | QuestionsPhase::Finished => return Flow::Closed,
        };
        Flow::GoesOn
    }

    fn after_spoilt(&mut self, asks_again: bool, seat: &mut Seat) -> Flow {
        match &mut self.phase {
            QuestionsPhase::Asking(turn) if asks_again => turn.ask_again(seat),
            phase => *phase = QuestionsPhase::Between,
        }
        Flow::GoesOn
    }

    fn first_window(&self) -> usize {
        self.first_window
    }
}
