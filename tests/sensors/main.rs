//! `polygraph-desk listen`, with files, pipes, a pseudo-terminal and a mock BlueZ.
#![cfg(test)]

mod feed;
mod listener;
#[cfg(all(target_os = "linux", feature = "devices"))]
mod port;
#[cfg(all(target_os = "linux", feature = "devices"))]
mod strap;
