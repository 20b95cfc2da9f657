//! The mesh that shows the still picture where the window is due to be painted, but for under a card or
//! the strip, and the mask that keeps the scene's live parts off the rest.

use bevy::prelude::*;

use crate::exhibit::display::Covered;
use crate::exhibit::views::paper::{PaperView, triangle_mesh};
use crate::exhibit::views::repaint::{Repaint, RepaintStep, Tile};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, cut.in_set(RepaintStep::Confine));
}

#[derive(Component)]
pub struct Backdrop {
    pub is_mask: bool,
    /// Of its mesh, in clip space.
    pub corners: Vec<Vec3>,
}

/// On the window, or else in the room: see `shaders/backdrop.wgsl`.
pub fn triangles(corners: Vec<Vec3>, are_in_room: bool) -> Mesh {
    let in_room = vec![Vec2::splat(are_in_room.into()); corners.len()];
    triangle_mesh(corners).with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, in_room)
}

fn cut(
    mut backdrops: Query<(&mut Backdrop, &Mesh2d)>,
    papers: Query<&PaperView>,
    (covered, repaint): (Res<Covered>, Res<Repaint>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let size = repaint.size.as_vec2().max(Vec2::ONE);
    let strips = papers.iter().filter_map(|paper| match paper {
        PaperView::Flat { rect, .. } => Some(rect),
        PaperView::Bent(_) => None,
    });
    let holes = strips.chain(&covered.0).map(|&hole| repaint.within(hole));
    for (mut backdrop, mesh) in &mut backdrops {
        let pieces = if backdrop.is_mask {
            repaint.regions(Tile::needs_mask)
        } else {
            holes.clone().fold(repaint.regions(Tile::is_due), without)
        };
        let clip = |pixel: IVec2| (pixel.as_vec2() / size - 0.5) * vec2(2.0, -2.0);
        // A mesh can't be empty.
        let pieces = [IRect::default()].into_iter().chain(pieces);
        let corners = pieces.flat_map(|piece| {
            let Rect { min, max } = Rect::from_corners(clip(piece.min), clip(piece.max));
            let (right, above) = (vec2(max.x, min.y), vec2(min.x, max.y));
            [min, right, above, above, right, max]
        });
        let nearness = f32::from(backdrop.is_mask);
        let corners: Vec<Vec3> = corners.map(|at| at.extend(nearness)).collect();
        if corners != backdrop.corners {
            // Only a handle that has been dropped is refused.
            let _ = meshes.insert(&mesh.0, triangles(corners.clone(), false));
            backdrop.corners = corners;
        }
    }
}

fn without(pieces: Vec<IRect>, hole: IRect) -> Vec<IRect> {
    let around = pieces.into_iter().flat_map(|piece| {
        let (IRect { min, max }, hole) = (piece, piece.intersect(hole));
        if hole.is_empty() {
            return vec![piece];
        }
        vec![
            IRect::new(min.x, min.y, hole.min.x, max.y),
            IRect::new(hole.max.x, min.y, max.x, max.y),
            IRect::new(hole.min.x, min.y, hole.max.x, hole.min.y),
            IRect::new(hole.min.x, hole.max.y, hole.max.x, max.y),
        ]
    });
    around.filter(|piece| !piece.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_outside_the_holes_is_drawn_exactly_once() {
        let holes = [
            IRect::new(2, 4, 10, 12),
            IRect::new(8, 10, 26, 18),
            IRect::new(40, 40, 60, 60),
        ];
        let pieces = holes
            .into_iter()
            .fold(vec![IRect::new(0, 0, 20, 20)], without);
        for index in 0..400 {
            let pixel = ivec2(index % 20, index / 20).as_vec2() + 0.5;
            let holds = |rect: &&IRect| rect.as_rect().contains(pixel);
            assert_eq!(
                pieces.iter().filter(holds).count(),
                usize::from(holes.iter().find(holds).is_none()),
                "{pixel}"
            );
        }
    }
}
