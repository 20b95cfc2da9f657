//! The one rule against double presses: a control takes no press that began before it had been on screen a moment.
//!
//! A control is new whenever its words, state or size change, a dialog uncovers it, or it has just been pressed.
//! Keys and steppers are meant to be pressed again at once, and say so.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{Event, Id, Key, ModalResponse, Modifiers, Response};

use super::{Screen, memory};

const READY_SECONDS: f64 = 0.39;
/// A slower frame counts as no more than this. A finger that landed during it is reported only afterwards.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Never,
    AtOnce,
}

#[derive(Clone, Copy, Default)]
struct Showing {
    seconds: f64,
    /// Whether it was ready when the latest press began.
    was_ready: bool,
}

/// How long each control has been on screen.
#[derive(Clone, Default)]
struct Showings {
    frame_seconds: f64,
    last_frame: HashMap<Id, Showing>,
    this_frame: HashMap<Id, Showing>,
}

pub fn begin_frame(screen: &Screen) {
    let is_any_unready = memory::with(screen.context(), |all: &mut Showings| {
        all.frame_seconds = screen.clock.delta_seconds.min(LONGEST_FRAME_SECONDS);
        all.last_frame = std::mem::take(&mut all.this_frame);
        (all.last_frame.values()).any(|showing| showing.seconds < READY_SECONDS)
    });
    screen.keep_drawing_if(is_any_unready);
}

pub struct Press {
    pub is_pressed: bool,
    /// Whether a press that began now would count.
    pub is_ready: bool,
}

/// Call it on each frame that shows the control. `state` is whatever would make it another control to the eye.
pub fn take(
    response: &Response,
    state: impl std::hash::Hash + std::fmt::Debug,
    repeat: Repeat,
) -> Press {
    let context = &response.ctx;
    let size = response.rect.size().round();
    let name = response.id.with((state, size.x as i32, size.y as i32));
    let is_uncovered = context.memory(|memory| memory.is_above_modal_layer(response.layer_id));
    let has_begun = context.input(|input| input.pointer.any_pressed());
    let is_by_key = response.interact_pointer_pos().is_none();
    // A slow frame can bring several keys at once. A Space or an Enter among letters belongs to the claim.
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if text != " ");
    let is_typing = || is_by_key && context.input(|input| input.events.iter().any(is_letter));
    let is_clicked = response.clicked() && !is_typing();
    memory::with(context, |all: &mut Showings| {
        let mut showing = all.last_frame.get(&name).copied().unwrap_or_default();
        if has_begun {
            showing.was_ready = showing.seconds >= READY_SECONDS;
        }
        let is_pressed = is_clicked && (is_by_key || showing.was_ready);
        showing.seconds += all.frame_seconds;
        if is_pressed && repeat == Repeat::Never {
            showing.seconds = 0.0;
        }
        if is_uncovered {
            all.this_frame.insert(name, showing);
        }
        Press {
            is_pressed,
            is_ready: showing.seconds >= READY_SECONDS,
        }
    })
}

/// Whether Escape, or a press outside it, asked to close a dialog.
pub fn is_dismissed<T>(dialog: &ModalResponse<T>) -> bool {
    let (outside, context) = (&dialog.backdrop_response, &dialog.response.ctx);
    take(outside, (), Repeat::Never).is_pressed
        || (dialog.is_top_modal
            && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)))
}
