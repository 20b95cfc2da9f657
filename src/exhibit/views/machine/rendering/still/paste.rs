//! Pastes a piece into its picture, halving it if it was taken at twice the size.

use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    BindGroupEntries, LoadOp, Operations, RawFragmentState, RawRenderPipelineDescriptor,
    RawVertexState, RenderPassColorAttachment, RenderPassDescriptor, RenderPipeline,
    ShaderModuleDescriptor, ShaderSource, StoreOp,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::exhibit::views::machine::rendering::materials::STILL_FORMAT;

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPaste>()
        .add_plugins(ExtractResourcePlugin::<NextPaste>::default())
        .sub_app_mut(RenderApp)
        .add_systems(Render, paste.in_set(RenderSystems::Cleanup));
}

/// What is pasted once this frame's cameras have drawn.
#[derive(Resource, Clone, Default, ExtractResource)]
pub struct NextPaste(pub Option<Paste>);

#[derive(Clone, Copy)]
pub struct Paste {
    pub from: AssetId<Image>,
    pub to: AssetId<Image>,
    pub area: URect,
}

fn paste(
    mut pipeline: Local<Option<RenderPipeline>>,
    (next, images): (Res<NextPaste>, Res<RenderAssets<GpuImage>>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let Some(Paste { from, to, area }) = next.0 else {
        return;
    };
    let (Some(from), Some(to)) = (images.get(from), images.get(to)) else {
        return;
    };
    let pipeline = pipeline.get_or_insert_with(|| compile(&device));
    let piece = device.create_bind_group(
        None,
        &pipeline.get_bind_group_layout(0).into(),
        &BindGroupEntries::sequential((&from.texture_view, &from.sampler)),
    );
    let mut encoder = device.create_command_encoder(&default());
    let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(RenderPassColorAttachment {
            view: &to.texture_view,
            depth_slice: None,
            resolve_target: None,
            ops: Operations {
                load: LoadOp::Load,
                store: StoreOp::Store,
            },
        })],
        ..default()
    });
    let (corner, size) = (area.min.as_vec2(), area.size().as_vec2());
    pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &*piece, &[]);
    pass.draw(0..3, 0..1);
    drop(pass);
    queue.submit([encoder.finish()]);
}

fn compile(device: &RenderDevice) -> RenderPipeline {
    let module = &device.create_and_validate_shader_module(ShaderModuleDescriptor {
        label: None,
        source: ShaderSource::Wgsl(include_str!("../../../../../../shaders/paste.wgsl").into()),
    });
    device.create_render_pipeline(&RawRenderPipelineDescriptor {
        label: Some("paste"),
        layout: None,
        vertex: RawVertexState {
            module,
            entry_point: None,
            compilation_options: default(),
            buffers: &[],
        },
        fragment: Some(RawFragmentState {
            module,
            entry_point: None,
            compilation_options: default(),
            targets: &[Some(STILL_FORMAT.into())],
        }),
        primitive: default(),
        depth_stencil: None,
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}
