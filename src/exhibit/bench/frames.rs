//! Frame times in each scene, beside the floor that the engine and the driver set.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{self, Sender};

use bevy::app::MainScheduleOrder;
use bevy::ecs::message::MessageUpdateSystems;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, EguiSchedule, egui};

use super::scenes::{Scene, Take};
use super::targets::{self, PeakTargetBytes};
use crate::exhibit::display::{Awake, Ready};
use crate::exhibit::examination::{FrameStep, GraphicsQuality, Options, Visitor, Words};
use crate::exhibit::platform::native::RunError;
use crate::exhibit::views::overlay::{Layer, theme};

const WINDOW: [u32; 2] = [1280, 720];
const FLOOR_SECONDS: f64 = 5.0;
/// The floor's first frames include tearing the scene down.
const FLOOR_WARM_UP_SECONDS: f64 = 1.0;

#[derive(Debug, serde::Serialize)]
pub struct FrameReport {
    pub adapter: String,
    pub quality: &'static str,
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
    let (sender, report) = mpsc::channel();
    let bench = Bench::new(sender);
    super::run_kiosk(options, default(), WINDOW, |app| {
        let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
        order.insert_before(Update, BeforeUpdate);
        order.insert_after(Update, AfterUpdate);
        for step in FrameStep::ALL {
            app.configure_sets(
                Update,
                step.run_if(|bench: Res<Bench>| bench.floor_began.is_none()),
            );
        }
        app.insert_resource(bench)
            .add_plugins(targets::plugin)
            .add_systems(BeforeUpdate, start_own)
            .add_systems(AfterUpdate, stop_own)
            .add_systems(
                EguiPrimaryContextPass,
                (start_own.before(Layer::Begin), stop_own.after(Layer::End)),
            )
            .add_systems(FloorPass, floor_window)
            .add_systems(
                First,
                (time_exhibit, time_floor)
                    .chain()
                    .after(MessageUpdateSystems),
            );
    })?;
    Ok(report.try_recv().ok())
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeUpdate;
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterUpdate;
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct FloorPass;

#[derive(Resource)]
struct Bench {
    launched: Instant,
    launch_ms: Option<f64>,
    last_frame: Instant,
    own_began: Instant,
    own_so_far_ms: f64,
    floor_began: Option<Instant>,
    /// The first is under way.
    takes: VecDeque<Take>,
    take_began: Option<Instant>,
    frames_ms: BTreeMap<Scene, Vec<f64>>,
    own_ms: Vec<f64>,
    floor_ms: Vec<f64>,
    report: Sender<FrameReport>,
}

impl Bench {
    fn new(report: Sender<FrameReport>) -> Self {
        let now = Instant::now();
        Self {
            launched: now,
            launch_ms: None,
            last_frame: now,
            own_began: now,
            own_so_far_ms: 0.0,
            floor_began: None,
            takes: Take::ALL.into(),
            take_began: None,
            frames_ms: BTreeMap::new(),
            own_ms: Vec::new(),
            floor_ms: Vec::new(),
            report,
        }
    }

    fn lap_ms(&mut self) -> f64 {
        since_ms(std::mem::replace(&mut self.last_frame, Instant::now()))
    }
}

fn since_ms(then: Instant) -> f64 {
    then.elapsed().as_secs_f64() * 1000.0
}

fn start_own(mut bench: ResMut<Bench>) {
    bench.own_began = Instant::now();
}

fn stop_own(mut bench: ResMut<Bench>) {
    bench.own_so_far_ms += since_ms(bench.own_began);
}

fn time_exhibit(
    mut commands: Commands,
    mut bench: ResMut<Bench>,
    drawn: Query<Entity, Or<(With<Camera>, With<Mesh2d>)>>,
    visitor: Res<Visitor>,
    ready: Res<Ready>,
) {
    if bench.floor_began.is_some() {
        return;
    }
    let (frame_ms, own_ms) = (bench.lap_ms(), std::mem::take(&mut bench.own_so_far_ms));
    if !ready.is_shown() {
        return;
    }
    bench.launch_ms = bench.launch_ms.or(Some(since_ms(bench.launched)));
    if let (Some(&take), Some(began)) = (bench.takes.front(), bench.take_began) {
        let (scene, seconds) = (take.scene(&visitor), began.elapsed().as_secs_f64());
        if let Some(scene) = scene {
            bench.frames_ms.entry(scene).or_default().push(frame_ms);
        }
        if scene == Some(Scene::Test) {
            bench.own_ms.push(own_ms);
        }
        if seconds < take.seconds() {
            if let Some(gesture) = take.gesture(seconds, &visitor) {
                commands.write_message(gesture);
            }
            return;
        }
        bench.takes.pop_front();
    }
    if let Some(take) = bench.takes.front() {
        for command in take.opening() {
            commands.write_message(command);
        }
        bench.take_began = Some(Instant::now());
    } else {
        bench.floor_began = Some(Instant::now());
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

fn time_floor(
    mut bench: ResMut<Bench>,
    mut exit: MessageWriter<AppExit>,
    mut awake: ResMut<Awake>,
    adapter: Res<RenderAdapterInfo>,
    (quality, targets): (Res<GraphicsQuality>, Res<PeakTargetBytes>),
) {
    awake.keep_working();
    let Some(seconds) = bench.floor_began.map(|began| began.elapsed().as_secs_f64()) else {
        return;
    };
    let lap_ms = bench.lap_ms();
    if seconds > FLOOR_WARM_UP_SECONDS {
        bench.floor_ms.push(lap_ms);
    }
    if seconds > FLOOR_WARM_UP_SECONDS + FLOOR_SECONDS {
        let floor_ms = quantile(&bench.floor_ms, 0.5);
        let scene = |frames_ms: &[f64]| SceneReport {
            frame_ms: quantile(frames_ms, 0.5),
            frame_p90_ms: quantile(frames_ms, 0.9),
            worst_frame_ms: quantile(frames_ms, 1.0),
            ratio: hundredths(quantile(frames_ms, 0.5) / floor_ms),
            worst_ratio: hundredths(quantile(frames_ms, 1.0) / floor_ms),
        };
        let _ = bench.report.send(FrameReport {
            adapter: adapter.name.clone(),
            quality: if *quality == GraphicsQuality::High {
                "high"
            } else {
                "low"
            },
            launch_ms: bench.launch_ms.unwrap_or_default().round(),
            floor_ms,
            own_systems_ms: quantile(&bench.own_ms, 0.5),
            render_targets_mb: (f64::from(targets.get()) / 1e6).round(),
            scenes: bench
                .frames_ms
                .iter()
                .map(|(&name, frames_ms)| (name, scene(frames_ms)))
                .collect(),
        });
        exit.write(AppExit::Success);
    }
}

fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let index = (sorted.len().saturating_sub(1) as f64 * share).round() as usize;
    hundredths(sorted.get(index).copied().unwrap_or(f64::NAN))
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
