//! The kiosk in the headless exhibit, worked by fingers and keys as the window would report them.

mod long_runs;
mod staff;
mod storm;
mod visitors;

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Visits;
use crate::exhibit::Options;
use crate::exhibit::overlay::Controls;
use crate::exhibit::testing::Exhibit;
use crate::kiosk::{Phase, Setup};

const MUSEUM: &str = "staff.pin = '2580'\ntake_home.web_address = 'https://museum.example/'\n";
const CORNER: Vec2 = Vec2::splat(10.0);

fn kiosk_at(size: [u32; 2], frames_per_second: f64, settings: &str) -> Exhibit {
    let setup = Setup::load(Path::new("kiosk.toml"), |_| Ok(settings.into()));
    Exhibit::with(
        Options {
            kiosk: Some(setup),
            size: Some(size),
            ..default()
        },
        frames_per_second,
    )
}

fn kiosk(settings: &str) -> Exhibit {
    kiosk_at([1920, 1080], 5.0, settings)
}

impl Exhibit {
    fn phase(&self) -> Phase {
        self.get::<Visits>().phase
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .unwrap()
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.app.world_mut().write_message(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        });
    }

    fn real_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        let text = if let Key::Character(text) = &logical_key {
            Some(text.clone())
        } else {
            None
        };
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
    }

    /// The middle of the visible button with this label, or else of one whose label starts so.
    fn place_of(&self, label: &str) -> Vec2 {
        let buttons = &self.get::<Controls>().buttons;
        let near = buttons
            .iter()
            .filter(|button| button.visible && button.label.starts_with(label));
        let found = near.min_by_key(|button| button.label.len());
        let [left, top, width, height] = found
            .unwrap_or_else(|| panic!("no {label} among {buttons:?}"))
            .rect;
        Vec2::new(left + width / 2.0, top + height / 2.0)
    }

    fn tap_at(&mut self, place: Vec2) {
        self.finger(0, TouchPhase::Started, place);
        self.finger(0, TouchPhase::Ended, place);
        self.step(1);
    }

    fn tap(&mut self, label: &str) {
        self.tap_at(self.place_of(label));
        self.step(4);
    }

    fn tap_keys(&mut self, text: &str) {
        for key in text.chars() {
            self.tap(&key.to_string().replace(' ', "Space"));
        }
    }

    fn hold(&mut self, place: Vec2, seconds: f64) {
        self.finger(0, TouchPhase::Started, place);
        self.wait(seconds);
        self.finger(0, TouchPhase::Ended, place);
        self.step(4);
    }
}
