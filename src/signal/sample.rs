//! What sensors and recordings give the Chair.

use serde::{Deserialize, Serialize};

/// One reading and its time. Each signal's samples arrive in time order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Counted from the first sample of the recording or sitting.
    pub seconds: f64,
    pub reading: Reading,
}

/// A value from one signal. A gap is simply a stretch with no readings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The pulse wave, in any unit and either way up.
    Pulse(f64),
    /// Skin conductance in µS.
    Skin(f64),
    /// In g, gravity included.
    Acceleration([f64; 3]),
    /// A device's own heart rate in bpm.
    HeartRate(f64),
    /// Seconds from the previous beat to the beat at this sample's time.
    Interval(f64),
    /// Whether the sensor says it touches skin, from now until the next such reading.
    Contact(bool),
}

/// Larger readings are no measurement of anything, and their cubes would overflow.
const LARGEST_READING: f64 = 1e30;

#[inline]
pub fn is_usable(value: f64) -> bool {
    value.abs() < LARGEST_READING
}

/// A mark's kind, a skin site or a rule for cards, as the JSON, a flag and a saved recording spell it.
pub fn word_for(variant: impl Serialize) -> String {
    std::fmt::from_fn(|out| variant.serialize(out)).to_string()
}

/// What was put to the sitter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    Neutral,
    Question,
    Buffer,
    Target,
    Irrelevant,
    /// Of Move the needle.
    Task,
}

impl MarkKind {
    /// Whether it is a showing that the card test counts.
    pub fn is_card(self) -> bool {
        matches!(self, Self::Target | Self::Irrelevant)
    }
}

/// A question, a card or a task, at the moment it was put. A file's label is words, and a game's an id. The
/// default label is that of a mark with no name.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark<L = String> {
    pub seconds: f64,
    pub kind: MarkKind,
    pub label: L,
}

/// Where skin conductance is measured, which sets its weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkinSite {
    Fingers,
    #[default]
    Wrist,
}

/// Which change in the heart counts as a reaction to a card. A saved recording carries it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CardHeart {
    /// As for a question.
    Faster,
    /// As laboratories find after a concealed item. Beat intervals are then left out.
    #[default]
    Slower,
}

impl std::str::FromStr for CardHeart {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Faster, Self::Slower]
            .into_iter()
            .find(|heart| word_for(heart).eq_ignore_ascii_case(text.trim()))
            .ok_or("the heart’s reaction to a card is faster or slower")
    }
}
