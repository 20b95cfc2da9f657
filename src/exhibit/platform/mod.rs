//! What differs between a native window and a web page.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(target_arch = "wasm32")]
pub mod web;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};

use super::workarounds::backends_for_a_window;

/// A texture larger than this has graphics memory of its own, which is given back with it. In the usual
/// blocks of 128 MB, each change of language left more of the block in use.
const MEMORY_BLOCK_BYTES: u64 = 4 << 20;

/// The engine's plugins as every platform sets them, around a window or none.
fn engine(window: WindowPlugin) -> PluginGroupBuilder {
    // The renderer's warnings are about drivers that were passed over, and mean nothing to a visitor.
    let filter = "wgpu=off,naga=off,bevy_render=error,bevy_winit=error,bevy_winit::state=off,winit=error,sctk_adwaita=off,arboard=off,bevy_kira_audio=error,polygraph_desk=info";
    let mut adapter = WgpuSettings {
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: MEMORY_BLOCK_BYTES..MEMORY_BLOCK_BYTES,
        },
        ..default()
    };
    if window.primary_window.is_some() {
        adapter.backends = adapter.backends.map(backends_for_a_window);
    }
    DefaultPlugins
        .set(window)
        .set(LogPlugin {
            level: Level::WARN,
            filter: filter.to_owned(),
            #[cfg(not(target_arch = "wasm32"))]
            fmt_layer: |_| Some(native::log_lines()),
            ..default()
        })
        .set(RenderPlugin {
            render_creation: adapter.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
}
