//! How often each verdict comes up, found by examining random claims.

use super::normalise::normalise_into;
use super::{Verdict, Working};

/// Six random bits pick each character. Spaces and stops give the normaliser its usual work.
const ALPHABET: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzaeiouABCDEFGHILMNOPRST012345       '.!";
const CHARACTERS_PER_DRAW: usize = 10;
const DRAWS_PER_CLAIM: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shares {
    counts: [u64; Verdict::ALL.len()],
}

impl Shares {
    /// How many claims the Scoring table is counted over.
    pub const USUAL_CLAIMS: u64 = 20_000;

    /// Makes up claims of twenty characters, and puts each through the whole rule.
    pub fn count(claims: u64, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut counts = [0; Verdict::ALL.len()];
        let (mut text, mut normalised) = (String::new(), String::new());
        for _ in 0..claims {
            make_up_claim(&mut random, &mut text);
            normalise_into(&text, &mut normalised);
            counts[Working::of(&normalised).verdict() as usize] += 1;
        }
        Self { counts }
    }

    /// How many claims were examined.
    pub fn claims(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// How many of them drew this verdict.
    pub fn of(&self, verdict: Verdict) -> u64 {
        self.counts[verdict as usize]
    }

    pub fn percent(&self, verdict: Verdict) -> f64 {
        100.0 * self.of(verdict) as f64 / self.claims().max(1) as f64
    }
}

fn make_up_claim(random: &mut fastrand::Rng, text: &mut String) {
    text.clear();
    for _ in 0..DRAWS_PER_CLAIM {
        let bits = random.u64(..);
        for place in 0..CHARACTERS_PER_DRAW {
            text.push(char::from(
                ALPHABET[(bits >> (6 * place)) as usize % ALPHABET.len()],
            ));
        }
    }
}
