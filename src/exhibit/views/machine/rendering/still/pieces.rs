//! Cutting a picture into a square grid of pieces.

use bevy::prelude::*;

#[derive(Clone, Copy)]
pub struct Pieces {
    across: u32,
    pub taken: u32,
}

impl Pieces {
    pub const SMALL: Self = Self::across(5);
    pub const ONE: Self = Self::across(1);

    const fn across(across: u32) -> Self {
        Self { across, taken: 0 }
    }

    pub fn are_all_taken(self) -> bool {
        self.taken == self.across * self.across
    }

    /// The last of a row or a column overlaps its neighbour, so that all have one size.
    pub fn next_in(self, whole: UVec2) -> URect {
        let size = (whole + self.across - 1) / self.across;
        let place = uvec2(self.taken % self.across, self.taken / self.across);
        let min = (place * size).min(whole - size);
        URect::from_corners(min, min + size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_of_one_size_cover_a_picture_and_stay_inside_it() {
        for whole in [uvec2(1, 1), uvec2(7, 3), uvec2(40, 25), uvec2(103, 61)] {
            let mut pieces = Pieces::SMALL;
            let mut areas = Vec::new();
            while !pieces.are_all_taken() {
                areas.push(pieces.next_in(whole));
                pieces.taken += 1;
            }
            for area in &areas {
                assert!(area.size() == areas[0].size() && area.max.cmple(whole).all());
            }
            for index in 0..whole.element_product() {
                let pixel = uvec2(index % whole.x, index / whole.x).as_vec2() + 0.5;
                assert!(areas.iter().any(|area| area.as_rect().contains(pixel)));
            }
        }
    }
}
