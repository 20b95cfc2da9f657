//! Keeping Linux's libraries from printing errors while they look for devices that are not there.
//! The exhibit says what is missing itself, once.

/// Call it before any thread starts, on the thread that will build the engine.
pub fn quieten() {
    // ALSA then writes to a buffer that nobody reads.
    drop(alsa::Output::local_error_handler());

    // With no desktop session, Mesa's device selection layer still asks libwayland for a compositor.
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        #[expect(unsafe_code, reason = "the layer has no other switch")]
        // SAFETY: no other thread is there to read the environment.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
}
