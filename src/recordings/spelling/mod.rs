//! The many ways people and programs write a cell, a number, a time, a name and a unit.

pub mod cells;
pub mod names;
pub mod numbers;
pub mod stamps;
pub mod units;
