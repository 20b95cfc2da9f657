//! The sheet of chart paper on which the whole building is drawn.

use std::fmt::Display;

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, pos2, vec2};

use super::marks::Marks;
use crate::content::strings::Strings;
use crate::examiner::{BUILDING, ExaminerGame, ExaminerStep, Population};
use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// On a narrower sheet the headline takes a line for each sentence, so that it can be large.
const ONE_LINE_FROM: f32 = 520.0;
const HOLE_PITCH: f32 = 22.0;
/// Between one spy's being shown and the next's.
const SPY_SECONDS: f64 = 0.14;

/// Gives the largest type that the counts may have.
pub fn show(screen: &Screen, game: &ExaminerGame, sheet: Rect) -> f32 {
    let ui = screen.ui("building", sheet);
    ui.painter().add(widgets::stock(&ui, sheet, theme::PAPER));
    let track = (0.03 * sheet.width()).clamp(9.0, 20.0);
    for hole in 0..(sheet.height() / HOLE_PITCH) as u16 {
        for x in [sheet.left() + track / 2.0, sheet.right() - track / 2.0] {
            let centre = pos2(x, sheet.top() + HOLE_PITCH * (f32::from(hole) + 0.6));
            (ui.painter()).circle_filled(centre, 0.19 * track, Color32::from_black_alpha(190));
        }
    }
    let inside = sheet.shrink2(vec2(track + 4.0, 0.4 * track));
    let is_narrow = inside.width() < ONE_LINE_FROM;
    let height = (inside.height() * if is_narrow { 0.23 } else { 0.19 }).clamp(40.0, 84.0);
    let (head, plot) = inside.split_top_bottom_at_y(inside.top() + height);
    let headline_size = heading(&ui, screen, game, head);

    let marks = Marks::fitting(&ui, BUILDING.people, plot.shrink2(vec2(3.0, 5.0)));
    walls(&ui, marks.bounds());
    let accused = BUILDING.accused_at(game.notch()).all();
    let shown = if screen.visitor.preferences.motion_paused {
        accused
    } else {
        game.marks_accused as u32
    };
    marks.paint(&ui, shown);
    if game.step == ExaminerStep::LastWord {
        for (index, place) in BUILDING.places_of_liars().enumerate() {
            let grown = game.step_seconds() / SPY_SECONDS - index as f64;
            let grown = screen.unless_paused(grown.clamp(0.0, 1.0) as f32);
            marks.ring(&ui, place, grown);
        }
    }
    // Alone, "8 of 10 spies caught" would say that the machine works.
    if is_narrow {
        headline_size
    } else {
        f32::INFINITY
    }
}

/// The dare, and in the end what came of it. Gives the size of its first line.
fn heading(ui: &Ui, screen: &Screen, game: &ExaminerGame, head: Rect) -> f32 {
    let say = |key| say(key, &screen.words, BUILDING, game.notch());
    let ([first, second], inks) = if game.step == ExaminerStep::LastWord {
        let keys = ["examiner.building.found", "examiner.building.price"];
        (keys.map(say), [theme::VIOLET, theme::RED])
    } else {
        let keys = ["examiner.building.lead", "examiner.building.dare"];
        (keys.map(say), [theme::INK, theme::VIOLET])
    };
    controls::announce(ui, &format!("{first} {second}"));
    let (first, head, share) = match (head.width() < ONE_LINE_FROM, game.step) {
        (true, ExaminerStep::Building) => (first.replacen(". ", ".\n", 1), head, 0.66),
        // The two results keep to a line each.
        (true, _) => (first, head.scale_from_center2(vec2(1.0, 0.8)), 0.5),
        (false, _) => (first, head, 0.5),
    };
    let (upper, lower) = head.split_top_bottom_at_fraction(share);
    let size = typed_bold(28.0, inks[0]).size_to_fit(ui, [(&*first, upper.size())]);
    typed_bold(size, inks[0]).write_centred(ui, &first, upper);
    sans(25.0, inks[1]).write_centred(ui, &second, lower);
    size
}

/// The words of a key, with the figures of a population at one notch of the knob.
pub fn say(key: &str, words: &Strings, population: Population, notch: u8) -> String {
    let accused = population.accused_at(notch);
    let honest = words.grouped(accused.honest);
    let figures: [(&str, &dyn Display); 7] = [
        ("people", &words.grouped(population.people)),
        ("spies", &population.liars),
        ("liars", &population.liars),
        ("caught", &accused.liars),
        ("missed", &(population.liars - accused.liars)),
        ("count", &honest),
        ("honest", &honest),
    ];
    words.fill(key, &figures)
}

/// Two walls, a cornice and the ground, in ink line.
fn walls(ui: &Ui, marks: Rect) {
    let (walls, painter) = (marks.expand(2.0), ui.painter());
    let (thin, thick) = (Stroke::new(1.0, theme::INK), Stroke::new(2.0, theme::INK));
    for x in [walls.left(), walls.right()] {
        painter.vline(x, walls.y_range(), thin);
    }
    for y in [walls.top() - 0.5, walls.bottom() + 0.5] {
        painter.hline(walls.x_range().expand(4.0), y, thick);
    }
}
