//! No signal will come without a press: the sensor is closed, refused, or not yet claimed.

use super::figures;
use super::form::Form;
use crate::chair::{Action, Sitting};
use crate::exhibit::views::overlay::{theme, widgets};
use crate::print::PLACEMENT_ASPECT;
use crate::sensors::Status;

pub fn show(form: &mut Form, sitting: &Sitting) {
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
