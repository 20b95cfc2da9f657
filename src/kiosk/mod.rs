//! What an unattended exhibit needs, with no engine: settings, filter and timers.

mod filter;

pub use filter::WordFilter;
