//! The story, and then each suspect's answer while the pens draw it.

use bevy_egui::egui::{Align2, Vec2};

use crate::examiner::{ExaminerAction, ExaminerGame};
use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::widgets::{self, Asked, Icon, Tone};
use crate::exhibit::views::overlay::{Screen, controls, theme};

pub fn show(screen: &Screen, game: &ExaminerGame) {
    let words = &screen.words;
    let ui = widgets::card(screen, "suspect", screen.card_room());
    let number = (game.suspect_in_chair()).map(|suspect| (suspect + 1).to_string());
    let (said, note, ink) = if let Some(number) = &number {
        let answer = words.fill("examiner.answer", &[("number", number)]);
        let exchange = format!("{} {answer}", words.get("examiner.question"));
        (exchange, "examiner.suspects", theme::VIOLET)
    } else {
        (super::story(game, words), "examiner.title", theme::INK)
    };
    controls::announce(&ui, &said);
    let asked = Asked {
        tag: number.as_deref(),
        question: &said,
        note: words.get(note),
        ink,
    };
    let room = ui.max_rect();
    let corner = Align2::RIGHT_CENTER.anchor_size(room.right_center(), Vec2::splat(TARGET));
    widgets::question(&ui, room.with_max_x(corner.left()), &asked);
    let skip = screen.button("examiner.skip", Tone::Quiet, ExaminerAction::Next);
    skip.icon(Icon::Fast).show_at(&ui, corner);
}
