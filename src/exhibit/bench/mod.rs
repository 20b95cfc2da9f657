//! `polygraph-desk bench`: what the exhibit costs, measured in its real window.

mod frames;

pub use frames::measure_frames;
