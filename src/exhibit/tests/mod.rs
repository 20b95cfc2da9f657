//! The exhibit as a visitor meets it, with a stepped clock.

mod acts;
mod be_the_examiner;
mod desk;
mod in_the_chair;
mod layout;
mod machine_controls;
#[cfg(target_os = "linux")]
mod repainting;
mod stills;
mod unattended_runs;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::display::Controls;
use super::examination::{Command, Options, Visitor};
use super::tour::Exhibit;

impl Exhibit {
    pub fn new(frames_per_second: f64) -> Self {
        Self::with(Options::default(), frames_per_second)
    }

    pub fn at(size: [u32; 2], frames_per_second: f64) -> Self {
        Self::with(
            Options {
                size: Some(size),
                ..default()
            },
            frames_per_second,
        )
    }

    pub fn visitor(&self) -> &Visitor {
        self.get()
    }

    pub fn claim_on_show(&self) -> &str {
        let test = self.visitor().desk.test.as_ref().unwrap();
        test.examination.claim.shown()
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

    /// Sends a command and runs the frame that obeys it. A test of the screen uses gestures instead.
    pub fn send(&mut self, command: Command) {
        self.app.world_mut().write_message(command);
        self.step(1);
    }

    /// Types a claim, presses Enter, and runs until its test has just begun.
    pub fn examine(&mut self, claim: &str) {
        self.type_text(claim);
        self.strike(Key::Enter);
        self.step(2);
    }

    pub fn tap(&mut self, label: &str) {
        if let Err(cause) = self.try_tap(label) {
            panic!("{cause}: {:#?}", self.get::<Controls>().buttons);
        }
    }

    /// The middle of a button that is in view.
    pub fn place_of(&self, label: &str) -> Vec2 {
        let button = self.button(label).filter(|button| button.visible);
        button
            .unwrap_or_else(|| panic!("no {label} is in view"))
            .bounds()
            .center()
    }

    /// The whole chord comes and goes within one frame.
    pub fn chord(&mut self, modifier: Key, key: Key) {
        let code = if modifier == Key::Shift {
            KeyCode::ShiftLeft
        } else {
            KeyCode::ControlLeft
        };
        self.real_key(code, modifier.clone(), ButtonState::Pressed);
        self.strike(key);
        self.real_key(code, modifier, ButtonState::Released);
        self.step(4);
    }
}
