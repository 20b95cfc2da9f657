//! How the exhibit was asked to open.

use bevy::prelude::*;

use crate::content::voice::Voice;
use crate::desk::edition::Edition;
use crate::kiosk;
use crate::sensors::{SensorChoice, SensorOptions};

#[derive(Resource, Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// Typed and submitted as soon as the scene is up.
    pub claim: Option<String>,
    pub muted: bool,
    pub motion_paused: bool,
    /// The code of the language that each visit opens in. `None` is the first on offer.
    pub language: Option<String>,
    /// `None` is the kiosk's own, or else the default.
    pub edition: Option<Edition>,
    /// `None` chooses by the adapter and by measured frames.
    pub quality: Option<GraphicsQuality>,
    /// The window's width and height in logical pixels.
    pub size: Option<[u32; 2]>,
    /// Whether it runs in a web page, which has links to hand out and a text field of its own.
    pub in_page: bool,
    /// Where that page is, if a phone could open it.
    pub web_address: Option<String>,
    /// Run unattended, with these settings.
    pub kiosk: Option<kiosk::Setup>,
    /// A museum's words, edition and settings, for an exhibit that is no kiosk.
    pub own_files: Option<kiosk::Setup>,
    /// The owner's recordings of the examiner, in place of the built-in voice or the kiosk's own.
    pub voice: Option<Voice>,
    /// Open in the Chair, with this sensor waiting for the visitor's consent.
    pub sensor: Option<SensorChoice>,
    /// How to read that sensor.
    pub feed: SensorOptions,
    /// Print the controls and announcements as they change, for a test to drive the window by.
    pub narrate: bool,
    /// A checkout whose shaders and words are used, and read again whenever they change.
    pub from_disk: Option<std::path::PathBuf>,
}

/// How richly to draw.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum GraphicsQuality {
    #[default]
    Low,
    High,
}

impl Options {
    /// The flag, or else the kiosk's setting.
    pub fn chosen_quality(&self) -> Option<GraphicsQuality> {
        let settings = self.kiosk.as_ref().map(|setup| &setup.settings);
        match (self.quality, settings.and_then(|it| it.high_quality)) {
            (None, Some(true)) => Some(GraphicsQuality::High),
            (None, Some(false)) => Some(GraphicsQuality::Low),
            (flag, _) => flag,
        }
    }
}
