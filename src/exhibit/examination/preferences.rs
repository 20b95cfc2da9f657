//! The visitor's switches.

use bevy::prelude::*;

use super::Command;
use crate::exhibit::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Update, obey.in_set(Step::Obey));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    pub muted: bool,
    /// Stops all that moves by itself: the resting baseline, the view's drift and the flourishes.
    pub motion_paused: bool,
    pub reach_low: bool,
}

fn obey(
    mut commands: MessageReader<Command>,
    mut preferences: ResMut<Preferences>,
    mut opening: Local<Option<Preferences>>,
) {
    let opening = *opening.get_or_insert(*preferences);
    for command in commands.read() {
        match *command {
            Command::Mute(muted) => preferences.muted = muted,
            Command::PauseMotion(paused) => preferences.motion_paused = paused,
            Command::ReachLow(low) => preferences.reach_low = low,
            Command::Reset => *preferences = opening,
            _ => {}
        }
    }
}
