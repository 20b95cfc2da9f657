//! The examiner's report: the claim, its verdict, the scores and the note.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{question, scores};
use crate::desk::{SecondOpinion, signed};
use crate::exhibit::examination::{Test, timeline};
use crate::exhibit::views::overlay::widgets::{self, style};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::print::can_print;

/// With less height than this, it is set tightly.
const ROOMY_FROM: f32 = 440.0;
/// With this much, a long claim need not shrink to leave room for the second opinion.
const AMPLE_FROM: f32 = 640.0;

/// With less of it in view than this, a long claim would push its verdict out of sight.
const CLAIM_FIRST_FROM: f32 = 96.0;

/// Where it lies among the cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    First,
    /// Its fact's card does not come next, so it needs a tape of its own.
    Under,
    /// Only its top shows without a swipe, so the verdict goes there.
    Peeping,
}

impl Position {
    pub fn under(height_in_view: f32) -> Self {
        if (0.0..CLAIM_FIRST_FROM).contains(&height_in_view) {
            Self::Peeping
        } else {
            Self::Under
        }
    }
}

pub fn show(
    ui: &mut Ui,
    screen: &Screen,
    test: &Test,
    room_height: f32,
    position: Position,
) -> Rect {
    let (words, examination) = (&screen.words, &test.examination);
    let is_roomy = room_height >= ROOMY_FROM;
    widgets::loose_card(ui, theme::CARD, |ui| {
        ui.spacing_mut().item_spacing.y = if is_roomy { 6.0 } else { 3.0 };
        let (claim, width) = (examination.claim.shown(), ui.available_width());
        let heading = |ui: &mut Ui| {
            let height = match room_height {
                AMPLE_FROM.. => 76.0,
                ROOMY_FROM.. => 52.0,
                _ => 40.0,
            };
            let room = vec2(ui.available_width(), height);
            let set = style(theme::typed_bold(32.0), theme::INK).fit(ui, claim, room);
            widgets::place(ui, &set, claim);
        };
        let is_peeping = position == Position::Peeping;
        // The second opinion above it has the claim, with the change marked.
        let is_contrast = is_peeping
            && test.swap.is_none()
            && matches!(test.second_opinion, SecondOpinion::Reworded { .. });
        let outcome = |ui: &mut Ui| {
            let (_, row) = ui.allocate_space(vec2(width, if is_roomy { 30.0 } else { 24.0 }));
            outcome(ui, screen, test, row, is_contrast);
        };
        if is_peeping {
            outcome(ui);
        }
        match position {
            Position::First => heading(ui),
            _ if is_contrast => {}
            _ => widgets::taped(ui, screen, &examination.claim, heading),
        }
        if !can_print(claim) {
            widgets::label(
                ui,
                words.get("overlay.field.unprintable"),
                theme::sans(theme::SMALL_SIZE),
                theme::RED,
            );
        }
        if !is_peeping {
            outcome(ui);
        }
        // Nobody can scroll the attract loop, so it drops the scores to leave room for what follows.
        let has_fact = screen.fact(&examination.claim).is_some();
        let least_height = if has_fact { 520.0 } else { 300.0 };
        if screen.is_attracting()
            && (room_height < least_height || test.seconds >= timeline::SECOND_OPINION)
        {
            return;
        }
        widgets::head_rule(ui);
        scores::show(ui, test, words);

        let note = examination.note(words);
        let set = style(theme::typed(15.0), theme::INK).fit(
            ui,
            &note,
            vec2(width, if is_roomy { 60.0 } else { 46.0 }),
        );
        ui.add_space(2.0);
        ui.scope(|ui| {
            // It keeps its room until it is due, so that the card does not grow.
            if !test.is_stamped() {
                ui.set_invisible();
            }
            widgets::place(ui, &set, &note);
        });
        if is_roomy || !screen.is_attracting() {
            let (_, row) = ui.allocate_space(vec2(width, 18.0));
            question::bracket_key(ui, screen, row);
        }
    })
}

fn outcome(ui: &Ui, screen: &Screen, test: &Test, row: Rect, is_contrast: bool) {
    let (words, working) = (&screen.words, &test.examination.working);
    let total = words.fill(
        "overlay.scores.total",
        &[("total", &signed(working.total()))],
    );
    let (mut room, mut figure) = (row, total.clone());
    if is_contrast {
        let before = words.get("overlay.second.before");
        let label = style(theme::sans(theme::SMALL_SIZE), theme::PENCIL).write(
            ui,
            before,
            row,
            Align2::LEFT_CENTER,
        );
        (room.min.x, figure) = (label.right() + 6.0, signed(working.total()));
    }
    if test.seconds >= timeline::SCORES.end {
        let set = style(theme::typed_bold(16.0), theme::INK).set(ui, &figure, row.width());
        room.max.x = set
            .paint(ui.painter(), Align2::RIGHT_CENTER, row.right_center())
            .left()
            - 10.0;
    }
    if test.is_stamped() {
        let verdict = words.get(working.verdict().key());
        controls::announce(ui, &format!("{total}. {verdict}."));
        style(
            theme::typed_bold(24.0),
            theme::colour(working.verdict().colour()),
        )
        .write(ui, verdict, room, Align2::LEFT_CENTER);
    } else {
        style(theme::typed(18.0), theme::PENCIL).write(
            ui,
            words.get("overlay.scores.scoring"),
            room,
            Align2::LEFT_CENTER,
        );
    }
}
