//! While the pens draw: the task, the question or the card, large, and the time that is left.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::footer::{self, Footer};
use super::{cards, figures};
use crate::chair::{
    Calibration, Card, Label, NEUTRAL_QUESTIONS, NeedleStep, Prompt, Sitting, Step, Turn,
};
use crate::content::strings::Strings;
use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::print::CARD_ASPECT;
use crate::signal::Showing;
use crate::signal::table::SHORTEST_REST_SECONDS;

pub fn show(screen: &Screen, sitting: &Sitting) {
    let words = &screen.words;
    let says = |key| sitting.says(key, words).to_owned();
    let (large, ink, small) = match sitting.step() {
        Step::Turn(turn) => {
            let (large, ink) = question(sitting, turn, words);
            (large, ink, turn_hint(sitting, turn, words))
        }
        Step::Calibration(rest) => {
            let small = rest_hint(sitting, rest, words);
            (says("sitting.rest.lead"), theme::INK, small)
        }
        Step::Needle(NeedleStep::Task(task)) => {
            let [large, small] = task.keys.map(says);
            (large, theme::VIOLET, small)
        }
        _ => {
            let [large, small] = [NeedleStep::STILL_KEY, "sitting.needle.still_hint"].map(says);
            (large, theme::INK, small)
        }
    };
    let ui = widgets::card(screen, "measuring", screen.card_room());
    let advice = sitting.live().advice_key();
    let (small, small_ink) = advice.map_or((small, theme::PENCIL), |key| (says(key), theme::RED));
    if advice.is_some() {
        controls::announce(&ui, &small);
    }
    controls::announce(&ui, &large);

    let mut room = ui.max_rect().expand2(vec2(0.0, 4.0));
    let footer = Footer::set(&ui, screen, room.width(), footer::source(screen));
    room.max.y -= footer.height;
    footer.paint(&ui, room.left_bottom());
    room.max.y -= 3.0;
    if let Some(progress) = sitting.progress() {
        let side = room.height().min(0.18 * room.width());
        let dial = Align2::LEFT_CENTER.anchor_size(room.left_center(), vec2(side, side));
        figures::stopwatch(&ui, dial, progress, words);
        room.min.x = dial.right() + 0.18 * side;
    }

    // The large words over the small, in the middle of the room's height.
    controls::text(&ui, &small);
    let size = if room.height() > 90.0 { 16.0 } else { 14.0 };
    let small = sans(size, small_ink).fit(&ui, &small, room.size() * vec2(1.0, 0.4));
    let above = room.with_max_y(room.bottom() - small.size().y - 2.0);
    let placed = typed_bold(40.0, ink).write(&ui, &large, above, Align2::LEFT_CENTER);
    let under = placed.left_bottom() + vec2(0.0, 2.0);
    small.paint(ui.painter(), Align2::LEFT_TOP, under);
    if let Step::Turn(turn) = sitting.step()
        && let Label::Card(card) = turn.label
    {
        hold_up_card(screen, turn.is_put.then_some(card));
    }
}

fn rest_hint(sitting: &Sitting, rest: &Calibration, words: &Strings) -> String {
    if rest.until_seconds - rest.from_seconds > SHORTEST_REST_SECONDS {
        words.get("sitting.rest.longer").to_owned()
    } else if let Some(failure) = &rest.failure {
        let why = failure.reason.map_or("", |reason| words.get(reason.key()));
        format!("{} {why}", words.get("sitting.rest.again"))
    } else {
        sitting.says("sitting.rest.why", words).to_owned()
    }
}

fn question(sitting: &Sitting, turn: &Turn, words: &Strings) -> (String, Color32) {
    let waiting = |key| (sitting.says(key, words).to_owned(), theme::PENCIL);
    match turn.prompt {
        _ if turn.awaits_signal => waiting("sitting.awaiting_signal"),
        _ if !turn.is_put => waiting("sitting.get_ready"),
        Prompt::Neutral(_) | Prompt::Showing(Showing::Buffer) => {
            (sitting.asks(turn, words), theme::INK)
        }
        _ => (sitting.asks(turn, words), theme::VIOLET),
    }
}

fn turn_hint(sitting: &Sitting, turn: &Turn, words: &Strings) -> String {
    const QUESTION_HINT: &str = "sitting.questions.hint";
    let counted = |key, number: usize, count: usize| {
        words.fill(key, &[("number", &number), ("count", &count)])
    };
    let (title, hint) = match (turn.prompt, sitting.cards()) {
        (Prompt::Neutral(place), _) => {
            let title = counted("sitting.neutral.title", place + 1, NEUTRAL_QUESTIONS);
            (title, "sitting.neutral.hint")
        }
        (Prompt::Showing(showing), Some(round)) => {
            let title = counted("sitting.cards.showing", round.shown, round.showings());
            match showing {
                Showing::Buffer if turn.is_put => (title, "sitting.cards.buffer"),
                _ => (title, "sitting.cards.say_no"),
            }
        }
        _ if turn.label.is_from_host() => (words.get(Label::AI_KEY).to_owned(), QUESTION_HINT),
        _ => return sitting.says(QUESTION_HINT, words).to_owned(),
    };
    format!("{title}. {}", sitting.says(hint, words))
}

/// The card in question is held before the machine, clear of the pens, and face down until it is put.
fn hold_up_card(screen: &Screen, card: Option<Card>) {
    let stage = screen.layout.stage;
    let width = (0.88 * stage.height() / CARD_ASPECT).min(0.35 * stage.width());
    let corner = stage.min + stage.size() * vec2(0.04, 0.05);
    let place = Rect::from_min_size(corner, vec2(1.0, CARD_ASPECT) * width.floor());
    cards::paint_face(&screen.ui("held card", stage), place, card);
}
