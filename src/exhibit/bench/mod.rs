//! `polygraph-desk bench`: what the exhibit costs, measured in its real window.

mod frames;
mod scenes;
mod soak;
mod targets;
mod visits;

use std::sync::mpsc;

use bevy::prelude::*;
use bevy::window::{ExitSystems, PresentMode, close_when_requested};

pub use frames::measure_frames;
pub use soak::soak;
#[cfg(test)]
pub use targets::{PeakTargetBytes, plugin as targets_plugin};

use super::examination::Options;
use super::platform::native::{RunError, run};
use crate::kiosk::Setup;

/// Opens the kiosk in a window that does not wait for the display, until the benchmark inserts its report.
/// Gives none if the window is closed early.
fn run_kiosk<Report: Resource>(
    options: Options,
    setup: Setup,
    size: [u32; 2],
    extend: impl FnOnce(&mut App),
) -> Result<Option<Report>, RunError> {
    let options = Options {
        size: options.size.or(Some(size)),
        kiosk: Some(setup),
        ..options
    };
    let (sender, reports) = mpsc::channel();
    let finish = move |world: &mut World| {
        if let Some(report) = world.remove_resource::<Report>() {
            let _ = sender.send(report);
            world.write_message(AppExit::Success);
        }
    };
    run(options, |app| {
        app.add_systems(Startup, |mut window: Single<&mut Window>| {
            window.present_mode = PresentMode::AutoNoVsync;
        })
        .add_systems(PostUpdate, finish)
        .add_systems(Last, close_when_requested.before(ExitSystems));
        extend(app);
    })?;
    Ok(reports.try_recv().ok())
}
