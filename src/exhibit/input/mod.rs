//! Touch, keys, dropped files and the kiosk's timer, which send commands.

mod chord;
mod cursor;
mod keys;
mod opening;
mod timer;
mod touch;

use bevy::prelude::*;

use crate::exhibit::examination::Venue;

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, keys::plugin));
    if app.world().resource::<Venue>().kiosk {
        app.add_plugins((touch::plugin, cursor::plugin, chord::plugin, timer::plugin));
    }
}
