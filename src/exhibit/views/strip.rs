//! The strip: the paper, flat across the window.

use bevy::prelude::*;

use super::paper::PaperView;
use super::repaint::{Extent, Repaint};
use crate::exhibit::display::Layout;
use crate::exhibit::examination::FrameStep;

pub fn plugin(app: &mut App) {
    let unfitted = PaperView::Flat {
        rect: Rect::default(),
        pen_pixels: 1.0,
    };
    app.world_mut().spawn((Strip, unfitted));
    app.add_systems(Update, fit.in_set(FrameStep::Show));
}

#[derive(Component)]
struct Strip;

fn fit(
    strip: Single<(&mut PaperView, &mut Extent), With<Strip>>,
    (layout, repaint): (Res<Layout>, Res<Repaint>),
) {
    let (mut view, mut extent) = strip.into_inner();
    let rect = layout.shares(layout.paper());
    let pen_pixels = (layout.strip.height() / 85.0).clamp(1.3, 2.2) * layout.pixels_per_point;
    *view = PaperView::Flat { rect, pen_pixels };
    extent.set_if_neq(Extent(vec![repaint.within(rect).as_rect().inflate(3.0)]));
}
