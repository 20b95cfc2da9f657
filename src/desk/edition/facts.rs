//! What is really so, whatever the stamp says.

use super::Edition;
use crate::base::palette::{BLACK, Colour, PENCIL, RED};
use crate::content::strings::Strings;
use crate::desk::Claim;
use crate::desk::normalise::normalise;
use crate::desk::second_opinion::{OPENERS_KEY, is_doodle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    True,
    False,
    /// The edition has facts, but none for this claim.
    Unchecked,
}

impl Truth {
    /// Never green, which is the machine's.
    pub fn colour(self) -> Colour {
        match self {
            Self::True => BLACK,
            Self::False => RED,
            Self::Unchecked => PENCIL,
        }
    }

    /// The strings key of its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::True => "desk.fact.is_true",
            Self::False => "desk.fact.is_false",
            Self::Unchecked => "desk.fact.unchecked",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub truth: Truth,
    pub why: String,
    pub source: Option<String>,
}

impl Fact {
    pub fn credit(&self, strings: &Strings) -> Option<String> {
        let source = self.source.as_ref()?;
        Some(strings.fill("desk.fact.source", &[("source", source)]))
    }
}

/// An edition's facts, in one language.
#[derive(Clone, Debug)]
pub struct Facts {
    known: Vec<(Claim, Fact)>,
    unchecked: Fact,
    /// Normalised, each with the space that follows it.
    openers: Vec<String>,
}

impl Edition {
    /// In the language of `strings`, for claims that a second opinion has reworded in any of `all`.
    pub fn facts(&self, strings: &Strings, all: &[Strings]) -> Facts {
        let version = self.nearest_version(strings);
        let openers = all.iter().flat_map(|strings| strings.list(OPENERS_KEY));
        Facts {
            known: version.map(|it| it.facts.clone()).unwrap_or_default(),
            unchecked: Fact {
                truth: Truth::Unchecked,
                why: strings.get("desk.fact.unchecked_why").to_owned(),
                source: None,
            },
            openers: openers.map(|opener| normalise(opener) + " ").collect(),
        }
    }
}

impl Facts {
    /// A claim keeps its fact through whatever second opinions have added to it. In an edition
    /// with facts every claim has one, if only that it is unchecked, so no stamp stands alone.
    pub fn of(&self, claim: &Claim) -> Option<&Fact> {
        if self.known.is_empty() {
            return None;
        }
        let rewords = self.rewords(claim);
        let found = self.known.iter().find(|(known, _)| rewords(known));
        Some(found.map_or(&self.unchecked, |(_, fact)| fact))
    }

    /// Tells whether `claim` is a given one, with or without what second opinions add.
    pub fn rewords(&self, claim: &Claim) -> impl Fn(&Claim) -> bool {
        let mut words: Vec<_> = claim.normalised().split(' ').collect();
        words.retain(|word| !is_doodle(word));
        let text = words.join(" ");
        move |known| {
            known == claim
                || (text.strip_suffix(known.normalised()))
                    .is_some_and(|lead| self.is_only_openers(lead))
        }
    }

    fn is_only_openers(&self, lead: &str) -> bool {
        let rests = self.openers.iter().filter_map(|it| lead.strip_prefix(it));
        let shortest = rests.min_by_key(|rest| rest.len());
        shortest.map_or(lead.is_empty(), |rest| self.is_only_openers(rest))
    }
}
