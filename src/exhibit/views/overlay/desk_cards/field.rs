//! The claim field, with its live count.

use bevy_egui::egui::text_edit::TextEditState;
use bevy_egui::egui::{
    Align, Align2, Color32, Event, Frame, Id, Key, Layout, Rect, RichText, Sense, StrokeKind,
    TextEdit, Ui, UiBuilder, Vec2, vec2,
};

use crate::desk::MAX_INPUT_BYTES;
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Typing};
use crate::exhibit::views::overlay::widgets::{self, Icon, Tone, sans, typed};
use crate::exhibit::views::overlay::{Screen, controls, machine_controls, memory, theme, typing};
use crate::print::{Face, needs_shaping};

const TYPE_SIZE: f32 = 18.0;
const PADDING: Vec2 = vec2(10.0, 3.0);
const TALLY_WIDTH: f32 = 52.0;
const SLIP_SIZE: Vec2 = vec2(480.0, 112.0);

fn id() -> Id {
    Id::new("claim field")
}

/// Adds a row for a claim, with a square button at its end. Gives the places of the two.
pub fn claim_row(ui: &mut Ui) -> (Rect, Rect) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width().max(2.0 * TARGET), TARGET + 4.0));
    let (claim, button) = row.split_left_right_at_x(row.right() - row.height());
    (claim.with_max_x(claim.right() - 6.0), button)
}

pub fn show(ui: &mut Ui, screen: &Screen) {
    let (rect, go) = claim_row(ui);
    let has_focus = ui.memory(|memory| memory.has_focus(id()));
    let edge = match (screen.visitor.field.is_refused(), has_focus) {
        (true, _) => (2.0, theme::RED),
        (false, true) => (2.0, theme::VIOLET),
        (false, false) => (1.2, theme::PENCIL),
    };
    (ui.painter()).rect(rect, theme::RADIUS, theme::PAPER, edge, StrokeKind::Inside);
    let title = screen.words.get("overlay.field.title");
    controls::field(ui, id(), rect, title);
    match screen.venue.typing {
        Typing::Keys => edit(ui, rect, screen),
        Typing::OnScreen => {
            let (text, ink) = typing::claim_or_hint(screen);
            typed(TYPE_SIZE, ink).write(ui, text, rect.shrink2(PADDING), Align2::LEFT_CENTER);
            if controls::clicked(ui, ui.interact(rect, id(), Sense::click()), title, None) {
                screen.send(Command::Keyboard(true));
            }
        }
        Typing::Page => {}
    }
    let submit = screen.button("overlay.field.submit", Tone::Primary, Command::Submit);
    submit.icon(Icon::Go).show_at(ui, go);

    let corner = ui.available_rect_before_wrap().right_top();
    typing::tally(ui, screen, corner + vec2(0.0, 2.0), Align2::RIGHT_TOP);
    let (message, ink) = typing::message(ui, screen);
    let set = sans(13.0, ink).set(ui, &message, ui.available_width() - TALLY_WIDTH);
    widgets::place(ui, &set, &message);
}

fn edit(ui: &mut Ui, rect: Rect, screen: &Screen) {
    // The field takes the keyboard whenever it comes on screen, with no undo history, unless the machine has it.
    let is_new = memory::has_just_appeared(ui.ctx(), id());
    if is_new {
        TextEdit::store_state(ui.ctx(), id(), TextEditState::default());
    }
    if typed_elsewhere(screen).is_some() || (is_new && !machine_controls::has_focus(ui.ctx())) {
        ui.memory_mut(|memory| memory.request_focus(id()));
    }
    let has_focus = ui.memory(|memory| memory.has_focus(id()));
    let is_entered = has_focus && ui.input(|input| input.key_pressed(Key::Enter));
    // egui can edit any script, but can't draw them all, or a line longer than the field.
    let (before, inner) = (&screen.visitor.field.text, rect.shrink2(PADDING));
    let (mut text, is_shaped) = (before.clone(), needs_shaping(before));
    let size = match widgets::typed_size_across(inner.width(), before) {
        on_one_line @ 14.0.. => on_one_line.min(TYPE_SIZE),
        on_one_line => (1.9 * on_one_line).floor().clamp(10.0, 14.0),
    };
    let hint = RichText::new(screen.words.get("overlay.field.title"))
        .font(theme::font(Face::Typewriter, TYPE_SIZE))
        .color(theme::PENCIL);
    let mut editor = TextEdit::multiline(&mut text)
        .id(id())
        .font(theme::font(Face::Typewriter, size))
        .hint_text(hint)
        .frame(Frame::NONE.inner_margin(PADDING))
        .return_key(None)
        .desired_rows(1)
        .vertical_align(Align::Center)
        .min_size(rect.size())
        .desired_width(rect.width());
    let layout = Layout::left_to_right(Align::Center);
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    child.shrink_clip_rect(rect);
    if is_shaped {
        editor = editor.text_color(Color32::TRANSPARENT);
        child.visuals_mut().text_cursor.stroke.color = Color32::TRANSPARENT;
        write_shaped(&child, before, inner, has_focus);
    }
    child.add(editor);
    if text != *before {
        screen.send(Command::Type(text));
    }
    if is_entered {
        screen.send(Command::Submit);
    }
}

/// With a caret at its end.
fn write_shaped(ui: &Ui, text: &str, place: Rect, has_caret: bool) {
    let write = |side| typed(TYPE_SIZE, theme::INK).write(ui, text, place, side);
    let end = if crate::print::is_right_to_left(text) {
        write(Align2::RIGHT_CENTER).left() - 1.0
    } else {
        write(Align2::LEFT_CENTER).right() + 1.0
    };
    if has_caret {
        (ui.painter()).vline(end, place.y_range().shrink(9.0), (2.0, theme::VIOLET));
    }
}

/// During a test, typing on a real keyboard brings the field up over the machine. The test goes on.
pub fn beside_test(screen: &Screen) {
    let (field, stage) = (&screen.visitor.field, screen.layout.stage.shrink(8.0));
    if screen.venue.typing == Typing::OnScreen {
        return;
    }
    if !field.is_beside_test {
        if let Some(typed) = typed_elsewhere(screen) {
            screen.send(Command::Type(field.text.clone() + &typed));
            if (screen.context()).input(|input| input.key_pressed(Key::Enter)) {
                screen.send(Command::Submit);
            }
        }
        return;
    }
    let size = vec2(stage.width().min(SLIP_SIZE.x), SLIP_SIZE.y);
    let slip = Align2::CENTER_BOTTOM.anchor_size(stage.center_bottom(), size);
    let mut ui = widgets::card(screen, "next claim", slip);
    let (room, side) = (ui.max_rect()).split_left_right_at_x(ui.max_rect().right() - TARGET);
    show(&mut ui.new_child(UiBuilder::new().max_rect(room)), screen);
    let (clear, corner) = (
        Command::Type(String::new()),
        side.with_max_y(side.top() + TARGET + 4.0),
    );
    screen.close_button(clear.clone()).show_at(&ui, corner);
    if ui.input(|input| input.key_pressed(Key::Escape)) {
        screen.send(clear);
    }
}

/// What was typed while the field did not have the keyboard. A space presses a button, and the machine keeps its own keys.
fn typed_elsewhere(screen: &Screen) -> Option<String> {
    let is_on_machine = machine_controls::has_focus(screen.context());
    let mut typed = String::new();
    screen.context().input_mut(|input| {
        for event in &mut input.events {
            if let Event::Paste(text) | Event::Text(text) = event {
                // On one line, and cut to just too long before egui tries to lay out a huge paste.
                text.truncate(text.ceil_char_boundary(MAX_INPUT_BYTES + 1));
                *text = text.replace(char::is_control, " ");
                typed += text;
            }
        }
    });
    let is_meant = !is_on_machine && screen.visitor.page.is_none() && !typed.trim().is_empty();
    is_meant.then_some(typed)
}
