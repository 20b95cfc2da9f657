//! The system's file picker, for a recording. It waits on a thread of its own, so frames go on.

use std::path::PathBuf;
use std::thread::JoinHandle;

use bevy::prelude::*;

use crate::chair::{Action, Source};
use crate::exhibit::display::Awake;
use crate::exhibit::examination::{Command, FrameStep, Mode, Notice, Venue, Words};
use crate::sensors::SensorChoice;

pub fn plugin(app: &mut App) {
    if !app.world().resource::<Venue>().kiosk {
        app.add_systems(Update, pick.in_set(FrameStep::Ask));
    }
}

fn pick(
    mut picker: Local<Option<JoinHandle<Option<PathBuf>>>>,
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
    (mut awake, words): (ResMut<Awake>, Res<Words>),
) {
    for command in commands.p0().read() {
        if matches!(command, Command::PickRecording) && picker.is_none() {
            let dialog = rfd::FileDialog::new().set_title(words.get("sitting.choose.file"));
            *picker = Some(std::thread::spawn(|| dialog.pick_file()));
        }
    }
    if picker.is_some() {
        awake.keep_drawing();
    }
    let Some(thread) = picker.take_if(|thread| thread.is_finished()) else {
        return;
    };
    let mut commands = commands.p1();
    // A desktop that has no picker answers just as a visitor who cancels does.
    let Ok(Some(path)) = thread.join() else {
        commands.write(Command::Tell(Notice::new("sitting.choose.no_file")));
        return;
    };
    let source = Source::Sensor(SensorChoice::File(path));
    commands.write_batch([Command::Switch(Mode::Chair), Action::Open(source).into()]);
}
