//! Has every thread share one of glibc's heaps. With one each, every worker keeps the largest buffers it
//! ever freed, and memory grows by tens of megabytes as the work passes from one to another.

use std::ffi::c_int;

const M_ARENA_MAX: c_int = -8;

#[expect(unsafe_code, reason = "glibc's own call, which takes no pointer")]
unsafe extern "C" {
    safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
}

/// Call it before the engine's threads start.
pub fn share_one_heap() {
    mallopt(M_ARENA_MAX, 1);
}
