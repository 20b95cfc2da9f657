//! What happens in the page, turned into commands.

use std::sync::OnceLock;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiContexts, egui};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::view::LastView;
use super::{bridge, history};
use crate::chair::{Action, Source};
use crate::content::voice::lines::SpokenLine;
use crate::exhibit::display::{Awake, Controls, Ready};
use crate::exhibit::examination::{
    Clock, Command, FrameStep, Mode, Notice, Supply, Venue, Visitor,
};
use crate::exhibit::views::sound::Speaker;

static ALARM: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub fn plugin(app: &mut App) {
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() {
        ALARM.get_or_init(|| (**proxy).clone());
    }
    app.init_resource::<history::LinkedClaim>()
        .add_systems(Update, (follow_page, take_events).in_set(FrameStep::Ask));
}

/// Wakes a sleeping exhibit, because the page has events waiting.
#[wasm_bindgen]
pub fn wake() {
    // An exhibit that has closed has nothing to wake.
    ALARM
        .get()
        .map(|alarm| alarm.send_event(WinitUserEvent::WakeUp));
}

/// As `web/src/events.js` spells it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Type(String),
    Submit,
    /// The address's fragment.
    Link(String),
    /// The browser's Back button has gone back this many steps.
    Back(usize),
    /// A button, by its id.
    Press(String),
    /// The keyboard is on this button, or on none.
    Focus(Option<String>),
    Tell(Notice),
    ReduceMotion(bool),
    /// A recording that was dropped or picked, by its name.
    File(String),
    /// A reel of the examiner's voice has arrived.
    Reel,
    /// The site's own recordings have arrived, in one file.
    Recordings,
    /// One from the site's folder of them has, as samples.
    Recording(SpokenLine),
    /// A language has arrived, with the exhibit already open.
    Languages,
    /// Nothing but a reason to draw.
    Redraw,
}

/// A claim that was waiting is taken at once, so that the first picture to be drawn is already its own.
/// Its test then stands still, and silent, until that picture can be seen.
fn follow_page(
    mut speaker: ResMut<Speaker>,
    (mut awake, mut clock): (ResMut<Awake>, ResMut<Clock>),
    ready: Res<Ready>,
) {
    speaker.blocked = !bridge::poll_audible() || !ready.is_shown();
    awake.hidden = bridge::is_hidden();
    if !ready.is_shown() {
        clock.delta_seconds = 0.0;
    }
}

fn take_events(
    mut commands: MessageWriter<Command>,
    mut controls: ResMut<Controls>,
    mut contexts: EguiContexts,
    mut awake: ResMut<Awake>,
    (mut last_view, mut linked): (ResMut<LastView>, ResMut<history::LinkedClaim>),
    (visitor, venue): (Res<Visitor>, Res<Venue>),
) {
    let events: Vec<Event> = serde_json::from_str(&bridge::take_events()).unwrap_or_default();
    if !events.is_empty() {
        awake.keep_drawing();
        last_view.0.clear();
    }
    let (mut asked, mut is_field_empty) = (Vec::new(), visitor.field.text.is_empty());
    let mut steps_back = 0;
    for event in events {
        match event {
            Event::Type(_) | Event::Submit if !venue.input.has_keyboard() => {}
            Event::Type(text) => {
                is_field_empty = text.is_empty();
                asked.push(Command::Type(text));
            }
            Event::Submit => asked.push(Command::Submit),
            Event::Link(fragment) => asked.extend(linked.follow(&fragment, is_field_empty, &venue)),
            Event::Back(steps) => steps_back += steps,
            Event::Press(id) => controls.press = Some(id),
            Event::Focus(id) => {
                if let Ok(context) = contexts.ctx_mut() {
                    context.memory_mut(egui::Memory::stop_text_input);
                }
                controls.focus = id;
            }
            Event::Tell(notice) => asked.push(Command::Tell(notice)),
            Event::ReduceMotion(reduced) => asked.push(Command::PauseMotion(reduced)),
            Event::File(name) => {
                let bytes = bridge::take_file().into();
                let open = Action::Open(Source::Dropped { name, bytes });
                asked.extend([Command::Switch(Mode::Chair), open.into()]);
            }
            Event::Reel => asked.push(Command::Supply(Supply::Reel(bridge::take_file()))),
            Event::Recordings => {
                asked.push(Command::Supply(Supply::Recordings(bridge::take_file())));
            }
            Event::Recording(line) => {
                let bytes = bridge::take_file();
                let floats = bytes.as_chunks().0.iter().copied();
                let samples = floats.map(f32::from_le_bytes).collect();
                asked.push(Command::Supply(Supply::Recording(line, samples)));
            }
            Event::Languages => asked.push(Command::Supply(Supply::Languages)),
            Event::Redraw => {}
        }
    }
    let latest_first = history::ways_back(&visitor).into_iter().rev();
    commands.write_batch(latest_first.take(steps_back));
    commands.write_batch(asked);
}
