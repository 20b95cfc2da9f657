//! A visitor's files: a recording that they pick, and what they take away, which is saved to their own folder
//! or in a kiosk to the staff's, or put on the desktop's clipboard.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy_egui::egui::ColorImage;

use crate::base::files::save_new;
use crate::chair::{Action, Source};
use crate::exhibit::display::Awake;
use crate::exhibit::examination::{
    Command, CopiedSheet, Export, FrameStep, Mode, Notice, Venue, Words,
};
use crate::exhibit::views::overlay::Context;
use crate::kiosk::Incident;
use crate::print::sheets::SIZE;
use crate::sensors::SensorChoice;

pub fn plugin(app: &mut App) {
    let pick = pick.run_if(|venue: Res<Venue>| !venue.kiosk);
    let copy = copy.run_if(on_message::<CopiedSheet>);
    app.add_systems(Update, (pick, save, copy).in_set(FrameStep::Ask));
}

/// The system's file picker waits on a thread of its own, so frames go on.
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

fn copy(
    mut sheets: MessageReader<CopiedSheet>,
    mut commands: MessageWriter<Command>,
    context: Res<Context>,
) {
    for CopiedSheet { rgba } in sheets.read() {
        let size = SIZE.map(|side| side as usize);
        (context.0).copy_image(ColorImage::from_rgba_unmultiplied(size, rgba));
        commands.write(Command::Tell(Notice::new("overlay.save.copied")));
    }
}

fn save(
    mut exports: MessageReader<Export>,
    mut commands: MessageWriter<Command>,
    venue: Res<Venue>,
) {
    for Export { file_name, bytes } in exports.read() {
        let notice = match venue.kiosk.then_some(&venue.settings().sheets) {
            None => match save_new(&folder_for(file_name).join(file_name), bytes) {
                Ok(path) => {
                    Notice::new("overlay.save.saved").with("path", from_home(&path).display())
                }
                Err(error) => Notice::not_saved(error),
            },
            Some(Some(folder)) => match folder.keep(file_name, bytes) {
                Ok(_) => Notice::new("kiosk.take_home.saved"),
                Err(cause) => {
                    // The kind alone: the whole error can name the file, and so the claim's number.
                    commands.write(Command::Report(Incident::SheetNotKept(cause.kind())));
                    Notice::new("kiosk.take_home.not_saved")
                }
            },
            Some(None) => continue,
        };
        commands.write(Command::Tell(notice));
    }
}

/// As its owner would say it: `Pictures/…`, and not the whole way from the root.
fn from_home(path: &Path) -> &Path {
    let within = std::env::home_dir().and_then(|home| path.strip_prefix(home).ok());
    within.unwrap_or(path)
}

/// The pictures folder for a picture, or else the downloads folder, or else the current one.
fn folder_for(file_name: &str) -> PathBuf {
    let is_picture = Path::new(file_name).extension() == Some("png".as_ref());
    let own = directories::UserDirs::new().and_then(|user| {
        // With no desktop to name the folders, their usual names serve.
        let folder = |named: Option<&Path>, usual| {
            Some(named.map_or_else(|| user.home_dir().join(usual), PathBuf::from))
                .filter(|folder| folder.is_dir())
        };
        let pictures = folder(user.picture_dir(), "Pictures").filter(|_| is_picture);
        pictures.or_else(|| folder(user.download_dir(), "Downloads"))
    });
    own.or_else(|| std::env::current_dir().ok())
        .unwrap_or_default()
}
