//! What the page fetches while the engine starts: the fonts, the Desk's speech and the model's baked light.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::bridge;
use crate::content::strings::Strings;
use crate::exhibit::views::{self, BakedLight};

/// Holds the first frame back until they have come.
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

/// For the build.
#[wasm_bindgen(js_name = bakeLight)]
pub fn bake_light() -> Vec<u8> {
    views::model(Strings::english()).light().0
}
