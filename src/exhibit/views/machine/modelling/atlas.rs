//! Finding room in a square atlas.

use bevy::prelude::*;
use guillotiere::{SimpleAtlasAllocator, size2};

/// Each rectangle has a gap above it and to its left, so the top left corner can stand for "nothing".
pub struct Atlas<const SIDE: u32, const GAP: u32>(SimpleAtlasAllocator);

impl<const SIDE: u32, const GAP: u32> Default for Atlas<SIDE, GAP> {
    fn default() -> Self {
        Self(SimpleAtlasAllocator::new(size2(SIDE, SIDE).to_i32()))
    }
}

impl<const SIDE: u32, const GAP: u32> Atlas<SIDE, GAP> {
    /// The top left corner of a free rectangle, if there is one.
    pub fn take(&mut self, size: UVec2) -> Option<UVec2> {
        let padded = size2(size.x + GAP, size.y + GAP).to_i32();
        let corner = self.0.allocate(padded)?.min.to_u32();
        Some(uvec2(corner.x, corner.y) + GAP)
    }
}
