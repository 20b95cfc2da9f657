//! Finding room in a square atlas.

use bevy::prelude::*;

/// Hands out rectangles in rows, each in the first row that it suits.
pub struct Shelves {
    side: u32,
    gap: u32,
    /// The part of each row that is still free.
    rows: Vec<URect>,
}

impl Shelves {
    /// The atlas's top left corner is never handed out, so that it can stand for "nothing".
    pub fn new(side: u32, gap: u32) -> Self {
        Self {
            side,
            gap,
            rows: Vec::new(),
        }
    }

    /// The top left corner of a free rectangle, if there is one.
    pub fn take(&mut self, size: UVec2) -> Option<UVec2> {
        let suits =
            |row: &URect| row.min.x + size.x <= self.side && size.y <= row.max.y - row.min.y;
        let index = self.rows.iter().position(suits).unwrap_or(self.rows.len());
        if index == self.rows.len() {
            let top = self.rows.last().map_or(0, |row| row.max.y) + self.gap;
            let row = URect::new(self.gap, top, self.side, top + size.y);
            self.rows
                .push(Some(row).filter(|row| suits(row) && row.max.y <= self.side)?);
        }
        let corner = self.rows[index].min;
        self.rows[index].min.x += size.x + self.gap;
        Some(corner)
    }
}
