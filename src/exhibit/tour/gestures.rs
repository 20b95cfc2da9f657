//! Fingers and keys, as the window would report them. Nothing here does what a person cannot.

use std::path::PathBuf;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Exhibit;
use crate::exhibit::display::{Control, Controls, Scroller};

/// More swipes than the longest page needs on the smallest screen.
const MOST_SWIPES: usize = 120;

impl Exhibit {
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.app.world_mut().write_message(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        });
    }

    pub fn real_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            _ => None,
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

    /// Presses and lets go of a key, within the frame.
    pub fn strike(&mut self, key: Key) {
        let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.real_key(code, key.clone(), ButtonState::Pressed);
        self.real_key(code, key, ButtonState::Released);
    }

    /// Strikes a key, and runs until what it asked for is on screen.
    pub fn key(&mut self, key: Key) {
        self.strike(key);
        self.step(3);
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.strike(Key::Character(character.to_string().into()));
        }
        self.step(3);
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path_buf: PathBuf) {
        let window = self.window();
        (self.app.world_mut()).write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.step(4);
    }

    pub fn tap_at(&mut self, place: Vec2) {
        self.finger(0, TouchPhase::Started, place);
        self.finger(0, TouchPhase::Ended, place);
        self.step(1);
    }

    pub fn hold(&mut self, place: Vec2, seconds: f64) {
        self.finger(0, TouchPhase::Started, place);
        self.wait(seconds);
        self.finger(0, TouchPhase::Ended, place);
        self.step(4);
    }

    /// The finger comes to rest before it lifts, so nothing is flung.
    pub fn drag(&mut self, from: Vec2, by: Vec2) {
        self.finger(0, TouchPhase::Started, from);
        self.step(1);
        for share in [0.25, 0.5, 1.0] {
            self.finger(0, TouchPhase::Moved, from + by * share);
            self.step(1);
        }
        self.skip(0.11);
        self.finger(0, TouchPhase::Ended, from + by);
        self.step(3);
    }

    /// Swipes a little way on through whatever scrolls, or back. Says whether anything moved.
    pub fn swipe(&mut self, onward: bool) -> bool {
        let hides = |scroller: &&Scroller| scroller.hidden[usize::from(onward)] >= 1.0;
        let Some(scroller) = self.get::<Controls>().scrollers.iter().find(hides) else {
            return false;
        };
        let ([left, top, width, height], hidden) = (scroller.rect, scroller.hidden);
        let by = Vec2::Y * (0.45 * height).max(40.0) * if onward { -1.0 } else { 1.0 };
        self.drag(vec2(left + 0.4 * width, top + 0.5 * height) - 0.4 * by, by);
        let is_stuck = |scroller: &Scroller| (scroller.hidden[0] - hidden[0]).abs() < 1.0;
        !self.get::<Controls>().scrollers.iter().all(is_stuck)
    }

    /// The button with this label, or else one whose label starts so, in view or not.
    pub fn button(&self, label: &str) -> Option<&Control> {
        let buttons = self.get::<Controls>().buttons.iter();
        buttons
            .filter(|button| button.label.starts_with(label))
            .min_by_key(|button| button.label.len())
    }

    /// Swipes until a button is in view, taps it, and runs until what it asked for is on screen.
    pub fn try_tap(&mut self, label: &str) -> Result<(), String> {
        for _ in 0..MOST_SWIPES {
            let button = self
                .button(label)
                .ok_or_else(|| format!("there is no “{label}”"))?;
            let place = button.bounds().center();
            if button.visible && !button.is_ready {
                self.skip(0.1);
                continue;
            }
            if button.visible {
                self.tap_at(place);
                // Time to look at what has come.
                (0..5).for_each(|_| self.skip(0.15));
                return Ok(());
            }
            let is_below =
                |scroller: &Scroller| place.y > scroller.rect[1] + scroller.rect[3] / 2.0;
            if !self.swipe(self.get::<Controls>().scrollers.iter().any(is_below)) {
                break;
            }
        }
        Err(format!("“{label}” can’t be reached"))
    }
}
