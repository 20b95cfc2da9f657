//! Gathering the description of a frame, as its widgets are drawn.

use bevy_egui::egui::{self, CursorIcon, Event, Id, LayerId, Response, Ui};

use super::presses::{self, Repeat};
use super::{Screen, memory, output};
use crate::exhibit::display::{Control, Controls, Scroller};

/// Whether no dialog lies over it.
pub fn is_reachable(ui: &Ui) -> bool {
    ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}

fn note(ui: &Ui, change: impl FnOnce(&mut Controls)) {
    if ui.is_visible() && is_reachable(ui) {
        output::with(ui.ctx(), |output| change(&mut output.controls));
    }
}

pub fn name(id: Id) -> String {
    format!("{:x}", id.value())
}

fn in_pixels(ui: &Ui, rect: egui::Rect) -> [f32; 4] {
    let scaled = rect * ui.ctx().zoom_factor();
    [scaled.left(), scaled.top(), scaled.width(), scaled.height()].map(f32::round)
}

fn describe(ui: &Ui, id: Id, rect: egui::Rect, label: &str) -> Control {
    Control {
        id: name(id),
        label: label.to_owned(),
        rect: in_pixels(ui, rect),
        visible: ui.clip_rect().contains_rect(rect.shrink(4.0)),
        is_ready: true,
        selected: None,
    }
}

/// Lists a control, and says whether it was pressed: by pointer, by key or by id.
/// One that repeats stays the same control whatever it reads.
pub fn pressed(
    ui: &Ui,
    response: &Response,
    label: &str,
    selected: Option<bool>,
    repeat: Repeat,
) -> bool {
    if !response.enabled() {
        return false;
    }
    let state = (repeat == Repeat::Never).then_some((label, selected));
    let mut press = presses::take(response, state, repeat);
    let mut control = describe(ui, response.id, response.rect, label);
    (control.is_ready, control.selected) = (press.is_ready, selected);
    let mut is_given_focus = false;
    note(ui, |controls| {
        press.is_pressed |= controls.press.take_if(|id| *id == control.id).is_some();
        is_given_focus = controls.focus.take_if(|id| *id == control.id).is_some();
        controls.buttons.push(control);
    });
    if is_given_focus {
        response.request_focus();
    }
    if is_given_focus || response.gained_focus() {
        response.scroll_to_me(None);
    }
    if press.is_pressed {
        memory::with(ui.ctx(), |opener: &mut Opener| {
            opener.is_pointer_in_use = response.interact_pointer_pos().is_some();
            if response.layer_id == LayerId::background() {
                opener.id = Some(response.id);
            }
        });
    }
    press.is_pressed
}

/// The same for a card, a row or a tile, which shows a hand under the pointer.
pub fn clicked(ui: &Ui, response: Response, label: &str, selected: Option<bool>) -> bool {
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    pressed(ui, &response, label, selected, Repeat::Never)
}

pub fn field(ui: &Ui, id: Id, rect: egui::Rect, label: &str) {
    let field = describe(ui, id, rect, label);
    note(ui, |controls| controls.field = Some(field));
}

pub fn lens(ui: &Ui, rect: egui::Rect) {
    let is_in_view = ui.clip_rect().contains_rect(rect.shrink(1.0));
    let lens = is_in_view.then(|| in_pixels(ui, rect));
    note(ui, |controls| controls.lens = lens);
}

/// Lists a scrolling area that hides this much above and below.
pub fn scroller(ui: &Ui, rect: egui::Rect, hidden: [f32; 2]) {
    let (rect, hidden) = (in_pixels(ui, rect), hidden.map(f32::round));
    note(ui, |all| all.scrollers.push(Scroller { rect, hidden }));
}

pub fn text(ui: &Ui, text: &str) {
    note(ui, |controls| controls.texts.push(text.to_owned()));
}

/// It is spoken even from behind a dialog, and only once if the dialog has the same words.
pub fn announce(ui: &Ui, text: &str) {
    let is_visible = ui.is_visible();
    output::with(ui.ctx(), |output| {
        let all = &mut output.controls.announcements;
        if is_visible && !all.iter().any(|said| said == text) {
            all.push(text.to_owned());
        }
    });
}

#[derive(Clone, Default)]
struct Opener {
    /// The last control outside any dialog to be pressed.
    id: Option<Id>,
    was_covered: bool,
    /// Whether a finger or the mouse made the last press, with no key since.
    is_pointer_in_use: bool,
}

/// Once a page or a dialog has closed, gives the keyboard to the button that opened it.
/// Someone who only points would be shown a focus ring, and hints about keys, for nothing.
pub fn restore_focus(screen: Screen) {
    let context = screen.context();
    let is_covered = context.memory(|memory| memory.top_modal_layer().is_some());
    let is_key = |event: &Event| matches!(event, Event::Key { .. });
    let has_key = context.input(|input| input.events.iter().any(is_key));
    let opener = memory::with(context, |opener: &mut Opener| {
        opener.is_pointer_in_use &= !has_key;
        let has_closed = std::mem::replace(&mut opener.was_covered, is_covered) && !is_covered;
        (opener.id.take_if(|_| has_closed)).filter(|_| !opener.is_pointer_in_use)
    });
    if let Some(id) = opener {
        context.memory_mut(|memory| memory.request_focus(id));
    }
}
