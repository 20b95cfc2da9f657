//! One round of Guess the card.

mod card;
mod outcome;

use std::ops::Range;

pub use card::{Card, Suit};
pub use outcome::CardOutcome;

use super::game::{Activity, Flow, Game, Seat};
use super::host::RoundScores;
use super::hosting::Dealer;
use super::turn::LEAD_IN_SECONDS;
use super::{Ending, GameAction, Holding, Label, Prompt, Step, Turn};
use crate::signal::{CardGame, CardTest, MarkKind, Showing, WINDOW_SECONDS};

/// A window, the wait for its last beat, and a moment with the card face down.
const SHOWING_SECONDS: f64 = WINDOW_SECONDS + 2.0;
/// Between cards, when nothing was pressed.
const FACE_DOWN_SECONDS: f64 = 1.0;

/// The cards in the hand, and how often each is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundLength(usize, usize);

impl RoundLength {
    pub const ALL: [Self; 3] = [Self(5, 3), Self(6, 4), Self(7, 5)];

    /// About how long it takes, with the buffer.
    pub fn seconds(self) -> f64 {
        let Self(cards, showings) = self;
        (1 + cards * showings) as f64 * SHOWING_SECONDS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardsStep {
    /// The visitor picks a card to keep in mind. The showings are turns within this step.
    Hand,
    /// The machine has guessed, and waits to be told.
    Guess,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardsAction {
    Play,
    ChooseLength(RoundLength),
    /// The visitor has a card in mind.
    Start,
    /// The visitor's card was this one of the hand.
    Reveal(usize),
}

pub struct CardRound {
    pub length: RoundLength,
    pub hand: Vec<Card>,
    /// How many showings have begun.
    pub shown: usize,
    /// The machine's guess, once every card has been shown, if any showing was valid.
    pub guess: Option<Card>,
    /// The visitor's card, once revealed.
    pub target: Option<Card>,
    /// Which of the hand the simulated subject keeps in mind.
    pub simulated_target: Option<usize>,
    pub step: CardsStep,
    order: CardGame,
}

impl CardRound {
    pub(super) fn deal(length: RoundLength, seat: &mut Seat) -> Self {
        let RoundLength(cards, showings) = length;
        let simulated_target = seat.hookup.sensor.as_mut().and_then(|sensor| {
            sensor.deal(cards);
            sensor.kept_card()
        });
        Self {
            length,
            hand: Card::deal(cards, &mut seat.random),
            shown: 0,
            guess: None,
            target: None,
            simulated_target,
            order: CardGame::new(cards, showings, seat.random.seed()),
            step: CardsStep::Hand,
        }
    }

    /// All the showings, with any that were offered again.
    pub fn showings(&self) -> usize {
        self.shown + self.order.len()
    }

    fn show_next(&mut self, wait_seconds: f64, seat: &mut Seat) {
        let Some(showing) = self.order.next() else {
            return self.make_guess(seat);
        };
        let card = match showing {
            Showing::Buffer => Card::BUFFER,
            Showing::Card(place) => self.hand[place],
        };
        self.shown += 1;
        seat.put(Prompt::Showing(showing), Label::Card(card), wait_seconds);
    }

    fn make_guess(&mut self, seat: &Seat) {
        if let Some(Label::Card(card)) = CardTest::guess(seat.round()) {
            self.guess = Some(*card);
        }
        self.step = CardsStep::Guess;
    }

    fn abandon(&self, seat: &mut Seat) -> Flow {
        if self.target.is_none() {
            seat.windows.truncate(seat.round_start);
        }
        Flow::Closed
    }

    fn reveal(&mut self, target: Card, seat: &mut Seat) -> RoundScores {
        let (earlier, shown) = seat.windows.split_at_mut(seat.round_start);
        // A recording holds one card test, so earlier rounds keep their indexes but leave it.
        for scored in earlier.iter_mut().filter(|scored| scored.is_card()) {
            scored.kind = Some(MarkKind::Buffer);
        }
        let hidden = Label::Card(target);
        for scored in shown.iter_mut().filter(|scored| scored.label == hidden) {
            scored.kind = Some(MarkKind::Target);
        }
        let test = CardTest::of_round(shown);
        let round = RoundScores::Cards {
            guessed_right: self.guess == Some(target),
            chance: test.chance,
        };
        let hidden = Some(hidden);
        seat.card_rounds.push(CardOutcome { test, hidden });
        (self.target, self.step) = (Some(target), CardsStep::Result);
        round
    }
}

impl Game for CardRound {
    fn step(&self) -> Step<'_> {
        Step::Cards(self.step)
    }

    fn activity(&self, _: &Seat) -> Activity {
        match self.step {
            CardsStep::Hand => Activity::Waiting,
            CardsStep::Guess | CardsStep::Result => Activity::Reporting,
        }
    }

    fn at_stake(&self, seat: &Seat) -> Option<Holding> {
        let scored = seat.round().iter().filter(|it| it.is_card()).count();
        match self.step {
            CardsStep::Hand => (scored > 0).then_some(Holding::CardsShown(scored)),
            CardsStep::Guess => Some(Holding::Guess),
            CardsStep::Result => None,
        }
    }

    fn act(&mut self, action: GameAction, seat: &mut Seat, dealer: Dealer) {
        let GameAction::Cards(action) = action else {
            return;
        };
        match (action, self.step) {
            (CardsAction::ChooseLength(length), CardsStep::Hand) => {
                *self = Self::deal(length, seat);
            }
            (CardsAction::Start, CardsStep::Hand) => self.show_next(LEAD_IN_SECONDS, seat),
            (CardsAction::Reveal(place), CardsStep::Guess) if place < self.hand.len() => {
                dealer.sum_up(self.reveal(self.hand[place], seat));
            }
            _ => {}
        }
    }

    /// The whole round.
    fn timed_seconds(&self, turn: &Turn) -> Range<f64> {
        let end = turn.seconds().end + self.order.len() as f64 * SHOWING_SECONDS;
        end - self.showings() as f64 * SHOWING_SECONDS..end
    }

    fn after_turn(&mut self, turn: Turn, seat: &mut Seat) -> Flow {
        let wait_seconds = turn.fault.map_or(FACE_DOWN_SECONDS, |_| LEAD_IN_SECONDS);
        self.show_next(wait_seconds, seat);
        Flow::GoesOn
    }

    /// It goes to the back of the queue, since none may be shown twice running.
    fn ask_again(&mut self, turn: Turn, seat: &mut Seat) {
        if let Prompt::Showing(Showing::Card(place)) = turn.prompt {
            self.order.offer_again(place);
        }
        self.show_next(LEAD_IN_SECONDS, seat);
    }

    fn back(&mut self, seat: &mut Seat, _: Dealer) -> Flow {
        self.abandon(seat)
    }

    /// The machine guesses from the cards that it has seen.
    fn finish(&mut self, _: Ending, seat: &mut Seat) -> Flow {
        match self.step {
            CardsStep::Hand if self.at_stake(seat).is_some() => self.make_guess(seat),
            CardsStep::Hand => return self.abandon(seat),
            CardsStep::Guess | CardsStep::Result => {}
        }
        Flow::GoesOn
    }
}
