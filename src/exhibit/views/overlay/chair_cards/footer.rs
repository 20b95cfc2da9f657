//! The small print under every card: how good the signal is, whose it is, and that this is a game.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};

use crate::chair::Sitting;
use crate::content::strings::Strings;
use crate::exhibit::views::overlay::widgets::{Typeset, sans};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::signal::Quality;

const BARS_WIDTH: f32 = 22.0;
const BETWEEN: f32 = 14.0;

/// Phrases that share a line where they can.
pub struct Footer {
    pub height: f32,
    /// How many of the signal's three bars are lit, while a sensor is open.
    bars: Option<u8>,
    phrases: Vec<(Vec2, Typeset, String)>,
}

impl Footer {
    /// With a warning, if there is one.
    pub fn set(ui: &Ui, screen: &Screen, width: f32, warning: Option<String>) -> Self {
        let (words, sitting) = (&screen.words, screen.visitor.chair.sitting_on_show());
        let open = sitting.filter(|sitting| sitting.is_open());
        let (bars, reading) = open.map(|sitting| reading(sitting, words)).unzip();
        let all = [
            reading.map(|reading| (reading, theme::INK)),
            warning.map(|warning| (warning, theme::RED)),
            Some((words.get("sitting.notice").to_owned(), theme::PENCIL)),
        ];

        let mut at = vec2(bars.map_or(0.0, |_| BARS_WIDTH), 0.0);
        let (mut height, mut phrases) = (0.0, Vec::new());
        for (text, ink) in all.into_iter().flatten() {
            let set = sans(13.0, ink).fit(ui, &text, vec2(width, 50.0));
            if at.x + set.size().x > width {
                at = vec2(0.0, height);
            }
            height = f32::max(height, at.y + set.size().y);
            let next = at + vec2(set.size().x + BETWEEN, 0.0);
            phrases.push((std::mem::replace(&mut at, next), set, text));
        }
        Self {
            height,
            bars,
            phrases,
        }
    }

    pub fn paint(&self, ui: &Ui, corner: Pos2) {
        for (offset, set, text) in &self.phrases {
            controls::text(ui, text);
            set.paint(ui.painter(), Align2::LEFT_TOP, corner + *offset);
        }
        let Some(lit) = self.bars else { return };
        for bar in 0..3_u8 {
            let step = f32::from(bar);
            let foot = corner + vec2(5.5 * step, 14.0);
            let rect = Rect::from_two_pos(foot, foot + vec2(4.0, -5.0 - 3.5 * step));
            let ink = if bar < lit {
                theme::VIOLET
            } else {
                theme::RULE
            };
            ui.painter().rect_filled(rect, 1.0, ink);
        }
    }
}

/// The label of a simulation or a replay.
pub fn source(screen: &Screen) -> Option<String> {
    let sitting = screen.visitor.chair.sitting_on_show()?;
    (sitting.kind().can_fast_forward()).then(|| sitting.source_name(&screen.words))
}

fn reading(sitting: &Sitting, words: &Strings) -> (u8, String) {
    let (bars, key) = match sitting.live().quality() {
        Some(Quality::Good) => (3, "sitting.live.good"),
        Some(Quality::Fair) => (2, "sitting.live.fair"),
        Some(Quality::Invalid) => (1, "sitting.live.poor"),
        None => (0, "sitting.live.none"),
    };
    let unit = words.get("sitting.live.bpm");
    let rate = (sitting.live().bpm).map(|bpm| format!(" · {bpm:.0} {unit}"));
    (bars, words.get(key).to_owned() + &rate.unwrap_or_default())
}
