//! While the pens draw: the task, the question or the card, large, and the time that is left.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::footer::{self, Footer};
use super::{faces, figures};
use crate::chair::{Label, NEUTRAL_QUESTIONS, NeedleStep, Prompt, Rest, Sitting, Step, Turn};
use crate::content::strings::Strings;
use crate::exhibit::views::overlay::widgets::{self, style};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::print::CARD_ASPECT;
use crate::signal::Showing;
use crate::signal::table::SHORTEST_REST_SECONDS;

struct Lines {
    large: String,
    ink: Color32,
    small: String,
}

pub fn show(screen: &Screen, sitting: &Sitting) {
    let words = &screen.words;
    let plain = |large, ink, small| Lines {
        large: sitting.says(large, words).to_owned(),
        ink,
        small: sitting.says(small, words).to_owned(),
    };
    let mut lines = match sitting.step() {
        Step::Turn(turn) => asking(sitting, turn, words),
        Step::Calibration(rest) => Lines {
            small: rest_hint(sitting, rest, words),
            ..plain("sitting.rest.lead", theme::INK, "sitting.rest.why")
        },
        Step::Needle(NeedleStep::Task(task)) => {
            let [large, small] = task.keys();
            plain(large, theme::VIOLET, small)
        }
        _ => plain(
            NeedleStep::STILL_KEY,
            theme::INK,
            "sitting.needle.still_hint",
        ),
    };
    let advice = (sitting.live().advice_key()).filter(|_| !sitting.live().is_ready());
    if let Some(key) = advice {
        sitting.says(key, words).clone_into(&mut lines.small);
        controls::announce(&screen.ui("advice", Rect::ZERO), &lines.small);
    }

    let ui = widgets::card(screen, "measuring", screen.card_room());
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
    write(
        &ui,
        room,
        &lines,
        advice.map_or(theme::PENCIL, |_| theme::RED),
    );
    hold_up_card(screen, sitting);
}

/// The large words over the small, in the middle of the room's height.
fn write(ui: &Ui, room: Rect, lines: &Lines, small_ink: Color32) {
    let size = if room.height() > 90.0 { 16.0 } else { 14.0 };
    let small =
        style(theme::sans(size), small_ink).fit(ui, &lines.small, room.size() * vec2(1.0, 0.4));
    let above = room.size() - vec2(0.0, small.size().y + 2.0);
    let large = style(theme::typed_bold(40.0), lines.ink).fit(ui, &lines.large, above);
    let corner = room.min + vec2(0.0, (above.y - large.size().y) / 2.0);
    let placed = large.paint(ui.painter(), Align2::LEFT_TOP, corner);
    let under = placed.left_bottom() + vec2(0.0, 2.0);
    small.paint(ui.painter(), Align2::LEFT_TOP, under);
    controls::announce(ui, &lines.large);
    controls::text(ui, &lines.small);
}

fn rest_hint(sitting: &Sitting, rest: &Rest, words: &Strings) -> String {
    if rest.until_seconds - rest.from_seconds > SHORTEST_REST_SECONDS {
        words.get("sitting.rest.longer").to_owned()
    } else if let Some(failure) = &rest.failure {
        let why = failure.reason.map_or("", |reason| words.get(reason.key()));
        format!("{} {why}", words.get("sitting.rest.again"))
    } else {
        sitting.says("sitting.rest.why", words).to_owned()
    }
}

fn asking(sitting: &Sitting, turn: &Turn, words: &Strings) -> Lines {
    let counted = |key, number: usize, count: usize, hint| {
        let title = words.fill(key, &[("number", &number), ("count", &count)]);
        format!("{title}. {}", sitting.says(hint, words))
    };
    let (large, ai_generated) = (sitting.asks(turn, words), turn.label.is_from_host());
    let hint = sitting.says("sitting.questions.hint", words);
    let small = match (turn.prompt, sitting.cards()) {
        (Prompt::Neutral(place), _) => counted(
            "sitting.neutral.title",
            place + 1,
            NEUTRAL_QUESTIONS,
            "sitting.neutral.hint",
        ),
        (Prompt::Showing(showing), Some(round)) => {
            let hint = if showing == Showing::Buffer && turn.is_put {
                "sitting.cards.buffer"
            } else {
                "sitting.cards.say_no"
            };
            counted("sitting.cards.showing", round.shown, round.showings(), hint)
        }
        _ if ai_generated => format!("{}. {hint}", words.get(Label::AI_KEY)),
        _ => hint.to_owned(),
    };
    let (large, ink) = match turn.prompt {
        _ if !turn.is_put => (
            sitting.says(turn.waiting_key(), words).to_owned(),
            theme::PENCIL,
        ),
        Prompt::Neutral(_) | Prompt::Showing(Showing::Buffer) => (large, theme::INK),
        _ => (large, theme::VIOLET),
    };
    Lines { large, ink, small }
}

/// The card in question is held before the machine, clear of the pens, and face down until it is put.
fn hold_up_card(screen: &Screen, sitting: &Sitting) {
    let (Step::Turn(turn), Some(round)) = (sitting.step(), sitting.cards()) else {
        return;
    };
    let Some(showing) = turn.showing() else {
        return;
    };
    let stage = screen.layout.stage;
    let width = (0.88 * stage.height() / CARD_ASPECT).min(0.35 * stage.width());
    let corner = stage.min + stage.size() * vec2(0.04, 0.05);
    let place = Rect::from_min_size(corner, vec2(1.0, CARD_ASPECT) * width.floor());
    let card = turn.is_put.then(|| round.card(showing));
    faces::paint(&screen.ui("held card", stage), place, card);
}
