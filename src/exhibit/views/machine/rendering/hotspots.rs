//! Telling the overlay where each part is on screen.

use bevy::prelude::*;

use super::camera::Framing;
use crate::exhibit::display::{Hotspot, Hotspots};
use crate::exhibit::views::machine::parts::touchable::TOUCHABLES;

pub fn publish(mut published: ResMut<Hotspots>, framing: Res<Framing>) {
    let on_screen = |&point| framing.on_screen(point);
    let hotspots = TOUCHABLES.iter().map(|part| Hotspot {
        key: part.key,
        knob: part.knob,
        outline: convex_hull(part.hull.iter().map(on_screen).collect()),
    });
    published.0 = hotspots.collect();
}

/// Andrew's monotone chain. With y down, the result runs clockwise.
fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let mut half: Vec<Vec2> = Vec::new();
        for &point in &points {
            while matches!(half[..], [.., before, last] if (last - before).perp_dot(point - last) <= 0.0)
            {
                half.pop();
            }
            half.push(point);
        }
        half.pop();
        hull.append(&mut half);
        points.reverse();
    }
    hull
}
