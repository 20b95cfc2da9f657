//! Where the P-7's parts are on screen: the machine writes it, and the overlay reads it.

use bevy::prelude::*;

use super::examination::KnobId;

/// Marks the one camera that draws to the window. The overlay and the strip are drawn through it.
#[derive(Component, Default)]
pub struct WindowCamera;

#[derive(Resource, Default)]
pub struct Stage {
    /// Nearest first.
    pub hotspots: Vec<Hotspot>,
}

/// Something on the P-7 that can be touched.
#[derive(Clone, Debug, PartialEq)]
pub struct Hotspot {
    /// Its strings key.
    pub key: &'static str,
    pub knob: Option<KnobId>,
    /// A convex outline, in the overlay's points.
    pub outline: Vec<Vec2>,
}

/// The sheet's render layer and camera order. The window's are both 0, and the machine's lie between.
pub const SHEET_LAYER: usize = 31;
pub const SHEET_ORDER: isize = -100;
