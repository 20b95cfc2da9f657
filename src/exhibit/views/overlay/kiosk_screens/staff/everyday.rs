//! The settings that staff can change from the screen.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::exhibit::display::TARGET;
use crate::exhibit::examination::unattended::StaffAction;
use crate::exhibit::views::checkup::Checkup;
use crate::exhibit::views::overlay::widgets::{self, Button, Icon, Tone, sans};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::kiosk::SettingChange::{self, CountdownSeconds, IdleSeconds, VolumePercent};
use crate::kiosk::{Incident, Mode, SettingsOrigin};

const VOLUME_STEPS: &[u32] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const IDLE_STEPS: &[u32] = &[20, 30, 45, 60, 90, 120, 180, 300, 600];
const COUNTDOWN_STEPS: &[u32] = &[5, 10, 15, 20, 30, 60];

pub fn show(ui: &mut Ui, screen: &Screen, checkup: &Checkup) {
    let (words, settings) = (&screen.words, screen.venue.settings());
    let mut row = |key, value, steps, change| stepper(ui, screen, key, (value, steps), change);
    let (volume, timeouts) = (settings.volume_percent, settings.timeouts);
    let (idle, countdown) = (timeouts.idle_seconds, timeouts.countdown_seconds);
    row("kiosk.staff.volume", volume, VOLUME_STEPS, VolumePercent);
    row("kiosk.staff.idle", idle, IDLE_STEPS, IdleSeconds);
    row(
        "kiosk.staff.countdown",
        countdown,
        COUNTDOWN_STEPS,
        CountdownSeconds,
    );
    edition(ui, screen);
    languages(ui, screen);
    opening(ui, screen);
    let mut log = checkup.health.logbook.newest_first();
    let has_failed = log.any(|entry| matches!(entry.incident, Incident::ChangeNotSaved(_)));
    if matches!(screen.venue.setup.origin, SettingsOrigin::Disk(_)) && !has_failed {
        widgets::small(ui, words.get("kiosk.staff.saved"));
    } else {
        widgets::warning(ui, words.get("kiosk.staff.not_saved"));
    }
}

/// It goes to the next of `steps` either way. The file may hold a value between them.
fn stepper(
    ui: &mut Ui,
    screen: &Screen,
    key: &str,
    (value, steps): (u32, &[u32]),
    change: fn(u32) -> SettingChange,
) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width().max(3.0 * TARGET), TARGET));
    let (name, buttons) = row.split_left_right_at_x(row.right() - 2.0 * TARGET - 6.0);
    let text = screen.words.fill(key, &[("value", &value)]);
    controls::text(ui, &text);
    sans(theme::BODY_SIZE, theme::INK).write(ui, &text, name, Align2::LEFT_CENTER);
    let less = steps.iter().rfind(|&&step| step < value);
    let more = steps.iter().find(|&&step| step > value);
    let both = [
        (Icon::Minus, "machine.less", less),
        (Icon::Plus, "machine.more", more),
    ];
    for (place, (icon, way, step)) in widgets::grid(buttons, [2, 1], vec2(6.0, 0.0)).zip(both) {
        let label = format!("{}: {text}", screen.words.get(way));
        let change = StaffAction::Change(change(*step.unwrap_or(&value)));
        let button = Button::new((key, way), label, Tone::Plain, change);
        button.icon(icon).repeating().show_at(ui, place);
    }
}

fn opening(ui: &mut Ui, screen: &Screen) {
    widgets::small(ui, screen.words.get("kiosk.staff.opens_on"));
    let mut places = vec![
        ("overlay.desk", Mode::Desk),
        ("overlay.chair", Mode::Chair),
        ("overlay.examiner", Mode::Examiner),
    ];
    places.retain(|&(_, place)| place != Mode::Chair || screen.venue.settings().chair.enabled);
    let tabs = places.into_iter().map(|(key, place)| {
        let change = StaffAction::Change(SettingChange::OpensOn(place));
        (screen.button(key, Tone::Plain, change))
            .selected(screen.venue.settings().opens_on == place)
    });
    widgets::buttons(ui, tabs);
}

fn edition(ui: &mut Ui, screen: &Screen) {
    widgets::small(ui, screen.words.get("kiosk.staff.edition"));
    let tabs = screen.venue.editions.iter().map(|(name, edition)| {
        // One that could not be read has no name of its own.
        let label = if edition.lost_tiles {
            name
        } else {
            &edition.name
        };
        let change = StaffAction::Change(SettingChange::Edition(name.clone()));
        let button = Button::new(("edition", name), label, Tone::Plain, change);
        button.selected(edition == screen.venue.edition())
    });
    widgets::buttons(ui, tabs);
}

/// A switch for each language, and a button that brings the next one to the front.
fn languages(ui: &mut Ui, screen: &Screen) {
    let (words, venue) = (&screen.words, &screen.venue);
    let (all, offered) = (&venue.languages, &venue.offered);
    widgets::small(ui, words.get("kiosk.staff.languages"));
    let offer = |places: Vec<usize>| {
        let codes = places.into_iter().map(|place| all[place].code().to_owned());
        StaffAction::Change(SettingChange::Languages(codes.collect()))
    };
    let switches = all.iter().enumerate().map(|(place, language)| {
        let (is_offered, mut after) = (offered.contains(&place), offered.clone());
        after.retain(|&other| other != place);
        if !is_offered || after.is_empty() {
            after.push(place);
        }
        let name = language.name();
        Button::new(("offer", place), name, Tone::Plain, offer(after)).selected(is_offered)
    });
    let first = all[offered[0]].name();
    let label = words.fill("kiosk.staff.first_language", &[("language", &first)]);
    let turned = offer([&offered[1..], &offered[..1]].concat());
    let turn = Button::new("first language", label, Tone::Quiet, turned);
    widgets::buttons(ui, switches.chain([turn]));
}
