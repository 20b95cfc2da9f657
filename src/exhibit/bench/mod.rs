//! `polygraph-desk bench`: what the exhibit costs, measured in its real window.

mod frames;
mod soak;

pub use frames::measure_frames;
pub use soak::soak;
