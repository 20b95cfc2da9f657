//! The host's client in a browser.

use super::{Failure, Settings, SettingsError};

/// The settings that the site was built with. They never hold a key.
pub fn settings() -> Result<Settings, SettingsError> {
    Ok(Settings::default())
}

/// One POST of JSON.
pub struct Exchange;

impl Exchange {
    pub fn start(_url: &str, _body: String, _settings: &Settings) -> Self {
        Self
    }

    /// The body of a reply with status 200, once it has come.
    pub fn poll(&mut self) -> Option<Result<Vec<u8>, Failure>> {
        Some(Err(Failure::Unreachable))
    }
}
