//! The ways in for staff: a long press and the PIN, or the key chord. And what they can do once in.

use bevy::prelude::*;

use super::Health;
use crate::chair::{Action, ChairVisit, Source};
use crate::content::strings::Strings;
use crate::exhibit::examination::{Clock, Command, Venue, Visitor};
use crate::kiosk::{Incident, PIN_DIGITS, PinLock, SettingChange};

/// Untouched for this long, the keypad closes, and so does the staff screen.
const KEYPAD_SECONDS: f64 = 20.0;
const SCREEN_SECONDS: f64 = 120.0;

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
    /// A sitting of its own, which nobody counts and which ends with the staff screen.
    pub sensor_test: Option<ChairVisit>,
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

pub(super) fn obey(
    mut commands: MessageReader<Command>,
    (mut staff, mut health): (ResMut<StaffDoor>, ResMut<Health>),
    (mut venue, mut visitor): (ResMut<Venue>, ResMut<Visitor>),
    (mut changes, mut exit): (MessageWriter<SettingChanged>, MessageWriter<AppExit>),
    clock: Res<Clock>,
) {
    let (staff, now) = (&mut *staff, clock.seconds);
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
        staff.touched_seconds = now;
        // With no PIN anybody can open the staff screen, so then it must change nothing, and be no way out.
        match (action, &mut staff.screen, &venue.settings().staff.pin) {
            (StaffAction::Back, ..) => staff.screen = StaffScreen::Closed,
            (StaffAction::HoldCorner, StaffScreen::Closed, None) => {
                staff.screen = StaffScreen::Inside;
            }
            (StaffAction::HoldCorner, StaffScreen::Closed, Some(_)) => {
                staff.screen = StaffScreen::Keypad {
                    typed: String::new(),
                    was_wrong: false,
                };
            }
            (StaffAction::Type(text), StaffScreen::Keypad { typed, was_wrong }, _)
                if staff.lock.wait_seconds(now) <= 0.0 =>
            {
                let digits = text.chars().filter(char::is_ascii_digit);
                *typed = digits.take(*PIN_DIGITS.end()).collect();
                *was_wrong &= typed.is_empty();
            }
            (StaffAction::Enter, StaffScreen::Keypad { typed, was_wrong }, Some(pin))
                if !typed.is_empty() =>
            {
                *was_wrong = !staff.lock.opens(pin, &std::mem::take(typed), now);
                if *was_wrong {
                    health.note(Incident::WrongPin, now);
                } else {
                    staff.screen = StaffScreen::Inside;
                }
            }
            (StaffAction::TestSensor(is_on), StaffScreen::Inside, _) => {
                staff.sensor_test = is_on.then(|| test_of_sensor(&venue)).flatten();
            }
            (StaffAction::Change(change), StaffScreen::Inside, Some(_)) => {
                venue.follow(&change);
                if let SettingChange::Edition(_) = change {
                    visitor.clear_desk(&venue);
                }
                changes.write(SettingChanged(change));
            }
            (StaffAction::Leave, StaffScreen::Inside, Some(_)) | (StaffAction::Chord, ..) => {
                health.note(Incident::StaffLeft, now);
                exit.write(AppExit::Success);
            }
            _ => {}
        }
    }
    let patience = if staff.is_inside() {
        SCREEN_SECONDS
    } else {
        KEYPAD_SECONDS
    };
    if now - staff.touched_seconds > patience {
        staff.screen = StaffScreen::Closed;
    }
    if !staff.is_inside() {
        staff.sensor_test = None;
    }
}

fn test_of_sensor(venue: &Venue) -> Option<ChairVisit> {
    let source = Source::Sensor(venue.chair.sensor.clone()?);
    let mut visit = ChairVisit::new(venue.chair.clone(), 0);
    for action in [Action::Open(source), Action::Consent] {
        visit.act(action, Strings::english());
    }
    Some(visit)
}
