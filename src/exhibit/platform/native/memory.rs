//! Gives freed memory back to the system. A sheet or a change of language needs about 35 MB for a moment,
//! and glibc would keep those pages, wherever in its heap they happened to fall.

use std::ffi::c_int;
use std::time::Instant;

use bevy::prelude::*;

use super::GIVE_BACK_EVERY;

const M_ARENA_MAX: c_int = -8;

#[expect(unsafe_code, reason = "glibc's own calls, which take no pointer")]
unsafe extern "C" {
    safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    safe fn malloc_trim(pad: usize) -> c_int;
}

/// Call it before the engine's threads start. Each would have its own heap, whose end is never trimmed.
pub fn share_one_heap() {
    mallopt(M_ARENA_MAX, 1);
}

pub fn plugin(app: &mut App) {
    let mut last = Instant::now();
    app.add_systems(Last, move || {
        if last.elapsed() >= GIVE_BACK_EVERY {
            malloc_trim(0);
            last = Instant::now();
        }
    });
}
