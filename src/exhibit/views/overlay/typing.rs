//! What the claim field, the kiosk's keyboard and the keypads have in common.

use bevy_egui::egui::{Align2, Color32, Context, Event, Key, Pos2, Ui};
use unicode_segmentation::UnicodeSegmentation;

use super::widgets::typed;
use super::{Screen, controls, theme};
use crate::desk::{MAX_CHARACTERS, count_characters};

pub fn erase_last(text: &mut String) {
    let last = text.grapheme_indices(true).next_back();
    text.truncate(last.map_or(0, |(at, _)| at));
}

/// A real keyboard works whatever has keys on screen. Says whether Enter was pressed.
pub fn take_real_keys(context: &Context, text: &mut String) -> bool {
    // Space and Enter belong to the control that has the focus.
    let is_free = context.memory(|memory| memory.focused().is_none());
    context.input(|input| {
        for event in &input.events {
            match event {
                Event::Text(typed) if typed != " " || (is_free && !text.is_empty()) => {
                    text.push_str(typed);
                }
                Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => erase_last(text),
                _ => {}
            }
        }
        is_free && input.key_pressed(Key::Enter)
    })
}

/// The claim so far, or else an invitation to type one, and its ink.
pub fn claim_or_hint<'a>(screen: &'a Screen) -> (&'a str, Color32) {
    match screen.visitor.field.text.as_str() {
        "" => (screen.words.get("overlay.field.title"), theme::PENCIL),
        text => (text, theme::INK),
    }
}

/// Why the claim was refused, which is announced, or else the promise that it is not kept.
pub fn message(ui: &Ui, screen: &Screen) -> (String, Color32) {
    let Some(refusal) = screen.visitor.field.refusal(&screen.words) else {
        let promise = screen.words.get("overlay.field.promise");
        return (promise.to_owned(), theme::PENCIL);
    };
    controls::announce(ui, &refusal);
    (refusal, theme::RED)
}

/// How many characters the claim has, out of the most.
pub fn tally(ui: &Ui, screen: &Screen, at: Pos2, anchor: Align2) {
    let count = count_characters(&screen.visitor.field.text);
    let ink = match count {
        ..=MAX_CHARACTERS => theme::PENCIL,
        _ => theme::RED,
    };
    typed(13.0, ink).write_at(ui, format!("{count}/{MAX_CHARACTERS}"), at, anchor);
}
