//! The order in which the cards are shown. It never knows which is the target.

use super::table::{CARDS, SHOWINGS_PER_CARD};
use crate::base::random::Mulberry32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// The unscored card, which is not one of those the visitor chose from.
    Buffer,
    /// One of the visitor's cards, counted from zero.
    Card(usize),
}

/// An iterator of showings, whose `len` is how many are left. Show them a window or more apart.
#[derive(Clone, Debug)]
pub struct CardGame {
    order: Vec<Showing>,
    shown: usize,
}

impl CardGame {
    /// `cards` (5 to 7, with the target) and `showings_per_card` (3 to 5) are clamped to the rules.
    pub fn new(cards: usize, showings_per_card: usize, seed: u32) -> Self {
        let cards = cards.clamp(*CARDS.start(), *CARDS.end());
        let passes = showings_per_card.clamp(*SHOWINGS_PER_CARD.start(), *SHOWINGS_PER_CARD.end());
        let mut random = Mulberry32::new(seed);
        let mut order = vec![Showing::Buffer];
        // Each pass shows every card once, so that a drift through the round favours none.
        for _ in 0..passes {
            let mut pass: Vec<Showing> = (0..cards).map(Showing::Card).collect();
            for place in 0..cards {
                pass.swap(place, place + random.index(cards - place));
            }
            if order.last() == pass.first() {
                pass.swap(0, 1 + random.index(cards - 1));
            }
            order.extend(pass);
        }
        Self { order, shown: 0 }
    }

    /// Adds a showing at the end, to make up for an invalid one. Where that would show a card twice
    /// running, the buffer goes between.
    pub fn offer_again(&mut self, card: usize) {
        let showing = Showing::Card(card);
        if self.order.last() == Some(&showing) {
            self.order.push(Showing::Buffer);
        }
        self.order.push(showing);
    }
}

impl Iterator for CardGame {
    type Item = Showing;

    fn next(&mut self) -> Option<Showing> {
        let showing = self.order.get(self.shown).copied();
        showing.inspect(|_| self.shown += 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.order.len() - self.shown;
        (left, Some(left))
    }
}

impl ExactSizeIterator for CardGame {}
