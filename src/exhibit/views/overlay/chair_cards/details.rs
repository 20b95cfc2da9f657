//! The details: `d`, each card's `Z`, and each signal's share in every index.

use bevy_egui::egui::Ui;

use super::scores;
use crate::chair::{CardOutcome, Sitting, Tally, effect_text, signed_text};
use crate::content::strings::Strings;
use crate::exhibit::views::overlay::{theme, widgets};

/// The points, and the `Z`, at which a bar is full.
const FULL_SHARE: f64 = 15.0;
const FULL_Z: f64 = 2.0;

pub fn show(ui: &mut Ui, sitting: &Sitting, words: &Strings) {
    card_test(ui, sitting, words);
    widgets::paragraph(ui, words.get("sitting.score.meaning"));
    widgets::caption(ui, words.get("sitting.menu.so_far"), theme::PENCIL);
    scores::list(ui, &sitting.rows(), words, |ui, score| {
        for (signal, share) in score.shares.iter() {
            let figure = words.decimal(signed_text(share, 1));
            signed_bar(ui, words.get(signal.key()), &figure, share / FULL_SHARE);
        }
    });
    widgets::small(ui, words.get("sitting.notice"));
}

fn card_test(ui: &mut Ui, sitting: &Sitting, words: &Strings) {
    let Some((last, earlier)) = sitting.seat.card_rounds.split_last() else {
        return;
    };
    let sum_up = |ui: &mut Ui, outcome: &CardOutcome| {
        let cards = outcome.guess_and_card(words, scores::clipped);
        let result = words.get(outcome.test.result.key());
        let effect = effect_text(&outcome.test, words);
        widgets::paragraph(ui, &format!("{cards} {result}. {effect}"));
    };
    widgets::heading(ui, words.get("sitting.cards.title"));
    sum_up(ui, last);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let tallies = Tally::of(&sitting.seat.windows);
        for tally in tallies.iter().take(scores::MOST_ROWS) {
            let mut name = scores::clipped(&tally.label.text(words));
            if tally.is_target {
                name = format!("{name}, {}", words.get("sitting.sheet.target"));
            }
            let figure = format!("Z {}", words.decimal(tally.mean_text()));
            signed_bar(ui, &name, &figure, tally.mean_z.unwrap_or(0.0) / FULL_Z);
        }
    });
    for outcome in earlier.iter().rev() {
        widgets::caption(ui, words.get("sitting.cards.earlier"), theme::PENCIL);
        sum_up(ui, outcome);
    }
    widgets::rule(ui);
}

/// A bar from zero, which is full at 1 and has a little room to go the other way.
fn signed_bar(ui: &mut Ui, name: &str, figure: &str, share: f64) {
    let from_zero = (share as f32).clamp(-0.4, 1.0);
    scores::bar_row(ui, name, figure, [0.4 / 1.4, (0.4 + from_zero) / 1.4]);
}
