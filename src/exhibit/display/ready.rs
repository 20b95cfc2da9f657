//! Knowing when the scene is really on screen, since Bevy gives no such signal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::exhibit::workarounds::is_compiling;

/// Frames in a row with no shader waiting, after which all that was spawned has been drawn.
const SETTLED_FRAMES: u32 = 3;

pub fn plugin(app: &mut App) {
    let ready = Ready::default();
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(ready.clone())
            .add_systems(Render, count.in_set(RenderSystems::Cleanup));
    } else {
        app.add_systems(Last, count);
    }
    app.insert_resource(ready);
}

/// Shared between the main world and the render world.
#[derive(Resource, Clone, Default)]
pub struct Ready {
    settled_frames: Arc<AtomicU32>,
    rendered_frames: Arc<AtomicU32>,
    is_draft: Arc<AtomicBool>,
}

impl Ready {
    /// Whether the opening scene has been drawn in full. It never goes back to false.
    pub fn is_shown(&self) -> bool {
        self.settled_frames.load(Ordering::Relaxed) >= SETTLED_FRAMES
    }

    /// Says that the opening scene is not yet whole.
    pub fn put_off(&self) {
        if !self.is_shown() {
            self.settled_frames.store(0, Ordering::Relaxed);
        }
    }

    /// Whether the room is seen in its finished picture, and not in a draft.
    pub fn is_sharp(&self) -> bool {
        !self.is_draft.load(Ordering::Relaxed)
    }

    pub fn set_sharp(&self, is_sharp: bool) {
        self.is_draft.store(!is_sharp, Ordering::Relaxed);
    }

    /// Counts the frames that the renderer has finished, and wraps. Only systemd's watchdog asks.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub fn rendered_frames(&self) -> u32 {
        self.rendered_frames.load(Ordering::Relaxed)
    }
}

fn count(ready: Res<Ready>, pipelines: Option<Res<PipelineCache>>) {
    ready.rendered_frames.fetch_add(1, Ordering::Relaxed);
    if pipelines.is_some_and(|pipelines| is_compiling(&pipelines)) {
        ready.put_off();
    } else if !ready.is_shown() {
        ready.settled_frames.fetch_add(1, Ordering::Relaxed);
    }
}
