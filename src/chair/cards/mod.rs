//! One round of Guess the card.

mod card;
mod outcome;

pub use card::{Card, Suit};
pub use outcome::CardOutcome;

use super::game::{Activity, Flow, Game, Playable, Seat, Standing};
use super::host::RoundScores;
use super::hosting::Dealer;
use super::turn::LEAD_IN_SECONDS;
use super::{Ending, Holding, Label, Prompt, Step, StepProgress, Turn};
use crate::signal::{CardGame, CardTest, MarkKind, Showing, WINDOW_SECONDS};

/// A window, the wait for its last beat, and a moment with the card face down.
const SHOWING_SECONDS: f64 = WINDOW_SECONDS + 2.0;
/// Between cards, when nothing was pressed.
const FACE_DOWN_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RoundLength {
    #[default]
    Short,
    Middling,
    Long,
}

impl RoundLength {
    pub const ALL: [Self; 3] = [Self::Short, Self::Middling, Self::Long];

    /// The cards in the hand, and how often each is shown.
    fn plan(self) -> [usize; 2] {
        match self {
            Self::Short => [5, 3],
            Self::Middling => [6, 4],
            Self::Long => [7, 5],
        }
    }

    /// About how long it takes, with the buffer.
    pub fn seconds(self) -> f64 {
        let [cards, showings] = self.plan();
        (1 + cards * showings) as f64 * SHOWING_SECONDS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardsStep {
    /// The visitor picks a card to keep in mind.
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

#[derive(Clone, Debug)]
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
    kept: Option<usize>,
    first_window: usize,
    order: CardGame,
    phase: CardsPhase,
}

#[derive(Clone, Debug)]
enum CardsPhase {
    Choosing,
    Showing(Turn),
    Guessed,
    Revealed,
}

impl CardRound {
    fn deal(length: RoundLength, seat: &mut Seat) -> Self {
        let [cards, showings] = length.plan();
        let kept = seat.hookup.sensor.as_mut().and_then(|sensor| {
            sensor.deal(cards);
            sensor.kept_card()
        });
        Self {
            length,
            hand: Card::deal(cards, &mut seat.random),
            shown: 0,
            guess: None,
            target: None,
            kept,
            first_window: seat.windows.len(),
            order: CardGame::new(cards, showings, seat.random.seed()),
            phase: CardsPhase::Choosing,
        }
    }

    pub fn card(&self, showing: Showing) -> Card {
        match showing {
            Showing::Buffer => Card::BUFFER,
            Showing::Card(place) => self.hand[place],
        }
    }

    /// All the showings, with any that were offered again.
    pub fn showings(&self) -> usize {
        self.shown + self.order.len()
    }

    fn show_next(&mut self, wait_seconds: f64, seat: &Seat) {
        if let Some(showing) = self.order.next() {
            let (prompt, label) = (Prompt::Showing(showing), Label::Card(self.card(showing)));
            self.shown += 1;
            self.phase = CardsPhase::Showing(Turn::new(prompt, label, wait_seconds, seat));
        } else {
            self.make_guess(seat);
        }
    }

    fn make_guess(&mut self, seat: &Seat) {
        if let Some(Label::Card(card)) = CardTest::guess(&seat.windows[self.first_window..]) {
            self.guess = Some(*card);
        }
        self.phase = CardsPhase::Guessed;
    }

    /// The simulated subject tells its card only after the guess.
    pub fn simulated_target(&self) -> Option<usize> {
        self.kept
            .filter(|_| self.step() == Step::Cards(CardsStep::Guess))
    }

    /// How many showings have been scored.
    fn scored(&self, seat: &Seat) -> usize {
        let round = seat.windows[self.first_window..].iter();
        round.filter(|scored| scored.is_card()).count()
    }

    /// Of the whole round.
    fn progress(&self, turn: &Turn, seat: &Seat) -> StepProgress {
        let end = turn.end_seconds() + self.order.len() as f64 * SHOWING_SECONDS;
        let start = end - self.showings() as f64 * SHOWING_SECONDS;
        StepProgress::of(start..end, seat.hookup.now_seconds)
    }

    fn abandon(&self, seat: &mut Seat) -> Flow {
        if self.target.is_none() {
            seat.windows.truncate(self.first_window);
        }
        Flow::Closed
    }

    fn reveal(&mut self, target: Card, seat: &mut Seat) -> RoundScores {
        let (earlier, shown) = seat.windows.split_at_mut(self.first_window);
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
        (self.target, self.phase) = (Some(target), CardsPhase::Revealed);
        round
    }
}

impl Playable for CardRound {
    type Action = CardsAction;

    fn begun_by(action: CardsAction, seat: &mut Seat) -> Option<Self> {
        (action == CardsAction::Play && seat.baseline.is_some())
            .then(|| Self::deal(RoundLength::default(), seat))
    }

    fn act(&mut self, action: CardsAction, seat: &mut Seat, dealer: Dealer) -> Flow {
        match (action, &self.phase) {
            (CardsAction::ChooseLength(length), CardsPhase::Choosing) => {
                *self = Self::deal(length, seat);
            }
            (CardsAction::Start, CardsPhase::Choosing) => self.show_next(LEAD_IN_SECONDS, seat),
            (CardsAction::Reveal(place), CardsPhase::Guessed) if place < self.hand.len() => {
                dealer.sum_up(self.reveal(self.hand[place], seat));
            }
            _ => {}
        }
        Flow::GoesOn
    }
}

impl Game for CardRound {
    fn step(&self) -> Step<'_> {
        match &self.phase {
            CardsPhase::Choosing => Step::Cards(CardsStep::Hand),
            CardsPhase::Showing(turn) => turn.step(),
            CardsPhase::Guessed => Step::Cards(CardsStep::Guess),
            CardsPhase::Revealed => Step::Cards(CardsStep::Result),
        }
    }

    fn standing(&self, seat: &Seat) -> Standing {
        let (activity, at_stake) = match &self.phase {
            CardsPhase::Choosing => (Activity::Waiting, None),
            CardsPhase::Showing(turn) => {
                let scored = self.scored(seat);
                let shown = (scored > 0).then_some(Holding::CardsShown(scored));
                (turn.activity(self.progress(turn, seat)), shown)
            }
            CardsPhase::Guessed => (Activity::Reporting, Some(Holding::Guess)),
            CardsPhase::Revealed => (Activity::Reporting, None),
        };
        Standing { activity, at_stake }
    }

    fn watch(&mut self, seat: &mut Seat) -> Flow {
        if let CardsPhase::Showing(turn) = &mut self.phase
            && turn.watch(seat)
        {
            self.show_next(FACE_DOWN_SECONDS, seat);
        }
        Flow::GoesOn
    }

    fn back(&mut self, seat: &mut Seat, _: Dealer) -> Flow {
        self.abandon(seat)
    }

    /// The machine guesses from the cards that it has seen.
    fn finish(&mut self, _: Ending, seat: &mut Seat) -> Flow {
        match self.phase {
            CardsPhase::Showing(_) if self.scored(seat) > 0 => self.make_guess(seat),
            CardsPhase::Choosing | CardsPhase::Showing(_) => return self.abandon(seat),
            CardsPhase::Guessed | CardsPhase::Revealed => {}
        }
        Flow::GoesOn
    }

    fn after_spoilt(&mut self, asks_again: bool, seat: &mut Seat) -> Flow {
        // It goes to the back of the queue, since none may be shown twice running.
        if let CardsPhase::Showing(turn) = &self.phase
            && let (true, Some(Showing::Card(place))) = (asks_again, turn.showing())
        {
            self.order.offer_again(place);
        }
        self.show_next(LEAD_IN_SECONDS, seat);
        Flow::GoesOn
    }

    fn first_window(&self) -> usize {
        self.first_window
    }
}
