//! The three cameras, and what each draws.

use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use crate::base::palette::NIGHT;

/// Marks the one camera that draws to the window. The overlay and the strip are drawn through it.
#[derive(Component, Default)]
pub struct WindowCamera;

/// The still picture has the machine in fine detail or in coarse, and with either, its loose parts.
/// The window's render layer and camera order are both 0.
pub const FINE_LAYER: RenderLayers = RenderLayers::layer(1);
pub const COARSE_LAYER: RenderLayers = RenderLayers::layer(2);
pub const STILL_LAYER: RenderLayers = RenderLayers::layer(3);
pub const STILL_ORDER: isize = -1;
pub const SHEET_LAYER: RenderLayers = RenderLayers::layer(31);
pub const SHEET_ORDER: isize = -100;

/// The 2D pipeline tests depth and takes any projection, so it draws the machine with no `bevy_pbr`.
pub fn camera(order: isize) -> impl Bundle {
    let [red, green, blue, _] = NIGHT.0;
    let camera = Camera {
        order,
        clear_color: Color::srgb_u8(red, green, blue).into(),
        ..default()
    };
    let unprocessed = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    (Camera2d, camera, unprocessed)
}
