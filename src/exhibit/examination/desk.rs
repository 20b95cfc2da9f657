//! The Desk: its board, the test under way, and the resting baseline between tests.

use bevy::prelude::*;

use super::{Clock, Command, KnobId, Knobs, Mode, Navigation, Paper, Preferences, Venue, entry};
use crate::desk::{Board, CHART_SECONDS, Claim, Examination, QUESTIONS, Resting};
use crate::exhibit::Step;
use crate::exhibit::awake::Awake;

/// Real seconds from the start of a test.
pub mod timeline {
    /// Seconds of chart played in a real second.
    pub const SPEED: f64 = crate::desk::FEED.speed;
    pub const PAPER_STOPS: f64 = crate::desk::CHART_SECONDS / SPEED;
    /// The whole chart has eased into view.
    pub const EASED_OUT: f64 = PAPER_STOPS + 0.8;
    /// The six scores are typed one after another.
    pub const SCORES: std::ops::Range<f64> = PAPER_STOPS + 0.3..PAPER_STOPS + 1.1;
    pub const STAMP_LANDS: f64 = PAPER_STOPS + 1.5;
    /// The note is typed and nothing moves any more.
    pub const OVER: f64 = STAMP_LANDS + 1.6;
}

/// The resting baseline opens with the strip already full.
const RESTING_HEAD_START: f64 = 18.0;
/// How far the resting baseline is made before it is drawn, so that its thumps can be timed.
const RESTING_AHEAD: f64 = 3.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>().add_systems(
        Update,
        (
            obey.before(entry::obey).in_set(Step::Obey),
            advance.in_set(Step::Advance),
        ),
    );
}

#[derive(Resource)]
pub struct Desk {
    pub board: Board,
    pub test: Option<Test>,
    /// Tests started since launch.
    pub tests_started: u64,
    resting: Resting,
    /// The roll that the Desk last put in the machine, while that is still the one it wants.
    roll: Option<u32>,
}

pub struct Test {
    pub examination: Examination,
    /// Real seconds since it began.
    pub seconds: f64,
}

impl Test {
    pub fn chart_seconds(&self) -> f64 {
        (self.seconds * timeline::SPEED).min(CHART_SECONDS)
    }

    pub fn paper_has_stopped(&self) -> bool {
        self.seconds >= timeline::PAPER_STOPS
    }

    pub fn is_stamped(&self) -> bool {
        self.seconds >= timeline::STAMP_LANDS
    }

    pub fn questions_asked(&self) -> usize {
        QUESTIONS
            .iter()
            .filter(|question| question.at_seconds <= self.chart_seconds())
            .count()
    }

    /// How far through a stretch of the timeline it is, from 0 to 1.
    pub fn through(&self, stretch: std::ops::Range<f64>) -> f32 {
        ((self.seconds - stretch.start) / (stretch.end - stretch.start)).clamp(0.0, 1.0) as f32
    }
}

impl FromWorld for Desk {
    fn from_world(world: &mut World) -> Self {
        let board = Board::new(&world.resource::<Venue>().standing);
        Self {
            board,
            test: None,
            tests_started: 0,
            resting: Resting::new(),
            roll: None,
        }
    }
}

impl Desk {
    /// The examination whose verdict has been stamped.
    pub fn finished(&self) -> Option<&Examination> {
        self.test
            .as_ref()
            .filter(|test| test.is_stamped())
            .map(|test| &test.examination)
    }

    /// Puts a typed claim at the top of the board and runs it.
    pub(super) fn take(&mut self, claim: Claim) {
        self.board.put_on_top(claim.clone());
        self.start(claim);
    }

    fn start(&mut self, claim: Claim) {
        self.test = Some(Test {
            examination: Examination::of(claim),
            seconds: 0.0,
        });
        self.tests_started += 1;
        self.roll = None;
    }

    fn rest(&mut self) {
        (self.test, self.roll) = (None, None);
    }
}

fn obey(mut commands: MessageReader<Command>, mut desk: ResMut<Desk>, venue: Res<Venue>) {
    for command in commands.read() {
        match command {
            Command::Run(claim) => desk.start(claim.clone()),
            Command::Switch(Mode::Chair) => desk.rest(),
            Command::Reset => {
                desk.rest();
                desk.board = Board::new(&venue.standing);
            }
            _ => {}
        }
    }
}

fn advance(
    mut desk: ResMut<Desk>,
    mut paper: ResMut<Paper>,
    mut awake: ResMut<Awake>,
    (clock, knobs, navigation, preferences): (
        Res<Clock>,
        Res<Knobs>,
        Res<Navigation>,
        Res<Preferences>,
    ),
) {
    paper.gains = knobs.gains();
    if navigation.mode != Mode::Desk {
        return;
    }
    let Desk {
        board,
        test,
        resting,
        roll,
        ..
    } = &mut *desk;
    let fresh = *roll != Some(paper.roll);
    if let Some(test) = test {
        if fresh {
            paper.load(test.examination.trace(), false);
        } else {
            test.seconds += clock.delta_seconds;
        }
        if test.seconds < timeline::OVER {
            awake.keep_drawing();
        }
        paper.run_to(test.chart_seconds());
        if test.paper_has_stopped() {
            board.reveal(&test.examination.claim);
            show_whole(&mut paper, test, &knobs, preferences.motion_paused);
        }
    } else {
        if fresh {
            *resting = Resting::new();
            paper.load(resting.trace(), true);
            paper.run_to(RESTING_HEAD_START);
        }
        // Nobody saw the baseline during a nap, so it carries on from where it was.
        let step = if preferences.motion_paused {
            0.0
        } else {
            clock.delta_seconds.min(1.0) * timeline::SPEED
        };
        let head = paper.drawn_seconds + step;
        resting.extend(&mut paper.trace, head + RESTING_AHEAD);
        paper
            .trace
            .forget_before(head - RESTING_HEAD_START - RESTING_AHEAD);
        paper.run_to(head);
        if !preferences.motion_paused {
            awake.keep_drawing();
        }
    }
    *roll = Some(paper.roll);
}

/// Eases the view out to the whole chart, and lets the wind knob run it back under the pens.
fn show_whole(paper: &mut Paper, test: &Test, knobs: &Knobs, at_once: bool) {
    let through = if at_once {
        1.0
    } else {
        test.through(timeline::PAPER_STOPS..timeline::EASED_OUT)
    };
    let eased = f64::from(EaseFunction::CubicInOut.sample_clamped(through));
    paper.view = paper.view.start.lerp(0.0, eased)..paper.view.end.lerp(CHART_SECONDS, eased);
    paper.head_seconds = CHART_SECONDS * f64::from(knobs.get(KnobId::Wind));
}
