//! What was put to the sitter, known by id so that it can be worded in any language.

use serde::{Serialize, Serializer};

use super::Card;
use crate::content::strings::Strings;
use crate::signal::Mark;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// A built-in question or summary: a strings key, and a place in its list.
    Listed(&'static str, usize),
    Card(Card),
    /// The AI host's own words, which must be shown with [`Label::AI_KEY`].
    FromHost(String),
    /// A file's own words.
    Written(String),
}

impl Default for Label {
    fn default() -> Self {
        Self::Written(String::new())
    }
}

/// As `analyze` prints it.
impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text(Strings::english()).serialize(serializer)
    }
}

impl Label {
    pub const AI_KEY: &str = "host.ai_label";

    /// A file's marks, each known by the file's own words.
    pub fn written(marks: &[Mark]) -> Vec<Mark<Self>> {
        let written = |mark: &Mark| Mark {
            seconds: mark.seconds,
            kind: mark.kind,
            label: Self::Written(mark.label.clone()),
        };
        marks.iter().map(written).collect()
    }

    pub fn is_from_host(&self) -> bool {
        matches!(self, Self::FromHost(_))
    }

    /// After a change of language, a museum's own list may be too short. The English stands in.
    pub fn words(&self, strings: &Strings) -> String {
        match self {
            Self::Listed(key, place) => {
                let listed = |strings: &Strings| strings.list(key).get(*place).cloned();
                (listed(strings).or_else(|| listed(Strings::english()))).unwrap_or_default()
            }
            Self::Card(card) => card.name(strings),
            Self::FromHost(words) | Self::Written(words) => words.clone(),
        }
    }

    /// As it is listed, printed and saved: the AI host's words carry their label in front.
    pub fn text(&self, strings: &Strings) -> String {
        match self {
            Self::FromHost(words) => format!("[{}] {words}", strings.get(Self::AI_KEY)),
            _ => self.words(strings),
        }
    }

    /// The card that it is, or that a file's words name.
    pub fn card(&self, strings: &Strings) -> Option<Card> {
        match self {
            Self::Card(card) => Some(*card),
            Self::Written(words) => Card::named(words, strings),
            Self::Listed(..) | Self::FromHost(_) => None,
        }
    }
}
