//! The details: the same knob on a second case, the Council's two findings, and the model.

use bevy_egui::egui::{Align2, Ui};

use super::building;
use crate::content::strings::Strings;
use crate::examiner::{ACCURACY, BUILDING, HALF_GUILTY, Population};
use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::widgets::{
    self, Tone, paragraph, sans, side_by_side, typed_bold,
};
use crate::exhibit::views::overlay::{Screen, controls, theme};

pub fn show(ui: &mut Ui, screen: &Screen) {
    let words = &screen.words;
    side_by_side(ui, |ui| cases(ui, screen), |ui| the_science(ui, words));
}

fn cases(ui: &mut Ui, screen: &Screen) {
    let (words, notch) = (&screen.words, screen.visitor.examiner.notch());
    widgets::heading(ui, words.get("examiner.details.try"));
    let row = widgets::row(ui, TARGET);
    let (name, steps) = row.split_left_right_at_x(row.right() - 2.5 * TARGET);
    let setting = words.fill("machine.setting", &[("value", &notch)]);
    let setting = format!("{} {setting}", words.get("examiner.building.knob"));
    sans(18.0, theme::VIOLET).write(ui, &setting, name, Align2::LEFT_CENTER);
    building::steppers(ui, screen, steps, Tone::Plain);
    for population in [HALF_GUILTY, BUILDING] {
        widgets::slip(ui, |ui| case(ui, words, population, notch));
    }
    paragraph(ui, words.get("examiner.details.lesson"));
}

/// The bar is everyone who is accused: the liars in violet, the honest in red.
fn case(ui: &mut Ui, words: &Strings, population: Population, notch: u8) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let accused = population.accused_at(notch);
    let [many, result] = ["examiner.details.many", "examiner.details.result"]
        .map(|key| building::say(key, words, population, notch));
    typed_bold(16.0, theme::INK).label(ui, &many);
    let bar = widgets::row(ui, 14.0);
    let ground = if accused.honest > 0 {
        theme::RED
    } else {
        theme::RULE
    };
    ui.painter().rect_filled(bar, 0.0, ground);
    let share = accused.liars as f32 / accused.all().max(1) as f32;
    let (liars, _) = bar.split_left_right_at_fraction(share);
    ui.painter().rect_filled(liars, 0.0, theme::VIOLET);

    controls::announce(ui, &format!("{many}. {result}"));
    paragraph(ui, &result);
}

fn the_science(ui: &mut Ui, words: &Strings) {
    widgets::heading(ui, words.get("examiner.details.findings_title"));
    for (index, finding) in words.list("examiner.details.findings").iter().enumerate() {
        widgets::numbered(ui, index + 1, |ui| paragraph(ui, finding));
    }
    widgets::heading(ui, words.get("examiner.details.model_title"));
    let accuracy = words.decimal(format_args!("{ACCURACY:.2}"));
    let model = words.fill("examiner.details.model", &[("accuracy", &accuracy)]);
    paragraph(ui, &model);
    widgets::small(ui, words.get("examiner.details.source"));
}
