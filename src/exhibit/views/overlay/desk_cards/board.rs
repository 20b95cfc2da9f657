//! The board's rows.

use bevy_egui::egui::{Align2, Id, Sense, Ui, Vec2, vec2};

use crate::desk::{Examination, signed};
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::widgets::{self, sans, typed};
use crate::exhibit::views::overlay::{Screen, controls, theme};

const PADDING: Vec2 = vec2(4.0, 7.0);
const RESULT_HEIGHT: f32 = 18.0;
const NUMBER_WIDTH: f32 = 62.0;
const TAPE_WIDTH: f32 = 92.0;

pub fn show(ui: &mut Ui, screen: &Screen) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for examination in screen.visitor.desk.board.rows() {
            row(ui, screen, examination);
        }
    });
}

/// The claim, and under it the verdict in words. A press runs it.
fn row(ui: &mut Ui, screen: &Screen, examination: &Examination) {
    let Examination { claim, working, .. } = examination;
    let fact = screen.fact(claim);
    let room = ui.available_width() - 2.0 * PADDING.x - fact.map_or(0.0, |_| TAPE_WIDTH);
    let words = typed(17.0, theme::INK).fit(ui, claim.shown(), vec2(room, 42.0));
    let rect = widgets::row(ui, words.size().y + RESULT_HEIGHT + 2.0 * PADDING.y);
    let response = ui.interact(rect, Id::new(("row", claim.normalised())), Sense::click());
    let (painter, inner) = (ui.painter(), rect.shrink2(PADDING));
    if response.hovered() {
        painter.rect_filled(rect, 0.0, theme::WASH);
    }
    painter.hline(rect.x_range(), rect.bottom() - 0.5, (1.0, theme::RULE));
    let written = words.paint(painter, Align2::LEFT_TOP, inner.min);
    let beside = (inner.with_max_y(written.bottom())).with_min_x(inner.left() + room);
    widgets::tape_beside(ui, screen, claim, 13.0, beside);

    let verdict = screen.words.get(working.verdict().key());
    let (total, number) = (signed(working.total()), examination.number());
    let foot = inner.with_min_y(inner.bottom() - RESULT_HEIGHT);
    let (left, corner) = foot.split_left_right_at_x(foot.right() - NUMBER_WIDTH);
    sans(11.0, theme::PENCIL).write(ui, &number, corner, Align2::RIGHT_CENTER);
    let ink = theme::colour(working.verdict().colour());
    sans(14.0, ink).write(
        ui,
        &format!("{verdict}  {total}"),
        left,
        Align2::LEFT_CENTER,
    );
    let mut label = format!("{}, {total}, {verdict}", claim.shown());
    if let Some(fact) = fact {
        label = format!("{label}. {}", screen.words.get(fact.truth.key()));
    }
    widgets::focus_ring(ui, &response, theme::VIOLET);
    if controls::clicked(ui, response, &label, None) {
        screen.send(Command::Run(claim.clone()));
    }
}
