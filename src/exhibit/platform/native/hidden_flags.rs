//! The flags for development and tests, which `--help` leaves out.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::content::translation;
use crate::exhibit::display::{Awake, Controls, Ready};
use crate::exhibit::examination::{Command, FrameStep, Options, Supply, Venue};
use crate::exhibit::views::shaders;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, reload.in_set(FrameStep::Ask));
    if app.world().resource::<Options>().narrate {
        app.add_systems(Last, narrate);
    }
}

/// `--narrate`: the screen as lines of JSON, so that a test can find a control by its label.
fn narrate(controls: Res<Controls>, ready: Res<Ready>, mut last: Local<String>) {
    let line = serde_json::to_string(&*controls).unwrap_or_default();
    if ready.is_shown() && line != *last {
        // A listener that has gone is no reason to stop the exhibit.
        let _ = writeln!(std::io::stdout(), "{line}");
        *last = line;
    }
}

/// `--from-disk`: shaders and words are read from a checkout, so that a look costs no rebuild.
fn reload(
    mut read_at: Local<HashMap<PathBuf, SystemTime>>,
    mut shaders: ResMut<Assets<Shader>>,
    mut commands: MessageWriter<Command>,
    mut awake: ResMut<Awake>,
    (options, venue): (Res<Options>, Res<Venue>),
) {
    let Some(root) = &options.from_disk else {
        return;
    };
    awake.keep_drawing();
    let mut changed = |path: &Path| {
        let time = path.metadata().and_then(|found| found.modified()).ok()?;
        (read_at.insert(path.to_owned(), time) != Some(time))
            .then(|| std::fs::read_to_string(path).ok())?
    };
    for (handle, file, _) in shaders::ALL {
        if let Some(source) = changed(&root.join("shaders").join(file)) {
            let _ = shaders.insert(&handle, Shader::from_wgsl(source, file));
            // New words have the still pictures taken again.
            for (place, language) in venue.languages.iter().enumerate() {
                let same = Arc::new((*language.strings).clone());
                commands.write(Command::Supply(Supply(place, same)));
            }
        }
    }
    for (place, language) in venue.languages.iter().enumerate() {
        let file = format!("assets/strings/{}.toml", language.strings.language_tag());
        if let Some(text) = changed(&root.join(&file)) {
            let mut strings = (*language.strings).clone();
            for problem in translation::lay_over(&mut strings, &file, &text) {
                warn!("{problem}");
            }
            commands.write(Command::Supply(Supply(place, Arc::new(strings))));
        }
    }
}
