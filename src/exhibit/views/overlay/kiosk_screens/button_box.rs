//! A box of six buttons has no Tab, so in the kiosk the arrows step from control to control.

use bevy_egui::egui::{Event, FocusDirection, Key};

use crate::exhibit::views::overlay::{Screen, machine_controls};

/// A page keeps Up and Down to scroll by, and a part's note keeps all four.
pub fn step(screen: Screen) {
    let (context, visitor) = (screen.context(), &screen.visitor);
    if machine_controls::has_focus(context) && visitor.part.is_some() {
        return;
    }
    let mut direction = None;
    context.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Key {
                key, pressed: true, ..
            } = event
            else {
                return true;
            };
            let way = match key {
                Key::ArrowUp | Key::ArrowDown if visitor.page.is_some() => FocusDirection::None,
                Key::ArrowRight | Key::ArrowDown => FocusDirection::Next,
                Key::ArrowLeft | Key::ArrowUp => FocusDirection::Previous,
                _ => return true,
            };
            direction.replace(way);
            way == FocusDirection::None
        });
    });
    if let Some(direction) = direction {
        context.memory_mut(|memory| memory.move_focus(direction));
    }
}
