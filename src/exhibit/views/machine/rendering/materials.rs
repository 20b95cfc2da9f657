//! The machine's three materials, and the lamp that dims them.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, ColorWrites, CompareFunction, Face, RenderPipelineDescriptor,
    SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::camera::{self, Framing, Spotlight};
use crate::exhibit::examination::{FrameStep, KnobId, Visitor};
use crate::exhibit::views::repaint::{OPAQUE_AFTER_MASK, Repaint};
use crate::exhibit::views::shaders;

/// Whether the still picture holds the square root of the light: without a GPU, sRGB is dear to write and to
/// filter. Bevy gives a plain target an sRGB view as well, which WebGL cannot do.
const IS_ROOTED: bool = cfg!(not(target_arch = "wasm32"));
pub const STILL_FORMAT: TextureFormat = if IS_ROOTED {
    TextureFormat::Rgba8Unorm
} else {
    TextureFormat::Rgba8UnormSrgb
};
/// The label of the pipelines that draw on it.
pub const STILL_PIPELINE: &str = "still";
/// Where the lamp's knob stands when the room is as bright as it was drawn.
const USUAL_LAMP: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        Material2dPlugin::<SolidMaterial>::default(),
        Material2dPlugin::<WireMaterial>::default(),
        Material2dPlugin::<BackdropMaterial>::default(),
    ))
    .add_systems(Update, light.after(camera::frame).in_set(FrameStep::Show));
}

/// The still pictures are always taken at the usual lamp. The other three are drawn in every frame.
#[derive(Resource)]
pub struct Live {
    pub still: Handle<SolidMaterial>,
    pub solid: Handle<SolidMaterial>,
    pub wire: Handle<WireMaterial>,
    pub backdrop: Handle<BackdropMaterial>,
}

/// Aims the lamp at the stage, and dims it by its knob.
fn light(
    (visitor, framing, live): (Res<Visitor>, Res<Framing>, Res<Live>),
    mut repaint: ResMut<Repaint>,
    mut solids: ResMut<Assets<SolidMaterial>>,
    mut wires: ResMut<Assets<WireMaterial>>,
    mut backdrops: ResMut<Assets<BackdropMaterial>>,
) {
    let turned = visitor.knobs.get(KnobId::Lamp) / USUAL_LAMP;
    let level = 0.04 + 0.96 * turned * turned.min(1.0);
    // A filament reddens as it dims.
    let tint = (level * vec3(1.0, 0.76, 0.55).lerp(Vec3::ONE, level.min(1.0))).extend(1.0);
    if let Some(mut solid) = solids.get_mut(&live.solid)
        && let Some(mut wire) = wires.get_mut(&live.wire)
        && let Some(mut backdrop) = backdrops.get_mut(&live.backdrop)
    {
        if solid.spotlight != framing.spotlight {
            [solid.spotlight, wire.spotlight] = [framing.spotlight; 2];
        }
        if backdrop.lamp != tint {
            [solid.lamp, wire.lamp, backdrop.lamp] = [tint; 3];
            repaint.touch_all();
        }
    }
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub struct SolidMaterial {
    #[uniform(0)]
    pub lamp: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub prints: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub light_map: Handle<Image>,
    #[texture(5)]
    #[sampler(6)]
    pub noise: Handle<Image>,
    #[uniform(7)]
    pub spotlight: Spotlight,
}

impl Material2d for SolidMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::SOLID.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::SOLID.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        OPAQUE_AFTER_MASK
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = &mut descriptor.fragment {
            if (fragment.targets.iter().flatten()).any(|target| target.format == STILL_FORMAT) {
                descriptor.label = Some(STILL_PIPELINE.into());
                fragment
                    .shader_defs
                    .extend(IS_ROOTED.then(|| "ROOTED".into()));
            }
            // Only what is on the move is drawn with one sample.
            if descriptor.multisample.count > 1 {
                fragment.shader_defs.push("FINE".into());
            }
        }
        descriptor.primitive.cull_mode = Some(Face::Back);
        Ok(())
    }
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
pub struct WireMaterial {
    #[uniform(0)]
    pub lamp: Vec4,
    #[uniform(1)]
    pub spotlight: Spotlight,
}

impl Material2d for WireMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::WIRE.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::WIRE.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
#[bind_group_data(bool)]
pub struct BackdropMaterial {
    /// It paints nothing, and hides the live parts behind it. The picture itself has no depth.
    pub is_mask: bool,
    #[uniform(0)]
    pub lamp: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub still: Handle<Image>,
}

impl From<&BackdropMaterial> for bool {
    fn from(material: &BackdropMaterial) -> Self {
        material.is_mask
    }
}

impl Material2d for BackdropMaterial {
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let is_mask = key.bind_group_data;
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| !is_mask) {
            depth.depth_write_enabled = Some(false);
            depth.depth_compare = Some(CompareFunction::Always);
        }
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(if is_mask { "nothing" } else { "fragment" }.into());
            fragment
                .shader_defs
                .extend(IS_ROOTED.then(|| "ROOTED".into()));
            for target in fragment.targets.iter_mut().flatten() {
                target.write_mask.set(ColorWrites::ALL, !is_mask);
            }
        }
        Ok(())
    }

    fn vertex_shader() -> ShaderRef {
        shaders::BACKDROP.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::BACKDROP.into()
    }
}
