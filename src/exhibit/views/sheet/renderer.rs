//! The render-to-texture pass that inks a sheet's form with the strip's own mesh.

use std::collections::VecDeque;

use bevy::camera::RenderTarget;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::base::trace::{PENS, lines};
use crate::exhibit::views::layers::{SHEET_LAYER, SHEET_ORDER, camera};
use crate::exhibit::views::paper::{Ink, PaperMaterial, Placement};
use crate::print::sheets::{SIZE, Sheet};
use crate::print::{PEN_PIXELS, encode_png};

/// Frames between asking for pictures, which covers uploading, compiling and reading one back.
const FRAMES_PER_TRY: u32 = 3;
/// A sheet that is still incomplete after this many frames has failed.
const DEADLINE_FRAMES: u32 = 300;
/// The most sheets that may wait their turn.
const QUEUE: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<SheetRenderer>()
        .add_message::<Rendered>()
        .add_systems(PostUpdate, (set_up, try_again).chain());
}

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("the graphics adapter never finished drawing the sheet")]
    Incomplete,
    #[error("the sheet could not be encoded: {0}")]
    Encoding(#[from] image::ImageError),
}

#[derive(Message)]
pub struct Rendered {
    pub destination: Destination,
    pub rgba: Result<Vec<u8>, SheetError>,
}

#[derive(PartialEq, Eq)]
pub enum Destination {
    /// A PNG file of this name.
    File(String),
    Clipboard,
}

/// Sheets waiting to be rendered, each a snapshot that no later test can change.
#[derive(Resource, Default)]
pub struct SheetRenderer {
    queue: VecDeque<(Destination, Sheet)>,
    job: Option<Job>,
}

/// The scene set up for the sheet at the front of the queue.
struct Job {
    /// The form and the ink are its children.
    camera: Entity,
    target: Handle<Image>,
    frames: u32,
}

impl SheetRenderer {
    /// Queues a sheet, unless one is waiting to go there already.
    pub fn order(&mut self, destination: Destination, print: impl FnOnce() -> Sheet) {
        let is_waiting = (self.queue.iter()).any(|(waiting, _)| *waiting == destination);
        if self.queue.len() < QUEUE && !is_waiting {
            self.queue.push_back((destination, print()));
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    fn finish(&mut self, commands: &mut Commands, rgba: Result<Vec<u8>, SheetError>) {
        if let Some(job) = self.job.take() {
            commands.entity(job.camera).despawn();
        }
        if let Some((destination, _)) = self.queue.pop_front() {
            commands.write_message(Rendered { destination, rgba });
        }
    }
}

/// Drives an app that has nothing else to do until one sheet is done.
pub fn render_alone(app: &mut App, sheet: Sheet) -> Result<Vec<u8>, SheetError> {
    app.finish();
    app.cleanup();
    app.world_mut()
        .resource_mut::<SheetRenderer>()
        .order(Destination::File(String::new()), || sheet);
    loop {
        app.update();
        // With no window to pace the frames, they would all pass before the GPU drew the first.
        let device = app.world().resource::<RenderDevice>();
        (device.poll(PollType::wait_indefinitely())).map_err(|_| SheetError::Incomplete)?;
        let mut finished = app.world_mut().resource_mut::<Messages<Rendered>>();
        if let Some(rendered) = finished.drain().next() {
            return Ok(encode_png(&rendered.rgba?, SIZE)?);
        }
    }
}

fn set_up(
    mut commands: Commands,
    mut renderer: ResMut<SheetRenderer>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<PaperMaterial>>,
) {
    let (None, Some((_, sheet))) = (&renderer.job, renderer.queue.front()) else {
        return;
    };
    let [width, height] = SIZE;
    let mut form = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let target = images.add(form.clone());
    form.data = Some(sheet.form.rgba().to_vec());

    let (area, seconds) = (sheet.chart.area, &sheet.chart.seconds);
    let mut ink = Ink::new(sheet.trace.feed, seconds.start);
    sheet.trace.marks.iter().for_each(|mark| ink.mark(mark));
    ink.pens(&sheet.trace, seconds.end, [1.0; PENS]);
    let share = |at: [f32; 2]| Vec2::from(at) / UVec2::from(SIZE).as_vec2();
    let rect = Rect::from_corners(share(area.at(0.0, 0.0)), share(area.at(1.0, 1.0)));
    let length = (seconds.end - seconds.start) as f32;
    let span = sheet.trace.feed.span_seconds as f32;
    let material = materials.add(PaperMaterial {
        placement: Placement::flat(rect, 0.0..length, span, PEN_PIXELS),
        is_bent: false,
        opaque: false,
    });
    let mesh = ink.finish().map(|mesh| meshes.add(mesh));
    let ink = (Mesh2d(mesh.unwrap_or_default()), MeshMaterial2d(material));
    let over_form = Transform::from_xyz(0.0, 0.0, 1.0);

    let on_target = RenderTarget::from(target.clone());
    let camera = commands
        .spawn((camera(SHEET_ORDER), on_target, SHEET_LAYER))
        .with_child((Sprite::from_image(images.add(form)), SHEET_LAYER))
        .with_child((ink, over_form, NoFrustumCulling, SHEET_LAYER))
        .id();
    renderer.job = Some(Job {
        camera,
        target,
        frames: 0,
    });
}

fn try_again(mut commands: Commands, mut renderer: ResMut<SheetRenderer>) {
    let Some(job) = &mut renderer.job else { return };
    job.frames += 1;
    if job.frames > DEADLINE_FRAMES {
        renderer.finish(&mut commands, Err(SheetError::Incomplete));
    } else if job.frames.is_multiple_of(FRAMES_PER_TRY) {
        commands
            .spawn(Screenshot::image(job.target.clone()))
            .observe(inspect);
    }
}

fn inspect(
    captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    mut renderer: ResMut<SheetRenderer>,
) {
    if let (Some((_, sheet)), Some(pixels)) = (renderer.queue.front(), &captured.image.data)
        && is_complete(sheet, pixels)
    {
        renderer.finish(&mut commands, Ok(pixels.clone()));
    }
}

/// Whether a picture is this very sheet: its form above the chart, and ink where each pen went.
fn is_complete(sheet: &Sheet, pixels: &[u8]) -> bool {
    let form = sheet.form.rgba();
    let offset = |[x, y]: [f32; 2]| 4 * (y as usize * SIZE[0] as usize + x as usize);
    if pixels.len() != form.len() {
        return false;
    }
    let above_chart = offset([0.0, sheet.chart.area.top]);
    let middle = sheet.chart.seconds.start.midpoint(sheet.chart.seconds.end);
    let is_inked = |pen| {
        sheet.trace.value_at(pen, middle).is_none_or(|value| {
            let green = offset(sheet.chart.at(middle, lines::down(pen, value))) + 1;
            pixels[green] < form[green].saturating_sub(24).max(1)
        })
    };
    pixels
        .iter()
        .zip(&form[..above_chart])
        .all(|(drawn, typed)| drawn.abs_diff(*typed) <= 3)
        && (0..PENS).all(is_inked)
}
