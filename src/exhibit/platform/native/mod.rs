//! The exhibit as a program on a desktop.

mod announcements;
#[cfg(unix)]
mod closing;
mod faults;
mod files;
mod hidden_flags;
mod kiosk_files;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod monitors;
mod screen_reader;
#[cfg(target_os = "linux")]
mod watchdog;
mod window;

use std::io::{IsTerminal, stderr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use bevy::app::PluginGroupBuilder;
use bevy::log::BoxedFmtLayer;
use bevy::log::tracing_subscriber::filter::DynFilterFn;
use bevy::log::tracing_subscriber::{Layer, fmt};
use bevy::prelude::*;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

pub use faults::RunError;

use crate::exhibit::examination::Options;
use crate::exhibit::views::{paper, shaders, sheet};
use crate::kiosk::LineAllowance;
use crate::print::sheets::Sheet;

/// How long freed memory may stay with the program, while it is drawing.
pub const GIVE_BACK_EVERY: Duration = Duration::from_secs(2);

/// Opens the exhibit, and returns when it closes.
pub fn open(options: Options) -> Result<(), RunError> {
    #[cfg(unix)]
    return run(options, closing::plugin);
    #[cfg(not(unix))]
    run(options, |_| {})
}

/// Opens the exhibit with something added to it.
pub fn run(options: Options, extend: impl FnOnce(&mut App)) -> Result<(), RunError> {
    let mut app = start(super::engine(window::describe(&options)))?;
    #[cfg(target_os = "linux")]
    if options.kiosk.is_some() {
        app.add_plugins(watchdog::plugin);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    app.add_plugins(memory::plugin);
    add_exhibit(&mut app, options);
    app.add_plugins((window::plugin, screen_reader::plugin));
    extend(&mut app);
    faults::run(&mut app)
}

/// The exhibit, with all that it does natively that needs no real window.
pub fn add_exhibit(app: &mut App, options: Options) {
    let is_kiosk = options.kiosk.is_some();
    crate::exhibit::add_to(app, options);
    app.add_plugins((files::plugin, hidden_flags::plugin));
    if is_kiosk {
        app.add_plugins((monitors::plugin, kiosk_files::plugin));
    }
}

/// Renders a sheet as a PNG file's bytes, with no window.
pub fn render_sheet(sheet: Sheet) -> Result<Vec<u8>, RunError> {
    let no_window = WindowPlugin {
        primary_window: None,
        exit_condition: ExitCondition::DontExit,
        ..default()
    };
    let mut app = start(super::engine(no_window).disable::<WinitPlugin>())?;
    app.add_plugins((
        paper::material_plugin,
        sheet::renderer_plugin,
        shaders::plugin,
    ));
    faults::watch(&mut app, |app| sheet::render_alone(app, sheet))?.map_err(RunError::Sheet)
}

fn start(engine: PluginGroupBuilder) -> Result<App, RunError> {
    #[cfg(target_os = "linux")]
    crate::exhibit::workarounds::quieten_probing();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    memory::share_one_heap();
    // `closing` does its job, and also wakes an exhibit that sleeps.
    #[cfg(unix)]
    let engine = engine.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    faults::starting(|| {
        let mut app = App::new();
        app.add_plugins(engine);
        app
    })
}

/// The log on standard error: plain unless a terminal reads it, and bounded.
pub fn log_lines() -> BoxedFmtLayer {
    let (launched, allowance) = (Instant::now(), Mutex::new(LineAllowance::default()));
    let has_room = DynFilterFn::new(move |metadata, _| {
        let seconds = launched.elapsed().as_secs_f64();
        !metadata.is_event()
            || allowance
                .lock()
                .is_ok_and(|mut allowance| allowance.spend(seconds))
    });
    let lines = fmt::Layer::default()
        .with_writer(stderr)
        .with_ansi(stderr().is_terminal());
    // Its own complaint about a full disk would be a panic.
    Box::new(lines.log_internal_errors(false).with_filter(has_room))
}
