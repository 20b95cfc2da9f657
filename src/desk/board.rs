//! The claims examined during one visit.

use super::{Claim, Examination};

const MAX_ROWS: usize = 12;

/// The claims that the board opens with, unless a kiosk has its own.
pub const STANDING: [&str; 8] = [
    "This is the bottom",
    "Dev is based",
    "We're still early",
    "Liquidity is locked",
    "This is not a rug",
    "The airdrop is coming soon",
    "Funds are safe",
    "$POLY has nothing to hide",
];

#[derive(Clone, Debug)]
pub struct Row {
    pub examination: Examination,
    /// Whether its total and verdict may be shown yet.
    pub revealed: bool,
}

#[derive(Clone, Debug)]
pub struct Board {
    rows: Vec<Row>,
}

impl Board {
    /// Opens with these claims in order, verdicts showing. A repeat keeps its first place.
    pub fn new(standing: &[Claim]) -> Self {
        let mut board = Self { rows: Vec::new() };
        for claim in standing.iter().rev() {
            board.put_on_top(claim.clone());
            board.reveal(claim);
        }
        board
    }

    /// Top row first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Adds a claim, or moves it up in its new spelling, with its verdict held back.
    pub fn put_on_top(&mut self, claim: Claim) {
        self.rows.retain(|row| row.examination.claim != claim);
        self.rows.truncate(MAX_ROWS - 1);
        let examination = Examination::of(claim);
        self.rows.insert(
            0,
            Row {
                examination,
                revealed: false,
            },
        );
    }

    /// Shows a claim's verdict, if it is on the board.
    pub fn reveal(&mut self, claim: &Claim) {
        for row in &mut self.rows {
            row.revealed |= row.examination.claim == *claim;
        }
    }
}
