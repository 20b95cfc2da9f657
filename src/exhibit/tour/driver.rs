//! The whole exhibit with no real window, on a stepped clock, and pictures of it.

use std::sync::mpsc;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::WgpuSettings;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;

use crate::exhibit::display::Ready;
use crate::exhibit::examination::Options;
use crate::exhibit::platform::native;
use crate::exhibit::views::WindowCamera;

pub struct Exhibit {
    pub app: App,
    frame: Duration,
}

impl Exhibit {
    /// It draws nothing, and needs no graphics adapter.
    pub fn with(options: Options, frames_per_second: f64) -> Self {
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        Self::on(no_gpu, options, frames_per_second).looked_at()
    }

    pub fn drawn(options: Options, frames_per_second: f64) -> Self {
        let [width, height] = options.size.unwrap_or([1280, 720]);
        let mut exhibit = Self::on(default(), options, frames_per_second);
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let image = exhibit.app.world_mut().add_asset(image);
        if let Some((_, mut target)) = exhibit.camera() {
            *target = image.into();
        }
        while !exhibit.get::<Ready>().is_shown() {
            exhibit.skip(0.0);
        }
        exhibit.set_drawing(false);
        exhibit.looked_at()
    }

    /// Waits until the first screen takes a press.
    fn looked_at(mut self) -> Self {
        (0..4).for_each(|_| self.skip(0.1));
        self
    }

    fn on(adapter: WgpuSettings, options: Options, frames_per_second: f64) -> Self {
        let window = Window {
            resolution: options.size.unwrap_or([1280, 720]).into(),
            ..default()
        };
        let engine = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            })
            .set(RenderPlugin {
                render_creation: adapter.into(),
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let frame = Duration::from_secs_f64(1.0 / frames_per_second);
        let mut app = App::new();
        native::add_exhibit(app.add_plugins(engine), options);
        app.add_plugins(super::lettering::plugin);
        app.finish();
        app.cleanup();
        let mut exhibit = Self { app, frame };
        exhibit.step(4);
        exhibit
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        windows.single(world).unwrap_or(Entity::PLACEHOLDER)
    }

    pub fn step(&mut self, frames: usize) {
        for _ in 0..frames {
            self.run_frame(self.frame);
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.step((seconds / self.frame.as_secs_f64()).ceil() as usize);
    }

    /// Moves the clock on in one long frame.
    pub fn skip(&mut self, seconds: f64) {
        self.run_frame(Duration::from_secs_f64(seconds));
    }

    fn run_frame(&mut self, length: Duration) {
        let clock = TimeUpdateStrategy::ManualDuration(length);
        self.app.insert_resource(clock).update();
    }

    fn camera(&mut self) -> Option<(Mut<'_, Camera>, Mut<'_, RenderTarget>)> {
        let world = self.app.world_mut();
        let mut cameras =
            world.query_filtered::<(&mut Camera, &mut RenderTarget), With<WindowCamera>>();
        cameras.single_mut(world).ok()
    }

    /// The frames between pictures are many and nobody sees them, so the camera rests.
    fn set_drawing(&mut self, is_drawing: bool) {
        if let Some((mut camera, _)) = self.camera() {
            camera.is_active = is_drawing;
        }
    }

    /// Draws every frame from now until the next picture, as a real window would.
    #[cfg(test)]
    pub fn keep_drawing(&mut self) {
        self.set_drawing(true);
    }

    /// The screen's pixels as RGBA, if the exhibit is drawn. The clock stands still meanwhile.
    pub fn picture(&mut self) -> Option<Vec<u8>> {
        let screenshot = Screenshot::image(self.camera()?.1.as_image()?.clone());
        while !self.get::<Ready>().is_sharp() {
            self.skip(0.0);
        }
        self.set_drawing(true);
        (0..3).for_each(|_| self.skip(0.0));
        let (sender, pictures) = mpsc::channel();
        let send = move |shot: On<ScreenshotCaptured>| _ = sender.send(shot.image.data.clone());
        self.app.world_mut().spawn(screenshot).observe(send);
        let picture = (0..30).find_map(|_| {
            self.skip(0.0);
            self.set_drawing(false);
            let device = self.get::<RenderDevice>();
            device.poll(PollType::wait_indefinitely()).ok()?;
            pictures.try_recv().ok()
        });
        picture.flatten()
    }
}
