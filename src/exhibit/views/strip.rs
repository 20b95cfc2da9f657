//! The strip: the paper, flat across the window.

use bevy::prelude::*;

use super::paper::PaperView;
use super::repaint::{Extent, Repaint, RepaintStep};
use crate::exhibit::display::Layout;
use crate::exhibit::examination::FrameStep;

pub fn plugin(app: &mut App) {
    let unfitted = PaperView::Flat {
        rect: Rect::default(),
        pen_pixels: 1.0,
    };
    app.world_mut().spawn((Strip, unfitted));
    app.add_systems(Update, fit.in_set(FrameStep::Show))
        .add_systems(PostUpdate, touch.in_set(RepaintStep::Touch));
}

#[derive(Component)]
#[require(Extent)]
struct Strip;

fn fit(mut view: Single<&mut PaperView, With<Strip>>, layout: Res<Layout>) {
    let pen_points = (layout.strip.height() / 85.0).clamp(1.3, 2.2);
    view.set_if_neq(PaperView::Flat {
        rect: layout.shares(layout.paper()),
        pen_pixels: pen_points * layout.pixels_per_point,
    });
}

fn touch(strip: Single<(Ref<PaperView>, &mut Extent), With<Strip>>, mut repaint: ResMut<Repaint>) {
    let (view, mut extent) = strip.into_inner();
    if let PaperView::Flat { rect, .. } = *view {
        let now = repaint.within(rect).as_rect().inflate(3.0);
        let was = std::mem::replace(&mut extent.0, vec![now]);
        if view.is_changed() {
            (was.into_iter().chain([now])).for_each(|pixels| repaint.touch_scene(pixels));
        }
    }
}
