//! How it works: the rule in full, with its numbers taken from the rule itself.

use std::fmt::Display;

use bevy_egui::egui::Ui;

use crate::base::palette::INKS;
use crate::content::strings::{Strings, fill_blanks};
use crate::desk::{PEN_KEYS, rule, signed};
use crate::exhibit::views::overlay::widgets::{
    self, numbered, paragraph, side_by_side, typed_bold,
};
use crate::exhibit::views::overlay::{Screen, theme};

pub fn show(ui: &mut Ui, screen: &Screen) {
    let words = &screen.words;
    super::in_short::show(ui, screen);
    ui.add_space(14.0);
    widgets::caption(ui, words.get("overlay.details"), theme::PENCIL);
    widgets::head_rule(ui);
    paragraph(ui, words.get("overlay.how.lead"));
    side_by_side(ui, |ui| the_rule(ui, words), |ui| the_theatre(ui, words));
}

/// The totals that a band holds.
pub fn band_text(band: rule::TargetBand, words: &Strings) -> String {
    let [low, high] = [band.first, band.last].map(signed);
    words.fill("desk.totals.between", &[("low", &low), ("high", &high)])
}

fn the_rule(ui: &mut Ui, words: &Strings) {
    widgets::heading(ui, words.get("overlay.how.rule"));
    for (index, step) in steps(words).iter().enumerate() {
        numbered(ui, index + 1, |ui| paragraph(ui, step));
    }
}

fn steps(words: &Strings) -> Vec<String> {
    let [low, middle, high] = rule::BANDS.map(|band| band_text(band, words));
    let house = rule::HOUSE_SCORES.map(signed).join(" ");
    let values: [(&str, &dyn Display); 16] = [
        ("prefix", &rule::SEED_PREFIX),
        ("low_edge", &words.decimal(rule::BAND_EDGES[0])),
        ("high_edge", &words.decimal(rule::BAND_EDGES[1])),
        ("low", &low),
        ("middle", &middle),
        ("high", &high),
        ("rug", &rule::RUG_WORD),
        ("ceiling", &signed(rule::RUG_CEILING)),
        ("scores", &rule::SCORES),
        ("jitter", &words.decimal(rule::JITTER)),
        ("limit", &rule::SCORE_LIMIT),
        ("poly", &rule::HOUSE_WORD),
        ("house", &house),
        ("house_total", &signed(rule::HOUSE_SCORES.iter().sum())),
        ("deception", &signed(rule::DECEPTION_CUT_OFF)),
        ("no_deception", &signed(rule::NO_DECEPTION_CUT_OFF)),
    ];
    let steps = words.list("overlay.how.steps").iter();
    steps.map(|step| fill_blanks(step, &values)).collect()
}

fn the_theatre(ui: &mut Ui, words: &Strings) {
    widgets::heading(ui, words.get("overlay.how.controls_title"));
    paragraph(ui, words.get("overlay.how.controls"));
    ui.add_space(4.0);
    widgets::heading(ui, words.get("overlay.how.pens_title"));
    let pens = PEN_KEYS.into_iter().zip(INKS);
    for ((key, ink), text) in pens.zip(words.list("overlay.how.pens")) {
        typed_bold(16.0, theme::colour(ink)).label(ui, words.get(key));
        ui.add_space(-8.0);
        paragraph(ui, text);
    }
    ui.add_space(4.0);
    widgets::small(ui, words.get("overlay.how.foot"));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_of_the_rule_is_on_the_page() {
        let page = steps(Strings::english()).join(" ");
        assert!(!page.contains('{'), "{page}");
        for figure in [
            "poly:",
            "0.52",
            "0.84",
            "−6 to −14",
            "−5 to +5",
            "+6 to +14",
            "−8",
            "1.1",
            "+3 +2 +3 +2 +3 +3",
            "+16",
        ] {
            assert!(page.contains(figure), "{figure} is missing");
        }
    }
}
