//! The claims examined during one visit.

use super::{Claim, Examination};

pub const MOST_ROWS: usize = 12;

#[derive(Clone, Debug)]
pub struct Board {
    rows: Vec<Examination>,
}

impl Board {
    /// Opens with these claims in order. A repeat keeps its first place.
    pub fn new(standing: &[Claim]) -> Self {
        let mut board = Self { rows: Vec::new() };
        for claim in standing.iter().rev() {
            board.put_on_top(claim.clone());
        }
        board
    }

    /// Top row first.
    pub fn rows(&self) -> &[Examination] {
        &self.rows
    }

    /// Adds a claim, or moves it up in its new spelling.
    pub fn put_on_top(&mut self, claim: Claim) {
        self.rows.retain(|row| row.claim != claim);
        self.rows.truncate(MOST_ROWS - 1);
        self.rows.insert(0, Examination::of(claim));
    }
}
