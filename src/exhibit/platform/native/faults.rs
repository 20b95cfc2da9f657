//! Turning the engine's ways of failing into one plain message.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

use crate::exhibit::display::Ready;
use crate::exhibit::views::sheet::SheetError;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(
        "there is no display to open a window on ({0}). Run it from a desktop; `examine`, `sheet` and `analyze` need no display"
    )]
    NoDisplay(String),
    #[error(
        "no graphics adapter was found. Install a Vulkan driver; with no GPU, Mesa's software one will do (mesa-vulkan-drivers on Debian and Ubuntu)"
    )]
    NoAdapter,
    #[error("the system library {0} could not be loaded. Install the package that holds it")]
    NoLibrary(String),
    #[error("no keyboard layout was found. Install XKB's (xkb-data on Debian and Ubuntu)")]
    NoKeyboardLayout,
    #[error("the graphics could not be started: {0}")]
    Start(String),
    #[error("the connection to the display was lost")]
    DisplayLost,
    #[error("the graphics adapter failed: {0}")]
    Gpu(String),
    #[error(transparent)]
    Sheet(SheetError),
}

thread_local! {
    /// Whether a panic on this thread is the engine's way of saying that something is missing.
    static IS_STARTING: Cell<bool> = const { Cell::new(false) };
}

/// Bevy and winit report a missing display, library or adapter, or a window that cannot be opened,
/// only by panicking. That is caught here and never printed.
pub fn starting<T>(start: impl FnOnce() -> T) -> Result<T, RunError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_our_bug = (panic.location()).is_some_and(|at| at.file().starts_with("src"));
        if is_our_bug || !IS_STARTING.get() {
            IS_STARTING.set(false);
            usual_hook(panic);
        }
    }));
    IS_STARTING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    let was_starting = IS_STARTING.replace(false);
    outcome.map_err(|payload| {
        if !was_starting {
            panic::resume_unwind(payload);
        }
        let said = payload.downcast_ref::<String>().map(String::as_str);
        let said = said.or(payload.downcast_ref::<&str>().copied());
        explain(said.unwrap_or_default())
    })
}

/// Runs the exhibit in its window until it closes.
pub fn run(app: &mut App) -> Result<(), RunError> {
    app.add_systems(Last, |ready: Res<Ready>, _: NonSendMarker| {
        if ready.is_shown() {
            IS_STARTING.set(false);
        }
    });
    match starting(|| watch(app, App::run))?? {
        AppExit::Success => Ok(()),
        // Ctrl+C on Windows.
        AppExit::Error(code) if code.get() == 130 => Ok(()),
        // Wayland's compositor has gone. Under X11, Xlib ends the process itself.
        AppExit::Error(_) => Err(RunError::DisplayLost),
    }
}

fn explain(said: &str) -> RunError {
    let mut words = said.split([' ', '(', '/', ':', '"']);
    if let Some(library) = words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        RunError::NoLibrary(library.to_owned())
    } else if said.contains("NoWaylandLib") {
        RunError::NoLibrary("libwayland-client.so.0".to_owned())
    } else if said.contains("XKBNotFound") {
        RunError::NoKeyboardLayout
    } else if said.contains("event loop") {
        let named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
            let value = std::env::var(name).ok().filter(|value| !value.is_empty())?;
            Some(format!("{name}={value} does not answer"))
        });
        RunError::NoDisplay(
            named.unwrap_or_else(|| "neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()),
        )
    } else if said.contains("Unable to find a GPU") {
        RunError::NoAdapter
    } else {
        let line = said.lines().next().unwrap_or_default();
        let cause = line.trim_start_matches("called `Result::unwrap()` on an `Err` value: ");
        let cause = Some(cause).filter(|cause| !cause.is_empty() && !cause.contains("unwrap()"));
        RunError::Start(cause.unwrap_or("no cause was given").to_owned())
    }
}

/// Runs an app, which a GPU error stops, so that a supervisor can start the exhibit afresh.
pub fn watch<T>(app: &mut App, run: impl FnOnce(&mut App) -> T) -> Result<T, RunError> {
    static GPU_ERROR: OnceLock<String> = OnceLock::new();
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        let first_line = error.description.lines().next().unwrap_or_default();
        GPU_ERROR.get_or_init(|| format!("{:?} {first_line}", error.ty));
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    let outcome = run(app);
    (GPU_ERROR.get()).map_or(Ok(outcome), |cause| Err(RunError::Gpu(cause.clone())))
}

#[cfg(test)]
mod tests {
    use bevy::render::renderer::RenderDevice;
    use bevy::window::ExitCondition;
    use bevy::winit::WinitPlugin;

    use super::*;

    #[test]
    fn a_gpu_error_stops_the_app_with_a_fault() {
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(no_window)
                .disable::<WinitPlugin>()
                .disable::<bevy::log::LogPlugin>(),
        );
        let outcome = watch(&mut app, |app| {
            app.finish();
            app.cleanup();
            app.update();
            let impossible = wgpu::BufferDescriptor {
                label: None,
                size: 4,
                usage: wgpu::BufferUsages::empty(),
                mapped_at_creation: false,
            };
            drop(
                app.world()
                    .resource::<RenderDevice>()
                    .create_buffer(&impossible),
            );
            app.update();
        });
        assert!(matches!(outcome, Err(RunError::Gpu(_))));
        assert_eq!(app.should_exit(), Some(AppExit::error()));
    }
}
