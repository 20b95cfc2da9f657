//! The folder that visitors' sheets go to, kept under its size.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetFolder {
    pub path: PathBuf,
    pub cap_bytes: u64,
}

#[cfg(not(target_arch = "wasm32"))]
mod disk;
