//! What the page fetches before the first frame: a site's own files and the built-in languages, as they
//! turn out to be needed, and the first assets.

use std::cell::RefCell;
use std::io;
use std::path::Path;

use bevy::prelude::*;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::bridge;
use crate::content::translation;
use crate::content::voice::lines::spoken_lines;
use crate::exhibit::views::BakedLight;
use crate::kiosk::Setup;
use crate::kiosk::web_page::PageRequest;

/// Holds the first frame back until the fonts, the Desk's speech and the model's baked light have come.
pub struct FirstAssets;

impl Plugin for FirstAssets {
    fn build(&self, _: &mut App) {}

    fn ready(&self, _: &App) -> bool {
        bridge::have_first_assets_come()
    }

    fn finish(&self, app: &mut App) {
        app.insert_resource(BakedLight(bridge::fetched_light()));
    }
}

pub fn request() -> PageRequest {
    serde_json::from_str(&bridge::request()).unwrap_or_default()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    bridge::site_file(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound.into())
}

/// As `Needs` in `web/src/site-files.js`, going by the files that have come so far.
#[wasm_bindgen]
pub fn needs() -> String {
    let (request, files) = (request(), RefCell::new(Vec::new()));
    let setup = request.setup(|path| {
        files.borrow_mut().push(path.to_owned());
        read(path)
    });
    let languages = setup.as_ref().map(|setup| {
        let opening = request.opening_language(setup);
        let mut codes = vec![language_beneath(setup).to_owned()];
        codes.extend((opening != setup.strings.language_tag()).then_some(opening));
        codes
    });
    let voice = setup.as_ref().and_then(|setup| {
        let path = setup.settings.voice_folder.as_ref()?;
        Some(json!({ "path": path, "lines": spoken_lines(&setup.edition.reword(&setup.strings)) }))
    });
    json!({
        "files": files.into_inner(),
        "hasEdition": setup.is_some(),
        "languages": languages.unwrap_or_default(),
        "voice": voice,
    })
    .to_string()
}

fn language_beneath(Setup { settings, .. }: &Setup) -> &'static str {
    let own = (settings.strings_file.as_deref()).and_then(|path| read(path).ok());
    let text = own.map(|bytes| crate::base::text::decode(&bytes));
    translation::language_beneath(&text.unwrap_or_default(), settings.language)
}
