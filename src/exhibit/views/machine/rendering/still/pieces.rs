//! Cutting a picture into a square grid of pieces.

use bevy::prelude::*;

pub const ACROSS: u32 = 5;

/// The last of a row or a column overlaps its neighbour, so that all have one size.
pub fn area(whole: UVec2, across: u32, index: u32) -> URect {
    let size = (whole + across - 1) / across;
    let min = (uvec2(index % across, index / across) * size).min(whole - size);
    URect::from_corners(min, min + size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_of_one_size_cover_a_picture_and_stay_inside_it() {
        for whole in [uvec2(1, 1), uvec2(7, 3), uvec2(40, 25), uvec2(103, 61)] {
            let areas: Vec<URect> = (0..ACROSS * ACROSS)
                .map(|index| area(whole, ACROSS, index))
                .collect();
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
