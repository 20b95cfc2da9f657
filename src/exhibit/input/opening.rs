//! What the exhibit is handed from outside: a claim or a sensor at launch, and a dropped recording.

use bevy::prelude::*;

use crate::chair::{Action, Source};
use crate::exhibit::display::Ready;
use crate::exhibit::examination::{Command, FrameStep, Mode, Options, Venue};
use crate::sensors::SensorChoice;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open_in_chair)
        .add_systems(Update, (submit_claim, take_drops).in_set(FrameStep::Ask));
}

fn open_in_chair(options: Res<Options>, mut commands: MessageWriter<Command>) {
    if options.sensor.is_some() && options.kiosk.is_none() {
        commands.write(Command::Switch(Mode::Chair));
    }
}

fn submit_claim(
    mut is_done: Local<bool>,
    (options, ready): (Res<Options>, Res<Ready>),
    mut commands: MessageWriter<Command>,
) {
    if ready.is_shown()
        && !std::mem::replace(&mut *is_done, true)
        && let Some(claim) = options.claim.clone()
    {
        commands.write_batch([Command::Type(claim), Command::Submit]);
    }
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    mut commands: MessageWriter<Command>,
    venue: Res<Venue>,
) {
    for drop in drops.read().filter(|_| !venue.kiosk) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let source = Source::Sensor(SensorChoice::File(path_buf.clone()));
            commands.write_batch([Command::Switch(Mode::Chair), Action::Open(source).into()]);
        }
    }
}
