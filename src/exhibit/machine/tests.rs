//! The mechanism, in a headless exhibit with a stepped clock.
