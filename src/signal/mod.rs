//! From samples to beats, quality, baseline, index and the card test.
//!
//! Samples go into a [`Pipeline`], which measures any [`Window`] on request. A [`Baseline`] turns
//! a window into a [`Score`], and an [`Analysis`] does so for a whole sitting.

mod analysis;
mod baseline;
mod beats;
pub mod bench;
pub mod camera;
mod card_game;
mod card_test;
mod clockwork;
mod comparison;
mod course;
mod device;
pub mod figures;
mod notices;
mod per_signal;
mod pipeline;
mod pulse;
mod quality;
mod rhythm;
mod sample;
mod score;
pub mod series;
mod skin;
mod spans;
pub mod statistics;
pub mod table;
#[cfg(test)]
mod tests;
mod window;

pub use analysis::{Analysis, ScoredWindow};
pub use baseline::{Baseline, NoBaseline};
pub use card_game::{CardGame, Showing};
pub use card_test::{CardResult, CardTest};
pub use course::{Change, Course, TaskResult};
pub use per_signal::{PerSignal, Signal};
pub use pipeline::Pipeline;
pub use pulse::PulsePoint;
pub use quality::{Quality, Reason};
pub use sample::{CardHeart, Mark, MarkKind, Reading, Sample, SkinSite, word_for};
pub use score::{Band, Score};
pub use table::WINDOW_SECONDS;
pub use window::Window;
