//! What passes through the browser's own dialogs: a download, a link, and a recording that is picked.

use bevy::prelude::*;

use super::bridge;
use crate::desk::link;
use crate::exhibit::examination::{Command, Export, FrameStep, Venue, Visitor};

pub fn plugin(app: &mut App) {
    // In the frame of the press, while the browser may still remember it.
    app.add_systems(Last, ask_browser)
        .add_systems(Update, download.in_set(FrameStep::Ask));
}

fn download(mut exports: MessageReader<Export>) {
    for Export { file_name, bytes } in exports.read() {
        bridge::download(file_name, bytes);
    }
}

fn ask_browser(mut commands: MessageReader<Command>, visitor: Res<Visitor>, venue: Res<Venue>) {
    for command in commands.read() {
        match (command, visitor.desk.finished()) {
            (Command::CopyLink, Some(examination)) => {
                let language = venue.languages[visitor.language].code();
                let query = link::address("", venue.edition(), language);
                bridge::copy_link(&link::to(&examination.claim, &query));
            }
            (Command::PickRecording, _) => bridge::pick_recording(),
            _ => {}
        }
    }
}
