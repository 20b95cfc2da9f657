//! The log on standard error: plain unless a terminal reads it, and bounded.

use std::io::{IsTerminal, stderr};
use std::sync::Mutex;

use bevy::log::BoxedFmtLayer;
use bevy::log::tracing_subscriber::filter::DynFilterFn;
use bevy::log::tracing_subscriber::{Layer, fmt};
use bevy::platform::time::Instant;

use crate::kiosk::LineAllowance;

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
