//! One sentence to take home, its source, and the way on.

use bevy_egui::egui::{Align2, Rect};

use crate::examiner::ExaminerAction;
use crate::exhibit::examination::{Command, Mode, Page};
use crate::exhibit::views::overlay::widgets::{self, Tone, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

pub fn show(screen: &Screen, foot: Rect) {
    let words = &screen.words;
    let place = screen.layout.card.union(screen.layout.stage);
    let ui = widgets::card(screen, "last word", place);
    let room = ui.max_rect();
    let foot_height = (0.2 * room.height()).clamp(28.0, 70.0);
    let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - foot_height);
    let said = words.get("examiner.last_word");
    let source = ["examiner.building.generous", "examiner.source"].map(|key| words.get(key));
    let source = source.join("\n");
    controls::announce(&ui, said);
    controls::announce(&ui, &source);
    let upper = upper.with_max_y(upper.bottom() - 4.0);
    typed_bold(36.0, theme::INK).write(&ui, said, upper, Align2::LEFT_CENTER);
    ui.painter()
        .hline(lower.x_range(), lower.top() - 2.0, (1.5, theme::HEAD_RULE));
    sans(theme::SMALL_SIZE, theme::PENCIL).write(&ui, &source, lower, Align2::LEFT_CENTER);

    let (way_on, command) = if screen.offers_own_pulse() {
        ("overlay.own_pulse", Command::Switch(Mode::Chair))
    } else {
        ("overlay.next_claim", Command::NextClaim)
    };
    let row = vec![
        screen.button(way_on, Tone::Primary, command),
        screen.button("examiner.again", Tone::Ticket, ExaminerAction::Next),
        screen.button("overlay.details", Tone::Ticket, Page::ExaminerDetails),
    ];
    widgets::button_row(&mut screen.ui("ways on", foot), row);
}
