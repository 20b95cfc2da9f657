//! The exhibit: all of Bevy.
//!
//! Data goes one way. Touch, keys, the page and the kiosk's timer send `Command`s, which change the
//! resources in `examination`; the machine, strip, sound, overlay and sheet only read those.

mod awake;
#[cfg(not(target_arch = "wasm32"))]
pub mod bench;
mod examination;
mod kiosk;
mod layout;
mod machine;
mod options;
mod overlay;
mod paper;
mod platform;
mod quality;
mod ready;
mod sheet;
mod sound;
mod stage;
mod strip;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use options::Options;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::native::{open, render_sheet};
#[cfg(target_arch = "wasm32")]
pub use platform::page::run_in_page;
pub use quality::Quality;

/// The order of a frame, in `Update`. The overlay follows, in egui's own pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The platform and timers send commands.
    Ask,
    /// Commands change the examination resources.
    Obey,
    /// Time moves the test or the sitting on, and fills the paper.
    Advance,
    /// The layout and the quality are settled.
    Measure,
    /// The machine, strip, sound and sheet follow.
    Show,
    /// Ink is laid on every view of the paper.
    Ink,
}

impl Step {
    const ALL: [Self; 6] = [
        Self::Ask,
        Self::Obey,
        Self::Advance,
        Self::Measure,
        Self::Show,
        Self::Ink,
    ];
}

/// The whole exhibit, on top of the engine's plugins.
fn plugin(options: Options) -> impl Fn(&mut App) {
    move |app| {
        for [earlier, later] in Step::ALL.array_windows() {
            app.configure_sets(Update, earlier.before(*later));
        }
        app.init_resource::<stage::Stage>().add_plugins((
            options::plugin(options.clone()),
            kiosk::plugin,
            examination::plugin,
            ready::plugin,
            awake::plugin,
            layout::plugin,
            quality::plugin(options.chosen_quality()),
            paper::plugin,
            machine::plugin,
            strip::plugin,
            sound::plugin,
            sheet::plugin,
            overlay::plugin,
        ));
    }
}
