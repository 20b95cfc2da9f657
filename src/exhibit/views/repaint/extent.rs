//! Leaves a live part of the scene out of any frame in which none of its tiles is due.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::Repaint;

/// The window's pixels that a part can reach.
#[derive(Component, Default)]
#[require(RenderLayers)]
pub struct Extent(pub Vec<Rect>);

/// For a mesh that is drawn whenever the part with that entity's extent is.
#[derive(Component)]
#[require(RenderLayers)]
pub struct DrawnWith(pub Entity);

pub fn cull(
    mut parts: Query<(&Extent, &mut RenderLayers)>,
    mut followers: Query<(&DrawnWith, &mut RenderLayers), Without<Extent>>,
    mut repaint: ResMut<Repaint>,
) {
    let is_all_due = repaint.is_all_due();
    for (Extent(rects), mut layers) in &mut parts {
        if is_all_due || rects.iter().any(|&rect| repaint.is_any_due(rect)) {
            layers.set_if_neq(RenderLayers::default());
            for &rect in rects {
                repaint.occupy(rect);
            }
        } else {
            layers.set_if_neq(RenderLayers::none());
        }
    }
    for (&DrawnWith(part), mut layers) in &mut followers {
        if let Ok((_, of_part)) = parts.get(part) {
            layers.set_if_neq(of_part.clone());
        }
    }
}
