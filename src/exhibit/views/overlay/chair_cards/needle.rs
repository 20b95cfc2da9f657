//! What Move the needle came to: the point, the chart, and what moved.

use bevy_egui::egui::{Ui, vec2};

use super::form::Form;
use super::{needle_chart, phone, scores};
use crate::chair::{Action, CalibrationAction, GameAction, NeedleResult, Sitting, sums_alone_text};
use crate::content::strings::Strings;
use crate::exhibit::examination::{Command, Mode, Page};
use crate::exhibit::views::overlay::theme;
use crate::exhibit::views::overlay::widgets::{self, sans};

pub fn result(form: &mut Form, sitting: &Sitting) {
    let (words, Some(result)) = (form.words, sitting.seat.tries().pop()) else {
        return;
    };
    form.way_out("sitting.leave", Action::Leave);
    if form.visit.is_one_demonstration() {
        form.next("examiner.title", Command::Switch(Mode::Examiner));
        if phone::is_offered(form.screen) {
            form.next("sitting.phone.open", Page::OnYourPhone);
        }
    } else {
        if !result.has_moved() {
            form.next("sitting.needle.another", GameAction::MoveTheNeedle);
        }
        if sitting.is_calibrated() {
            form.next("sitting.needle.onward", Action::Back);
        } else {
            let calibrate = form.next("sitting.needle.onward", CalibrationAction::Start);
            calibrate.is_enabled = sitting.seat.can_calibrate();
        }
        if result.has_moved() {
            form.next("sitting.needle.another", GameAction::MoveTheNeedle);
        }
        form.offer_saves(sitting);
    }
    let title = words.get("sitting.needle.title");
    form.show(title, |form, ui| show_try(form, ui, sitting, result));
}

/// The chart takes what room its words leave.
pub fn show_try(form: &Form, ui: &mut Ui, sitting: &Sitting, result: NeedleResult) {
    let words = form.words;
    form.headline(ui, words.get(result.point_key()));
    let mut said = result.sentences(words);
    if said.len() < 2 {
        said.push(words.get(result.moral_key()).to_owned());
    }
    let size = if form.is_roomy { 17.0 } else { 15.0 };
    let (said, width) = (said.join(" "), ui.available_width());
    let set = sans(size, theme::INK).set(ui, &said, width);
    let fact = sums_alone_text(words);
    let fact_set = sans(size, theme::VIOLET).set(ui, &fact, width);
    let height = form.room_before(ui, set.size().y + fact_set.size().y + 20.0);
    let (_, place) = ui.allocate_space(vec2(width, height.min(0.72 * width).max(104.0)));
    needle_chart::draw(ui, place, sitting, result, words);
    widgets::place(ui, &set, &said);
    widgets::place(ui, &fact_set, &fact);
}

/// Every try, the latest first.
pub fn charts(ui: &mut Ui, sitting: &Sitting, words: &Strings) {
    if !sitting.is_a_person() {
        widgets::warning(ui, &scores::clipped(&sitting.source_name(words)));
    }
    for result in sitting
        .seat
        .tries()
        .into_iter()
        .rev()
        .take(scores::MOST_ROWS)
    {
        widgets::heading(ui, words.get(result.point_key()));
        let place = widgets::row(ui, (0.5 * ui.available_width()).max(170.0));
        needle_chart::draw(ui, place, sitting, result, words);
        for sentence in result.sentences(words) {
            widgets::paragraph(ui, &sentence);
        }
        widgets::rule(ui);
    }
    widgets::small(ui, words.get("sitting.notice"));
}
