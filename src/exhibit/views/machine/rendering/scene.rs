//! Builds and bakes the model at start, and gives the moving parts their meshes.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::backdrop::{self, Backdrop};
use super::materials::{BackdropMaterial, Live, SolidMaterial, WireMaterial};
use super::still::LiveKnob;
use crate::exhibit::examination::{FrameStep, Words};
use crate::exhibit::views::layers::{COARSE_LAYER, FINE_LAYER, STILL_LAYER};
use crate::exhibit::views::machine::modelling::{self, Baked, Footprint, Solid, Wires};
use crate::exhibit::views::machine::parts::{self, label, stamp::MovingStamp};

/// The finest detail in a picture that is taken on the move.
const COARSE_CELL_MM: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, build)
        .add_systems(Update, reprint.in_set(FrameStep::Ask));
}

fn build(world: &mut World) {
    let words = world.resource::<Words>();
    let mut model = parts::model(words);
    let sticker = label::solid(&mut model, words);
    let Baked {
        solid: whole,
        prints,
        light_map,
        shields,
    } = model.bake(world.remove_resource());
    let solid = SolidMaterial {
        lamp: Vec4::ONE,
        prints: world.add_asset(prints),
        light_map: world.add_asset(light_map),
        noise: world.add_asset(modelling::noise()),
        spotlight: default(),
    };
    let still = MeshMaterial2d::<SolidMaterial>(world.add_asset(solid.clone()));
    let live = Live {
        still: still.0.clone(),
        solid: world.add_asset(solid),
        wire: world.add_asset(WireMaterial {
            lamp: Vec4::ONE,
            spotlight: default(),
        }),
        backdrop: world.add_asset(BackdropMaterial {
            lamp: Vec4::ONE,
            ..default()
        }),
    };

    let coarse = whole.coarse(COARSE_CELL_MM);
    for (solid, layer) in [(coarse, COARSE_LAYER), (whole, FINE_LAYER)] {
        for chunk in solid.chunks() {
            let mesh = Mesh2d(world.add_asset(chunk.mesh()));
            world.spawn((mesh, still.clone(), layer.clone()));
        }
    }
    let sticker = drawn(world, sticker.mesh());
    let mut labels = world.query_filtered::<Entity, With<label::StuckLabel>>();
    if let Ok(label) = labels.single(world) {
        (world.entity_mut(label)).insert((sticker, still.clone(), STILL_LAYER));
    }
    spawn_backdrop(world, &live.backdrop, shields);
    for (entity, wires) in take::<Wires>(world) {
        let mesh = drawn(world, wires.mesh());
        world.entity_mut(entity).insert((
            mesh,
            wires.footprint(),
            MeshMaterial2d(live.wire.clone()),
        ));
    }
    for (entity, solid) in take::<Solid>(world) {
        let (footprint, mesh) = (solid.footprint(), Mesh2d(world.add_asset(solid.mesh())));
        let live_knob = (
            LiveKnob,
            footprint,
            mesh.clone(),
            MeshMaterial2d(live.solid.clone()),
            Visibility::Hidden,
        );
        world
            .entity_mut(entity)
            .insert((mesh, still.clone(), STILL_LAYER))
            .with_child(live_knob);
    }
    let mut stamps = world.query::<(Entity, &mut MovingStamp)>();
    if let Ok((entity, solid)) = stamps
        .single_mut(world)
        .map(|(entity, mut stamp)| (entity, std::mem::take(&mut stamp.0)))
    {
        let (footprint, mesh) = (solid.footprint(), drawn(world, solid.mesh()));
        world
            .entity_mut(entity)
            .insert((mesh, footprint, MeshMaterial2d(live.solid.clone())));
    }
    world.insert_resource(live);
}

fn spawn_backdrop(world: &mut World, picture: &Handle<BackdropMaterial>, shields: Vec<Vec3>) {
    let mask = world.add_asset(BackdropMaterial {
        is_mask: true,
        ..default()
    });
    for (is_mask, material) in [(false, picture.clone()), (true, mask.clone())] {
        let backdrop = Backdrop::new(is_mask);
        let mesh = drawn(world, backdrop.mesh());
        world.spawn((backdrop, mesh, MeshMaterial2d(material)));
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
        let prints = images.add(model.prints());
        for (_, solid) in solids.iter_mut() {
            solid.prints = prints.clone();
        }
    }
}

fn drawn(world: &mut World, mesh: Mesh) -> (Mesh2d, NoFrustumCulling) {
    (Mesh2d(world.add_asset(mesh)), NoFrustumCulling)
}

/// Takes a component away from everything that has it.
fn take<C: Component>(world: &mut World) -> Vec<(Entity, C)> {
    let holders: Vec<Entity> = world
        .query_filtered::<Entity, With<C>>()
        .iter(world)
        .collect();
    let taken = holders
        .into_iter()
        .filter_map(|entity| Some((entity, world.entity_mut(entity).take()?)));
    taken.collect()
}
