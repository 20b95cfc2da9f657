//! All that happens on one sensor: which game is being played, and whether the sensor is open.

mod clock;
mod results;

use std::any::Any;

pub use clock::{Ending, StepProgress};
pub use results::SittingReport;

use super::game::{Activity, Flow, Game, Seat};
use super::hookup::Hookup;
use super::hosting::Dealer;
use super::playback::Playback;
use super::{Action, CardRound, GameAction, Holding, LiveSignal, Needle, Step};
use crate::base::random::Mulberry32;
use crate::base::trace::Trace;
use crate::content::strings::Strings;
use crate::sensors::{Sensor, SensorKind};

pub struct Sitting {
    pub seat: Seat,
    /// `None` between games.
    playing: Option<Box<dyn Game>>,
    ending: Option<Ending>,
    /// A replay's file.
    file_name: Option<String>,
    is_fast: bool,
    has_been_away: bool,
    ended_since_seconds: Option<f64>,
}

impl Sitting {
    pub(super) fn new(
        sensor: Box<dyn Sensor>,
        file_name: Option<String>,
        keeps_samples: bool,
        seed: u32,
    ) -> Self {
        let is_replay = sensor.kind() == SensorKind::Replay;
        let playback = sensor.marked_recording().map(Playback::of);
        let seat = Seat {
            hookup: Hookup::new(sensor, keeps_samples),
            baseline: None,
            windows: Vec::new(),
            round_start: 0,
            card_rounds: Vec::new(),
            turn: None,
            random: Mulberry32::new(seed),
            may_be_someone_new: false,
        };
        Self {
            playing: if is_replay {
                playback.map(|playback| Box::new(playback) as _)
            } else {
                Some(Box::new(Needle::new(&seat)))
            },
            seat,
            ending: None,
            file_name,
            is_fast: false,
            has_been_away: false,
            ended_since_seconds: None,
        }
    }

    /// The game under way, if it is of this kind.
    pub fn game<G: Game>(&self) -> Option<&G> {
        let game: &dyn Any = self.playing.as_deref()?;
        game.downcast_ref()
    }

    pub fn cards(&self) -> Option<&CardRound> {
        self.game()
    }

    /// The game that has the screen. With no signal to be had, only one that reports does.
    fn game_on_show(&self) -> Option<&dyn Game> {
        let is_reporting = |game: &&dyn Game| game.activity(&self.seat) == Activity::Reporting;
        (self.playing.as_deref()).filter(|game| self.seat.hookup.is_wired() || is_reporting(game))
    }

    pub fn step(&self) -> Step<'_> {
        match (self.game_on_show(), &self.seat.turn, self.ending) {
            (Some(game), None, _) => game.step(),
            (Some(_), Some(turn), _) => match turn.fault {
                Some(reason) => Step::Spoilt(turn, reason),
                None => Step::Turn(turn),
            },
            (None, _, Some(ending)) => Step::Over(ending),
            _ if !self.seat.hookup.is_wired() => Step::Unwired,
            _ if self.is_calibrated() => Step::Menu,
            _ => Step::Pulse,
        }
    }

    fn activity(&self) -> Activity {
        match (self.game_on_show(), self.step()) {
            (_, Step::Pulse) => Activity::Watching,
            (None, _) | (_, Step::Spoilt(..)) => Activity::Waiting,
            (Some(game), Step::Turn(turn)) => Activity::Measuring(game.timed_seconds(turn)),
            (Some(game), _) => game.activity(&self.seat),
        }
    }

    /// What would be lost with the game under way.
    pub fn at_stake(&self) -> Option<Holding> {
        self.playing.as_ref()?.at_stake(&self.seat)
    }

    /// Whether Back leads to another of the sitting's screens.
    pub fn is_in_a_game(&self) -> bool {
        self.game_on_show().is_some()
    }

    /// Whether the step runs by the clock, rather than waiting for the visitor.
    pub fn is_measuring(&self) -> bool {
        let activity = self.activity();
        matches!(activity, Activity::Measuring(_) | Activity::Replaying(_))
    }

    /// Whether the signal is only being watched: as it comes in, or as a recording plays.
    pub fn is_watching(&self) -> bool {
        matches!(self.activity(), Activity::Watching | Activity::Replaying(_))
    }

    pub fn kind(&self) -> SensorKind {
        self.seat.hookup.kind
    }

    /// Whose signals these are. A simulation and a replay say so.
    pub fn source_name(&self, strings: &Strings) -> String {
        match (self.kind(), &self.file_name) {
            (SensorKind::Simulated, _) => strings.get("sitting.simulated").to_owned(),
            (_, Some(name)) => strings.fill("sitting.replay_of", &[("name", name)]),
            (kind, None) => strings.get(kind.key()).to_owned(),
        }
    }

    /// The name of the strap that waits for [`Action::ClaimStrap`]. A stranger may have chosen it.
    pub fn strap_on_offer(&self) -> Option<&str> {
        self.seat.hookup.sensor.as_ref()?.offer()
    }

    /// The device's name, or the system's own words for a fault. It is for staff, never visitors.
    pub fn detail(&self) -> Option<&str> {
        self.seat.hookup.detail.as_deref()
    }

    pub fn live(&self) -> &LiveSignal {
        &self.seat.hookup.live
    }

    pub fn has_rate_only(&self) -> bool {
        self.seat.hookup.pipeline.has_rate_only()
    }

    pub fn trace(&self) -> &Trace {
        &self.seat.hookup.pens.trace
    }

    /// Where the pens stand on the trace.
    pub fn pen_seconds(&self) -> f64 {
        self.seat.hookup.pen_seconds()
    }

    pub fn is_calibrated(&self) -> bool {
        self.seat.baseline.is_some()
    }

    /// Whether the sensor is being read.
    pub fn is_open(&self) -> bool {
        self.seat.hookup.is_open()
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(super) fn act(&mut self, action: &Action, dealer: Dealer) {
        match (action, self.step()) {
            (Action::FastForward(on), _) => self.is_fast = *on && self.can_fast_forward(),
            (Action::ClaimStrap(is_mine), _) => {
                if let Some(sensor) = &mut self.seat.hookup.sensor {
                    sensor.answer(*is_mine);
                }
            }
            (Action::Back, Step::Playback) => self.end(Ending::Stopped),
            (Action::Back, _) if self.is_in_a_game() => {
                self.play(|game, seat| game.back(seat, dealer));
            }
            (Action::AskAgain, Step::Spoilt(..)) => {
                if let Some((game, turn)) = self.playing.as_mut().zip(self.seat.turn.take()) {
                    game.ask_again(turn, &mut self.seat);
                }
            }
            (Action::GoOn, Step::Spoilt(..)) => self.end_turn(),
            (Action::Game(action), _) => self.play_or_begin(*action, dealer),
            _ => {}
        }
    }

    fn play_or_begin(&mut self, action: GameAction, dealer: Dealer) {
        let takes_actions = self.is_in_a_game() && self.seat.turn.is_none();
        let gives_way = match self.activity() {
            Activity::Watching | Activity::Reporting => self.at_stake().is_none(),
            Activity::Waiting => self.playing.is_none(),
            Activity::Measuring(_) | Activity::Replaying(_) => false,
        };
        if gives_way
            && !self.is_over()
            && let Some(begun) = action.begin(&mut self.seat)
        {
            (self.playing, self.seat.round_start) = (Some(begun), self.seat.windows.len());
        } else if let Some(game) = self.playing.as_mut().filter(|_| takes_actions) {
            game.act(action, &mut self.seat, dealer);
        }
    }

    /// Time has passed: for the turn if there is one, and otherwise for the game.
    fn watch(&mut self) {
        if let Some(mut turn) = self.seat.turn.take() {
            let is_over = turn.watch(&mut self.seat);
            self.seat.turn = Some(turn);
            if is_over {
                self.end_turn();
            }
        } else if let Some(game) = &mut self.playing {
            game.watch(&mut self.seat);
        }
    }

    fn end_turn(&mut self) {
        if let Some(turn) = self.seat.turn.take() {
            self.play(|game, seat| game.after_turn(turn, seat));
        }
    }

    /// Makes a move that may close the game, and any turn with it.
    fn play(&mut self, make_move: impl FnOnce(&mut dyn Game, &mut Seat) -> Flow) {
        if let Some(game) = self.playing.as_deref_mut()
            && make_move(game, &mut self.seat) == Flow::Closed
        {
            (self.playing, self.seat.turn) = (None, None);
        }
    }
}
