//! What a visitor can save: the Desk's sheet, rendered to a texture, and the Chair's sheet and recording.

mod renderer;

use bevy::prelude::*;

pub use renderer::{SheetError, plugin as renderer_plugin, render_alone};

use crate::exhibit::display::Awake;
use crate::exhibit::examination::{
    Command, CopiedSheet, Export, FrameStep, Mode, Notice, Venue, Visitor, Words,
};
use crate::print::{encode_png, sheets};
use crate::sensors::SensorKind;
use renderer::{Destination, Rendered, SheetRenderer};

pub fn plugin(app: &mut App) {
    app.add_plugins(renderer_plugin)
        .init_resource::<Asked>()
        .add_systems(PreUpdate, order)
        .add_systems(Update, (take_note, deliver).in_set(FrameStep::Show));
}

/// Printing takes a while, so it waits until the frame that answers the press has been drawn.
#[derive(Resource, Default)]
struct Asked(Vec<Command>);

fn take_note(mut commands: MessageReader<Command>, mut asked: ResMut<Asked>) {
    use Command::{CopySheet, SaveRecording, SaveSheet};
    let is_saving = |command: &&Command| matches!(command, SaveSheet | CopySheet | SaveRecording);
    asked.0.extend(commands.read().filter(is_saving).cloned());
}

fn order(
    mut asked: ResMut<Asked>,
    mut renderer: ResMut<SheetRenderer>,
    mut rendered: MessageWriter<Rendered>,
    mut exports: MessageWriter<Export>,
    (visitor, words, venue): (Res<Visitor>, Res<Words>, Res<Venue>),
) {
    for command in &std::mem::take(&mut asked.0) {
        match (command, visitor.mode) {
            (Command::SaveSheet | Command::CopySheet, Mode::Desk) => {
                if let Some(examination) = visitor.desk.finished() {
                    let facts = &venue.languages[visitor.language].facts;
                    let destination = match command {
                        Command::CopySheet => Destination::Clipboard,
                        _ => Destination::File(examination.file_name()),
                    };
                    renderer.order(destination, || {
                        sheets::desk_sheet::print(examination, facts.of(&examination.claim), &words)
                    });
                }
            }
            (Command::SaveSheet, Mode::Chair) => {
                rendered.write_batch(visitor.chair.report(&words).map(|report| Rendered {
                    destination: Destination::File(sitting_file_name(".png")),
                    rgba: Ok(report.sheet(&words).inked().rgba().to_vec()),
                }));
            }
            (Command::SaveRecording, _) => {
                exports.write_batch(visitor.chair.sitting().and_then(|sitting| {
                    // The name is all that follows a recording on to a sheet or a replay.
                    let is_simulated = sitting.kind() == SensorKind::Simulated;
                    Some(Export {
                        file_name: sitting_file_name(if is_simulated {
                            "-simulated.csv"
                        } else {
                            ".csv"
                        }),
                        bytes: sitting.recording(&words)?.into_bytes(),
                    })
                }));
            }
            _ => {}
        }
    }
}

fn sitting_file_name(ending: &str) -> String {
    format!(
        "sitting-{}{ending}",
        chrono::Local::now().format("%Y%m%d-%H%M%S")
    )
}

fn deliver(
    mut rendered: ResMut<Messages<Rendered>>,
    mut exports: MessageWriter<Export>,
    mut copies: MessageWriter<CopiedSheet>,
    mut commands: MessageWriter<Command>,
    mut awake: ResMut<Awake>,
    renderer: Res<SheetRenderer>,
) {
    if renderer.is_busy() {
        awake.keep_working();
    }
    for Rendered { destination, rgba } in rendered.drain() {
        let delivered = rgba.and_then(|rgba| {
            match destination {
                Destination::File(file_name) => {
                    let bytes = encode_png(&rgba, sheets::SIZE)?;
                    exports.write(Export { file_name, bytes });
                }
                Destination::Clipboard => _ = copies.write(CopiedSheet { rgba }),
            }
            Ok(())
        });
        let failure = delivered.err().map(Notice::not_saved);
        commands.write_batch(failure.map(Command::Tell));
    }
}
