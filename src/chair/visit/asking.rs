//! The one gate that every press passes: what would lose a result waits for a yes.

use super::{ChairScreen, ChairVisit};
use crate::chair::{Action, Confirmation, Question};
use crate::content::strings::Strings;

impl ChairVisit {
    /// The question that must be answered before anything else is done.
    pub fn confirmation(&self) -> Option<Confirmation> {
        let sitting = self.sitting()?;
        if sitting.seat.may_be_someone_new {
            return Some(Confirmation {
                question: Question::SomeoneNew,
                lost: sitting.holdings(),
            });
        }
        self.would_ask(self.unconfirmed.as_ref()?)
    }

    /// What [`ChairVisit::act`] would ask before it did this.
    pub fn would_ask(&self, action: &Action) -> Option<Confirmation> {
        let sitting = self.sitting()?;
        let mut lost = sitting.holdings();
        let is_new_to_problem = self.failed.is_some() && lost != self.agreed_losses;
        let question = match action {
            Action::Leave => Question::Leave,
            Action::StartOver => Question::StartOver,
            Action::Open(_) | Action::ChooseAgain => Question::Replace,
            Action::TryAgain | Action::GiveRate(_) | Action::GiveColumn(..) => {
                is_new_to_problem.then_some(Question::Replace)?
            }
            Action::Back if self.failed.is_some() => return None,
            Action::Back if self.is_one_demonstration() => Question::Leave,
            Action::Back => {
                lost = Vec::from_iter(sitting.at_stake().filter(|_| sitting.is_in_a_game()));
                Question::GiveUp
            }
            Action::Consent
            | Action::ChangeRate
            | Action::ClaimStrap(_)
            | Action::Confirm(_)
            | Action::Game(_)
            | Action::ChooseTheme(_)
            | Action::AskAgain
            | Action::GoOn
            | Action::FastForward(_)
            | Action::ReadHostOffer
            | Action::AllowHost(_)
            | Action::Unhook => return None,
        };
        (!lost.is_empty()).then_some(Confirmation { question, lost })
    }

    /// Does as a visitor asks, unless that needs a [`Confirmation`] first.
    pub fn act(&mut self, action: Action, strings: &Strings) {
        if matches!(&action, Action::Open(source) if !self.setup.may_open(source)) {
            return;
        }
        match (self.confirmation().map(|asked| asked.question), action) {
            (Some(Question::SomeoneNew), Action::Confirm(true)) => self.leave(),
            (Some(Question::SomeoneNew), Action::Confirm(false)) => {
                if let ChairScreen::Sitting(sitting) = &mut self.screen {
                    sitting.seat.may_be_someone_new = false;
                }
                self.unconfirmed = None;
            }
            (Some(_), Action::Confirm(yes)) => {
                if let Some(action) = self.unconfirmed.take().filter(|_| yes) {
                    self.act_unasked(action, strings);
                }
            }
            (Some(_), _) | (None, Action::Confirm(_)) => {}
            (None, action) if self.would_ask(&action).is_some() => self.unconfirmed = Some(action),
            (None, action) => self.act_unasked(action, strings),
        }
    }
}
