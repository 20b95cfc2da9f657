//! The one material that rules paper and inks it.

use std::ops::Range;

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
    ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::exhibit::views::repaint::OPAQUE_AFTER_MASK;
use crate::exhibit::views::shaders;

pub const PROFILE_POINTS: usize = 96;

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<PaperMaterial>::default());
}

/// Where paper space lies. `shaders/paper.wgsl` names each field's parts.
#[derive(Clone, PartialEq, ShaderType)]
pub struct Placement {
    pub(super) placed_from_paper: Mat4,
    pub(super) seconds: Vec4,
    pub(super) style: Vec4,
    pub(super) profile: [Vec4; PROFILE_POINTS],
}

impl Placement {
    /// Paper that lies flat in front of the scene, with `seconds` across a `rect` of its target.
    ///
    /// The `rect` is in shares of the target, y down.
    pub fn flat(rect: Rect, seconds: Range<f32>, span_seconds: f32, pen_pixels: f32) -> Self {
        let per_second = 2.0 * rect.width() / (seconds.end - seconds.start);
        let origin = Vec3::new(
            2.0 * rect.min.x - 1.0 - seconds.start * per_second,
            1.0 - 2.0 * rect.min.y,
            0.99,
        );
        let scale = Vec3::new(per_second, -2.0 * rect.height(), 1.0);
        Self {
            placed_from_paper: Mat4::from_translation(origin) * Mat4::from_scale(scale),
            seconds: Vec4::new(seconds.start, seconds.end, seconds.end, 0.0),
            style: Vec4::new(pen_pixels, span_seconds, 0.0, 0.0),
            profile: [Vec4::ZERO; PROFILE_POINTS],
        }
    }
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
#[bind_group_data(bool)]
pub struct PaperMaterial {
    #[uniform(0)]
    pub placement: Placement,
    pub is_bent: bool,
    /// Whether it is the paper itself. Otherwise it darkens what lies under it, as ink does.
    pub opaque: bool,
}

impl From<&PaperMaterial> for bool {
    fn from(material: &PaperMaterial) -> Self {
        material.is_bent
    }
}

impl Material2d for PaperMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::PAPER.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::PAPER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.opaque {
            OPAQUE_AFTER_MASK
        } else {
            AlphaMode2d::Blend
        }
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let is_bent = key.bind_group_data;
        if is_bent && let Some(fragment) = &mut descriptor.fragment {
            descriptor.vertex.shader_defs.push("BENT".into());
            fragment.shader_defs.push("BENT".into());
        }
        darken(descriptor);
        Ok(())
    }
}

/// Has a blended material multiply what lies under it, as ink does.
pub fn darken(descriptor: &mut RenderPipelineDescriptor) {
    let multiply = |src_factor, dst_factor| BlendComponent {
        src_factor,
        dst_factor,
        operation: BlendOperation::Add,
    };
    if let Some(fragment) = &mut descriptor.fragment
        && let [Some(target)] = &mut fragment.targets[..]
        && target.blend == Some(BlendState::ALPHA_BLENDING)
    {
        target.blend = Some(BlendState {
            color: multiply(BlendFactor::Dst, BlendFactor::Zero),
            alpha: multiply(BlendFactor::Zero, BlendFactor::One),
        });
    }
}
