//! Polygraph Desk: an exhibit that is a game, never evidence.
//!
//! The product is the `polygraph-desk` binary. Its flags and JSON are the public interface; this
//! library exists so that the binary, the browser build and the benchmarks share one tree.

// The native exhibit uses all of the engine-free code, and the other builds only part of it.
#![cfg_attr(
    any(not(feature = "exhibit"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

mod chair;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod desk;
mod drawing;
#[cfg(feature = "exhibit")]
mod exhibit;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod host;
mod kiosk;
mod random;
mod sensors;
mod sheets;
mod sitting;
mod strings;
mod text;
mod trace;

#[doc(hidden)]
pub use chair::bench;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
#[cfg(all(feature = "exhibit", target_arch = "wasm32"))]
pub use exhibit::run_in_page as run;
