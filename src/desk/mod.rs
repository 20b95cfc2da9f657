//! The Desk: claims, the rule, the chart, the note, the second opinion, the board and editions.
//!
//! A claim keeps its number, scores, chart and verdict for good, on every device, so nothing in
//! `normalise`, `rule` or `chart` may change what it computes.

mod board;
mod chart;
mod claim;
pub mod edition;
mod examination;
pub mod link;
mod normalise;
mod questions;
pub mod rule;
mod second_opinion;
mod shares;
#[cfg(test)]
mod tests;

pub use board::{Board, MOST_ROWS};
pub use chart::{CHART_SECONDS, FEED, PEN_KEYS, Resting, blank_trace, chart_hash, record_reaction};
pub use claim::{Claim, MAX_CHARACTERS, MAX_INPUT_BYTES, Refusal, count_characters};
pub use examination::{Examination, Frozen};
pub use questions::{QUESTIONS, SCORED_QUESTIONS, question_label};
pub use rule::{Verdict, Working, signed};
pub use second_opinion::{SecondOpinion, is_doodle};
pub use shares::Shares;
#[cfg(test)]
pub use tests::STANDING;
