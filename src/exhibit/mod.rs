//! All of Bevy.
