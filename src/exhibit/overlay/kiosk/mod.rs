//! What the kiosk adds to the overlay.

use bevy::prelude::*;

pub fn plugin(_: &mut App) {}
