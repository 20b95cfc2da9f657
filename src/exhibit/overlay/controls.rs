//! The screen described in words, for screen readers and for tests that find a control by its label.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, LayerId, Response, Ui};

use super::{Layer, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(EguiPrimaryContextPass, publish.in_set(Layer::End));
}

/// What the last frame showed. Behind an open page, nothing is listed.
#[derive(Resource, Clone, Default, serde::Serialize)]
pub struct Controls {
    pub buttons: Vec<Control>,
    pub field: Option<Control>,
    /// The running text, in order.
    pub texts: Vec<String>,
    /// What a screen reader should speak when it appears.
    pub announcements: Vec<String>,
    /// Set this to a button's label to press it in the next frame.
    #[serde(skip)]
    pub press: Option<String>,
    /// Set this to a button's label to give it the keyboard in the next frame.
    #[serde(skip)]
    pub focus: Option<String>,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Control {
    pub label: String,
    /// Left, top, width and height in logical pixels.
    pub rect: [f32; 4],
    /// False while more than a sliver of it is scrolled out of view.
    pub visible: bool,
    /// Whether a tab, row or switch is on. Plain buttons have none.
    pub selected: Option<bool>,
}

/// Gathers a frame's description inside the egui context, where any widget can reach it.
#[derive(Clone, Default)]
struct Notes {
    press: Option<String>,
    focus: Option<String>,
    items: Vec<(LayerId, Item)>,
}

#[derive(Clone)]
enum Item {
    Button(Control),
    Field(Control),
    Text(String),
    Announcement(String),
}

fn notes<T>(context: &egui::Context, change: impl FnOnce(&mut Notes) -> T) -> T {
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

fn note(ui: &Ui, item: Item) {
    if ui.is_visible() {
        notes(ui.ctx(), |notes| notes.items.push((ui.layer_id(), item)));
    }
}

fn describe(ui: &Ui, rect: egui::Rect, label: &str, selected: Option<bool>) -> Control {
    let scaled = rect * ui.ctx().zoom_factor();
    Control {
        label: label.to_owned(),
        rect: [scaled.left(), scaled.top(), scaled.width(), scaled.height()].map(f32::round),
        visible: ui.clip_rect().contains_rect(rect.shrink(4.0)),
        selected,
    }
}

/// Lists a button, and says whether it was pressed: by pointer, by key or by label.
pub fn pressed(ui: &Ui, response: &Response, label: &str, selected: Option<bool>) -> bool {
    if !response.enabled() {
        return false;
    }
    note(
        ui,
        Item::Button(describe(ui, response.rect, label, selected)),
    );
    let reachable = ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    let is_asked =
        |asked: &mut Option<String>| reachable && asked.take_if(|asked| asked == label).is_some();
    let (press, focus) = notes(ui.ctx(), |notes| {
        (is_asked(&mut notes.press), is_asked(&mut notes.focus))
    });
    if focus {
        response.request_focus();
    }
    if focus || response.gained_focus() {
        response.scroll_to_me(None);
    }
    press || response.clicked()
}

pub fn field(ui: &Ui, rect: egui::Rect, label: &str) {
    note(ui, Item::Field(describe(ui, rect, label, None)));
}

pub fn text(ui: &Ui, text: &str) {
    note(ui, Item::Text(text.to_owned()));
}

pub fn announce(ui: &Ui, text: &str) {
    note(ui, Item::Announcement(text.to_owned()));
}

fn publish(screen: Screen, mut controls: ResMut<Controls>) {
    let context = screen.context();
    let next = Notes {
        press: controls.press.take(),
        focus: controls.focus.take(),
        items: Vec::new(),
    };
    let items = notes(context, |notes| std::mem::replace(notes, next)).items;
    *controls = Controls::default();
    for (layer, item) in items {
        match item {
            Item::Announcement(text) => controls.announcements.push(text),
            _ if !context.memory(|memory| memory.is_above_modal_layer(layer)) => {}
            Item::Button(button) => controls.buttons.push(button),
            Item::Field(field) => controls.field = Some(field),
            Item::Text(text) => controls.texts.push(text),
        }
    }
}
