//! Frame times in each scene, beside the floor that the engine and the driver set.

use std::collections::{BTreeMap, VecDeque};

use bevy::app::RunFixedMainLoopSystems::AfterFixedMainLoop;
use bevy::ecs::message::MessageUpdateSystems;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, EguiSchedule, egui};

use super::scenes::{Scene, Take};
use super::targets::{self, PeakTargetBytes};
use crate::exhibit::display::{Awake, GraphicsAdapter, Ready};
use crate::exhibit::examination::{FrameStep, GraphicsQuality, Options, Visitor, Words};
use crate::exhibit::platform::native::RunError;
use crate::exhibit::views::overlay::{Layer, theme};
use crate::signal::statistics::quantile_in_place;

const WINDOW: [u32; 2] = [1280, 720];
const FLOOR_SECONDS: f64 = 5.0;
/// The floor's first frames include tearing the scene down.
const FLOOR_WARM_UP_SECONDS: f64 = 1.0;

#[derive(Resource, Debug, serde::Serialize)]
pub struct FrameReport {
    pub adapter: String,
    pub quality: GraphicsQuality,
    /// From the call to the first complete picture.
    pub launch_ms: f64,
    pub floor_ms: f64,
    /// The median time in our own systems during a test, the overlay's among them.
    pub own_systems_ms: f64,
    /// The most that render targets held at once.
    pub render_targets_mb: f64,
    pub scenes: BTreeMap<Scene, SceneReport>,
}

#[derive(Debug, serde::Serialize)]
pub struct SceneReport {
    pub frame_ms: f64,
    /// Nine frames in ten are quicker than this.
    pub frame_p90_ms: f64,
    pub worst_frame_ms: f64,
    /// The median frame, and the worst, over the floor.
    pub ratio: f64,
    pub worst_ratio: f64,
}

/// Gives no report if the window is closed early.
pub fn measure_frames(options: Options) -> Result<Option<FrameReport>, RunError> {
    let bench = Bench {
        takes: Take::all().into(),
        ..default()
    };
    super::run_kiosk(options, default(), WINDOW, |app| {
        let has_takes = |bench: Res<Bench>| !bench.takes.is_empty();
        for step in FrameStep::ALL {
            app.configure_sets(Update, step.run_if(has_takes));
        }
        let around_overlay = (start_own.before(Layer::Begin), stop_own.after(Layer::End));
        let timing = (time_frame, report.run_if(not(has_takes)));
        app.insert_resource(bench)
            .add_plugins(targets::plugin)
            // These two schedules lie on either side of `Update`.
            .add_systems(RunFixedMainLoop, start_own.in_set(AfterFixedMainLoop))
            .add_systems(SpawnScene, stop_own)
            .add_systems(EguiPrimaryContextPass, around_overlay)
            .add_systems(FloorPass, floor_window)
            .add_systems(First, timing.chain().after(MessageUpdateSystems));
    })
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct FloorPass;

#[derive(Resource, Default)]
struct Bench {
    /// The first is under way. When none is left, the floor is.
    takes: VecDeque<Take>,
    /// Before the first take, it counts from the launch.
    in_take: Stopwatch,
    in_frame: Stopwatch,
    in_own_systems: Stopwatch,
    own_so_far_ms: f64,
    launch_ms: Option<f64>,
    frames_ms: BTreeMap<Scene, Vec<f64>>,
    own_ms: Vec<f64>,
    floor_ms: Vec<f64>,
}

struct Stopwatch(Instant);

impl Default for Stopwatch {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Stopwatch {
    fn seconds(&self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    /// Starts it again.
    fn lap_ms(&mut self) -> f64 {
        1000.0 * std::mem::take(self).seconds()
    }
}

fn start_own(mut bench: ResMut<Bench>) {
    bench.in_own_systems = default();
}

fn stop_own(mut bench: ResMut<Bench>) {
    bench.own_so_far_ms += bench.in_own_systems.lap_ms();
}

fn time_frame(
    mut commands: Commands,
    mut bench: ResMut<Bench>,
    mut awake: ResMut<Awake>,
    drawn: Query<Entity, Or<(With<Camera>, With<Mesh2d>)>>,
    (visitor, ready): (Res<Visitor>, Res<Ready>),
) {
    awake.keep_working();
    let bench = &mut *bench;
    let (frame_ms, seconds) = (bench.in_frame.lap_ms(), bench.in_take.seconds());
    let own_ms = std::mem::take(&mut bench.own_so_far_ms);
    if !ready.is_shown() {
        return;
    }
    let Some(take) = bench.takes.front() else {
        if seconds > FLOOR_WARM_UP_SECONDS {
            bench.floor_ms.push(frame_ms);
        }
        return;
    };
    if bench.launch_ms.is_none() {
        bench.launch_ms = Some(1000.0 * seconds);
    } else {
        let scene = take.scene(&visitor);
        if let Some(scene) = scene {
            bench.frames_ms.entry(scene).or_default().push(frame_ms);
        }
        if scene == Some(Scene::Test) {
            bench.own_ms.push(own_ms);
        }
        if seconds < take.seconds {
            if let Some(gesture) = take.gesture(seconds, &visitor) {
                commands.write_message(gesture);
            }
            return;
        }
        bench.takes.pop_front();
    }
    bench.in_take = default();
    if let Some(take) = bench.takes.front() {
        for command in &take.opening {
            commands.write_message(command.clone());
        }
    } else {
        for entity in &drawn {
            commands.entity(entity).try_despawn();
        }
        commands.spawn((Camera2d, Msaa::Off, EguiSchedule::new(FloorPass)));
    }
}

fn floor_window(mut context: Single<&mut EguiContext>, words: Res<Words>) {
    let context = context.get_mut();
    if context.cumulative_pass_nr() == 0 {
        context.set_fonts(theme::fonts());
    }
    egui::Window::new(words.get("overlay.title"))
        .show(context, |ui| ui.label(words.get("overlay.game")));
}

fn report(
    mut commands: Commands,
    (bench, adapter): (Res<Bench>, Res<GraphicsAdapter>),
    (quality, targets): (Res<GraphicsQuality>, Res<PeakTargetBytes>),
) {
    if bench.in_take.seconds() <= FLOOR_WARM_UP_SECONDS + FLOOR_SECONDS {
        return;
    }
    let floor_ms = quantile(&bench.floor_ms, 0.5);
    let scene = |frames_ms: &[f64]| SceneReport {
        frame_ms: quantile(frames_ms, 0.5),
        frame_p90_ms: quantile(frames_ms, 0.9),
        worst_frame_ms: quantile(frames_ms, 1.0),
        ratio: hundredths(quantile(frames_ms, 0.5) / floor_ms),
        worst_ratio: hundredths(quantile(frames_ms, 1.0) / floor_ms),
    };
    let scenes = (bench.frames_ms.iter()).map(|(&name, frames_ms)| (name, scene(frames_ms)));
    commands.insert_resource(FrameReport {
        adapter: adapter.name.clone(),
        quality: *quality,
        launch_ms: bench.launch_ms.unwrap_or_default().round(),
        floor_ms,
        own_systems_ms: quantile(&bench.own_ms, 0.5),
        render_targets_mb: (f64::from(targets.get()) / 1e6).round(),
        scenes: scenes.collect(),
    });
}

fn quantile(values: &[f64], share: f64) -> f64 {
    hundredths(quantile_in_place(&mut values.to_vec(), share).unwrap_or(f64::NAN))
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
