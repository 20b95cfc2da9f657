//! The ways in for staff: a long press and the PIN, or the key chord. And what they can do once in.

use bevy::prelude::*;

use super::{Health, Kiosk, SensorTest};
use crate::exhibit::examination::{Clock, Command, FrameStep, Venue, Visitor};
use crate::kiosk::{Incident, PIN_DIGITS, PinLock, SettingChange};

/// Untouched for this long, the keypad closes, and so does the staff screen.
const KEYPAD_SECONDS: f64 = 20.0;
const SCREEN_SECONDS: f64 = 120.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<StaffDoor>()
        .add_message::<SettingChanged>()
        .add_systems(Update, (obey, obey_inside).chain().in_set(FrameStep::Obey));
}

#[derive(Clone, PartialEq, Eq)]
pub enum StaffAction {
    /// The long press in the corner.
    HoldCorner,
    /// The keypad now holds this.
    Type(String),
    Enter,
    /// Any touch while the keypad or the screen is open.
    KeepOpen,
    Back,
    TestSound,
    /// Open the sensor, or close it.
    TestSensor(bool),
    Change(SettingChange),
    Leave,
    /// The keys that close the kiosk from anywhere.
    Chord,
}

/// A change that has been made, for the platform to save.
#[derive(Message)]
pub struct SettingChanged(pub SettingChange);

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
pub struct StaffDoor {
    pub screen: StaffScreen,
    pub lock: PinLock,
    touched_seconds: f64,
}

impl StaffDoor {
    pub fn is_inside(&self) -> bool {
        self.screen == StaffScreen::Inside
    }

    pub fn is_open(&self) -> bool {
        self.screen != StaffScreen::Closed
    }
}

impl Kiosk {
    /// With no PIN anybody can open the staff screen, so then it must change nothing, and be no way out.
    pub fn has_pin(&self) -> bool {
        self.settings.staff.pin.is_some()
    }
}

fn obey(
    mut commands: MessageReader<Command>,
    mut staff: ResMut<StaffDoor>,
    mut health: ResMut<Health>,
    mut exit: MessageWriter<AppExit>,
    (kiosk, clock): (Res<Kiosk>, Res<Clock>),
) {
    let StaffDoor {
        screen,
        lock,
        touched_seconds,
    } = &mut *staff;
    let (pin, now) = (kiosk.settings.staff.pin.as_ref(), clock.seconds);
    for command in commands.read() {
        let action = match command {
            Command::Staff(action) => action.clone(),
            Command::Reset => StaffAction::Back,
            Command::Report(incident) => {
                health.note(incident.clone(), now);
                continue;
            }
            _ => continue,
        };
        *touched_seconds = now;
        match (action, &mut *screen, pin) {
            (StaffAction::Back, ..) => *screen = StaffScreen::Closed,
            (StaffAction::HoldCorner, StaffScreen::Closed, None) => *screen = StaffScreen::Inside,
            (StaffAction::HoldCorner, StaffScreen::Closed, Some(_)) => {
                *screen = StaffScreen::Keypad {
                    typed: String::new(),
                    was_wrong: false,
                };
            }
            (StaffAction::Type(text), StaffScreen::Keypad { typed, was_wrong }, _)
                if lock.wait_seconds(now) <= 0.0 =>
            {
                let digits = text.chars().filter(char::is_ascii_digit);
                *typed = digits.take(*PIN_DIGITS.end()).collect();
                *was_wrong &= typed.is_empty();
            }
            (StaffAction::Enter, StaffScreen::Keypad { typed, was_wrong }, Some(pin))
                if !typed.is_empty() =>
            {
                *was_wrong = !lock.opens(pin, &std::mem::take(typed), now);
                if *was_wrong {
                    health.note(Incident::WrongPin, now);
                } else {
                    *screen = StaffScreen::Inside;
                }
            }
            (StaffAction::Leave, StaffScreen::Inside, Some(_)) | (StaffAction::Chord, ..) => {
                health.note(Incident::StaffLeft, now);
                exit.write(AppExit::Success);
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
}

fn obey_inside(
    mut commands: MessageReader<Command>,
    mut changes: MessageWriter<SettingChanged>,
    (mut kiosk, mut venue, mut sensor_test): (ResMut<Kiosk>, ResMut<Venue>, ResMut<SensorTest>),
    mut visitor: ResMut<Visitor>,
    staff: Res<StaffDoor>,
) {
    for command in commands.read().filter(|_| staff.is_inside()) {
        match command {
            Command::Staff(StaffAction::TestSensor(is_on)) => sensor_test.switch(*is_on, &venue),
            Command::Staff(StaffAction::Change(change)) if kiosk.has_pin() => {
                kiosk.settings.change(change.clone());
                venue.follow(change);
                if let SettingChange::Edition(_) = change {
                    visitor.clear_desk(&venue);
                }
                changes.write(SettingChanged(change.clone()));
            }
            _ => {}
        }
    }
}
