//! The exhibit in a web page. The page's own side is in `web/src`.

mod bridge;
mod events;
mod history;
mod probes;
mod setup;
mod view;

use std::process::ExitCode;

use bevy::app::PanicHandlerPlugin;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exhibit::examination::{GraphicsQuality, Options};

/// Runs as the program loads. The page opens the exhibit once it has the site's own files.
#[must_use]
pub fn run_in_page() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| bridge::show_crash(&panic.to_string())));
    ExitCode::SUCCESS
}

/// Hands the exhibit to the browser's event loop, and returns.
#[wasm_bindgen(js_name = openExhibit)]
pub fn open(width: u32, height: u32, reduced_motion: bool, quality: &str) {
    let request = setup::request();
    // The page has said that the edition is lacking.
    let Some(setup) = request.setup(setup::read) else {
        return;
    };
    let is_kiosk = request.is_kiosk;
    let options = Options {
        motion_paused: reduced_motion,
        language: Some(request.opening_language(&setup)),
        quality: match quality {
            "low" => Some(GraphicsQuality::Low),
            "high" => Some(GraphicsQuality::High),
            _ => None,
        },
        in_page: true,
        web_address: bridge::public_address().filter(|_| !is_kiosk),
        kiosk: is_kiosk.then(|| setup.clone()),
        own_files: Some(setup),
        ..default()
    };
    let window = Window {
        canvas: Some("#exhibit".to_owned()),
        // Started at another size, the scene would be drawn twice.
        resolution: (width, height).into(),
        // The page decides which keys are the browser's, and egui then adds no input of its own.
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = super::engine(WindowPlugin {
        primary_window: Some(window),
        ..default()
    });
    let mut app = App::new();
    app.add_plugins(engine.disable::<PanicHandlerPlugin>());
    crate::exhibit::add_to(&mut app, options);
    app.add_plugins((
        setup::FirstAssets,
        tell_of_stopping,
        events::plugin,
        view::plugin,
    ));
    app.run();
}

/// Tells the page when the exhibit stops, so that it never just goes black.
fn tell_of_stopping(app: &mut App) {
    app.insert_resource(ExitNotifier)
        .insert_resource(RenderErrorHandler(|error, world, _| {
            bridge::show_crash(&error.description);
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }));
}

/// No system runs after an exit, but the world is emptied.
#[derive(Resource)]
struct ExitNotifier;

impl Drop for ExitNotifier {
    fn drop(&mut self) {
        bridge::exhibit_closed();
    }
}
