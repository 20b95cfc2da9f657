//! A file that the visitor asked for.

use bevy::prelude::*;

/// The platform saves or downloads it, and tells the visitor how that went.
#[derive(Message, Clone)]
pub struct Export {
    /// A bare name, made by the exhibit and never from what a visitor typed.
    pub file_name: String,
    pub bytes: Vec<u8>,
}
