//! The examiner's report: the claim, its verdict, any fact, the scores and the note.

use bevy_egui::egui::{Align2, Ui};

use super::{question, scores};
use crate::desk::signed;
use crate::exhibit::examination::{Test, timeline};
use crate::exhibit::views::overlay::widgets::{self, typed, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::print::can_print;

/// The height that all of it takes at full size, and what a fact adds to that.
const FULL_HEIGHT: f32 = 440.0;
const FACT_HEIGHT: f32 = 90.0;
/// Set any smaller than this, it lists only the questions that are scored.
const ALL_QUESTIONS_FROM: f32 = 0.7;

/// `room_height` is what can be seen without scrolling.
pub fn show(ui: &mut Ui, screen: &Screen, test: &Test, room_height: f32) {
    let claim = &test.examination.claim;
    let fact_height = screen.fact(claim).map_or(0.0, |_| FACT_HEIGHT);
    let scale = (room_height / (FULL_HEIGHT + fact_height)).clamp(0.55, 1.0);
    ui.spacing_mut().item_spacing.y = 7.0 * scale * scale;
    widgets::taped(ui, screen, claim, 22.0 * scale, |ui| {
        heading(ui, test, scale);
    });
    verdict_onward(ui, screen, test, scale);
}

/// The same on a page, which has named a claim with a fact already.
pub fn findings(ui: &mut Ui, screen: &Screen, test: &Test) {
    ui.spacing_mut().item_spacing.y = 5.0;
    if screen.fact(&test.examination.claim).is_none() {
        heading(ui, test, ALL_QUESTIONS_FROM);
    }
    verdict_onward(ui, screen, test, 0.9);
}

fn heading(ui: &mut Ui, test: &Test, scale: f32) {
    let height = 84.0 * scale * scale.max(0.8);
    let lettering = typed_bold((36.0 * scale).round(), theme::INK);
    lettering.label_within(ui, test.examination.claim.shown(), height);
}

fn verdict_onward(ui: &mut Ui, screen: &Screen, test: &Test, scale: f32) {
    let (words, examination) = (&screen.words, &test.examination);
    if !can_print(examination.claim.shown()) {
        widgets::warning(ui, words.get("overlay.field.unprintable"));
    }
    outcome(ui, screen, test, scale);
    widgets::fact_why(ui, screen, &examination.claim, scale);
    widgets::head_rule(ui);
    scores::show(ui, test, words, scale >= ALL_QUESTIONS_FROM);
    ui.scope(|ui| {
        // It keeps its room until it is due, so that the card does not grow.
        if test.seconds < timeline::SCORES.end {
            ui.set_invisible();
        }
        let lettering = typed((19.0 * scale).round().max(14.0), theme::INK);
        lettering.label_within(ui, &examination.note(words), 84.0 * scale);
    });
    if scale >= 0.9 {
        let row = widgets::row(ui, 18.0);
        question::bracket_key(ui, screen, row);
    }
}

/// Adds a row with the verdict and its total.
pub fn outcome(ui: &mut Ui, screen: &Screen, test: &Test, scale: f32) {
    let (words, working) = (&screen.words, &test.examination.working);
    let mut row = widgets::row(ui, 34.0 * scale.max(0.66));
    let total = signed(working.total());
    let total = words.fill("overlay.scores.total", &[("total", &total)]);
    if test.seconds >= timeline::SCORES.end {
        let (style, end) = (typed_bold(15.0, theme::INK), row.right_center());
        let place = style.write_at(ui, &total, end, Align2::RIGHT_CENTER);
        row.max.x = place.left() - 10.0;
    }
    let (lettering, said) = if test.is_stamped() {
        let (verdict, ink) = (working.verdict().key(), working.verdict().colour());
        controls::announce(ui, &format!("{total}. {}.", words.get(verdict)));
        (typed_bold(26.0, theme::colour(ink)), verdict)
    } else {
        (typed(18.0, theme::PENCIL), "overlay.scores.scoring")
    };
    lettering.write(ui, words.get(said), row, Align2::LEFT_CENTER);
}
