//! The examiner's report: the claim, its verdict, any fact, the scores and the note.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::question;
use crate::base::palette::INKS;
use crate::base::trace::PENS;
use crate::content::strings::Strings;
use crate::desk::rule::SCORES;
use crate::desk::{PEN_KEYS, QUESTIONS, SCORED_QUESTIONS, question_label, signed};
use crate::exhibit::examination::{Test, timeline};
use crate::exhibit::views::overlay::widgets::{self, sans, typed, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::print::can_print;

/// The height that all of it takes at full size, and what a fact adds to that.
const FULL_HEIGHT: f32 = 440.0;
const FACT_HEIGHT: f32 = 90.0;
/// Set any smaller than this, it lists only the questions that are scored.
const ALL_QUESTIONS_FROM: f32 = 0.7;
const TAG_WIDTH: f32 = 25.0;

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
    scores(ui, test, words, scale >= ALL_QUESTIONS_FROM);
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

/// The questions, with their scores beside them.
fn scores(ui: &mut Ui, test: &Test, words: &Strings, with_controls: bool) {
    let width = ui.available_width().max(1.0);
    let column = (width * 0.105).clamp(36.0, 48.0);
    // The three pens' cells, then the sum's.
    let cells = |row: Rect| {
        let lefts = (0..=PENS).map(move |index| row.right() - column * (PENS + 1 - index) as f32);
        let inks = INKS.map(theme::colour).into_iter().chain([theme::INK]);
        lefts
            .map(move |left| Rect::from_x_y_ranges(left..=left + column, row.y_range()))
            .zip(inks)
    };

    let usual_gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);

    let (_, head) = ui.allocate_space(vec2(width, 17.0));
    let number = test.examination.number();
    let number = words.fill("overlay.scores.number", &[("number", &number)]);
    let corner = head.with_max_x(head.right() - 4.0 * column);
    sans(11.0, theme::PENCIL).write(ui, &number, corner, Align2::LEFT_CENTER);
    let headings = PEN_KEYS.into_iter().chain(["overlay.scores.sum"]);
    for (key, (cell, ink)) in headings.zip(cells(head)) {
        sans(12.0, ink).write(ui, words.get(key), cell, Align2::CENTER_CENTER);
    }
    let scores_typed = (test.through(timeline::SCORES) * SCORES as f32) as usize;
    let all = QUESTIONS.iter().enumerate();
    for (index, question) in all.filter(|(_, question)| with_controls || question.counts) {
        let (tag, ink, figures) = if question.counts {
            (theme::VIOLET, theme::INK, 4.0 * column)
        } else {
            (theme::PENCIL, theme::PENCIL, 0.0)
        };
        let whole = test.examination.question(index, words);
        let text = question.without_claim(words).unwrap_or(&whole);
        let room = vec2(width - TAG_WIDTH - figures, 36.0);
        let asked = sans(theme::SMALL_SIZE, ink).fit(ui, text, room);
        let row = widgets::row(ui, asked.size().y + 4.0);
        let label = question_label(index);
        (ui.painter()).hline(row.x_range(), row.bottom(), (1.0, theme::RULE));
        typed_bold(14.0, tag).write_at(ui, &label, row.left_center(), Align2::LEFT_CENTER);
        let after_tag = row.left_center() + vec2(TAG_WIDTH, 0.0);
        asked.paint(ui.painter(), Align2::LEFT_CENTER, after_tag);

        let Some(scored) = SCORED_QUESTIONS.iter().position(|&scored| scored == index) else {
            continue;
        };
        let scores = test.examination.working.scores_by_question()[scored];
        let typed = scores_typed.saturating_sub(scored * PENS);
        let with_sum = scores.into_iter().chain([scores.iter().sum()]);
        let shown = with_sum.take(if typed >= PENS { PENS + 1 } else { typed });
        for (score, (cell, ink)) in shown.zip(cells(row)) {
            typed_bold(17.0, ink).write(ui, &signed(score), cell, Align2::CENTER_CENTER);
        }
        if scores_typed == SCORES {
            let named =
                |pen: usize| format!("{} {}", words.get(PEN_KEYS[pen]), signed(scores[pen]));
            let named: [String; PENS] = std::array::from_fn(named);
            controls::announce(ui, &format!("{label}: {}", named.join(", ")));
        }
    }
    ui.spacing_mut().item_spacing.y = usual_gap;
    ui.add_space(usual_gap);
}
