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

use super::display::{Controls, Hotspots, Layout};
use super::examination::{KnobId, Options, Visitor};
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

    /// Drags a knob of the P-7 to a setting from 0 to 1.
    pub fn turn(&mut self, knob: KnobId, to: f32) {
        let by = to - self.visitor().knobs.get(knob);
        let place = self.get::<Hotspots>()[knob as usize].bounds().center();
        let zoom = self.get::<Layout>().zoom;
        if by != 0.0 {
            self.drag(place * zoom, Vec2::NEG_Y * 160.0 * by * zoom);
        }
        assert!(
            (self.visitor().knobs.get(knob) - to).abs() < 0.005,
            "{knob:?}"
        );
    }

    /// Drags the view round, from the paper.
    pub fn look_round(&mut self, by: Vec2) {
        let mut spots = self.get::<Hotspots>().iter();
        let paper = spots.find(|spot| spot.key == "machine.paper").unwrap();
        self.drag(paper.bounds().center() * self.get::<Layout>().zoom, by);
        assert_ne!(self.visitor().viewpoint.0, Vec3::ZERO);
    }

    /// As by dragging the window's corner.
    pub fn resize(&mut self, size: [u32; 2]) {
        let window = self.window();
        let mut window = self.app.world_mut().get_mut::<Window>(window).unwrap();
        window.resolution = size.into();
        self.step(3);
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
