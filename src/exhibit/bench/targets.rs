//! The most memory that render targets hold at once. The swap chain is the system's, and is left out.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{Texture, TextureId, TextureUsages};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};

/// Bevy keeps a camera's textures for this many frames after their last use.
const POOLED_FRAMES: u32 = 3;

pub fn plugin(app: &mut App) {
    let peak = PeakTargetBytes::default();
    app.insert_resource(peak.clone())
        .sub_app_mut(RenderApp)
        .insert_resource(peak)
        .add_systems(Render, add_up.in_set(RenderSystems::PrepareBindGroups));
}

#[derive(Resource, Clone, Default)]
pub struct PeakTargetBytes(Arc<AtomicU32>);

impl PeakTargetBytes {
    pub fn get(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

fn add_up(
    views: Query<(&ViewTarget, &ViewDepthTexture), With<ExtractedCamera>>,
    mut pooled: Local<HashMap<TextureId, (u32, u32)>>,
    (images, peak): (Res<RenderAssets<GpuImage>>, Res<PeakTargetBytes>),
) {
    let bytes = |texture: &Texture| {
        let per_sample = texture.format().block_copy_size(None).unwrap_or(4);
        texture.width() * texture.height() * texture.sample_count() * per_sample
    };
    pooled.retain(|_, (_, unused_frames)| {
        *unused_frames += 1;
        *unused_frames < POOLED_FRAMES
    });
    for (target, depth) in &views {
        let colour = [target.main_texture(), target.main_texture_other()];
        let all = colour.into_iter().chain(target.sampled_main_texture());
        for texture in all.chain([&depth.texture]) {
            pooled.insert(texture.id(), (bytes(texture), 0));
        }
    }
    let pictures = (images.iter().map(|(_, image)| &image.texture))
        .filter(|texture| texture.usage().contains(TextureUsages::RENDER_ATTACHMENT));
    let held = pictures
        .map(bytes)
        .chain(pooled.values().map(|held| held.0));
    peak.0.fetch_max(held.sum(), Ordering::Relaxed);
}
