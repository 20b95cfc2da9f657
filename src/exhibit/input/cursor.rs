//! No cursor under touch. It shows only while a real mouse is gliding about.

use bevy::prelude::*;
use bevy::window::{CursorOptions, PrimaryWindow, WindowEvent};

use crate::exhibit::examination::Clock;

/// A touch screen that acts as a mouse jumps once and presses. A mouse makes many small moves.
const GLIDING_MOVES: u32 = 4;
const LINGER_SECONDS: f64 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show_for_mouse);
}

#[derive(Default)]
struct Pointer {
    is_pressed: bool,
    free_moves: u32,
    moved_seconds: f64,
    touched_seconds: Option<f64>,
}

fn show_for_mouse(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
    mut pointer: Local<Pointer>,
    clock: Res<Clock>,
) {
    let now = clock.seconds;
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(_) => pointer.touched_seconds = Some(now),
            WindowEvent::MouseButtonInput(button) => {
                pointer.is_pressed = button.state.is_pressed();
                if pointer.free_moves < GLIDING_MOVES {
                    pointer.free_moves = 0;
                }
            }
            WindowEvent::CursorMoved(_) if !pointer.is_pressed => {
                pointer.free_moves = pointer.free_moves.saturating_add(1);
                pointer.moved_seconds = now;
            }
            _ => {}
        }
    }
    // X11 moves the cursor along with a finger.
    let is_touched = pointer
        .touched_seconds
        .is_some_and(|then| now - then < LINGER_SECONDS);
    if is_touched || (now - pointer.moved_seconds > LINGER_SECONDS && !pointer.is_pressed) {
        pointer.free_moves = 0;
    }
    let visible = pointer.free_moves >= GLIDING_MOVES;
    if cursor.visible != visible {
        cursor.visible = visible;
    }
}
