//! The ways in for staff: a long press and the PIN, or the key chord.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Health, Kiosk, Turn, Visits};
use crate::exhibit::examination::{Clock, Command};
use crate::kiosk::{Chord, Incident, PIN_DIGITS, Phase, PinLock};

/// Untouched for this long, the keypad closes, and so does the staff screen.
const KEYPAD_SECONDS: f64 = 20.0;
const SCREEN_SECONDS: f64 = 120.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Staff>()
        .add_systems(Update, (watch_chord, obey).in_set(Turn::Staff));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaffAction {
    /// The long press in the corner.
    Knock,
    Digit(char),
    Erase,
    Enter,
    /// Any touch while the keypad or the screen is open.
    Linger,
    Back,
    Leave,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum StaffScreen {
    #[default]
    Closed,
    Keypad {
        typed: String,
        was_wrong: bool,
    },
    Inside,
}

#[derive(Resource, Default)]
pub struct Staff {
    pub screen: StaffScreen,
    pub lock: PinLock,
    touched_seconds: f64,
}

impl Staff {
    pub fn is_inside(&self) -> bool {
        self.screen == StaffScreen::Inside
    }

    pub fn is_open(&self) -> bool {
        self.screen != StaffScreen::Closed
    }
}

impl Kiosk {
    /// With no PIN anybody can open the staff screen, so then it must not be a way out.
    pub fn offers_leaving(&self) -> bool {
        self.settings.staff.pin.is_some()
    }
}

fn obey(
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
    mut staff: ResMut<Staff>,
    mut health: ResMut<Health>,
    mut exit: MessageWriter<AppExit>,
    (kiosk, clock, visits): (Res<Kiosk>, Res<Clock>, Res<Visits>),
) {
    let Staff {
        screen,
        lock,
        touched_seconds,
    } = &mut *staff;
    let (pin, now) = (kiosk.settings.staff.pin.as_ref(), clock.seconds);
    for command in commands.p0().read() {
        let action = match command {
            Command::Staff(action) => *action,
            Command::Reset => StaffAction::Back,
            _ => continue,
        };
        *touched_seconds = now;
        match (action, &mut *screen, pin) {
            (StaffAction::Back, ..) => *screen = StaffScreen::Closed,
            (StaffAction::Knock, StaffScreen::Closed, None) => *screen = StaffScreen::Inside,
            (StaffAction::Knock, StaffScreen::Closed, Some(_)) => {
                *screen = StaffScreen::Keypad {
                    typed: String::new(),
                    was_wrong: false,
                };
            }
            (StaffAction::Digit(digit), StaffScreen::Keypad { typed, was_wrong }, _)
                if typed.len() < *PIN_DIGITS.end() && lock.wait_seconds(now) <= 0.0 =>
            {
                typed.push(digit);
                *was_wrong = false;
            }
            (StaffAction::Erase, StaffScreen::Keypad { typed, .. }, _) => _ = typed.pop(),
            (StaffAction::Enter, StaffScreen::Keypad { typed, was_wrong }, Some(pin))
                if !typed.is_empty() =>
            {
                *was_wrong = !lock.opens(pin, &std::mem::take(typed), now);
                if *was_wrong {
                    health.note(Incident::WrongPin);
                } else {
                    *screen = StaffScreen::Inside;
                }
            }
            (StaffAction::Leave, StaffScreen::Inside, _) if kiosk.offers_leaving() => {
                leave(&mut health, &mut exit);
            }
            _ => {}
        }
    }
    let patience = if *screen == StaffScreen::Inside {
        SCREEN_SECONDS
    } else {
        KEYPAD_SECONDS
    };
    if now - *touched_seconds > patience {
        *screen = StaffScreen::Closed;
    }
    if staff.is_open() && visits.phase != Phase::Attract {
        commands.p1().write(Command::Present);
    }
}

fn leave(health: &mut Health, exit: &mut MessageWriter<AppExit>) {
    health.note(Incident::StaffLeft);
    exit.write(AppExit::Success);
}

/// Follows the keys event by event, since on a slow frame a whole chord comes and goes at once.
fn watch_chord(
    mut keys: MessageReader<KeyboardInput>,
    mut held: Local<[bool; 3]>,
    mut health: ResMut<Health>,
    mut exit: MessageWriter<AppExit>,
    kiosk: Res<Kiosk>,
) {
    let Some(chord) = &kiosk.settings.staff.chord else {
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
                leave(&mut health, &mut exit);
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
