//! The window: its size, its icon, its shortcuts, and whether it is minimised.

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;

use crate::exhibit::display::Awake;
use crate::exhibit::examination::{FrameStep, Options, Venue};

const ICON: &[u8] = include_bytes!("../../../../assets/icon.png");
const ICON_PIXELS: u32 = 128;

pub fn plugin(app: &mut App) {
    let take_shortcuts = take_shortcuts.run_if(|venue: Res<Venue>| !venue.kiosk);
    app.add_systems(
        Update,
        (set_icon, notice_hiding, take_shortcuts).in_set(FrameStep::Ask),
    );
}

pub fn describe(options: &Options) -> WindowPlugin {
    let mut window = Window {
        title: "Polygraph Desk".to_owned(),
        // Desktops match this against the desktop entry's name.
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: options.size.unwrap_or([1280, 720]).into(),
        ..default()
    };
    if options.kiosk.is_some() && options.size.is_none() {
        window.decorations = false;
        // A kiosk fills its screen, so the density that the display claims has no say in the layout.
        window.resolution.set_scale_factor_override(Some(1.0));
    }
    WindowPlugin {
        primary_window: Some(window),
        close_when_requested: options.kiosk.is_none(),
        ..default()
    }
}

/// F11 fills the screen, and Ctrl+Q closes the exhibit.
fn take_shortcuts(
    keys: Res<ButtonInput<Key>>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
) {
    if keys.just_pressed(Key::F11) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
    if keys.pressed(Key::Control)
        && keys.any_just_pressed(["q", "Q"].map(|letter| Key::Character(letter.into())))
    {
        exit.write(AppExit::Success);
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let icon = image::load_from_memory(ICON).ok().and_then(|icon| {
            let small = image::imageops::thumbnail(&icon.into_rgba8(), ICON_PIXELS, ICON_PIXELS);
            winit::window::Icon::from_rgba(small.into_raw(), ICON_PIXELS, ICON_PIXELS).ok()
        });
        WINIT_WINDOWS.with_borrow(|windows| {
            windows
                .get_window(*window)
                .map(|window| window.set_window_icon(icon))
        });
    }
}

fn notice_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    mut occluded: Local<bool>,
    mut awake: ResMut<Awake>,
    window: Single<(Entity, &Window)>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    if let Some(occlusion) = occlusions.read().last() {
        *occluded = occlusion.occluded;
    }
    // X11 and Windows send no event for this, and asking costs a round trip that a focused window can skip.
    let minimised = || {
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized())
            == Some(true)
    };
    awake.hidden = !window.focused && (*occluded || minimised());
}
