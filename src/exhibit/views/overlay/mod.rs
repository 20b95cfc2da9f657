//! The overlay: index cards and typewriting over the room, drawn with egui.

mod chair_cards;
mod controls;
mod desk_cards;
mod examiner_cards;

mod header;
mod kiosk_screens;
mod language_picker;
mod machine_controls;
mod memory;
mod notice;
mod output;
mod pages;
mod presses;
mod repainting;
mod screen;
mod strip_labels;
pub mod theme;
mod typing;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::layers::WindowCamera;
use crate::exhibit::display::Controls;
use crate::exhibit::examination::Mode;
use screen::Screen;

pub use screen::Context;

/// The order in which the overlay is drawn, which is also the order that Tab follows.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Begin,
    /// The machine's controls, the header and the cards.
    Cards,
    /// Pages and dialogs, which shut out all before them.
    Pages,
    End,
}

pub fn plugin(app: &mut App) {
    let layers = (Layer::Begin, Layer::Cards, Layer::Pages, Layer::End);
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
    .add_systems(
        EguiPrimaryContextPass,
        (
            begin.in_set(Layer::Begin),
            show_cards.in_set(Layer::Cards),
            pages::show.in_set(Layer::Pages),
            (controls::restore_focus, output::publish)
                .chain()
                .in_set(Layer::End),
        ),
    )
    .add_plugins((repainting::plugin, kiosk_screens::plugin));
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

fn begin(screen: Screen, described: Res<Controls>) {
    let (context, visitor) = (screen.context(), &screen.visitor);
    context.set_zoom_factor(screen.layout.zoom);
    let animation_time = 0.12 * f32::from(!visitor.preferences.motion_paused);
    context.all_styles_mut(|style| style.animation_time = animation_time);
    memory::forget_last_visitor(context, visitor.number);
    presses::begin_frame(&screen);
    // A press or a move of the focus takes effect in the frame that hears of it, so no description is out of date.
    output::with(context, |output| {
        output.controls.press.clone_from(&described.press);
        output.controls.focus.clone_from(&described.focus);
    });
}

fn show_cards(screen: Screen) {
    strip_labels::show(&screen);
    if !screen.is_attracting() {
        machine_controls::show(&screen);
        header::show(&screen);
        notice::show(&screen);
    }
    match screen.visitor.mode {
        // A part's note has taken the cards' room.
        _ if screen.visitor.part.is_some() => {}
        Mode::Desk => desk_cards::show(&screen),
        Mode::Examiner => examiner_cards::show(&screen),
        Mode::Chair => chair_cards::show(&screen),
    }
}
