//! The last two acts, with one card each: the examiner's report, then the second opinion and three buttons.

use bevy_egui::egui::{Event, Rect, Ui};

use super::{report, second_opinion, tiles};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Act, Command, Mode, Page, Test, Typing};
use crate::exhibit::views::overlay::widgets::{self, Tone};
use crate::exhibit::views::overlay::{Screen, theme};

const GAP: f32 = 8.0;
/// With this much height, the violet button has a row of its own, this tall.
const TWO_ROWS_FROM: f32 = 500.0;
const TALL_BUTTON: f32 = 62.0;

pub fn show(screen: &Screen, test: &Test) {
    let is_last_act = screen.visitor.desk.act() == Act::SecondOpinion;
    let mut room = screen.card_room();
    let has_buttons = is_last_act && !screen.is_attracting();
    let buttons_height = match room.height() {
        TWO_ROWS_FROM.. => TALL_BUTTON + GAP + TARGET,
        _ => TARGET,
    };
    let foot = room.with_min_y(room.bottom() - buttons_height);
    if has_buttons {
        room.max.y = foot.top() - GAP;
    }
    let (claim, height) = (&test.examination.claim, room.height());
    let catch_out = |ui: &mut Ui, scale| match screen.tiles() {
        Some(tiles) if test.is_from_tiles => tiles::swaps(ui, screen, test, tiles, scale),
        _ => second_opinion::show(ui, screen, test, scale),
    };
    let card = |ui: &mut Ui| {
        widgets::loose_card(ui, theme::CARD, |ui| {
            if is_last_act {
                second_opinion::over_lesson(ui, screen, claim, height, catch_out);
            } else {
                report::show(ui, screen, test, height);
            }
        });
    };
    let showing = (screen.visitor.desk.tests_started, is_last_act);
    if widgets::scroll(&mut screen.ui("verdict", room), showing, card) > 0.0 {
        // The tape is scrolling out of view, and the stamp on the paper is not.
        let stage = screen.layout.stage.shrink(14.0);
        let row = stage.with_min_y(stage.bottom() - 30.0);
        widgets::tape_beside(&screen.ui("tape", row), screen, claim, 20.0, row);
    }
    if has_buttons {
        ways_on(screen, foot);
    }
    let is_copied = (screen.context()).input(|input| input.events.contains(&Event::Copy));
    if is_copied && screen.venue.typing == Typing::Keys && !screen.visitor.field.is_beside_test {
        screen.send(Command::CopySheet);
    }
}

fn ways_on(screen: &Screen, foot: Rect) {
    let mut row = vec![
        screen.button(
            "examiner.title",
            Tone::Primary,
            Command::Switch(Mode::Examiner),
        ),
        screen.button("overlay.next_claim", Tone::Ticket, Command::NextClaim),
        screen.button("overlay.more", Tone::Ticket, Page::More),
    ];
    let mut ui = screen.ui("ways on", foot.with_min_y(foot.bottom() - TARGET));
    if foot.height() > TALL_BUTTON {
        (row.remove(0)).show_at(&ui, foot.with_max_y(foot.top() + TALL_BUTTON));
    }
    widgets::button_row(&mut ui, row);
}
