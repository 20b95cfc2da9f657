//! Ways round faults in the engine, its plugins and drivers. Each links to its report, or else to the
//! source at fault, and should go when that is mended.
//!
//! Two more are rules for every shader, and stand in `shaders/paper.wgsl` and `shaders/solid.wgsl`.

use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::{
    CachedPipelineState, PipelineCache, PipelineDescriptor, TextureFormat,
};
use bevy::render::settings::Backends;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::OnMonitor;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.add_observer(outlive_monitor).add_systems(
        PreUpdate,
        drop_idle_events.after(EguiPreUpdateSet::ProcessInput),
    );
}

/// A monitor that goes away takes its windows along: <https://github.com/bevyengine/bevy/issues/24867>.
///
/// On `Add` the removal would come before the monitor's own note of the window, which would then stay.
fn outlive_monitor(added: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(added.entity).try_remove::<OnMonitor>();
}

/// `bevy_egui` reports the modifier keys on every frame, which egui takes as a reason to repaint. It
/// expects them only when they change: <https://github.com/emilk/egui/pull/8336>.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    if let [egui::Event::ModifiersChanged(modifiers)] = input.events[..]
        && modifiers == *last
    {
        input.events.clear();
    } else if let Some(egui::Event::ModifiersChanged(modifiers)) = input.events.last() {
        *last = *modifiers;
    }
}

/// Bevy starts a desktop's OpenGL with no display, where it can draw a sheet but panics on a window:
/// <https://github.com/bevyengine/bevy/issues/13923>.
pub fn backends_for_a_window(backends: Backends) -> Backends {
    if cfg!(target_arch = "wasm32") {
        backends
    } else {
        backends - Backends::GL
    }
}

/// Bevy takes a target for sRGB in the frame in which it is made, and that may be the only one drawn on it.
/// See `extract_cameras` in <https://docs.rs/crate/bevy_render/0.19.1/source/src/camera.rs>.
pub fn fix_target_format(app: &mut App, camera_order: isize, format: TextureFormat) {
    let fix = move |mut views: Query<(&mut ExtractedView, &ExtractedCamera)>| {
        for (mut view, camera) in &mut views {
            if camera.order == camera_order {
                view.target_format = format;
            }
        }
    };
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        fix.after(RenderSystems::ExtractCommands)
            .before(RenderSystems::PrepareAssets)
            .before(RenderSystems::PrepareMeshes),
    );
}

/// Whether a shader that draws is still on its way. Under WebGL2, Bevy queues a compute pipeline with no
/// shader, which waits for ever. It also lists one as waiting in the frame that first draws with it. See
/// <https://docs.rs/crate/bevy_render/0.19.1/source/src/render_resource/pipeline_cache.rs>.
pub fn is_compiling(cache: &PipelineCache) -> bool {
    let mut waiting = cache
        .waiting_pipelines()
        .filter_map(|id| cache.pipelines().nth(id));
    waiting.any(|pipeline| {
        matches!(
            pipeline.descriptor,
            PipelineDescriptor::RenderPipelineDescriptor(_)
        ) && !matches!(pipeline.state, CachedPipelineState::Ok(_))
    })
}

/// Keeps Linux's libraries from printing errors while they look for devices that are not there. The
/// exhibit says what is missing itself, once.
///
/// Call it before any thread starts, on the thread that will build the engine.
#[cfg(target_os = "linux")]
pub fn quieten_probing() {
    // ALSA then writes to a buffer that nobody reads.
    drop(alsa::Output::local_error_handler());

    // With no desktop session, Mesa's device selection layer still asks libwayland for a compositor,
    // which complains: <https://github.com/KhronosGroup/Vulkan-Tools/issues/721>.
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        #[expect(unsafe_code, reason = "the layer has no other switch")]
        // SAFETY: no other thread is there to read the environment.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
}
