//! Playing cards: their names, and dealing a hand.

use crate::base::random::Mulberry32;
use crate::content::strings::Strings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    /// The key of a card's name, and its pip.
    fn names(self) -> (&'static str, char) {
        match self {
            Self::Spades => ("sitting.card.spades", '♠'),
            Self::Hearts => ("sitting.card.hearts", '♥'),
            Self::Clubs => ("sitting.card.clubs", '♣'),
            Self::Diamonds => ("sitting.card.diamonds", '♦'),
        }
    }
}

/// A card from ace to ten. Court cards are left out: a face among pips draws a reaction of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// 1 is the ace.
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    /// Shown first and never scored. No hand holds an ace, so it is nobody's card.
    pub const BUFFER: Self = Self {
        rank: 1,
        suit: Suit::Spades,
    };

    /// Up to nine cards in rising order, no two of one rank, with the suits taking turns.
    pub fn deal(count: usize, random: &mut Mulberry32) -> Vec<Self> {
        let mut ranks: Vec<u8> = (2..=10).collect();
        while ranks.len() > count {
            ranks.remove(random.index(ranks.len()));
        }
        let suits = Suit::ALL.into_iter().cycle().skip(random.index(4));
        let cards = ranks.into_iter().zip(suits);
        cards.map(|(rank, suit)| Self { rank, suit }).collect()
    }

    /// Such as "7 of clubs".
    pub fn name(self, strings: &Strings) -> String {
        let strings = strings.for_sentence(&["sitting.card."]);
        let rank = match self.rank {
            1 => strings.get("sitting.card.ace").to_owned(),
            number => number.to_string(),
        };
        let (key, _) = self.suit.names();
        strings.fill(key, &[("rank", &rank)])
    }

    /// The card that a file's words name, if it names one.
    pub fn named(label: &str, strings: &Strings) -> Option<Self> {
        (1..=10)
            .flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
            .find(|card| card.name(strings).eq_ignore_ascii_case(label))
    }

    /// Such as "7♣", for the mark on the paper.
    pub fn short_name(self) -> String {
        let (_, pip) = self.suit.names();
        format!("{}{pip}", self.index())
    }

    /// What its corner shows.
    pub fn index(self) -> String {
        match self.rank {
            1 => "A".to_owned(),
            number => number.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_never_repeats_a_rank_or_holds_the_buffer() {
        for seed in 0..200 {
            let hand = Card::deal(7, &mut Mulberry32::new(seed));
            assert_eq!(hand.len(), 7);
            assert!(hand.is_sorted_by(|low, high| low.rank < high.rank));
            assert!(!hand.contains(&Card::BUFFER));
        }
    }

    #[test]
    fn a_name_leads_back_to_its_card() {
        let strings = Strings::english();
        let card = Card::named("7 of Clubs", strings).unwrap();
        assert_eq!(card.name(strings), "7 of clubs");
        assert_eq!(card.short_name(), "7♣");
        assert_eq!(Card::named("the red one", strings), None);
    }
}
