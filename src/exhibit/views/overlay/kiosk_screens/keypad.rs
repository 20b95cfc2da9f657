//! The keypad for the staff PIN.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::key::{CASE, Cap, cells, key};
use crate::content::strings::Strings;
use crate::exhibit::examination::unattended::{StaffAction, StaffDoor, StaffScreen};
use crate::exhibit::views::overlay::widgets::{self, Dialog, sans};
use crate::exhibit::views::overlay::{Screen, controls, theme, typing};

const ROW_HEIGHT: f32 = 58.0;

pub fn show(screen: Screen, staff: Res<StaffDoor>) {
    let StaffScreen::Keypad { typed, was_wrong } = &staff.screen else {
        return;
    };
    let (words, mut keyed) = (&screen.words, typed.clone());
    let is_entered = typing::take_real_keys(screen.context(), &mut keyed);
    if keyed != *typed {
        screen.send(StaffAction::Type(keyed));
    }
    if is_entered {
        screen.send(StaffAction::Enter);
    }
    let wait_seconds = staff.lock.wait_seconds(screen.clock.seconds).ceil();
    let (message, ink) = if wait_seconds > 0.0 {
        let locked = words.fill("kiosk.staff.locked", &[("seconds", &wait_seconds)]);
        (locked, theme::RED)
    } else if *was_wrong {
        (words.get("kiosk.staff.wrong_pin").to_owned(), theme::RED)
    } else if typed.is_empty() {
        (words.get("kiosk.staff.ask_pin").to_owned(), theme::INK)
    } else {
        ("• ".repeat(typed.len()), theme::INK)
    };
    let page = Dialog::new(&screen, "kiosk.staff.title", 340.0);
    page.closed_by(StaffAction::Back).show_as_page(|ui| {
        ui.ctx().move_to_top(ui.layer_id());
        controls::announce(ui, &message);
        sans(theme::BODY_SIZE, ink).label(ui, &message);
        keys(ui, words, typed);
    });
}

fn keys(ui: &mut Ui, words: &Strings, digits: &str) {
    let slab = widgets::row(ui, 3.0 * ROW_HEIGHT + 16.0);
    ui.painter().rect_filled(slab, 14.0, CASE);
    let (upper, lower) = slab.shrink(8.0).split_top_bottom_at_fraction(2.0 / 3.0);
    for (cell, digit) in widgets::grid(upper, [5, 2], vec2(0.0, 0.0)).zip("1234567890".chars()) {
        let added = StaffAction::Type(format!("{digits}{digit}"));
        key(ui, cell, &digit.to_string(), Cap::Letter, added);
    }
    let [left, right] = cells(lower, [2.0, 3.0]);
    let erased = StaffAction::Type(digits[..digits.len().saturating_sub(1)].to_owned());
    let [delete, enter] = ["kiosk.keyboard.delete", "kiosk.staff.enter"].map(|key| words.get(key));
    key(ui, left, delete, Cap::Erase, erased);
    key(ui, right, enter, Cap::Return, StaffAction::Enter);
}
