//! What a round of cards came to, in the words that the screen and the sheet share.

use crate::chair::Label;
use crate::content::strings::Strings;
use crate::signal::{CardResult, CardTest, MarkKind, ScoredWindow};

/// Luck that does as well in no more than this share of rounds is not named in the headline.
const RARE_CHANCE: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct CardOutcome {
    pub test: CardTest<Label>,
    /// The card that was kept in mind.
    pub hidden: Option<Label>,
}

impl CardOutcome {
    /// Of a recording, whose marks say which card was hidden.
    pub fn of(test: &CardTest<Label>, windows: &[ScoredWindow<Label>]) -> Self {
        let mut targets = (windows.iter()).filter(|shown| shown.kind == Some(MarkKind::Target));
        // Where a file marks several, they count as one.
        let guessed = (targets.clone()).find(|shown| Some(&shown.label) == test.guess.as_ref());
        Self {
            test: test.clone(),
            hidden: guessed.or(targets.next()).map(|shown| shown.label.clone()),
        }
    }

    /// The guess is the card with the largest reaction.
    fn is_guessed_right(&self) -> bool {
        self.test.guess.is_some() && self.test.guess == self.hidden
    }

    /// The key of whether the machine was right.
    pub fn guess_key(&self) -> &'static str {
        match self.test.guess {
            None => "sitting.cards.no_guess",
            Some(_) if self.is_guessed_right() => "sitting.cards.guessed_right",
            Some(_) => "sitting.cards.guessed_wrong",
        }
    }

    /// The machine's guess beside the card that was hidden, so that neither is taken for the other.
    pub fn guess_and_card(&self, strings: &Strings, shorten: impl Fn(&str) -> String) -> String {
        let (key, no_card) = ("sitting.sheet.guess", "sitting.sheet.no_card");
        let words = strings.for_sentence(&[key, no_card, "sitting.card."]);
        let [guess, target] = [&self.test.guess, &self.hidden].map(|card| {
            let name = card.as_ref().map(|card| card.text(words));
            let name = name.as_deref().filter(|name| !name.is_empty());
            shorten(name.unwrap_or(words.get(no_card)))
        });
        words.fill(key, &[("guess", &guess), ("target", &target)])
    }

    /// A card can be well above the others' mean, and still not be the first of them.
    fn stood_out(&self) -> bool {
        self.test.result == CardResult::Larger && self.is_guessed_right()
    }

    /// The key of how the hidden card fared, which names luck wherever luck often does as well.
    pub fn reaction_key(&self) -> &'static str {
        match self.test.chance {
            None => "sitting.cards.too_little",
            Some(_) if !self.stood_out() => "sitting.cards.blended_in",
            Some(chance) if chance <= RARE_CHANCE => "sitting.cards.stood_out",
            Some(_) => "sitting.cards.maybe_luck",
        }
    }

    /// The chance figure of a card that stood out, worded so that it can't be read as the odds of the guess.
    pub fn luck_text(&self, strings: &Strings) -> Option<String> {
        let rounds = (100.0 * self.test.chance.filter(|_| self.stood_out())?).round();
        let key = if rounds < 1.0 {
            "sitting.cards.rare_luck"
        } else {
            "sitting.cards.luck"
        };
        Some(strings.fill(key, &[("rounds", &rounds)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(guess: &str, chance: f64) -> String {
        let outcome = CardOutcome {
            test: CardTest {
                d: Some(0.5),
                result: CardResult::Larger,
                chance: Some(chance),
                guess: Some(Label::Written(guess.into())),
                target_showings: 3,
                irrelevant_showings: 12,
            },
            hidden: Some(Label::Written("7 of clubs".into())),
        };
        let strings = Strings::english();
        let [guess, reaction] = [outcome.guess_key(), outcome.reaction_key()];
        let luck = outcome.luck_text(strings).unwrap_or_default();
        format!("{} {} {luck}", strings.get(guess), strings.get(reaction))
    }

    #[test]
    fn only_the_card_with_the_largest_reaction_stood_out() {
        assert_eq!(
            said("2 of hearts", 0.2),
            "The machine guessed wrong. The hidden card did not stand out. "
        );
        assert!(said("7 of clubs", 0.2).contains("right. The hidden card stood out, but"));
    }

    #[test]
    fn a_tiny_chance_is_not_rounded_up() {
        assert!(said("7 of clubs", 0.0001).ends_with("in fewer than 1 of 100 rounds."));
        assert!(said("7 of clubs", 0.012).ends_with("in about 1 of 100 rounds."));
    }
}
