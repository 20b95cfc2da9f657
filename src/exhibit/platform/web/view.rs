//! What the page is told: each frame, over which it lays real elements, and what needs one of the browser's own dialogs.

use bevy::prelude::*;
use serde_json::json;

use super::{bridge, history};
use crate::chair::Sitting;
use crate::desk::link;
use crate::exhibit::display::{Controls, Ready};
use crate::exhibit::examination::{
    Command, Export, GraphicsQuality, Mode, Page, Stamping, Venue, Visitor, Words,
};

pub fn plugin(app: &mut App) {
    let is_shown = |ready: Res<Ready>| ready.is_shown();
    app.init_resource::<LastView>()
        .add_systems(Last, translate.run_if(resource_changed::<Words>))
        .add_systems(Last, describe.run_if(is_shown))
        .add_systems(Last, ask_browser.run_if(|venue: Res<Venue>| !venue.kiosk));
}

/// The JSON that the page was last given. It is cleared when the page has changed by itself, and so
/// needs the view even if that is the same.
#[derive(Resource, Default)]
pub struct LastView(pub String);

fn translate(words: Res<Words>) {
    let word = |key: &String| words.get(key).to_owned();
    let translations = bridge::word_keys().iter().map(word).collect();
    bridge::translate(words.language_tag(), translations);
}

/// As `View` in `web/src/bridge.js`.
fn describe(
    (controls, visitor, words): (Res<Controls>, Res<Visitor>, Res<Words>),
    (linked, venue, quality): (Res<history::LinkedClaim>, Res<Venue>, Res<GraphicsQuality>),
    mut last: ResMut<LastView>,
) {
    let has_field = visitor.mode == Mode::Desk && venue.input.has_keyboard();
    let is_uncovered = visitor.page.is_none() && visitor.part.is_none();
    let sitting = visitor.chair.sitting().filter(|sitting| sitting.is_open());
    let holdings = (visitor.chair.sitting().into_iter()).flat_map(Sitting::holdings);
    let view = json!({
        "controls": *controls,
        "entry": {
            "text": visitor.field.text,
            "refused": visitor.field.is_refused(),
            "clearings": visitor.field.taken,
            "takesTyping": has_field && is_uncovered && !controls.is_machine_focused,
        },
        "trail": { "depth": history::ways_back(&visitor).len(), "showsLink": linked.is_shown(&visitor) },
        "wants": {
            "everything": visitor.mode == Mode::Chair || Stamping::of(&visitor).is_some_and(|it| it.has_landed()),
            "examiner": visitor.mode == Mode::Examiner,
            "languages": visitor.page == Some(Page::Languages),
            "language": words.language_tag(),
        },
        "isHighQuality": *quality == GraphicsQuality::High,
        "isSitting": sitting.is_some(),
        "holdings": holdings.map(|held| held.text(&words)).collect::<Vec<_>>(),
    })
    .to_string();
    if view != last.0 {
        bridge::show_view(&view);
        last.0 = view;
    }
}

/// A download, a link, and a recording to be picked. It runs in the frame of the press, while the browser may still remember it.
fn ask_browser(
    (mut exports, mut commands): (MessageReader<Export>, MessageReader<Command>),
    (visitor, venue): (Res<Visitor>, Res<Venue>),
) {
    for Export { file_name, bytes } in exports.read() {
        bridge::download(file_name, bytes);
    }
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
