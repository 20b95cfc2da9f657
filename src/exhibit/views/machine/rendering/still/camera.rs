//! The camera that takes a draft of a still picture, or one piece of it. In other frames it is off.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::camera::RenderTarget;
use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageSampler, ToExtents};
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};

use super::paste::{NextPaste, Paste};
use super::{Picture, Subject};
use crate::exhibit::examination::GraphicsQuality;
use crate::exhibit::views::layers::{COARSE_LAYER, FINE_LAYER, STILL_LAYER, STILL_ORDER, camera};
use crate::exhibit::views::machine::parts::stamp::RestingStamp;
use crate::exhibit::views::machine::parts::visible_if;
use crate::exhibit::views::machine::rendering::camera::Framing;
use crate::exhibit::views::machine::rendering::materials::{
    Live, STILL_FORMAT, STILL_PIPELINE, SolidMaterial,
};
use crate::exhibit::workarounds::{fix_target_format, is_compiling};

/// The most pixels in a draft at low quality.
const LOW_DRAFT_PIXELS: f32 = 160_000.0;
/// At high quality, a window with no more pixels than this has its pieces taken at twice their size.
const MOST_SUPERSAMPLED_PIXELS: u32 = 2_125_000;

pub fn plugin(app: &mut App) {
    let samples = SamplesDrawn::default();
    let nowhere = RenderTarget::None { size: UVec2::ONE };
    (app.world_mut()).spawn((Plate::default(), camera(STILL_ORDER), nowhere, STILL_LAYER));
    app.insert_resource(samples.clone());
    app.sub_app_mut(RenderApp)
        .insert_resource(samples)
        .add_systems(Render, report_shaders.in_set(RenderSystems::Cleanup));
    fix_target_format(app, STILL_ORDER, STILL_FORMAT);
}

/// The most samples that the camera has drawn with. Until its shader has compiled, a camera draws
/// nothing and says nothing.
#[derive(Resource, Clone, Default)]
struct SamplesDrawn(Arc<AtomicU32>);

fn report_shaders(samples: Res<SamplesDrawn>, cache: Res<PipelineCache>) {
    if samples.0.load(Ordering::Relaxed) > 1 || is_compiling(&cache) {
        return;
    }
    for pipeline in cache.pipelines() {
        if let PipelineDescriptor::RenderPipelineDescriptor(descriptor) = &pipeline.descriptor
            && descriptor.label.as_deref() == Some(STILL_PIPELINE)
            && matches!(pipeline.state, CachedPipelineState::Ok(_))
        {
            (samples.0).fetch_max(descriptor.multisample.count, Ordering::Relaxed);
        }
    }
}

/// What each piece is drawn on, before it is pasted into its picture.
#[derive(Component, Default)]
struct Plate(Option<Handle<Image>>);

#[derive(SystemParam)]
pub struct StillCamera<'w, 's> {
    plate: Single<'w, 's, &'static mut Plate>,
    output: Single<'w, 's, (&'static mut Camera, &'static mut RenderTarget), With<Plate>>,
    lens: Single<'w, 's, (&'static mut Transform, &'static mut Projection), With<Plate>>,
    detail: Single<'w, 's, (&'static mut Msaa, &'static mut RenderLayers), With<Plate>>,
    stamp: Single<'w, 's, &'static mut Visibility, With<RestingStamp>>,
    window: Single<'w, 's, &'static Window>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<SolidMaterial>>,
    paste: ResMut<'w, NextPaste>,
    samples: Res<'w, SamplesDrawn>,
    live: Res<'w, Live>,
}

impl StillCamera<'_, '_> {
    pub fn has_drawn(&self) -> bool {
        self.samples.0.load(Ordering::Relaxed) > 0
    }

    pub fn has_drawn_finely(&self) -> bool {
        self.samples.0.load(Ordering::Relaxed) > 1
    }

    pub fn is_busy(&self) -> bool {
        self.output.0.is_active
    }

    pub fn rest(&mut self) {
        self.output.0.is_active = false;
        self.paste.0 = None;
    }

    /// Without a GPU, a picture that is shown pixel for pixel is much cheaper to read unfiltered.
    pub fn blank(&mut self, size: UVec2, is_pixel_for_pixel: bool) -> Handle<Image> {
        let mut image = Image::new_target_texture(1, 1, STILL_FORMAT, None);
        (image.data, image.texture_descriptor.size) = (None, size.to_extents());
        image.sampler = if is_pixel_for_pixel {
            ImageSampler::nearest()
        } else {
            ImageSampler::linear()
        };
        self.images.add(image)
    }

    fn of_size(&mut self, old: Option<Handle<Image>>, size: UVec2) -> Handle<Image> {
        old.filter(|old| self.images.get(old).is_some_and(|old| old.size() == size))
            .unwrap_or_else(|| self.blank(size, false))
    }

    pub fn take_draft(&mut self, subject: &Subject, old: Option<Handle<Image>>) -> Handle<Image> {
        let pixels = subject.view.pixels.as_vec2();
        let is_low = subject.view.quality == GraphicsQuality::Low;
        // On the move, nobody sees all the pixels of a dense screen.
        let share = if is_low {
            LOW_DRAFT_PIXELS / pixels.element_product()
        } else {
            self.window.scale_factor().recip()
        };
        let image = self.of_size(old, (pixels * share.min(1.0).sqrt()).ceil().as_uvec2());
        self.take(subject, &subject.view.framing, image.clone(), is_low);
        image
    }

    pub fn take_piece(&mut self, Picture { subject, image }: &Picture, area: URect) {
        let whole = subject.view.pixels;
        let is_supersampled = subject.view.quality == GraphicsQuality::High
            && whole.element_product() <= MOST_SUPERSAMPLED_PIXELS;
        let plate = self.plate.0.take();
        let plate = self.of_size(plate, area.size() * (1 + u32::from(is_supersampled)));
        let [min, max] = [area.min, area.max].map(|at| at.as_vec2() / whole.as_vec2());
        let framing = subject.view.framing.cropped(Rect { min, max });
        self.take(subject, &framing, plate.clone(), false);
        let (from, to) = (plate.id(), image.id());
        self.paste.0 = Some(Paste { from, to, area });
        self.plate.0 = Some(plate);
    }

    /// Without a GPU, multisampling shades thousands of slivers that would otherwise miss every pixel,
    /// so a rough picture goes without.
    fn take(&mut self, subject: &Subject, framing: &Framing, on: Handle<Image>, is_rough: bool) {
        let (msaa, model) = if is_rough {
            (Msaa::Off, COARSE_LAYER)
        } else {
            (Msaa::Sample4, FINE_LAYER)
        };
        self.detail.0.set_if_neq(msaa);
        self.detail.1.set_if_neq(STILL_LAYER.union(&model));
        (self.output.0.is_active, *self.output.1) = (true, on.into());
        (*self.lens.0, *self.lens.1) = (framing.eye, framing.projection());
        (self.stamp).set_if_neq(visible_if(!subject.view.is_stamp_in_hand));
        if let Some(mut material) = self.materials.get_mut(&self.live.still) {
            material.spotlight = framing.spotlight;
        }
    }
}
