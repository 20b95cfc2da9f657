//! A visit to the Chair, with no engine.

mod card;
pub mod chart;
mod figures;

pub use card::{CARD_ASPECT, Card};
pub use figures::{Tally, clock_text, effect_text, signed_text};
