//! Putting the sensor on, and seeing a pulse come through.

use bevy_egui::egui::Ui;

use super::figures;
use super::form::Form;
use crate::chair::{Action, GameAction, Needle, Sitting, placement_key};
use crate::exhibit::views::overlay::{controls, theme, widgets};
use crate::print::PLACEMENT_ASPECT;
use crate::sensors::{SensorKind, Status};

/// The room that is left for the page's view through the camera, and its button.
const LENS_HEIGHT: f32 = 48.0;

pub fn show(form: &mut Form, sitting: &Sitting) {
    let (words, live, needle) = (form.words, sitting.live(), sitting.game::<Needle>());
    let is_replay = sitting.kind() == SensorKind::Replay;
    // Move the needle starts by itself.
    if is_replay || needle.is_none() {
        if is_replay {
            form.next("sitting.pulse.play_through", GameAction::ScoreAll);
        } else {
            form.next("sitting.needle.title", GameAction::MoveTheNeedle);
        }
        let calibrate = form.next("sitting.pulse.calibrate", GameAction::Calibrate);
        calibrate.is_enabled = sitting.seat.can_calibrate();
    }
    form.offer_results(sitting);
    if needle.is_some() && !sitting.holdings().is_empty() {
        form.way_out("sitting.cancel", Action::Back);
    }
    if form.visit.has_sensors() {
        form.lesser("sitting.another_sensor", Action::ChooseAgain);
    }
    form.offer_science();
    let title = needle.map_or("sitting.pulse.title", |_| "sitting.needle.title");
    form.show(sitting.says(title, words), |form, ui| {
        if let Status::Fault(_) = live.status {
            form.headline(ui, words.get("sitting.live.none"));
            figures::trouble(ui, words.get(live.status.key()));
        } else {
            coach(form, ui, sitting);
        }
    });
}

fn coach(form: &Form, ui: &mut Ui, sitting: &Sitting) {
    let (words, live, needle) = (form.words, sitting.live(), sitting.game::<Needle>());
    let placement = placement_key(sitting.kind()).filter(|_| !live.is_ready());
    let headline = match sitting.kind() {
        SensorKind::Simulated => "sitting.pulse.simulated",
        SensorKind::Replay => "sitting.pulse.replayed",
        _ if live.bpm.is_none() || sitting.has_rate_only() => "sitting.pulse.no_beats",
        _ => "sitting.pulse.yours",
    };
    form.headline(ui, words.get(placement.unwrap_or(headline)));
    let lens_height = LENS_HEIGHT * f32::from(sitting.kind() == SensorKind::Camera);
    let height = form.room_before(ui, 56.0 + 1.1 * lens_height);
    if placement.is_some() || (live.bpm.is_none() && sitting.kind() != SensorKind::Replay) {
        let place = figures::plate(ui, PLACEMENT_ASPECT, height);
        figures::placement(ui, place, sitting.kind());
    } else {
        let place = figures::plate(ui, 1.0, height.min(200.0));
        let is_moving = !form.screen.visitor.preferences.motion_paused;
        let since_beat = form.screen.paper.since_beat().filter(|_| is_moving);
        let unit = words.get("sitting.live.bpm");
        figures::heartbeat(ui, place, live.bpm, since_beat, unit);
    }

    let advice = live.advice_key().filter(|key| Some(*key) != placement);
    let key = match (advice, needle) {
        (Some(key), _) => key,
        (None, Some(needle)) if needle.last_fault.is_some() => "sitting.needle.again",
        (None, Some(_)) => "sitting.needle.starts",
        (None, None) => "sitting.pulse.next",
    };
    controls::announce(ui, sitting.says(key, words));
    form.say(ui, sitting.says(key, words));
    if lens_height > 0.0 {
        let room = widgets::row(ui, lens_height);
        controls::lens(ui, room);
    }
}

/// No signal will come without a press: the sensor is closed, refused, or not yet claimed.
pub fn unwired(form: &mut Form, sitting: &Sitting) {
    let (words, status, kept) = (form.words, sitting.live().status, sitting.holdings());
    let (headline, way_on) = match status {
        _ if !sitting.is_a_person() => ("sitting.unwired.paused", "sitting.unwired.carry_on"),
        Status::Fault(_) => ("sitting.live.none", "sitting.try_again"),
        Status::Confirming => (status.key(), "sitting.advice.my_strap"),
        _ => ("sitting.over.unhooked", "sitting.unwired.again"),
    };
    if status == Status::Confirming {
        form.next(way_on, Action::ClaimStrap(true));
        form.next("sitting.advice.not_my_strap", Action::ClaimStrap(false));
    } else {
        form.next(way_on, Action::TryAgain);
    }
    form.offer_results(sitting);
    form.lesser("sitting.another_sensor", Action::ChooseAgain);
    form.show(words.get("sitting.unwired.title"), |form, ui| {
        form.headline(ui, words.get(headline));
        if let Status::Fault(_) = status {
            figures::trouble(ui, words.get(status.key()));
        } else if let Some(name) = sitting.strap_on_offer() {
            figures::slip(ui, theme::VIOLET, |ui| widgets::heading(ui, name));
        }
        if kept.is_empty() {
            let place = figures::plate(ui, PLACEMENT_ASPECT, form.room_before(ui, 10.0));
            figures::placement(ui, place, sitting.kind());
        } else {
            figures::holdings(ui, "sitting.unwired.kept", &kept, theme::VIOLET, words);
        }
    });
}
