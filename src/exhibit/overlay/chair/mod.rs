//! The Chair's screens.

use bevy::prelude::*;

pub fn plugin(_: &mut App) {}
