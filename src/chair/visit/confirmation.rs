//! The one gate that every press passes: what would lose a result, or hand it to the wrong person, waits for a yes.

use super::{ChairScreen, ChairVisit};
use crate::chair::Action;
use crate::content::strings::Strings;

/// Something that a sitting holds, by which a question names what would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    NeedleCharts(usize),
    Calibration,
    Scores(usize),
    CardResults(usize),
    /// Of a round that is half played.
    CardsShown(usize),
    /// A whole round, which waits for the card to be revealed.
    Guess,
}

impl Holding {
    pub fn text(self, strings: &Strings) -> String {
        let (key, count) = match self {
            Self::NeedleCharts(1) => ("sitting.holding.chart", 1),
            Self::NeedleCharts(count) => ("sitting.holding.charts", count),
            Self::Calibration => ("sitting.holding.calibration", 1),
            Self::Scores(1) => ("sitting.holding.score", 1),
            Self::Scores(count) => ("sitting.holding.scores", count),
            Self::CardResults(1) => ("sitting.holding.card_result", 1),
            Self::CardResults(count) => ("sitting.holding.card_results", count),
            Self::CardsShown(count) => ("sitting.holding.cards_shown", count),
            Self::Guess => ("sitting.holding.guess", 1),
        };
        strings.fill(key, &[("count", &count)])
    }
}

/// A dialog, answered by [`Action::Confirm`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confirmation {
    pub question: Question,
    /// What a yes would throw away.
    pub lost: Vec<Holding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Leave,
    StartOver,
    /// Another sensor or a recording would take the sitting's place.
    Replace,
    /// The game under way would be given up.
    GiveUp,
    /// In the kiosk, a finger has come back after a while away. Yes starts a new visit.
    SomeoneNew,
}

impl Question {
    /// The keys of the question, of yes and of no.
    pub fn keys(self) -> [&'static str; 3] {
        let or_stay = |question, yes| [question, yes, "sitting.confirm.stay"];
        match self {
            Self::Leave => or_stay("sitting.confirm.leave", "sitting.confirm.yes_leave"),
            Self::StartOver => or_stay(
                "sitting.confirm.start_over",
                "sitting.confirm.yes_start_over",
            ),
            Self::Replace => or_stay("sitting.confirm.replace", "sitting.confirm.yes_replace"),
            Self::GiveUp => or_stay("sitting.confirm.give_up", "sitting.confirm.yes_give_up"),
            Self::SomeoneNew => [
                "sitting.confirm.someone_new",
                "sitting.confirm.yes_new",
                "sitting.confirm.still_me",
            ],
        }
    }
}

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
