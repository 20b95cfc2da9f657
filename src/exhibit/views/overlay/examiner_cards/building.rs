//! The whole building on a sheet of chart paper, beside the P-7's knob with its two counts, and then the last word.

use std::fmt::Display;

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Key, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2,
};

use super::marks::Marks;
use crate::content::strings::Strings;
use crate::examiner::{BUILDING, ExaminerAction, ExaminerGame, ExaminerStep, NOTCHES, Population};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Mode, Page};
use crate::exhibit::views::overlay::machine_controls::wheel_notches;
use crate::exhibit::views::overlay::widgets::{self, Icon, Tone, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// On a narrower sheet the headline takes a line for each sentence, so that it can be large.
const ONE_LINE_FROM: f32 = 520.0;
const HOLE_PITCH: f32 = 22.0;
/// Between one spy's being shown and the next's.
const SPY_SECONDS: f64 = 0.14;
/// The drag, in points, from one notch to the next.
const NOTCH_POINTS: f32 = 18.0;
const GAP: f32 = 7.0;

pub fn show(screen: &Screen, game: &ExaminerGame) {
    let Some(layout) = screen.layout.building else {
        return;
    };
    let largest = show_sheet(screen, game, layout.sheet);
    if game.step == ExaminerStep::LastWord {
        last_word(screen, layout.foot);
    } else {
        counts(screen, game, largest);
        console(screen, game, layout.foot);
    }
}

/// Gives the largest type that the counts may have.
fn show_sheet(screen: &Screen, game: &ExaminerGame, sheet: Rect) -> f32 {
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

/// The P-7's knob, and the buttons under it.
fn console(screen: &Screen, game: &ExaminerGame, foot: Rect) {
    knob(screen, game);
    let ui = screen.ui("console", foot);
    let width = (screen.layout.stage.width().min(0.45 * foot.width())).max(2.0 * TARGET + GAP);
    let (steps, rest) = foot.split_left_right_at_x(foot.left() + width);
    steppers(&ui, screen, steps, Tone::Ticket);
    let reveal = screen.button(
        "examiner.building.reveal",
        Tone::Primary,
        ExaminerAction::Next,
    );
    reveal.show_at(&ui, rest.with_min_x(rest.left() + GAP));
}

/// Minus and plus, side by side.
pub fn steppers(ui: &Ui, screen: &Screen, row: Rect, tone: Tone) {
    let notch = f32::from(screen.visitor.examiner.notch());
    let both = [
        ("examiner.building.less", Icon::Minus, notch - 1.0),
        ("examiner.building.more", Icon::Plus, notch + 1.0),
    ];
    let places = widgets::grid(row, [2, 1], Vec2::splat(GAP));
    for ((key, icon, to), place) in both.into_iter().zip(places) {
        let button = screen.button(key, tone, ExaminerAction::Turn(to));
        button.icon(icon).repeating().show_at(ui, place);
    }
}

/// The knob itself is the machine's, seen close. This names it, and takes a drag, the wheel and the keys.
fn knob(screen: &Screen, game: &ExaminerGame) {
    let stage = screen.layout.stage;
    let ui = screen.ui("knob", stage);
    let name = screen.words.get("examiner.building.knob");
    let size = (0.11 * stage.height()).round().clamp(13.0, 22.0);
    let room = vec2(stage.width() - 12.0, 1.4 * size);
    let set = typed_bold(size, theme::INK).fit(&ui, name, room);
    let tag = Align2::CENTER_TOP.anchor_size(stage.center_top(), set.size() + vec2(12.0, 4.0));
    ui.painter().add(widgets::stock(&ui, tag, theme::MANILA));
    set.paint(ui.painter(), Align2::CENTER_CENTER, tag.center());
    controls::text(&ui, name);

    let response = ui.interact(stage, Id::new("jumpiness"), Sense::DRAG);
    let response = response.on_hover_cursor(CursorIcon::Grab);
    let moved = response.drag_delta();
    let pressed = |key| ui.input(|input| input.num_presses(key)) as f32;
    let keyed = pressed(Key::ArrowUp) + pressed(Key::Plus) + pressed(Key::Equals)
        - pressed(Key::ArrowDown)
        - pressed(Key::Minus);
    // A drag, or a wheel that turns smoothly, gives a small part of a notch at a time.
    let notches = (moved.x - moved.y) / NOTCH_POINTS + wheel_notches(ui.ctx()) + keyed;
    if notches != 0.0 {
        screen.send(ExaminerAction::Turn(game.knob + notches));
    }
}

fn counts(screen: &Screen, game: &ExaminerGame, largest: f32) {
    let words = &screen.words;
    let ui = widgets::card(screen, "counts", screen.card_room());
    let say = |key, notch| say(key, words, BUILDING, notch);
    let (upper, lower) = ui.max_rect().split_top_bottom_at_fraction(0.5);
    ui.painter()
        .hline(upper.x_range(), upper.bottom(), (1.0, theme::RULE));
    // One size at every notch: that of the longest count.
    let longest = say("examiner.building.about", NOTCHES);
    let room = vec2(upper.width(), 0.56 * upper.height());
    let size = typed_bold(largest.min(52.0), theme::INK).size_to_fit(&ui, [(&*longest, room)]);
    let write = |[count_key, label_key]: [&'static str; 2], ink, row: Rect| {
        let (count, label) = (say(count_key, game.notch()), words.get(label_key));
        let row = row.shrink2(vec2(0.0, 0.03 * row.height()));
        let (above, under) = row.split_top_bottom_at_fraction(0.6);
        typed_bold(size, ink).write(&ui, &count, above, Align2::LEFT_BOTTOM);
        sans(23.0, theme::INK).write(&ui, label, under, Align2::LEFT_TOP);
        format!("{count} {label}.")
    };
    let keys = ["examiner.building.caught", "examiner.building.caught_label"];
    let caught = write(keys, theme::VIOLET, upper);
    let keys = ["examiner.building.about", "examiner.building.honest_label"];
    let honest = write(keys, theme::RED, lower);
    controls::announce(&ui, &format!("{caught} {honest}"));
}

/// One sentence to take home, its source, and the way on.
fn last_word(screen: &Screen, foot: Rect) {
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
