//! The two sentences that every visitor should leave with.

use bevy_egui::egui::{Ui, vec2};

use super::{place, sans};
use crate::content::strings::Strings;
use crate::exhibit::views::overlay::{controls, theme};

/// With this much height for each, a sentence takes two lines, broken at its first pause.
const TWO_LINES_FROM: f32 = 72.0;

/// As large as they can be in a height.
pub fn lesson(ui: &mut Ui, words: &Strings, height: f32) {
    let gap = ui.spacing().item_spacing.y;
    let room = vec2(ui.available_width(), ((height - gap) / 2.0).max(20.0));
    let lines = ["overlay.second.moral", "overlay.second.real"].map(|key| words.get(key));
    let broken = lines.map(|line| match line.split_inclusive(['.', ',', ':']).next() {
        Some(clause) if room.y >= TWO_LINES_FROM => {
            format!("{clause}\n{}", line[clause.len()..].trim())
        }
        _ => line.to_owned(),
    });
    let broken = broken.each_ref().map(|line| line.trim());
    let size = sans(38.0, theme::INK).size_to_fit(ui, broken.map(|line| (line, room)));
    for (index, ink) in [theme::INK, theme::VIOLET].into_iter().enumerate() {
        controls::announce(ui, lines[index]);
        let set = sans(size, ink).set(ui, broken[index], room.x);
        place(ui, &set, lines[index]);
    }
}
