//! Finds where the overlay differs from the last frame's, and draws it only on the tiles that are due.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{Primitive, Vertex};
use bevy_egui::egui::{self, ClippedPrimitive, TextureId};
use bevy_egui::{EguiOutput, EguiRenderOutput};

use crate::exhibit::examination::GraphicsQuality;
use crate::exhibit::views::layers::WindowCamera;
use crate::exhibit::views::repaint::{Repaint, RepaintStep, Tile};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            compare.in_set(RepaintStep::Touch),
            confine.in_set(RepaintStep::Confine),
        )
            .run_if(resource_equals(GraphicsQuality::Low)),
    );
}

struct Triangle {
    corners: [Vertex; 3],
    /// Round the pixels that it can paint.
    bounds: Rect,
}

fn triangles(mesh: &egui::Mesh, clip: Rect, scale: f32) -> impl Iterator<Item = Triangle> {
    mesh.indices.as_chunks::<3>().0.iter().map(move |indices| {
        let corners = indices.map(|index| mesh.vertices[index as usize]);
        let [a, b, c] = corners.map(|corner| vec2(corner.pos.x, corner.pos.y) * scale);
        let (min, max) = (a.min(b).min(c), a.max(b).max(c));
        let bounds = Rect { min, max }.intersect(clip);
        Triangle { corners, bounds }
    })
}

/// Each mesh, with the pixels that it is clipped to.
fn meshes(jobs: &[ClippedPrimitive], scale: f32) -> impl Iterator<Item = (&egui::Mesh, Rect)> {
    jobs.iter().filter_map(move |job| {
        let [min, max] =
            [job.clip_rect.min, job.clip_rect.max].map(|at| (vec2(at.x, at.y) * scale).round());
        match &job.primitive {
            Primitive::Mesh(mesh) => Some((mesh, Rect { min, max })),
            Primitive::Callback(_) => None,
        }
    })
}

fn mix_into(digest: u64, value: u64) -> u64 {
    (digest.rotate_left(23) ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Each tile has a digest of the triangles over it, in their order.
fn compare(
    overlay: Single<(&EguiRenderOutput, &EguiOutput), With<WindowCamera>>,
    mut repaint: ResMut<Repaint>,
    mut last: Local<Vec<u64>>,
) {
    let (output, scale) = (overlay.0, overlay.1.pixels_per_point);
    let pair = |x: f32, y: f32| u64::from(x.to_bits()) << 32 | u64::from(y.to_bits());
    let mut digests = vec![0; repaint.tile_count()];
    for (mesh, clip) in meshes(&output.paint_jobs, scale) {
        let (TextureId::Managed(texture) | TextureId::User(texture)) = mesh.texture_id;
        let is_redrawn = output.textures_delta.set.contains_key(&mesh.texture_id);
        for Triangle { corners, bounds } in triangles(mesh, clip, scale) {
            let of_corners = corners.into_iter().flat_map(|Vertex { pos, uv, color }| {
                let colour = u32::from_le_bytes(color.to_array());
                [pair(pos.x, pos.y), pair(uv.x, uv.y), colour.into()]
            });
            let of_bounds = [bounds.min, bounds.max].map(|at| pair(at.x, at.y));
            let digest = of_corners.chain(of_bounds).fold(texture, mix_into);
            for tile in repaint.tiles_under(bounds) {
                digests[tile] = mix_into(digests[tile], digest);
            }
            if is_redrawn {
                repaint.touch(bounds);
            }
        }
    }
    for (tile, digest) in digests.iter().enumerate() {
        if last.get(tile) != Some(digest) {
            repaint.touch_tile(tile);
        }
    }
    *last = digests;
}

fn confine(
    overlay: Single<(&mut EguiRenderOutput, &EguiOutput), With<WindowCamera>>,
    repaint: Res<Repaint>,
) {
    if repaint.is_all_due() {
        return;
    }
    let (mut output, pass) = overlay.into_inner();
    let (scale, regions) = (pass.pixels_per_point, repaint.regions(Tile::is_due));
    let jobs = std::mem::take(&mut output.paint_jobs);
    for (mesh, clip) in meshes(&jobs, scale) {
        let due: Vec<Triangle> = triangles(mesh, clip, scale)
            .filter(|triangle| repaint.is_any_due(triangle.bounds))
            .collect();
        for region in &regions {
            let region = region.as_rect().intersect(clip);
            let mut part = egui::Mesh::with_texture(mesh.texture_id);
            for triangle in &due {
                if !triangle.bounds.intersect(region).is_empty() {
                    part.vertices.extend(triangle.corners);
                }
            }
            if !part.vertices.is_empty() {
                part.indices.extend(0..part.vertices.len() as u32);
                let [min, max] = [region.min, region.max].map(|at| egui::pos2(at.x, at.y) / scale);
                output.paint_jobs.push(ClippedPrimitive {
                    clip_rect: egui::Rect { min, max },
                    primitive: Primitive::Mesh(part),
                });
            }
        }
    }
}
