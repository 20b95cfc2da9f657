//! What the build and the tests ask of the program, with no exhibit open.

use bevy::prelude::*;
use bevy_egui::egui;
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::content::strings::Strings;
use crate::desk::{Claim, Examination, Frozen};
use crate::exhibit::display::Layout;
use crate::exhibit::views::{self, CameraPose};
use crate::recordings::{ReadOptions, Recording};
use crate::signal::{Analysis, Pipeline};

/// The model's light, which the page fetches so that the program need not work it out.
#[wasm_bindgen(js_name = bakeLight)]
pub fn bake_light() -> Vec<u8> {
    views::model(Strings::english()).light().0
}

/// The frozen fields of `examine --json`.
#[wasm_bindgen]
pub fn examine(text: &str) -> Result<String, JsError> {
    let examination = Examination::of(Claim::new(text)?);
    let trace = examination.trace();
    Ok(serde_json::to_string(&Frozen::of(&examination, &trace))?)
}

/// `analyze --json`, without the reader's notices.
#[wasm_bindgen]
pub fn analyze(name: &str, bytes: Vec<u8>, rate_hz: Option<f64>) -> Result<String, JsError> {
    let options = ReadOptions {
        rate_hz,
        ..ReadOptions::default()
    };
    let mut recording = Recording::from_bytes(name, bytes, &options)?;
    let mut pipeline =
        Pipeline::new(recording.skin_site().unwrap_or_default()).scored_by(recording.card_heart());
    for sample in &mut recording {
        pipeline.push(sample?);
    }
    pipeline.finish();
    let analysis = Analysis::of(&pipeline, recording.marks(), recording.rest());
    Ok(serde_json::to_string(&analysis)?)
}

/// Where the first screen's parts go in a window of this size, for the page to paint it beforehand.
/// `sight` is a square at a fixed place in the room, which says how to scale and shift a still of it.
#[wasm_bindgen(js_name = openingLayout)]
pub fn opening_layout(width: f32, height: f32) -> String {
    let layout = Layout::opening(vec2(width, height));
    let CameraPose { axis, focal, .. } = CameraPose::of(&layout, Vec3::ZERO, &[]);
    let sight = egui::Rect::from_min_size(axis.to_array().into(), egui::Vec2::splat(focal));
    let places = json!({
        "header": in_pixels(&layout, layout.header),
        "stage": in_pixels(&layout, layout.stage),
        "strip": in_pixels(&layout, layout.strip),
        "card": in_pixels(&layout, layout.card),
        "sight": in_pixels(&layout, sight),
        "zoom": [layout.zoom],
    });
    places.to_string()
}

/// Left, top, width and height on the page.
fn in_pixels(layout: &Layout, region: egui::Rect) -> [f32; 4] {
    let scaled = region * layout.zoom;
    [scaled.left(), scaled.top(), scaled.width(), scaled.height()].map(f32::round)
}
