//! What the stamp does to the machine's paper: its shadow as it comes, and the mark that it leaves.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::scene::drawn;
use crate::exhibit::display::Ready;
use crate::exhibit::examination::{FrameStep, Paper, Stamping, Visitor, Words};
use crate::exhibit::views::machine::modelling::mipmapped;
use crate::exhibit::views::machine::parts::paper_drive::{self, PAPER_HEIGHT, z_of};
use crate::exhibit::views::machine::parts::stamp::{self, MARK_SIZE, MovingStamp};
use crate::exhibit::views::machine::parts::visible_if;
use crate::exhibit::views::repaint::Extent;
use crate::exhibit::views::{paper, shaders};

const MARK_PIXELS: u32 = 1024;
/// Among the blended things it follows the paper's ink, and comes before the pens.
const ORDER: f32 = -4000.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<ImprintMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            follow.after(stamp::move_stamp).in_set(FrameStep::Show),
        );
}

/// `shaders/imprint.wgsl` names each field's parts.
#[derive(Clone, Default, PartialEq, ShaderType)]
struct Marking {
    mark: Vec4,
    shadow: Vec4,
    sizes: Vec4,
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct ImprintMaterial {
    #[uniform(0)]
    marking: Marking,
    #[texture(1)]
    #[sampler(2)]
    mark: Option<Handle<Image>>,
}

impl Material2d for ImprintMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::IMPRINT.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::IMPRINT.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        paper::darken(descriptor);
        Ok(())
    }
}

fn spawn(world: &mut World) {
    let corners = [(0, 0.0), (1, 0.0), (0, 1.0), (0, 1.0), (1, 0.0), (1, 1.0)]
        .map(|(end, down)| vec3(paper_drive::FLAT_X[end], PAPER_HEIGHT + 0.1, z_of(down)));
    let mesh = drawn(world, paper::triangle_mesh(corners.to_vec()));
    let material = MeshMaterial2d::<ImprintMaterial>(world.add_asset(ImprintMaterial::default()));
    let place = Transform::from_xyz(0.0, 0.0, ORDER);
    world.spawn((mesh, material, place, paper_drive::flat_footprint(ORDER)));
}

fn follow(
    imprint: Single<(
        &MeshMaterial2d<ImprintMaterial>,
        &mut Visibility,
        &mut Extent,
    )>,
    held: Single<&Transform, With<MovingStamp>>,
    mut cut_for: Local<String>,
    (mut materials, mut images): (ResMut<Assets<ImprintMaterial>>, ResMut<Assets<Image>>),
    (visitor, paper, words, ready): (Res<Visitor>, Res<Paper>, Res<Words>, Res<Ready>),
) {
    let (handle, mut visibility, mut extent) = imprint.into_inner();
    let stamping = Stamping::of(&visitor);
    // Drawn once at the start, its shader is compiled before it is needed.
    visibility.set_if_neq(visible_if(stamping.is_some() || !ready.is_shown()));
    let Some(stamping) = stamping else { return };
    let flat = |place: &Transform, along: f32| {
        let heading = (place.rotation * Vec3::X).xz().normalize();
        Vec4::from((place.translation.xz() + Vec2::X * along, heading))
    };
    // The mark rides with the paper when that is wound back.
    let wound_back = paper_drive::wound_back(&paper, stamping.chart_seconds);
    let height = (held.translation.y - PAPER_HEIGHT).max(0.0);
    let marking = Marking {
        mark: flat(&stamp::landing(stamping.face), wound_back),
        shadow: flat(&held, 0.0),
        sizes: (MARK_SIZE, height, f32::from(stamping.has_landed())).into(),
    };
    let said = words.get(stamping.face.key);
    if let Some(mut material) = materials.get_mut(handle)
        && (*cut_for != said || material.marking != marking)
    {
        material.marking = marking;
        extent.set_changed();
        if *cut_for != said {
            said.clone_into(&mut cut_for);
            let mark = crate::print::stamp(said, stamping.face.colour, MARK_PIXELS);
            let mut rgba = mark.rgba().to_vec();
            rgba.resize(4 * MARK_PIXELS.pow(2) as usize, 0);
            material.mark = Some(images.add(mipmapped(rgba, MARK_PIXELS, 5)));
        }
    }
}
