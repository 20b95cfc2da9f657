//! The staff screen.

mod everyday;
mod status;
mod week;

use bevy_egui::egui::Ui;

use crate::content::strings::Strings;
use crate::exhibit::examination::unattended::StaffAction;
use crate::exhibit::views::checkup::{Checkup, Warning};
use crate::exhibit::views::overlay::Screen;
use crate::exhibit::views::overlay::widgets::{self, Dialog, Tone};
use crate::kiosk::Incident;

const MOST_PROBLEMS_SHOWN: usize = 20;

pub fn show(screen: Screen, checkup: Checkup, readings: status::Readings) {
    if !readings.staff.is_inside() {
        return;
    }
    let words = &screen.words;
    let first_column = |ui: &mut Ui| {
        status::show(ui, &screen, &checkup, &readings);
        week::show(ui, &screen, &checkup);
    };
    let second_column = |ui: &mut Ui| {
        show_controls(ui, &screen, &checkup);
        show_log(ui, words, &checkup);
    };
    let page = Dialog::new(&screen, "kiosk.staff.title", 1000.0);
    page.closed_by(StaffAction::Back).show_as_page(|ui| {
        ui.ctx().move_to_top(ui.layer_id());
        ui.spacing_mut().item_spacing.y = 5.0;
        show_warnings(ui, &screen, &checkup);
        if !screen.venue.settings().staff.pin_in_doubt {
            widgets::side_by_side(ui, first_column, second_column);
        }
    });
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    widgets::card_heading(ui, text);
}

fn show_warnings(ui: &mut Ui, screen: &Screen, checkup: &Checkup) {
    let (words, setup) = (&screen.words, &screen.venue.setup);
    for warning in checkup.warnings() {
        let key = match warning {
            Warning::SettingsMistakes => {
                let problems = setup.problems.iter().take(MOST_PROBLEMS_SHOWN);
                problems.for_each(|problem| widgets::warning(ui, &problem.to_string()));
                continue;
            }
            Warning::SoftwareRendering => "kiosk.staff.warning.software",
            Warning::NoSoundDevice => "kiosk.staff.warning.sound",
            Warning::SensorMissing => "kiosk.staff.warning.sensor_missing",
            Warning::SensorFault => "kiosk.staff.warning.sensor_fault",
            Warning::FileNotWritten => "kiosk.staff.warning.not_written",
        };
        let why = words.get(checkup.health.sensor_fault.unwrap_or_default());
        widgets::warning(ui, &words.fill(key, &[("why", &why)]));
    }
    for code in checkup.unfiltered_languages() {
        let text = words.fill("kiosk.staff.warning.unfiltered", &[("language", &code)]);
        widgets::warning(ui, &text);
    }
}

fn show_controls(ui: &mut Ui, screen: &Screen, checkup: &Checkup) {
    heading(ui, screen.words.get("kiosk.staff.settings"));
    if screen.venue.settings().staff.pin.is_none() {
        return widgets::small(ui, screen.words.get("kiosk.staff.no_pin"));
    }
    everyday::show(ui, screen, checkup);
    let leave = screen.button("kiosk.staff.leave", Tone::Plain, StaffAction::Leave);
    widgets::buttons(ui, [leave]);
}

fn show_log(ui: &mut Ui, words: &Strings, checkup: &Checkup) {
    heading(ui, words.get("kiosk.staff.log"));
    // The mistakes in the settings are listed above.
    let entries = checkup.health.logbook.newest_first();
    let mut entries = entries
        .filter(|entry| !matches!(entry.incident, Incident::Settings(_)))
        .peekable();
    if entries.peek().is_none() {
        widgets::small(ui, words.get("kiosk.staff.log_empty"));
    }
    for entry in entries {
        let age = duration(checkup.clock.seconds - entry.last_seconds, words);
        let values: [(_, &dyn std::fmt::Display); 3] = [
            ("age", &age),
            ("what", &entry.incident),
            ("times", &entry.times),
        ];
        widgets::small(ui, &words.fill("kiosk.staff.log_entry", &values));
    }
}

fn duration(seconds: f64, words: &Strings) -> String {
    let minutes = (seconds / 60.0) as u64;
    let (days, hours, minutes) = (minutes / 1440, minutes / 60 % 24, minutes % 60);
    words.fill(
        "kiosk.staff.duration",
        &[("days", &days), ("hours", &hours), ("minutes", &minutes)],
    )
}
