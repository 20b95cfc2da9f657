//! Paper and ink on the GPU, shared by the strip, the P-7 and the sheet.

mod material;
mod meshes;
mod pieces;
mod view;

use std::collections::BTreeMap;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

pub use material::{PROFILE_POINTS, PaperMaterial, Placement, darken, plugin as material_plugin};
pub use meshes::{Ink, ladder, triangle_mesh};
pub use view::{BentPaper, PaperView};

use crate::exhibit::examination::{FrameStep, Paper};
use crate::exhibit::views::repaint::{DrawnWith, Extent};
use pieces::{PieceId, Pieces};

/// Where each kind of paper sorts among the blended things: the scene's first, the strip's last.
const BENT_ORDER: f32 = -5000.0;
const FLAT_ORDER: f32 = 1e6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pieces>()
        .add_plugins(material_plugin)
        .add_systems(
            Update,
            (add_ruling, pieces::tessellate, place)
                .chain()
                .in_set(FrameStep::Ink),
        );
}

/// The materials and entities that draw one view.
#[derive(Component)]
struct Drawn {
    ruling: Handle<PaperMaterial>,
    ink: Handle<PaperMaterial>,
    pieces: BTreeMap<PieceId, Entity>,
}

fn add_ruling(
    mut commands: Commands,
    views: Query<(Entity, &PaperView), Without<Drawn>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<PaperMaterial>>,
    paper: Res<Paper>,
) {
    for (entity, view) in &views {
        let is_bent = matches!(view, PaperView::Bent(_));
        let [ruling, ink] = [!is_bent, false].map(|opaque| {
            materials.add(PaperMaterial {
                placement: view.placement(Mat4::IDENTITY, &paper),
                is_bent,
                opaque,
            })
        });
        commands.spawn((
            Mesh2d(meshes.add(meshes::blank(&view.creases()))),
            MeshMaterial2d(ruling.clone()),
            Transform::from_xyz(0.0, 0.0, BENT_ORDER),
            NoFrustumCulling,
            DrawnWith(entity),
        ));
        commands.entity(entity).insert(Drawn {
            ruling,
            ink,
            pieces: BTreeMap::new(),
        });
    }
}

fn place(
    mut commands: Commands,
    mut views: Query<(Entity, &PaperView, &Transform, &mut Drawn, &mut Extent)>,
    mut placed: Query<(&mut Transform, &mut Mesh2d), Without<Drawn>>,
    mut materials: ResMut<Assets<PaperMaterial>>,
    paper: Res<Paper>,
    pieces: Res<Pieces>,
) {
    for (paper_view, view, transform, mut drawn, mut extent) in &mut views {
        let placement = view.placement(transform.to_matrix(), &paper);
        for handle in [&drawn.ruling, &drawn.ink] {
            if let Some(mut material) = materials.get_mut(handle)
                && material.placement != placement
            {
                material.placement = placement.clone();
                extent.set_changed();
            }
        }

        let order = match *view {
            PaperView::Flat { .. } => FLAT_ORDER,
            PaperView::Bent(_) => BENT_ORDER,
        };
        let mut old = std::mem::take(&mut drawn.pieces);
        let first_seconds = paper.head_seconds + f64::from(placement.seconds.x);
        let in_view = (pieces.all.iter()).filter(|(_, piece)| piece.until_seconds >= first_seconds);
        for (&id, piece) in in_view {
            let Some(mesh) = piece.mesh.clone().map(Mesh2d) else {
                continue;
            };
            let from_pens = (piece.origin_seconds - paper.head_seconds) as f32;
            let at = Transform::from_xyz(from_pens, 0.0, order);
            let entity = if let Some(entity) = old.remove(&id) {
                if let Ok((mut transform, mut shown)) = placed.get_mut(entity)
                    && (transform.set_if_neq(at) | shown.set_if_neq(mesh))
                {
                    extent.set_changed();
                }
                entity
            } else {
                extent.set_changed();
                let ink = MeshMaterial2d(drawn.ink.clone());
                commands
                    .spawn((mesh, ink, at, NoFrustumCulling, DrawnWith(paper_view)))
                    .id()
            };
            drawn.pieces.insert(id, entity);
        }
        for entity in old.into_values() {
            extent.set_changed();
            commands.entity(entity).despawn();
        }
    }
}
