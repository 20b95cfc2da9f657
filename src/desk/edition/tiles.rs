//! Claims built from an edition's own words, so that nothing unkind can be said.

use crate::desk::{Claim, Working};

/// A subject, a verb and an ending.
pub const SLOTS: usize = 3;

/// Which word lies in each slot. It means the same sentence in every language.
pub type TileChoice = [usize; SLOTS];

/// The words for each slot, in one language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tiles {
    pub(super) subjects: Vec<String>,
    /// For each subject, since a verb may have to agree with it.
    pub(super) verbs: Vec<Vec<String>>,
    pub(super) endings: Vec<String>,
}

impl Tiles {
    /// The words on offer in each slot, while this subject is chosen.
    pub fn rack(&self, subject: usize) -> [&[String]; SLOTS] {
        let verbs = self.verbs.get(subject).map_or(&[][..], Vec::as_slice);
        [&self.subjects, verbs, &self.endings]
    }

    /// Every word that a slot can show.
    pub fn all_in(&self, slot: usize) -> impl Iterator<Item = &String> {
        (0..self.subjects.len()).flat_map(move |subject| self.rack(subject)[slot])
    }

    pub fn words(&self, choice: TileChoice) -> Option<[&str; SLOTS]> {
        let rack = self.rack(choice[0]);
        let word = |slot: usize| rack[slot].get(choice[slot]).map(String::as_str);
        Some([word(0)?, word(1)?, word(2)?])
    }

    pub fn claim(&self, choice: TileChoice) -> Option<Claim> {
        Claim::new(&self.words(choice)?.join(" ")).ok()
    }

    pub fn choices(&self) -> impl Iterator<Item = TileChoice> + use<> {
        let [subjects, verbs, endings] = self.rack(0).map(<[_]>::len);
        (0..subjects * verbs * endings).map(move |number| {
            let (rest, ending) = (number / endings, number % endings);
            [rest / verbs, rest % verbs, ending]
        })
    }

    /// With the next word for a slot that changes the verdict or, if none does, simply the next.
    pub fn swapped(&self, choice: TileChoice, slot: usize) -> TileChoice {
        let verdict = |choice| Some(Working::of(self.claim(choice)?.normalised()).verdict());
        let count = self.rack(0)[slot].len();
        let later = |by: usize| {
            let mut other = choice;
            other[slot] = (choice[slot] + by) % count;
            other
        };
        let mut others = (1..count).map(later);
        others
            .find(|&other| verdict(other) != verdict(choice))
            .unwrap_or_else(|| later(1))
    }
}
