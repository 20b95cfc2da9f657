//! The whole exhibit with no window, no GPU and a stepped clock.

use std::time::Duration;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{PrimaryEguiContext, egui};

use super::Options;
use super::examination::Command;
use super::layout::Layout;
use super::overlay::Controls;

pub struct Exhibit {
    pub app: App,
    frame: Duration,
}

impl Exhibit {
    pub fn new(frames_per_second: f64) -> Self {
        Self::with(Options::default(), frames_per_second)
    }

    pub fn with(options: Options, frames_per_second: f64) -> Self {
        let [width, height] = options.size.unwrap_or([1280, 720]);
        let window = Window {
            resolution: (width, height).into(),
            ..default()
        };
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let engine = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            })
            .set(RenderPlugin {
                render_creation: no_gpu.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let frame = Duration::from_secs_f64(1.0 / frames_per_second);
        let mut app = App::new();
        app.add_plugins((engine, super::plugin(options)))
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        app.finish();
        app.cleanup();
        let mut exhibit = Self { app, frame };
        exhibit.step(4);
        exhibit
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn step(&mut self, frames: usize) {
        for _ in 0..frames {
            self.app.update();
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.step((seconds / self.frame.as_secs_f64()).ceil() as usize);
    }

    /// Moves the clock on in one long frame.
    pub fn skip(&mut self, seconds: f64) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
                seconds,
            )));
        self.step(1);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(self.frame));
    }

    /// Sends a command and runs the frame that obeys it.
    pub fn send(&mut self, command: Command) {
        self.app.world_mut().write_message(command);
        self.step(1);
    }

    /// Starts a test of a claim.
    pub fn examine(&mut self, claim: &str) {
        self.app
            .world_mut()
            .write_message(Command::Type(claim.to_owned()));
        self.send(Command::Submit);
    }

    /// Gives the overlay some input, and runs the frame that reads it.
    pub fn input(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        let world = self.app.world_mut();
        let context = world
            .query_filtered::<Entity, With<PrimaryEguiContext>>()
            .single(world)
            .unwrap();
        world.write_message_batch(
            events
                .into_iter()
                .map(|event| EguiInputEvent { context, event }),
        );
        self.step(1);
    }

    /// Presses and lets go of a key, and runs until what it asked for is on screen.
    pub fn key(&mut self, key: egui::Key) {
        let modifiers = egui::Modifiers::NONE;
        self.input([true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
        self.step(2);
    }

    /// Clicks the visible button whose label starts so, and runs until what it asked for is on screen.
    pub fn click(&mut self, label: &str) {
        let buttons = &self.get::<Controls>().buttons;
        let found = buttons
            .iter()
            .find(|button| button.visible && button.label.starts_with(label));
        let [left, top, width, height] = found
            .unwrap_or_else(|| panic!("no {label} among {buttons:#?}"))
            .rect;
        let pos = egui::pos2(left + width / 2.0, top + height / 2.0) / self.get::<Layout>().zoom;
        self.input([egui::Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
            self.input([egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }]);
        }
        self.step(3);
    }

    /// Whether these words are on screen, as text or as an announcement.
    pub fn shows(&self, words: &str) -> bool {
        let controls = self.get::<Controls>();
        controls
            .texts
            .iter()
            .chain(&controls.announcements)
            .any(|text| text.contains(words))
    }
}
