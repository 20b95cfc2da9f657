//! Works out which of the window's pixels each part can reach, whenever it or the camera moves.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use super::camera::Framing;
use crate::exhibit::display::Layout;
use crate::exhibit::examination::GraphicsQuality;
use crate::exhibit::views::machine::modelling::Footprint;
use crate::exhibit::views::repaint::{Extent, RepaintStep};

/// For a wire's soft edge and the width of a line of ink.
const MARGIN_PIXELS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        follow
            .in_set(RepaintStep::Touch)
            .run_if(resource_equals(GraphicsQuality::Low)),
    );
}

fn follow(
    mut parts: Query<(Entity, &Footprint, &GlobalTransform, &mut Extent)>,
    visibilities: Query<&InheritedVisibility>,
    mut last: Local<EntityHashMap<Option<GlobalTransform>>>,
    (framing, layout): (Res<Framing>, Res<Layout>),
) {
    let pixel = |point: Vec3| framing.on_screen(point) * layout.pixels_per_point;
    let around = |(centre, radius): (Vec3, f32)| {
        let (middle, edge) = (pixel(centre), pixel(centre + framing.eye.right() * radius));
        // Away from the line of sight, perspective stretches a ball.
        Rect::from_center_half_size(
            middle,
            Vec2::splat(1.2 * middle.distance(edge) + MARGIN_PIXELS),
        )
    };
    for (part, footprint, place, mut extent) in &mut parts {
        let is_hidden = visibilities.get(part) == Ok(&InheritedVisibility::HIDDEN);
        let now = (!is_hidden).then_some(*place);
        if last.insert(part, now).flatten() != now || framing.is_changed() {
            let rects = footprint.0.iter().filter(|_| !is_hidden).map(|capsule| {
                let [from, to] = capsule.balls(place).map(around);
                from.union(to)
            });
            extent.0 = rects.collect();
        }
    }
}
