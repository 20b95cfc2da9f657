//! A visit to the Chair, with no engine.
//!
//! A [`ChairVisit`] is told what the visitor does by one [`Action`], and how much time has passed by
//! [`ChairVisit::advance`]. Once a sensor is open it holds a [`Sitting`], whose [`Step`] is the screen.
//! Each game has a folder with its own steps and actions, and is listed in `games.rs`.
//! What is on the record is known by [`Label`], so the
//! language may change at any moment.

mod action;
mod calibration;
mod cards;
pub mod chart;
mod figures;
mod game;
mod games;
mod hookup;
pub mod host;
mod hosting;
mod label;
mod live;
mod needle;
mod opening;
mod overview;
mod pens;
mod playback;
mod questions;
mod sitting;
#[cfg(test)]
pub mod tests;
mod turn;
mod visit;
mod wording;

pub use action::{Action, Source};
pub use calibration::{Calibration, NEUTRAL_QUESTIONS};
pub use cards::{Card, CardOutcome, CardRound, CardsAction, CardsStep, RoundLength, Suit};
pub use figures::{
    Tally, band_ink, clock_text, effect_text, rest_alone_text, signed_text, sums_alone_text,
};
pub use games::{GameAction, Step};
pub use hookup::LONGEST_SITTING_SECONDS;
pub use hosting::Hosting;
pub use label::Label;
pub use live::{LiveSignal, placement_key, remedy_key};
pub use needle::{Needle, NeedleResult, NeedleStep};
pub use opening::OpenProblem;
pub use overview::Overview;
pub use questions::{QuestionsAction, QuestionsStep};
pub use sitting::{Ending, Sitting, SittingReport, StepProgress};
pub use turn::{Prompt, Turn};
pub use visit::{ChairScreen, ChairSetup, ChairVisit, Confirmation, Holding, Question};
