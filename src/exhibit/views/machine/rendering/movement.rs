//! Has the window painted again wherever a part was, and is, when it moves or changes.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use super::camera::Framing;
use crate::exhibit::display::Layout;
use crate::exhibit::examination::GraphicsQuality;
use crate::exhibit::views::machine::modelling::Footprint;
use crate::exhibit::views::paper::PaperView;
use crate::exhibit::views::repaint::{Extent, Repaint, RepaintStep};

/// For a wire's soft edge and the width of a line of ink.
const MARGIN_PIXELS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        touch
            .in_set(RepaintStep::Touch)
            .run_if(resource_equals(GraphicsQuality::Low)),
    );
}

fn touch(
    mut parts: Query<(
        Ref<Footprint>,
        Option<Ref<PaperView>>,
        (&GlobalTransform, Option<&InheritedVisibility>),
        (&mut Extent, Entity),
    )>,
    mut last: Local<EntityHashMap<Option<GlobalTransform>>>,
    mut repaint: ResMut<Repaint>,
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
    for (footprint, paper, (place, visibility), (mut extent, part)) in &mut parts {
        let now = visibility
            .is_none_or(|visibility| visibility.get())
            .then_some(*place);
        let (was, rects) = (last.entry(part).or_default(), &mut extent.0);
        let has_moved = std::mem::replace(was, now) != now || framing.is_changed();
        if has_moved {
            rects.drain(..).for_each(|rect| repaint.touch_scene(rect));
            rects.extend(now.iter().flat_map(|place| {
                footprint.0.iter().map(|capsule| {
                    let [from, to] = capsule.balls(place).map(around);
                    from.union(to)
                })
            }));
        }
        if has_moved || footprint.is_changed() || paper.is_some_and(|paper| paper.is_changed()) {
            for &rect in &*rects {
                repaint.touch_scene(rect);
            }
        }
    }
}
