//! The four questions, and when they are asked.

use std::ops::Range;

use crate::base::direction::isolated;
use crate::content::strings::Strings;

/// From a question to the start of its reaction.
const REACTION_DELAY_SECONDS: f64 = 0.7;
const REACTION_SECONDS: f64 = 3.2;

#[derive(Clone, Copy, Debug)]
pub struct DeskQuestion {
    pub at_seconds: f64,
    /// A question about the claim is scored. A control question is not.
    pub counts: bool,
    /// The strings key of its words, which may hold a `{claim}` blank.
    key: &'static str,
}

pub const QUESTIONS: [DeskQuestion; 4] = [
    DeskQuestion {
        at_seconds: 0.6,
        counts: false,
        key: "desk.question.sitting",
    },
    DeskQuestion {
        at_seconds: 3.4,
        counts: true,
        key: "desk.question.truth",
    },
    DeskQuestion {
        at_seconds: 6.2,
        counts: false,
        key: "desk.question.machine",
    },
    DeskQuestion {
        at_seconds: 9.0,
        counts: true,
        key: "desk.question.money",
    },
];

/// The indices of the questions that count, in the order of their scores.
pub const SCORED_QUESTIONS: [usize; 2] = [1, 3];

impl DeskQuestion {
    pub fn words(&self, claim: &str, strings: &Strings) -> String {
        let claim = isolated(claim, strings.get(self.key));
        strings.fill(self.key, &[("claim", &claim)])
    }

    /// Its words as the strings have them, with any blank unfilled.
    pub fn template<'a>(&self, strings: &'a Strings) -> &'a str {
        strings.get(self.key)
    }

    /// Its words where the claim stands above it already, if they can do without it.
    pub fn without_claim<'a>(&self, strings: &'a Strings) -> Option<&'a str> {
        let Some((before, after)) = self.template(strings).split_once("{claim}") else {
            return Some(self.template(strings));
        };
        let quoted = strings.get("overlay.quoted");
        let marks = quoted.rsplit('}').next().unwrap_or_default();
        let is_closing = |c: char| c.is_whitespace() || marks.contains(c) || "”»\"’“.".contains(c);
        let rest = after.trim_start_matches(is_closing);
        (!before.contains(char::is_alphanumeric) && rest.contains(char::is_alphanumeric))
            .then_some(rest)
    }

    pub fn reaction_seconds(&self) -> Range<f64> {
        let start = self.at_seconds + REACTION_DELAY_SECONDS;
        start..start + REACTION_SECONDS
    }
}

/// `Q1` for index 0.
pub fn question_label(index: usize) -> String {
    format!("Q{}", index + 1)
}
