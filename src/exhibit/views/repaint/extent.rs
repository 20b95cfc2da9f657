//! Has a live part of the scene painted again when it changes, and left out when none of its tiles is due.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use super::Repaint;

/// The window's pixels that a part can reach. Mark it as changed whenever the part looks different.
#[derive(Component, Default, PartialEq)]
#[require(RenderLayers)]
pub struct Extent(pub Vec<Rect>);

/// For a mesh that is drawn whenever the part with that entity's extent is.
#[derive(Component)]
#[require(RenderLayers)]
pub struct DrawnWith(pub Entity);

pub fn touch(
    changed: Query<(Entity, &Extent), Changed<Extent>>,
    mut last: Local<EntityHashMap<Vec<Rect>>>,
    mut repaint: ResMut<Repaint>,
) {
    for (part, Extent(now)) in &changed {
        let was = last.insert(part, now.clone()).filter(|was| was != now);
        for &rect in was.iter().flatten().chain(now) {
            repaint.touch_scene(rect);
        }
    }
}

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
