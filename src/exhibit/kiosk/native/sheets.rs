//! Filing visitors' sheets in the staff's folder.

use bevy::prelude::*;

use crate::exhibit::Step;
use crate::exhibit::examination::{Command, Export, Words};
use crate::exhibit::kiosk::{Health, Kiosk};
use crate::kiosk::Incident;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, file.in_set(Step::Ask));
}

fn file(
    mut exports: MessageReader<Export>,
    mut commands: MessageWriter<Command>,
    mut health: ResMut<Health>,
    (kiosk, words): (Res<Kiosk>, Res<Words>),
) {
    let Some(folder) = &kiosk.settings.sheets else {
        return;
    };
    for Export { file_name, bytes } in exports.read() {
        let key = match folder.keep(file_name, bytes) {
            Ok(_) => "kiosk.take_home.saved",
            Err(cause) => {
                // The kind alone: the whole error can name the file, and so the claim's number.
                health.note(Incident::SheetNotKept(cause.kind()));
                "kiosk.take_home.not_saved"
            }
        };
        commands.write(Command::Tell(words.get(key).to_owned()));
    }
}
