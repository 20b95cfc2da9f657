//! The questions, with their scores beside them.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::base::palette::INKS;
use crate::base::trace::PENS;
use crate::content::strings::Strings;
use crate::desk::rule::SCORES;
use crate::desk::{PEN_KEYS, QUESTIONS, SCORED_QUESTIONS, question_label, signed};
use crate::exhibit::examination::{Test, timeline};
use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};

const TAG_WIDTH: f32 = 25.0;

pub fn show(ui: &mut Ui, test: &Test, words: &Strings, with_controls: bool) {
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
        let (row, label) = (
            widgets::row(ui, asked.size().y + 4.0),
            question_label(index),
        );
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
