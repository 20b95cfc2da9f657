//! The Chair's engine: from samples to beats, quality, baseline, index and the card test.

pub mod bench;
pub mod recordings;
mod sample;

pub use sample::{Mark, MarkKind, Reading, Sample, SkinSite};
