//! What a kiosk does on a PC that it cannot do in a page.

mod display;
mod sheets;
#[cfg(target_os = "linux")]
mod watchdog;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((display::plugin, sheets::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(watchdog::plugin);
}
