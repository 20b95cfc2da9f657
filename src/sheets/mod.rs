//! The printed sheets.

pub mod chair;
pub mod desk;
