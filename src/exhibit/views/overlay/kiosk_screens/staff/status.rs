//! How each part stands, and the tests of the sound and the sensor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::duration;
use crate::chair::{ChairVisit, Sitting};
use crate::content::strings::Strings;
use crate::exhibit::display::Displays;
use crate::exhibit::examination::GraphicsQuality;
use crate::exhibit::examination::unattended::{StaffAction, StaffDoor};
use crate::exhibit::views::checkup::Checkup;
use crate::exhibit::views::overlay::widgets::{self, Tone, typed};
use crate::exhibit::views::overlay::{Screen, theme};
use crate::kiosk::{SettingsOrigin, Setup};

#[derive(SystemParam)]
pub struct Readings<'w> {
    displays: Res<'w, Displays>,
    quality: Res<'w, GraphicsQuality>,
    pub staff: Res<'w, StaffDoor>,
}

pub fn show(ui: &mut Ui, screen: &Screen, checkup: &Checkup, readings: &Readings) {
    let words = &screen.words;
    super::heading(ui, words.get("kiosk.staff.status"));
    let rate = format!("{:.0}", checkup.clock.frames_per_second);
    let quality = words.get(match *readings.quality {
        GraphicsQuality::Low => "kiosk.staff.quality_low",
        GraphicsQuality::High => "kiosk.staff.quality_high",
    });
    let frames = words.fill("kiosk.staff.frames", &[("rate", &rate)]);
    let tested = (readings.staff.sensor_test.as_ref()).and_then(ChairVisit::sitting);
    let visitors = screen.visitor.chair.sitting();
    let sound = words.get(sound_key(screen, checkup));
    for (key, value) in [
        ("kiosk.staff.version", env!("CARGO_PKG_VERSION").to_owned()),
        ("kiosk.staff.uptime", duration(checkup.clock.seconds, words)),
        ("kiosk.staff.settings", settings(&screen.venue.setup, words)),
        ("kiosk.staff.adapter", checkup.adapter.name.clone()),
        ("kiosk.staff.frame_rate", format!("{frames}\n{quality}")),
        ("kiosk.staff.display", readings.displays.0.join("\n")),
        ("kiosk.staff.sound", sound.to_owned()),
        ("kiosk.staff.sensor", sensor(screen, tested.or(visitors))),
    ] {
        if !value.is_empty() {
            row(ui, words.get(key), &value);
        }
    }
    let button = |key, test| screen.button(key, Tone::Plain, test);
    let mut tests = vec![button("kiosk.staff.test_sound", StaffAction::TestSound)];
    // A sensor that a visitor has open cannot be opened again.
    if screen.venue.chair.sensor.is_some() && !visitors.is_some_and(Sitting::is_open) {
        let switch = StaffAction::TestSensor(tested.is_none());
        tests.push(button("kiosk.staff.test_sensor", switch).selected(tested.is_some()));
    }
    widgets::buttons(ui, tests);
}

fn row(ui: &mut Ui, name: &str, value: &str) {
    ui.horizontal_top(|ui| {
        let width = (ui.available_width() * 0.28).max(1.0);
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            widgets::small(ui, name);
        });
        ui.vertical(|ui| typed(15.0, theme::INK).label(ui, value));
    });
}

fn settings(setup: &Setup, words: &Strings) -> String {
    match (setup.problems.len(), &setup.origin) {
        (0, SettingsOrigin::BuiltIn) => words.get("kiosk.staff.settings_none").to_owned(),
        (0, _) => words.get("kiosk.staff.settings_good").to_owned(),
        (count, _) => words.fill("kiosk.staff.settings_bad", &[("count", &count)]),
    }
}

fn sound_key(screen: &Screen, checkup: &Checkup) -> &'static str {
    match checkup.speaker.opening() {
        None => "kiosk.staff.sound_missing",
        _ if checkup.visits.in_quiet_hours => "kiosk.staff.sound_quiet",
        _ if screen.visitor.preferences.muted || screen.venue.settings().volume_percent == 0 => {
            "kiosk.staff.sound_muted"
        }
        Some(_) => "kiosk.staff.sound_on",
    }
}

fn sensor(screen: &Screen, sitting: Option<&Sitting>) -> String {
    let words = &screen.words;
    match (sitting, &screen.venue.chair.sensor) {
        (Some(sitting), _) => {
            let live = sitting.live();
            let [kind, status, unit] =
                [sitting.kind().key(), live.status.key(), "sitting.live.bpm"]
                    .map(|key| words.get(key));
            let state = format!("{kind}: {status}");
            let pulse = live.bpm.map(|bpm| format!("{bpm:.0} {unit}"));
            let detail = sitting.strap_on_offer().or(sitting.detail());
            let lines = [Some(state.as_str()), detail, pulse.as_deref()];
            lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
        }
        (None, Some(sensor)) => words.fill("kiosk.staff.sensor_closed", &[("sensor", sensor)]),
        (None, None) => words.get("kiosk.staff.sensor_none").to_owned(),
    }
}
