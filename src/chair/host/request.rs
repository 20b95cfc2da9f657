//! All that can be sent. No type here has a place for a visitor's words or a signal, so none can leak.

use serde::Serialize;

pub const QUESTIONS_ASKED_FOR: usize = 5;
const MOST_INDEXES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub key: &'static str,
    /// The strings key of its built-in questions.
    pub deck_key: &'static str,
    /// As the model is told it.
    subject: &'static str,
}

/// A visit begins with the first.
pub const THEMES: [Theme; 5] = [
    Theme {
        key: "host.theme.everyday",
        deck_key: "host.deck.everyday",
        subject: "everyday habits",
    },
    Theme {
        key: "host.theme.food",
        deck_key: "host.deck.food",
        subject: "food",
    },
    Theme {
        key: "host.theme.travel",
        deck_key: "host.deck.travel",
        subject: "holidays and travel",
    },
    Theme {
        key: "host.theme.childhood",
        deck_key: "host.deck.childhood",
        subject: "games and toys",
    },
    Theme {
        key: "host.theme.music",
        deck_key: "host.deck.music",
        subject: "music and films",
    },
];

/// A two-letter language code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language([u8; 2]);

impl Language {
    pub const ENGLISH: Self = Self(*b"en");

    /// The language of a tag such as `fr` or `pt-BR`. Anything else is English.
    pub fn from_tag(tag: &str) -> Self {
        match tag.split(['-', '_']).next().map(str::as_bytes) {
            Some(&[a, b]) if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => {
                Self([a, b].map(|letter| letter.to_ascii_lowercase()))
            }
            _ => Self::ENGLISH,
        }
    }

    fn name(self) -> String {
        let [a, b] = self.0.map(char::from);
        if self == Self::ENGLISH {
            "English".into()
        } else {
            format!("the language whose ISO 639-1 code is {a}{b}")
        }
    }
}

/// A finished round's derived scores.
#[derive(Clone, Debug, PartialEq)]
pub enum RoundScores {
    /// Each question's index, or `None` where it was inconclusive.
    Questions(Vec<Option<u8>>),
    Cards {
        guessed_right: bool,
        /// The share of rounds in which chance alone does as well, if there was enough to go on.
        chance: Option<f64>,
    },
}

impl RoundScores {
    /// The strings key of the built-in summaries that fit it.
    pub fn summary_key(&self) -> &'static str {
        match self {
            Self::Questions(indexes) => match indexes.iter().flatten().max() {
                None => "host.summary.unclear",
                Some(0..=65) => "host.summary.calm",
                Some(66..=80) => "host.summary.stirred",
                Some(_) => "host.summary.lively",
            },
            Self::Cards { chance: None, .. } => "host.summary.unclear",
            Self::Cards { guessed_right, .. } if *guessed_right => "host.summary.card_found",
            Self::Cards { .. } => "host.summary.card_missed",
        }
    }
}

/// A call for questions, or with a round, for its summary.
#[derive(Clone, Debug, PartialEq)]
pub struct HostRequest {
    pub theme: Theme,
    pub language: Language,
    pub round: Option<RoundScores>,
}

/// It sets no limit on tokens, which some servers refuse and others spend on thinking. The timeout
/// and the limit on bytes bound the reply.
#[derive(Serialize)]
struct ChatRequest<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    model: &'a str,
    messages: [ChatMessage; 1],
}

#[derive(Serialize)]
struct ChatMessage {
    role: &'static str,
    content: String,
}

impl HostRequest {
    /// Laid out to be read, since the consent screen shows these very bytes.
    pub(super) fn body(&self, model: &str) -> String {
        let body = ChatRequest {
            model,
            messages: [ChatMessage {
                role: "user",
                content: self.prompt(),
            }],
        };
        serde_json::to_string_pretty(&body).unwrap_or_default()
    }

    fn prompt(&self) -> String {
        let (subject, language) = (self.theme.subject, self.language.name());
        let scores = match &self.round {
            None => {
                return format!(
                    "Write {QUESTIONS_ASKED_FOR} short, harmless yes-or-no questions about \
                     {subject} for a family party game, in {language}. Each asks the player about \
                     themselves, like 'Do you ...?' or 'Have you ever ...?'. Write one question on each line and nothing else."
                );
            }
            Some(RoundScores::Questions(indexes)) => question_scores(subject, indexes),
            Some(RoundScores::Cards {
                guessed_right,
                chance,
            }) => card_scores(*guessed_right, *chance),
        };
        format!(
            "You host a party game in which a machine measures how excited a player gets. \
             {scores} Tell the player how it went in two short, funny, kind sentences, in \
             {language}. Say nothing about lying, honesty or health."
        )
    }
}

fn question_scores(subject: &str, indexes: &[Option<u8>]) -> String {
    let latest = &indexes[indexes.len().saturating_sub(MOST_INDEXES)..];
    let scores: Vec<String> = (latest.iter())
        .map(|index| index.map_or("unclear".into(), |index| index.min(100).to_string()))
        .collect();
    format!(
        "On questions about {subject}, where 50 is calm and 100 is very excited, the player \
         scored: {}.",
        scores.join(", ")
    )
}

fn card_scores(guessed_right: bool, chance: Option<f64>) -> String {
    let outcome = if guessed_right { "right" } else { "wrong" };
    let luck = chance.map_or(String::new(), |share| {
        let rounds = (100.0 * share.clamp(0.0, 1.0)).round() as u8;
        format!(" Chance alone gives such a reaction in {rounds} of 100 rounds.")
    });
    format!("The machine tried to guess the player's card and was {outcome}.{luck}")
}
