//! The whole exhibit with no real window, on a stepped clock.

use std::time::Duration;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;

use crate::exhibit::examination::Options;
use crate::exhibit::platform::native;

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

    /// Waits until the first screen takes a press.
    pub(super) fn looked_at(mut self) -> Self {
        (0..4).for_each(|_| self.skip(0.1));
        self
    }

    pub(super) fn on(adapter: WgpuSettings, options: Options, frames_per_second: f64) -> Self {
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
}
