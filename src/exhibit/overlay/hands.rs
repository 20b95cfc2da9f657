//! Hands on the P-7.

use bevy::prelude::*;

pub fn plugin(_: &mut App) {}
