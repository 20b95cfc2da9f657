//! The card that catches the machine out: the same claim, reworded, with another stamp.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, Sense, Ui, vec2};

use crate::content::strings::Strings;
use crate::desk::rule::HOUSE_WORD;
use crate::desk::{Claim, Examination, SecondOpinion, is_doodle};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Test, timeline};
use crate::exhibit::views::overlay::widgets::{self, Button, Tone, style};
use crate::exhibit::views::overlay::{Screen, clicks, controls, theme};

/// The height of a line of 14-point type.
const LEAST_LINE: f32 = 20.0;

/// Everything but the caption shrinks, so that the point is in view on the smallest screen.
pub fn scale(room_height: f32) -> f32 {
    ((room_height - 60.0) / 220.0).clamp(0.5, 1.0)
}

pub fn heading(ui: &mut Ui, screen: &Screen, key: &str, claim: &Claim) {
    widgets::taped(ui, screen, claim, |ui| {
        widgets::caption(ui, screen.words.get(key), theme::VIOLET);
    });
}

/// `room_height` is what can be seen of the cards without scrolling.
pub fn show(
    ui: &mut Ui,
    screen: &Screen,
    test: &Test,
    room_height: f32,
    commands: &mut MessageWriter<Command>,
) -> Rect {
    let words = &screen.words;
    let scale = scale(room_height);
    let (cause, moral) = (
        cause(&test.second_opinion, words),
        words.get("overlay.second.moral"),
    );
    let name = Id::new("second opinion");
    // Sensed before its button, so that the button lies on top.
    let last_place = ui.data(|data| data.get_temp(name)).unwrap_or(Rect::NOTHING);
    let touch = ui.interact(last_place, name, Sense::CLICK);
    let place = widgets::loose_card(ui, theme::PAPER, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0 * scale;
        let width = ui.available_width();
        let large = |ui: &Ui, text: &str, height| {
            style(theme::typed_bold(27.0), theme::INK).fit(ui, text, vec2(width, height * scale))
        };
        let said = match &test.second_opinion {
            SecondOpinion::Reworded {
                examination,
                changed,
            } => {
                heading(ui, screen, "overlay.second.title", &examination.claim);
                let claim = examination.claim.shown();
                let set = large(ui, claim, 56.0).marked(ui, claim, changed.clone());
                widgets::place(ui, &set, claim);
                let stamp = (examination, timeline::SECOND_STAMP_LANDS);
                if stamp_row(ui, screen, test, stamp, room_height)
                    || clicks::is_fresh_click(&touch, touch.id)
                {
                    commands.write(Command::Examine(examination.claim.clone()));
                }
                format!(
                    "{} {claim}. {}.",
                    words.get("overlay.second.title"),
                    words.get(examination.working.verdict().key())
                )
            }
            SecondOpinion::Rigged { word } => {
                widgets::caption(ui, words.get("overlay.second.confession"), theme::VIOLET);
                let key = if *word == HOUSE_WORD {
                    "overlay.second.house"
                } else {
                    "overlay.second.rug"
                };
                let confession = words.fill(key, &[("word", word)]);
                widgets::place(ui, &large(ui, &confession, 110.0), &confession);
                confession
            }
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::head_rule(ui);
        ui.add_space(2.0);
        let mut line = |text: &str, size: f32, ink| {
            let room = vec2(width, (1.3 * size * scale).max(LEAST_LINE));
            let set = style(theme::sans(size), ink).fit(ui, text, room);
            widgets::place(ui, &set, text);
        };
        if let Some(cause) = &cause {
            line(cause, 18.0, theme::VIOLET);
        }
        line(moral, 23.0, theme::INK);
        let all = [Some(&*said), cause.as_deref(), Some(moral)]
            .into_iter()
            .flatten();
        controls::announce(ui, &all.collect::<Vec<_>>().join(" "));
    });
    ui.data_mut(|data| data.insert_temp(name, place));
    place
}

/// What was added, in words: in a long claim it is easy to miss.
fn cause(opinion: &SecondOpinion, words: &Strings) -> Option<String> {
    let SecondOpinion::Reworded {
        examination,
        changed,
    } = opinion
    else {
        return None;
    };
    let added = &examination.claim.shown()[changed.clone()];
    Some(if is_doodle(added) {
        words.get("overlay.second.added_doodle").to_owned()
    } else {
        words.fill(
            "overlay.second.added_word",
            &[("word", &added.trim_end_matches(','))],
        )
    })
}

/// The other stamp, and the button that runs its chart. Says whether that was pressed.
pub fn stamp_row(
    ui: &mut Ui,
    screen: &Screen,
    test: &Test,
    (examination, lands_seconds): (&Examination, f64),
    room_height: f32,
) -> bool {
    // Where there is room for both cards, this one is the larger.
    let height = if room_height > 640.0 {
        104.0
    } else {
        (76.0 * scale(room_height)).max(TARGET)
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let has_button = !screen.is_attracting();
    let (mark, rest) = row.split_left_right_at_fraction(if has_button { 0.64 } else { 1.0 });
    let fallen = test.through(lands_seconds - timeline::FALL..lands_seconds);
    let fallen = if screen.visitor.preferences.motion_paused {
        1.0
    } else {
        fallen
    };
    widgets::stamp(ui, examination, &screen.words, mark, fallen);
    let place = rest
        .shrink2(vec2(0.0, (height - TARGET) / 2.0))
        .with_min_x(rest.left() + 12.0);
    has_button && Button::new(&screen.words, "overlay.second.run", Tone::Plain).show_at(ui, place)
}
