//! Where the P-7's parts are on screen: the machine writes it, and the overlay reads it.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::examination::KnobId;

/// Marks the one camera that draws to the window. The overlay and the strip are drawn through it.
#[derive(Component, Default)]
pub struct WindowCamera;

#[derive(Resource, Default)]
pub struct Stage {
    /// The knobs come first, in their order. Where two overlap, the earlier is touched.
    pub hotspots: Vec<Hotspot>,
    /// Where the overlay hides the room, in shares of the window. The overlay writes this.
    pub covered: Vec<Rect>,
}

/// Something on the P-7 that can be touched.
#[derive(Clone, Debug, PartialEq)]
pub struct Hotspot {
    /// Its strings key.
    pub key: &'static str,
    pub knob: Option<KnobId>,
    /// A convex, clockwise outline, in the overlay's points.
    pub outline: Vec<Vec2>,
}

/// The render layer and camera order of the machine's still picture. The window's are both 0.
pub const STILL_LAYER: RenderLayers = RenderLayers::layer(1);
pub const STILL_ORDER: isize = -1;
/// The same for the sheet.
pub const SHEET_LAYER: usize = 31;
pub const SHEET_ORDER: isize = -100;
