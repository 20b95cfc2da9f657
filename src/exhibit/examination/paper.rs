//! The paper that is in the machine.

use std::ops::Range;

use bevy::prelude::*;

use super::{Clock, FrameStep, KnobId, Mode, Test, Visitor, timeline};
use crate::base::trace::{PENS, Trace, lines};
use crate::chair::{Sitting, chart};
use crate::desk::{CHART_SECONDS, FEED, Resting, blank_trace};
use crate::examiner::ExaminerGame;
use crate::signal::Pipeline;

/// The share of a span left blank to the right of the pens, for their arms.
const AHEAD_OF_PENS: f64 = 0.055;
/// The resting baseline opens with the strip already full.
const RESTING_HEAD_START: f64 = 18.0;
/// How far the resting baseline is made before it is drawn, so that its thumps can be timed.
const RESTING_AHEAD: f64 = 3.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Paper>()
        .add_systems(Update, fill.in_set(FrameStep::Measure));
}

/// Which of a visitor's charts the paper holds.
#[derive(Clone, Copy, PartialEq)]
enum LoadedChart {
    Resting,
    /// Which test, and its claim's seed, which a swap of words changes.
    Test(u64, u32),
    Suspects(u32),
    Sitting(Option<u32>),
}

/// Filled by whichever use the P-7 is put to. Times are chart seconds.
#[derive(Resource)]
pub struct Paper {
    pub trace: Trace,
    /// Changes whenever another chart is put in.
    pub roll: u32,
    /// How far the ink has got.
    pub drawn_seconds: f64,
    /// What lies under the pens: `drawn_seconds`, unless a finished chart is wound back.
    pub head_seconds: f64,
    /// What the strip shows.
    pub view: Range<f64>,
    pub gains: [f32; PENS],
    /// Whether the drive is running.
    pub moving: bool,
    /// With the number of the visitor whose it is.
    loaded: Option<(u32, LoadedChart)>,
    resting: Resting,
}

impl Default for Paper {
    fn default() -> Self {
        Self {
            trace: blank_trace(FEED),
            roll: 0,
            drawn_seconds: 0.0,
            head_seconds: 0.0,
            view: 0.0..1.0,
            gains: [1.0; PENS],
            moving: false,
            loaded: None,
            resting: Resting::starting_at(0.0),
        }
    }
}

impl Paper {
    /// Whether the beats are a resting heart's, which sound softer.
    pub fn is_resting(&self) -> bool {
        matches!(self.loaded, Some((_, LoadedChart::Resting)))
    }

    /// Puts in a chart, unless it is there already, and follows the visitor's gains.
    fn load(&mut self, visitor: &Visitor, chart: LoadedChart, trace: impl FnOnce() -> Trace) {
        let loaded = Some((visitor.number, chart));
        if self.loaded != loaded {
            *self = Self {
                trace: trace(),
                roll: self.roll.wrapping_add(1),
                loaded,
                ..default()
            };
        }
        self.gains = visitor.knobs.gains();
    }

    fn run_resting(&mut self, real_seconds: f64) {
        self.drawn_seconds = self.drawn_seconds.max(RESTING_HEAD_START);
        let head = self.drawn_seconds + real_seconds * timeline::SPEED;
        self.resting.extend(&mut self.trace, head + RESTING_AHEAD);
        self.trace
            .forget_before(head - RESTING_HEAD_START - RESTING_AHEAD);
        self.run_to(head);
    }

    /// Once the paper stops, the view eases out to the whole chart, and the wind knob runs it back under the pens.
    fn run_test(&mut self, test: &Test, visitor: &Visitor) {
        self.run_to(test.chart_seconds());
        if !test.paper_has_stopped() {
            return;
        }
        let through = if visitor.preferences.motion_paused {
            1.0
        } else {
            test.through(timeline::PAPER_STOPS..timeline::EASED_OUT)
        };
        let eased = f64::from(EaseFunction::CubicInOut.sample_clamped(through));
        self.view = self.view.start.lerp(0.0, eased)..self.view.end.lerp(CHART_SECONDS, eased);
        self.head_seconds = CHART_SECONDS * f64::from(visitor.knobs.get(KnobId::Wind));
    }

    /// The strip has room for two suspects. The gains are left out, so that the charts match their cards.
    fn run_suspects(&mut self, game: &ExaminerGame) {
        self.run_to(game.drawn_seconds());
        self.view.start -= self.trace.feed.span_seconds;
        self.head_seconds = game.head_seconds();
        self.gains = [1.0; PENS];
    }

    /// Runs the paper on to a time, with the last span in view.
    fn run_to(&mut self, chart_seconds: f64) {
        let span = self.trace.feed.span_seconds;
        self.moving = chart_seconds > self.drawn_seconds;
        (self.drawn_seconds, self.head_seconds) = (chart_seconds, chart_seconds);
        self.view = chart_seconds - span..chart_seconds + AHEAD_OF_PENS * span;
    }

    /// Where a pen stands, from −1 to 1 with its gain applied, or `None` while it is lifted.
    pub fn pen(&self, pen: usize) -> Option<f32> {
        let at = self.head_seconds.min(self.trace.seconds().end);
        Some(lines::amplified(
            self.trace.value_at(pen, at)?,
            self.gains[pen],
        ))
    }

    /// Chart seconds since the last beat that passed under the pens.
    pub fn since_beat(&self) -> Option<f64> {
        let passed = self
            .trace
            .beats
            .partition_point(|&beat| beat <= self.head_seconds);
        Some(self.head_seconds - self.trace.beats[..passed].last()?)
    }
}

fn fill(mut paper: ResMut<Paper>, visitor: Res<Visitor>, clock: Res<Clock>) {
    let (desk, chair, game) = (&visitor.desk, &visitor.chair, &visitor.examiner);
    match (visitor.mode, &desk.test) {
        (Mode::Chair, _) => {
            let loaded = LoadedChart::Sitting(chair.sitting().map(|_| chair.sittings));
            let blank = || Trace::new(1.0, chart::FEED, chart::pen_labels(&Pipeline::default()));
            paper.load(&visitor, loaded, blank);
            if let Some(sitting) = chair.sitting() {
                paper.trace.clone_from(sitting.trace());
            }
            paper.run_to(chair.sitting().map_or(0.0, Sitting::pen_seconds));
        }
        (Mode::Examiner, _) => {
            let loaded = LoadedChart::Suspects(game.round.number);
            paper.load(&visitor, loaded, || game.round.trace.clone());
            paper.run_suspects(game);
        }
        (Mode::Desk, Some(test)) => {
            let loaded = LoadedChart::Test(desk.tests_started, test.examination.working.seed);
            paper.load(&visitor, loaded, || test.examination.trace());
            paper.run_test(test, &visitor);
        }
        (Mode::Desk, None) => {
            paper.load(&visitor, LoadedChart::Resting, || blank_trace(FEED));
            let is_running = !visitor.preferences.motion_paused;
            paper.run_resting(clock.delta_seconds * f64::from(is_running));
        }
    }
}
