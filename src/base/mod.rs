//! What every other folder builds on: seeded random, files, text decoding and direction, colour and what a paper holds.

pub mod direction;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
pub mod palette;
pub mod random;
pub mod text;
pub mod trace;
