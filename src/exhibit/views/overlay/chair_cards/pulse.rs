//! Putting the sensor on, and seeing a pulse come through.

use bevy_egui::egui::{Ui, vec2};

use super::figures;
use super::form::{Form, Frame, Press};
use crate::chair::{
    Action, CalibrationAction, NeedleAction, PlaybackAction, Sitting, placement_key,
};
use crate::exhibit::views::overlay::controls;
use crate::print::PLACEMENT_ASPECT;
use crate::sensors::{SensorKind, Status};

/// The room that is left for the page's view through the camera, and its button.
const LENS_HEIGHT: f32 = 48.0;

pub fn show(form: &mut Form, sitting: &Sitting, since_beat: Option<f64>) {
    let (words, live, needle) = (form.words, sitting.live(), sitting.needle());
    let calibrate = Press::new("sitting.pulse.calibrate", CalibrationAction::Start)
        .only_if(sitting.can_calibrate());
    let next = match sitting.kind() {
        SensorKind::Replay => vec![
            Press::new("sitting.pulse.play_through", PlaybackAction::ScoreAll),
            calibrate,
        ],
        // The game starts by itself.
        _ if needle.is_some() => Vec::new(),
        _ => vec![
            Press::new("sitting.needle.title", NeedleAction::Play),
            calibrate,
        ],
    };
    let mut lesser = form.take_away(sitting);
    lesser.extend(
        (form.visit.has_sensors())
            .then(|| Press::new("sitting.another_sensor", Action::ChooseAgain)),
    );
    lesser.push(Press::science());
    let title = needle.map_or("sitting.pulse.title", |_| "sitting.needle.title");
    let frame = Frame {
        title: sitting.says(title, words),
        way_out: Some(if needle.is_some() && !sitting.holdings().is_empty() {
            Press::cancel()
        } else {
            Press::leave()
        }),
        next,
        lesser,
    };
    form.show(frame, |form, ui| {
        if let Status::Fault(_) = live.status {
            form.headline(ui, words.get("sitting.live.none"));
            figures::trouble(ui, words.get(live.status.key()));
        } else {
            coach(form, ui, sitting, since_beat);
        }
    });
}

fn coach(form: &Form, ui: &mut Ui, sitting: &Sitting, since_beat: Option<f64>) {
    let (words, live, needle) = (form.words, sitting.live(), sitting.needle());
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
        let (place, unit) = (
            figures::plate(ui, 1.0, height.min(200.0)),
            "sitting.live.bpm",
        );
        figures::heartbeat(ui, place, live.bpm, since_beat, words.get(unit));
    }

    let advice = live.advice_key().filter(|_| !live.is_ready());
    let key = match (advice.filter(|key| Some(*key) != placement), needle) {
        (Some(key), _) => key,
        (None, Some(needle)) if needle.last_fault.is_some() => "sitting.needle.again",
        (None, Some(_)) => "sitting.needle.starts",
        (None, None) => "sitting.pulse.next",
    };
    controls::announce(ui, sitting.says(key, words));
    form.say(ui, sitting.says(key, words));
    if lens_height > 0.0 {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), lens_height));
        controls::lens(ui, room);
    }
}
