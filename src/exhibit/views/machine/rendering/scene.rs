//! Builds and bakes the model at start, and gives the moving parts their meshes.

use std::mem::take;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::backdrop::{self, Backdrop};
use super::materials::{BackdropMaterial, Live, SolidMaterial, WireMaterial};
use super::still::LiveKnob;
use crate::exhibit::examination::{FrameStep, Words};
use crate::exhibit::views::layers::{COARSE_LAYER, FINE_LAYER, STILL_LAYER};
use crate::exhibit::views::machine::modelling::{self, Footprint, Solid, Wires};
use crate::exhibit::views::machine::parts::stamp::{self, MovingStamp, RestingStamp};
use crate::exhibit::views::machine::parts::{self, knob, label};

/// The finest detail in a picture that is taken on the move.
const COARSE_CELL_MM: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (build, add_moving_parts).chain())
        .add_systems(Update, reprint.in_set(FrameStep::Ask));
}

fn build(world: &mut World) {
    let words = world.resource::<Words>();
    let mut model = parts::model(words);
    let sticker = label::solid(&mut model, words);
    let light_map = model.bake(world.remove_resource());
    let solid = SolidMaterial {
        lamp: Vec4::ONE,
        prints: world.add_asset(model.prints.image()),
        light_map: world.add_asset(light_map),
        noise: world.add_asset(modelling::noise()),
        spotlight: default(),
    };
    // The rest of the model is large, and a page's memory never shrinks.
    let (fine, shields) = (take(&mut model.solid), take(&mut model.shields));
    drop(model);
    let live = Live {
        still: world.add_asset(solid.clone()),
        solid: world.add_asset(solid),
        wire: world.add_asset(WireMaterial::default()),
        backdrop: world.add_asset(BackdropMaterial::default()),
    };

    let still = MeshMaterial2d(live.still.clone());
    let coarse = fine.coarse(COARSE_CELL_MM);
    for (solid, layer) in [(coarse, COARSE_LAYER), (fine, FINE_LAYER)] {
        for chunk in solid.chunks() {
            let mesh = Mesh2d(world.add_asset(chunk));
            world.spawn((mesh, still.clone(), layer.clone()));
        }
    }
    let sticker = drawn(world, sticker.mesh());
    let mut labels = world.query_filtered::<Entity, With<label::StuckLabel>>();
    if let Ok(label) = labels.single(world) {
        (world.entity_mut(label)).insert((sticker, still, STILL_LAYER));
    }
    spawn_backdrop(world, &live.backdrop, shields);
    world.insert_resource(live);
}

fn add_moving_parts(
    mut commands: Commands,
    (live, mut meshes): (Res<Live>, ResMut<Assets<Mesh>>),
    wires: Query<(Entity, &Wires)>,
    knobs: Query<(Entity, &knob::Knob)>,
    resting: Single<Entity, With<RestingStamp>>,
    moving: Single<Entity, With<MovingStamp>>,
) {
    for (entity, wires) in &wires {
        let mesh = (Mesh2d(meshes.add(wires.mesh())), NoFrustumCulling);
        let material = MeshMaterial2d(live.wire.clone());
        (commands.entity(entity)).insert((mesh, wires.footprint(), material));
    }
    // One copy is part of the still picture, and the other is drawn live.
    let mut copies = |solid: Solid| {
        let (footprint, mesh) = (solid.footprint(), Mesh2d(meshes.add(solid.mesh())));
        let still = (MeshMaterial2d(live.still.clone()), STILL_LAYER);
        let moving = (MeshMaterial2d(live.solid.clone()), footprint);
        ((mesh.clone(), still), (mesh, moving))
    };
    for (entity, &knob::Knob(id)) in &knobs {
        let (still, turning) = copies(knob::body());
        let live_knob = (LiveKnob(id), turning, Visibility::Hidden);
        commands.entity(entity).insert(still).with_child(live_knob);
    }
    let (still, in_hand) = copies(stamp::solid());
    commands.entity(*resting).insert(still);
    commands.entity(*moving).insert((in_hand, NoFrustumCulling));
}

fn spawn_backdrop(world: &mut World, picture: &Handle<BackdropMaterial>, shields: Vec<Vec3>) {
    let mask = world.add_asset(BackdropMaterial {
        is_mask: true,
        ..default()
    });
    for (is_mask, material) in [(false, picture.clone()), (true, mask.clone())] {
        let corners = vec![Vec3::ZERO; 3];
        let mesh = drawn(world, backdrop::triangles(corners.clone(), false));
        world.spawn((
            Backdrop { is_mask, corners },
            mesh,
            MeshMaterial2d(material),
        ));
    }
    // Since this mesh stays, so does the buffer that it shares with those two, which is dear to make.
    let footprint = Footprint::of_triangles(&shields);
    let mesh = drawn(world, backdrop::triangles(shields, true));
    world.spawn((footprint, mesh, MeshMaterial2d(mask)));
}

/// Engraves the machine afresh in another language. Every print keeps its place, so the mesh stays.
/// It runs before the words change, and so a frame late: the press is answered first.
fn reprint(
    words: Res<Words>,
    mut solids: ResMut<Assets<SolidMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    if words.is_changed() && !words.is_added() {
        let mut model = parts::model(&words);
        label::solid(&mut model, &words);
        let prints = images.add(model.prints.image());
        for (_, solid) in solids.iter_mut() {
            solid.prints = prints.clone();
        }
    }
}

pub fn drawn(world: &mut World, mesh: Mesh) -> (Mesh2d, NoFrustumCulling) {
    (Mesh2d(world.add_asset(mesh)), NoFrustumCulling)
}
