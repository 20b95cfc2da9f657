//! Which parts of the window are painted in this frame. At low quality the rest keeps the last frame's
//! pixels, which without a GPU saves most of the work.

mod extent;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::{PipelineCache, TextureId};
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::AlphaMode2d;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPostUpdateSet;

pub use extent::{DrawnWith, Extent};

use super::layers::WindowCamera;
use crate::exhibit::display::{Covered, Ready};
use crate::exhibit::examination::GraphicsQuality;
use crate::exhibit::workarounds::is_compiling;

/// A mask of depth keeps the scene off the tiles that are not due. Bevy's opaque phase has no order
/// within it, so it holds only that and the still picture, and all else that is opaque is in the next.
pub const OPAQUE_AFTER_MASK: AlphaMode2d = AlphaMode2d::Mask(0.0);
const TILE_PIXELS: i32 = 32;
/// A change can reach the renderer a frame late, so a tile is painted twice.
const FRAMES: u8 = 2;

/// In `PostUpdate`, once everything has its place.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RepaintStep {
    /// Each view says where it has changed.
    Touch,
    /// Each view keeps to the tiles that are due.
    Confine,
}

pub fn plugin(app: &mut App) {
    let spoilt = Spoilt::default();
    app.init_resource::<Repaint>()
        .insert_resource(spoilt.clone())
        .configure_sets(
            PostUpdate,
            (RepaintStep::Touch, RepaintStep::Confine)
                .chain()
                .after(TransformSystems::Propagate)
                .after(CameraUpdateSystems)
                .after(VisibilitySystems::VisibilityPropagate)
                .after(EguiPostUpdateSet::ProcessOutput)
                .before(EguiPostUpdateSet::PostProcessOutput)
                // So that a new mask reaches the renderer in the same frame as the parts that it confines.
                .before(AssetEventSystems),
        )
        .add_systems(PreUpdate, begin)
        .add_systems(
            PostUpdate,
            (cover, touch_all, extent::touch, extent::cull)
                .chain()
                .after(RepaintStep::Touch)
                .before(RepaintStep::Confine),
        );
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(spoilt)
            .add_systems(Render, watch.in_set(RenderSystems::Cleanup));
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// How many more frames it is painted in.
    frames: u8,
    /// Whether anything of the scene but its still picture is drawn there.
    is_live: bool,
    is_under_card: bool,
}

impl Tile {
    pub fn is_due(self) -> bool {
        self.frames > 0
    }

    pub fn needs_mask(self) -> bool {
        self.is_live && !self.is_due()
    }
}

/// Places are in the window's pixels, y down.
#[derive(Resource, Default)]
pub struct Repaint {
    pub size: IVec2,
    /// Row by row.
    tiles: Vec<Tile>,
}

impl Repaint {
    fn new(size: IVec2) -> Self {
        let tiles = vec![default(); tiles_to_cover(size).element_product() as usize];
        Self { size, tiles }
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    pub fn tiles_under(&self, pixels: Rect) -> impl Iterator<Item = usize> + use<> {
        let window = Rect::from_corners(Vec2::ZERO, self.size.as_vec2());
        let (pixels, across) = (pixels.intersect(window), tiles_to_cover(self.size).x);
        let first = pixels.min.as_ivec2() / TILE_PIXELS;
        let end = if pixels.is_empty() {
            first
        } else {
            tiles_to_cover(pixels.max.ceil().as_ivec2())
        };
        (first.y..end.y)
            .flat_map(move |row| (first.x..end.x).map(move |tile| (row * across + tile) as usize))
    }

    /// The pixels that lie wholly within some shares of the window.
    pub fn within(&self, shares: Rect) -> IRect {
        let size = self.size.as_vec2();
        IRect {
            min: (shares.min * size).ceil().as_ivec2(),
            max: (shares.max * size).floor().as_ivec2(),
        }
    }

    pub fn touch_tile(&mut self, tile: usize) {
        self.tiles[tile].frames = FRAMES;
    }

    pub fn touch(&mut self, pixels: Rect) {
        self.tiles_under(pixels)
            .for_each(|tile| self.touch_tile(tile));
    }

    /// Says that the scene has changed there, which does not show under a card.
    fn touch_scene(&mut self, pixels: Rect) {
        for tile in self.tiles_under(pixels) {
            if !self.tiles[tile].is_under_card {
                self.touch_tile(tile);
            }
        }
    }

    pub fn touch_whole_scene(&mut self) {
        self.touch_scene(Rect::from_corners(Vec2::ZERO, self.size.as_vec2()));
    }

    /// Says that a part of the scene is drawn there in this frame.
    fn occupy(&mut self, pixels: Rect) {
        for tile in self.tiles_under(pixels) {
            self.tiles[tile].is_live = true;
        }
    }

    pub fn touch_all(&mut self) {
        (0..self.tiles.len()).for_each(|tile| self.touch_tile(tile));
    }

    pub fn is_all_due(&self) -> bool {
        self.tiles.iter().all(|tile| tile.is_due())
    }

    pub fn is_any_due(&self, pixels: Rect) -> bool {
        (self.tiles_under(pixels)).any(|tile| self.tiles[tile].is_due())
    }

    /// Some of the tiles, as a few rectangles that do not overlap.
    pub fn regions(&self, is_wanted: fn(Tile) -> bool) -> Vec<IRect> {
        let mut regions: Vec<IRect> = Vec::new();
        let across = tiles_to_cover(self.size).x.max(1) as usize;
        for (row, tiles) in (0..).zip(self.tiles.chunks(across)) {
            let mut max = ivec2(0, row + 1) * TILE_PIXELS;
            for run in tiles.chunk_by(|one, next| is_wanted(*one) == is_wanted(*next)) {
                let min = ivec2(max.x, row * TILE_PIXELS);
                max.x += run.len() as i32 * TILE_PIXELS;
                if !is_wanted(run[0]) {
                    continue;
                }
                let max = max.min(self.size);
                let is_above = |other: &&mut IRect| {
                    (other.min.x, other.max.x, other.max.y) == (min.x, max.x, min.y)
                };
                match regions.iter_mut().find(is_above) {
                    Some(above) => above.max = max,
                    None => regions.push(IRect { min, max }),
                }
            }
        }
        regions
    }
}

fn tiles_to_cover(pixels: IVec2) -> IVec2 {
    (pixels + TILE_PIXELS - 1) / TILE_PIXELS
}

fn begin(mut repaint: ResMut<Repaint>, window: Single<&Window, With<PrimaryWindow>>) {
    let size = window.physical_size().as_ivec2();
    if repaint.size == size {
        for tile in &mut repaint.tiles {
            (tile.frames, tile.is_live) = (tile.frames.saturating_sub(1), false);
        }
    } else {
        *repaint = Repaint::new(size);
        repaint.touch_all();
    }
}

fn cover(mut repaint: ResMut<Repaint>, covered: Res<Covered>) {
    for tile in &mut repaint.tiles {
        tile.is_under_card = false;
    }
    for &card in &covered.0 {
        let IRect { min, max } = repaint.within(card);
        let [min, max] =
            [tiles_to_cover(min), max / TILE_PIXELS].map(|at| (at * TILE_PIXELS).as_vec2());
        for tile in repaint.tiles_under(Rect { min, max }) {
            repaint.tiles[tile].is_under_card = true;
        }
    }
}

/// Cameras share a pool of textures, so the window's is safe only while it is drawn in every frame, and no
/// other of its size is.
fn touch_all(
    mut repaint: ResMut<Repaint>,
    mut cameras: Query<(&mut Camera, Has<WindowCamera>)>,
    (quality, ready, spoilt): (Res<GraphicsQuality>, Res<Ready>, Res<Spoilt>),
) {
    let is_high = *quality == GraphicsQuality::High;
    let mut is_due = spoilt.0.swap(false, Ordering::Relaxed) || is_high || !ready.is_shown();
    for (mut camera, is_windows) in &mut cameras {
        let window = repaint.size;
        if is_windows {
            is_due |= !camera.is_active;
        } else if camera.is_active {
            is_due |= (camera.physical_target_size()).is_none_or(|size| size.as_ivec2() == window);
        }
        if is_windows && is_high == matches!(camera.clear_color, ClearColorConfig::None) {
            // A phone's GPU would rather start from nothing than load the last frame.
            camera.clear_color = if is_high {
                Color::BLACK.into()
            } else {
                ClearColorConfig::None
            };
        }
    }
    if is_due {
        repaint.touch_all();
    }
}

/// The renderer's word that the last frame's pixels are gone, or that something was left out of them.
#[derive(Resource, Clone, Default)]
struct Spoilt(Arc<AtomicBool>);

fn watch(
    views: Query<(&ViewTarget, &ExtractedCamera)>,
    mut last: Local<Option<TextureId>>,
    (spoilt, pipelines): (Res<Spoilt>, Res<PipelineCache>),
) {
    let window = views.iter().find(|(_, camera)| camera.order == 0);
    let texture = window.map(|(target, _)| target.main_texture().id());
    if std::mem::replace(&mut *last, texture) != texture || is_compiling(&pipelines) {
        spoilt.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_is_in_one_region_and_those_touched_are_due() {
        let mut repaint = Repaint::new(ivec2(200, 150));
        let touched = [
            Rect::new(31.5, 10.0, 70.0, 64.2),
            Rect::new(60.0, 60.0, 900.0, 70.0),
            Rect::new(-50.0, 140.0, 1.0, 900.0),
            Rect::new(300.0, 0.0, 400.0, 20.0),
        ];
        for rect in touched {
            repaint.touch(rect);
        }
        assert_eq!(
            repaint.tiles.iter().filter(|tile| tile.is_due()).count(),
            18
        );
        repaint.occupy(Rect::new(0.0, 0.0, 200.0, 150.0));
        let regions = [
            repaint.regions(Tile::is_due),
            repaint.regions(Tile::needs_mask),
        ];
        for index in 0..200 * 150 {
            let pixel = ivec2(index % 200, index / 200).as_vec2() + 0.5;
            let [due, kept] = regions.each_ref().map(|regions| {
                let holding = |region: &&IRect| region.as_rect().contains(pixel);
                regions.iter().filter(holding).count()
            });
            assert_eq!(due + kept, 1, "{pixel}");
            assert!(due == 1 || !touched.iter().any(|rect| rect.contains(pixel)));
        }
    }
}
