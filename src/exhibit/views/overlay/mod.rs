//! The overlay: index cards and typewriting over the room, drawn with egui.

mod chair_cards;
mod controls;
mod desk_cards;
mod examiner_cards;
mod focus;
mod header;
mod kiosk_screens;
mod language_picker;
mod machine_controls;
mod notice;
mod pages;
mod presses;
mod repainting;
mod screen;
mod strip_labels;
pub mod theme;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};

pub use screen::Context;
use screen::Screen;

use super::layers::WindowCamera;
use crate::exhibit::examination::{Mode, Visitor};

/// The order in which the overlay is drawn, which is also the order that Tab follows.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Begin,
    /// The P-7's knobs and parts, and what is written on the strip.
    Stage,
    Header,
    Cards,
    /// Pages and dialogs, which shut out all before them.
    Pages,
    End,
}

pub fn plugin(app: &mut App) {
    let layers = (
        Layer::Begin,
        Layer::Stage,
        Layer::Header,
        Layer::Cards,
        Layer::Pages,
        Layer::End,
    );
    app.insert_resource(EguiGlobalSettings {
        auto_create_primary_context: false,
        ..default()
    })
    // Indexing an array of textures is slow on software renderers, and saves nothing with so few.
    .add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    .configure_sets(EguiPrimaryContextPass, layers.chain())
    // Left to itself, it can hand a new glyph to the renderer a frame after the text that needs it.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .add_observer(attach)
    .add_systems(EguiPrimaryContextPass, begin.in_set(Layer::Begin))
    .add_plugins((
        presses::plugin,
        controls::plugin,
        widgets::plugin,
        repainting::plugin,
        focus::plugin,
        machine_controls::plugin,
        strip_labels::plugin,
        (header::plugin, language_picker::plugin),
        notice::plugin,
        desk_cards::plugin,
        examiner_cards::plugin,
        chair_cards::plugin,
        pages::plugin,
        kiosk_screens::plugin,
    ));
}

/// A run condition: the P-7 is put to this use, and no part's card has taken the room.
fn in_mode(mode: Mode) -> impl Fn(Res<Visitor>) -> bool + Clone {
    move |visitor| visitor.mode == mode && visitor.part.is_none()
}

fn attach(added: On<Add, WindowCamera>, mut commands: Commands) {
    commands
        .entity(added.entity)
        .insert(PrimaryEguiContext)
        .queue(|mut camera: EntityWorldMut| {
            if let Some(mut context) = camera.get_mut::<bevy_egui::EguiContext>() {
                let context = context.get_mut().clone();
                theme::apply(&context);
                camera.world_scope(|world| world.insert_resource(screen::Context(context)));
            }
        });
}

fn begin(screen: Screen, mut visit: Local<u32>) {
    let preferences = &screen.visitor.preferences;
    let context = screen.context();
    context.set_zoom_factor(screen.layout.zoom);
    let animation_time = if preferences.motion_paused { 0.0 } else { 0.12 };
    context.all_styles_mut(|style| style.animation_time = animation_time);
    // Undo history, scroll positions and focus all belong to the visitor who has left.
    if std::mem::replace(&mut *visit, screen.visitor.number) != screen.visitor.number {
        context.memory_mut(|memory| {
            memory.data.clear();
            memory.stop_text_input();
        });
    }
}
