//! The science: what is measured, and what it does not show. Every figure comes from the engine's table.

use std::fmt::Display;

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{figures, scores};
use crate::content::strings::{Strings, fill_blanks};
use crate::exhibit::views::overlay::theme;
use crate::exhibit::views::overlay::widgets::{self, sans};
use crate::signal::{Band, Signal, SkinSite, figures as measured, table};

/// The weight at which a bar is full.
const FULL_WEIGHT: f32 = 0.35;

pub fn show(ui: &mut Ui, words: &Strings) {
    figures::slip(ui, theme::VIOLET, |ui| {
        widgets::heading(ui, words.get("sitting.science.lead"));
        widgets::small(ui, words.get("sitting.notice"));
    });
    widgets::side_by_side(ui, |ui| method(ui, words), |ui| limits(ui, words));
    widgets::rule(ui);
    widgets::heading(ui, words.get("sitting.science.reading_title"));
    ui.spacing_mut().item_spacing.y = 3.0;
    for work in words.list("sitting.science.reading") {
        widgets::small(ui, work);
    }
}

fn method(ui: &mut Ui, words: &Strings) {
    let keys = ["sitting.science.measured_title", "sitting.science.measured"];
    section(ui, keys, words);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut bar = |key, signal, site| {
            let weight = table::rule(signal, site).map_or(0.0, |rule| rule.weight);
            let figure = words.decimal(format_args!("{weight:.2}"));
            let share = (weight as f32 / FULL_WEIGHT).min(1.0);
            scores::bar_row(ui, words.get(key), &figure, [0.0, share]);
        };
        for (key, signal) in [
            ("sitting.science.heart_rate", Signal::HeartRate),
            ("sitting.science.beat_intervals", Signal::BeatIntervals),
            ("sitting.science.pulse_amplitude", Signal::PulseAmplitude),
        ] {
            bar(key, signal, SkinSite::Wrist);
        }
        let skin = Signal::SkinConductance;
        bar("sitting.science.skin_fingers", skin, SkinSite::Fingers);
        bar("sitting.science.skin_wrist", skin, SkinSite::Wrist);
    });
    let keys = ["sitting.science.index_title", "sitting.science.index"];
    section(ui, keys, words);
    bands(ui, words);
    let keys = ["sitting.science.fails_title", "sitting.science.fails"];
    section(ui, keys, words);
}

/// The index's scale, with each band named over its stretch.
fn bands(ui: &mut Ui, words: &Strings) {
    let rect = widgets::row(ui, 48.0);
    for (band, from, to) in [
        (Band::Typical, 0, table::ELEVATED_ABOVE),
        (Band::Elevated, table::ELEVATED_ABOVE, table::HIGH_ABOVE),
        (Band::High, table::HIGH_ABOVE, 100),
    ] {
        let [left, right] = [from, to].map(|index| rect.width() * f32::from(index) / 100.0);
        let place = Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(right - left, 18.0));
        let (name, place) = (words.get(band.key()), place.expand2(vec2(4.0, 0.0)));
        sans(theme::SMALL_SIZE, theme::VIOLET).write(ui, name, place, Align2::CENTER_CENTER);
    }
    scores::gauge(ui, rect.with_min_y(rect.top() + 22.0), None);
}

fn limits(ui: &mut Ui, words: &Strings) {
    for keys in [
        ["sitting.science.guilt_title", "sitting.science.guilt"],
        ["sitting.science.people_title", "sitting.science.people"],
        ["sitting.science.cards_title", "sitting.science.cards"],
        ["sitting.science.noise_title", "sitting.science.noise"],
        ["sitting.science.use_title", "sitting.science.use"],
    ] {
        section(ui, keys, words);
    }
}

fn section(ui: &mut Ui, [title_key, key]: [&str; 2], words: &Strings) {
    let implausible = (100.0 * table::IMPLAUSIBLE_SHARE.invalid).round();
    let values: [(&str, &dyn Display); 21] = [
        ("resting_people", &measured::RESTING_PEOPLE),
        ("resting_windows", &measured::RESTING_WINDOWS),
        ("resting_high", &measured::RESTING_HIGH),
        ("sums_people", &measured::SUMS_PEOPLE),
        ("sums_high", &measured::SUMS_HIGH),
        ("sums_noticed", &measured::SUMS_NOTICED),
        ("needle_resting_tries", &measured::NEEDLE_RESTING_TRIES),
        ("needle_resting_claims", &measured::NEEDLE_RESTING_CLAIMS),
        ("shortest_rest", &table::SHORTEST_REST_SECONDS),
        ("longest_rest", &table::LONGEST_REST_SECONDS),
        ("window", &table::WINDOW_SECONDS),
        ("at_rest", &table::INDEX_AT_REST),
        ("per_z", &table::INDEX_PER_Z),
        ("largest_z", &table::LARGEST_Z),
        ("elevated", &table::ELEVATED_ABOVE),
        ("high", &table::HIGH_ABOVE),
        ("movement", &table::MOVEMENT_G.invalid),
        ("missing", &table::MISSING_SECONDS.invalid),
        ("implausible", &implausible),
        ("larger", &table::LARGER_ABOVE_D),
        ("not_larger", &table::NOT_LARGER_BELOW_D),
    ];
    ui.add_space(6.0);
    widgets::heading(ui, words.get(title_key));
    for paragraph in words.list(key) {
        widgets::paragraph(ui, &fill_blanks(paragraph, &values));
    }
}
