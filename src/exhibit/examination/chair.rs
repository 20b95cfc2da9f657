//! The Chair: the sitting under way.

use bevy::prelude::*;

/// What a visitor can do in the Chair.
#[derive(Clone)]
pub enum ChairAction {}

pub fn plugin(_: &mut App) {}
