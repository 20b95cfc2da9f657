//! Which use the P-7 is put to, and which page lies open.

use bevy::prelude::*;

use super::Command;
use crate::exhibit::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Navigation>()
        .add_systems(Update, obey.in_set(Step::Obey));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Desk,
    Chair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    HowItWorks,
    Scoring,
    LookInside,
    Science,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Navigation {
    pub mode: Mode,
    pub page: Option<Page>,
    /// Counts the resets, so that a view can drop what it remembers of the last visitor.
    pub visit: u32,
}

fn obey(mut commands: MessageReader<Command>, mut navigation: ResMut<Navigation>) {
    for command in commands.read() {
        match *command {
            Command::Show(page) => navigation.page = page,
            Command::Switch(mode) => (navigation.mode, navigation.page) = (mode, None),
            Command::Submit | Command::Run(_) => {
                (navigation.mode, navigation.page) = (Mode::Desk, None);
            }
            Command::Reset => {
                *navigation = Navigation {
                    visit: navigation.visit.wrapping_add(1),
                    ..default()
                }
            }
            _ => {}
        }
    }
}
