//! `polygraph-desk bench`: what the exhibit costs, measured in its real window.

mod frames;
mod scenes;
mod soak;
mod targets;
mod visits;

use bevy::prelude::*;
use bevy::window::{PresentMode, WindowCloseRequested};

pub use frames::measure_frames;
pub use soak::soak;
#[cfg(test)]
pub use targets::{PeakTargetBytes, plugin as targets_plugin};

use super::examination::Options;
use super::platform::native::{RunError, run};
use crate::kiosk::Setup;

/// Opens the kiosk in a window that can be closed, and that does not wait for the display.
fn run_kiosk(
    options: Options,
    setup: Setup,
    size: [u32; 2],
    extend: impl FnOnce(&mut App),
) -> Result<(), RunError> {
    let options = Options {
        size: options.size.or(Some(size)),
        kiosk: Some(setup),
        ..options
    };
    run(options, |app| {
        app.add_systems(Startup, |mut window: Single<&mut Window>| {
            window.present_mode = PresentMode::AutoNoVsync;
        })
        .add_systems(
            Last,
            (|mut exit: MessageWriter<AppExit>| {
                exit.write(AppExit::Success);
            })
            .run_if(on_message::<WindowCloseRequested>),
        );
        extend(app);
    })
}
