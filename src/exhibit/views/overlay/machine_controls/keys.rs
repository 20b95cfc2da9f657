//! The keyboard, while the P-7 has the focus.

use bevy::prelude::*;
use bevy_egui::egui::{EventFilter, Key};

use super::{NOTCH, id, look, spot, step, turn};
use crate::exhibit::views::overlay::Screen;

/// How far one press moves the view.
const LOOK_STEP: f32 = 0.2;

/// With no note open the arrows look round. With one, they choose a part and turn it. Gives the part that is chosen.
pub fn follow(screen: &Screen, chosen: Option<usize>) -> Option<usize> {
    let kept = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: chosen.is_some(),
        tab: false,
    };
    let context = screen.context();
    context.memory_mut(|memory| memory.set_focus_lock_filter(id(), kept));
    let presses = |key: Key| context.input(|input| input.num_presses(key)) as f32;
    let right = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    let up = presses(Key::ArrowUp) - presses(Key::ArrowDown);
    let more = presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus);
    match spot(screen, chosen).map(|spot| spot.knob) {
        None => look(screen, vec3(right, up, more) * LOOK_STEP),
        Some(None) => look(screen, Vec3::Z * more * LOOK_STEP),
        Some(Some(knob)) => turn(screen, knob, (up + more) * NOTCH),
    }
    chosen.map(|index| step(screen, index, right as isize))
}
