//! The four suspects: questioned one by one, and then lined up.

use bevy_egui::egui::{Align2, Vec2, vec2};

use super::suspect;
use crate::content::strings::Strings;
use crate::examiner::{ExaminerAction, ExaminerGame, ExaminerStep, SUSPECTS};
use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::widgets::{self, Asked, Icon, Tone, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

const GAP: f32 = 7.0;

/// The story, and then each suspect's answer while the pens draw it.
pub fn questioning(screen: &Screen, game: &ExaminerGame) {
    let words = &screen.words;
    let ui = widgets::card(screen, "suspect", screen.card_room());
    let number = (game.suspect_in_chair()).map(|suspect| (suspect + 1).to_string());
    let (said, note, ink) = if let Some(number) = &number {
        let answer = words.fill("examiner.answer", &[("number", number)]);
        let exchange = format!("{} {answer}", words.get("examiner.question"));
        (exchange, "examiner.suspects", theme::VIOLET)
    } else {
        (story(game, words), "examiner.title", theme::INK)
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

/// The four charts side by side, under what the examiner says of them.
pub fn show(screen: &Screen, game: &ExaminerGame) {
    let (words, room) = (&screen.words, screen.card_room());
    let ui = screen.ui("lineup", room);
    let is_revealed = game.step == ExaminerStep::Reveal;
    let (said, aside) = match game.stamped().count() {
        _ if is_revealed => (game.outcome_key(), words.get("examiner.made_up").to_owned()),
        1 => ("examiner.stamp_one", story(game, words)),
        _ => ("examiner.stamp_two", story(game, words)),
    };

    let head = room.with_max_y(room.top() + (0.16 * room.height()).clamp(36.0, 72.0));
    ui.painter().add(widgets::stock(&ui, head, theme::CARD));
    typed_bold(30.0, theme::INK).write_centred(&ui, words.get(said), head.shrink2(vec2(10.0, 3.0)));
    controls::announce(&ui, words.get(said));

    let mut foot = room.with_min_y(room.bottom() - TARGET);
    let grid = (room.with_min_y(head.bottom() + GAP)).with_max_y(foot.top() - GAP);
    let across_and_down = match grid.aspect_ratio() {
        ..=2.6 => [2, SUSPECTS / 2],
        _ => [SUSPECTS, 1],
    };
    for (number, place) in widgets::grid(grid, across_and_down, Vec2::splat(GAP)).enumerate() {
        suspect::show(&ui, screen, number, place);
    }
    if is_revealed {
        let next = screen.button("examiner.how_often", Tone::Primary, ExaminerAction::Next);
        let next = next.led_by(Icon::Go);
        let width = next.measure(&ui).max(0.24 * foot.width());
        let place = foot.with_min_x(foot.right() - width);
        foot.max.x = place.left() - GAP;
        next.show_at(&ui, place);
    }
    controls::announce(&ui, &aside);
    sans(theme::BODY_SIZE, theme::PAPER).write(&ui, &aside, foot, Align2::LEFT_CENTER);
}

/// What happened, and who is suspected.
fn story(game: &ExaminerGame, words: &Strings) -> String {
    [game.round.story(words), words.get("examiner.suspects")].join(" ")
}
