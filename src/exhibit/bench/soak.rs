//! Many kiosk visits on a fast clock, drawn and sounded for real, to see whether anything grows.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::visits::Script;
use crate::base::random::Mulberry32;
use crate::exhibit::display::Ready;
use crate::exhibit::examination::unattended::{Attract, KioskVisits};
use crate::exhibit::examination::{Export, FrameStep, Mode, Options, Visitor};
use crate::exhibit::platform::native::{GIVE_BACK_EVERY, RunError};
use crate::exhibit::views::paper::PaperMaterial;
use crate::exhibit::views::sound::Speaker;
use crate::kiosk::{Setup, SheetFolder};

/// Not counted. They fill the glyph atlas and the allocator's pools.
const WARM_UP_VISITS: u64 = 25;
/// A leak is the same size in any window, and a small one draws sooner.
const WINDOW: [u32; 2] = [480, 270];
/// Room for a few, so that the oldest are deleted too.
const SHEETS_BYTES: u64 = 2_000_000;

/// The counts begin after the warm-up.
#[derive(Resource, Debug, serde::Serialize)]
pub struct SoakReport {
    pub visits: u64,
    #[serde(flatten)]
    pub covered: Coverage,
    /// Whether a device was playing the thumps and the examiner's voice.
    pub had_sound: bool,
    pub seconds: f64,
    pub after_warm_up: SoakReading,
    pub at_end: SoakReading,
}

#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Coverage {
    pub frames: u64,
    pub desk_sheets: u64,
    pub chair_sheets: u64,
    pub language_switches: u64,
    pub attract_shots: u64,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct SoakReading {
    pub rss_mb: f64,
    /// `rss_mb` less the pages of files, whose coming and going can hide a leak. Only Linux says.
    pub own_mb: Option<f64>,
    pub entities: usize,
    pub assets: usize,
    /// What `assets` is the sum of, to say where a leak is.
    pub assets_by_kind: BTreeMap<&'static str, usize>,
}

/// Visitors' sheets are saved in a folder. Gives no report if the window is closed early.
pub fn soak(visits: u64, options: Options, sheets: &Path) -> Result<Option<SoakReport>, RunError> {
    let mut setup = Setup::default();
    setup.settings.web_address = Some("https://museum.example/".to_owned());
    setup.settings.sheets = Some(SheetFolder {
        path: sheets.to_owned(),
        cap_bytes: SHEETS_BYTES,
    });
    let soak = Soak {
        visits,
        script: Script::default(),
        random: Mulberry32::new(1),
        covered: Coverage::default(),
        reading_due: None,
        warm: None,
    };
    super::run_kiosk(options, setup, WINDOW, |app| {
        let is_shown = |ready: Res<Ready>| ready.is_shown();
        let systems = (count, play).chain().run_if(is_shown);
        app.insert_resource(soak)
            .add_systems(Update, systems.before(FrameStep::Ask));
    })
}

#[derive(Resource)]
struct Soak {
    visits: u64,
    /// What is left of the visit under way.
    script: Script,
    random: Mulberry32,
    covered: Coverage,
    reading_due: Option<Instant>,
    warm: Option<(SoakReading, Instant)>,
}

fn count(
    mut soak: ResMut<Soak>,
    mut exports: MessageReader<Export>,
    mut last: Local<(usize, u64)>,
    (visitor, attract): (Res<Visitor>, Res<Attract>),
) {
    let (language, shot) = std::mem::replace(&mut *last, (visitor.language, attract.shot));
    let covered = &mut soak.covered;
    covered.frames += 1;
    covered.language_switches += u64::from(language != visitor.language);
    covered.attract_shots += attract.shot - shot;
    *match visitor.mode {
        Mode::Desk | Mode::Examiner => &mut covered.desk_sheets,
        Mode::Chair => &mut covered.chair_sheets,
    } += exports.read().count() as u64;
}

fn play(world: &mut World) {
    let seconds = world.resource_scope(|world, mut soak: Mut<Soak>| {
        let due = WARM_UP_VISITS + soak.warm.as_ref().map_or(0, |_| soak.visits);
        let left = due.saturating_sub(world.resource::<KioskVisits>().begun);
        if soak.script.0.is_empty() && left > 0 {
            soak.script = Script::visit(left, &mut soak.random);
        }
        let Some((commands, seconds)) = soak.script.0.pop_front() else {
            soak.take_reading(world);
            return 0.0;
        };
        world.write_message_batch(commands);
        seconds
    });
    let frame = Duration::from_secs_f64(seconds);
    world.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
}

impl Soak {
    /// The clock stands still first, until sounds have ended and the exhibit has next given memory back.
    fn take_reading(&mut self, world: &mut World) {
        let now = Instant::now();
        if now < *self.reading_due.get_or_insert(now + 2 * GIVE_BACK_EVERY) {
            return;
        }
        self.reading_due = None;
        let (reading, covered) = (SoakReading::of(world), std::mem::take(&mut self.covered));
        let Some((after_warm_up, began)) = self.warm.clone() else {
            self.warm = Some((reading, Instant::now()));
            return;
        };
        world.insert_resource(SoakReport {
            visits: world.resource::<KioskVisits>().begun - WARM_UP_VISITS,
            covered,
            had_sound: world.resource::<Speaker>().opening().is_some(),
            seconds: began.elapsed().as_secs_f64().round(),
            after_warm_up,
            at_end: reading,
        });
    }
}

impl SoakReading {
    fn of(world: &World) -> Self {
        fn count<A: Asset>(world: &World) -> usize {
            world.resource::<Assets<A>>().len()
        }
        let bytes =
            memory_stats::memory_stats().map_or(f64::NAN, |stats| stats.physical_mem as f64);
        let assets_by_kind = BTreeMap::from([
            ("meshes", count::<Mesh>(world)),
            ("images", count::<Image>(world)),
            ("shaders", count::<Shader>(world)),
            ("materials", count::<PaperMaterial>(world)),
            ("sounds", world.resource::<Speaker>().assets()),
        ]);
        Self {
            rss_mb: megabytes(bytes),
            own_mb: own_bytes().map(megabytes),
            entities: world.entities().count_spawned() as usize,
            assets: assets_by_kind.values().sum(),
            assets_by_kind,
        }
    }
}

fn own_bytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = |name| {
        let (_, rest) = status.split_once(name)?;
        rest.split_whitespace().next()?.parse::<f64>().ok()
    };
    Some(1024.0 * (kibibytes("RssAnon:")? + kibibytes("RssShmem:")?))
}

fn megabytes(bytes: f64) -> f64 {
    (bytes / 1e5).round() / 10.0
}
