//! A passing message, such as where a file was saved.

use bevy::prelude::*;

use super::{Clock, Command};
use crate::exhibit::Step;
use crate::exhibit::awake::Awake;

const SHOWN_SECONDS: f64 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Update, obey.in_set(Step::Obey));
}

#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<String>,
    until_seconds: f64,
}

fn obey(
    mut commands: MessageReader<Command>,
    mut notice: ResMut<Notice>,
    clock: Res<Clock>,
    mut awake: ResMut<Awake>,
) {
    for command in commands.read() {
        match command {
            Command::Tell(text) => {
                *notice = Notice {
                    text: Some(text.clone()),
                    until_seconds: clock.seconds + SHOWN_SECONDS,
                }
            }
            Command::Reset | Command::Submit | Command::Run(_) | Command::Switch(_) => {
                notice.text = None;
            }
            _ => {}
        }
    }
    if clock.seconds > notice.until_seconds {
        notice.text = None;
    }
    if notice.text.is_some() {
        awake.keep_drawing();
    }
}
