//! The keys with which staff close the kiosk.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::exhibit::examination::unattended::StaffAction;
use crate::exhibit::examination::{Command, FrameStep, Venue};
use crate::kiosk::Chord;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_chord.in_set(FrameStep::Ask));
}

/// Follows the keys event by event, since on a slow frame a whole chord comes and goes at once.
fn watch_chord(
    mut keys: MessageReader<KeyboardInput>,
    mut held: Local<[bool; 3]>,
    mut commands: MessageWriter<Command>,
    venue: Res<Venue>,
) {
    let Some(chord) = &venue.settings().staff.chord else {
        return;
    };
    for input in keys.read() {
        let is_down = input.state.is_pressed();
        match input.key_code {
            KeyCode::ControlLeft | KeyCode::ControlRight => held[0] = is_down,
            KeyCode::AltLeft | KeyCode::AltRight => held[1] = is_down,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => held[2] = is_down,
            _ if is_down
                && *held == [chord.ctrl, chord.alt, chord.shift]
                && is_key_of(chord, input) =>
            {
                commands.write(Command::Staff(StaffAction::Chord));
            }
            _ => {}
        }
    }
}

/// A letter goes by what is printed on the key. Shift changes a digit's character, so any other goes by its place.
fn is_key_of(chord: &Chord, input: &KeyboardInput) -> bool {
    match &input.logical_key {
        Key::Character(typed) if typed.chars().all(|c| c.is_ascii_alphabetic()) => {
            typed.eq_ignore_ascii_case(&chord.key)
        }
        _ => {
            format!("{:?}", input.key_code)
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                == chord.key
        }
    }
}
