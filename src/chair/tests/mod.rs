//! Whole visits, on the simulated subject and on sensors that misbehave.

mod cameras;
mod faults;
mod games;
#[cfg(feature = "http")]
mod host;
mod needle;
mod replays;
mod slips;
mod walk;

use std::ops::{Deref, Range};

use super::*;
use crate::base::random::Mulberry32;
use crate::content::strings::Strings;
use crate::sensors::{self, Fault, Sensor, SensorChoice, SensorKind, SensorOptions, Status};
use crate::signal::{Reading, Sample, SkinSite};

/// An uneven frame, so that nothing can lean on round times.
const FRAME_SECONDS: f64 = 0.093;

/// A visit, and the hands that work it.
pub struct Sitter(pub ChairVisit);

impl Deref for Sitter {
    type Target = Sitting;

    fn deref(&self) -> &Sitting {
        self.0.sitting().expect("a sensor is open")
    }
}

impl Sitter {
    pub fn on(source: Source, setup: ChairSetup, seed: u32) -> Self {
        let mut visitor = Self(ChairVisit::new(setup, seed));
        visitor.act(Action::Open(source));
        visitor
    }

    pub fn simulated(seed: u32) -> Self {
        Self::on(SIMULATED, ChairSetup::default(), seed)
    }

    /// On a sensor that claims to be a real one.
    fn wired(sensor: Rigged) -> Self {
        Self::wired_in(ChairSetup::default(), sensor)
    }

    fn wired_in(setup: ChairSetup, sensor: Rigged) -> Self {
        let mut visit = ChairVisit::new(setup, 1);
        visit.wire(Box::new(sensor));
        Self(visit)
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.0.act(action.into(), Strings::english());
    }

    /// Presses Try again. A rigged sensor has no source to be opened from, so this one stands in.
    fn try_again(&mut self, sensor: Rigged) {
        let is_unwired = |visit: &ChairVisit| {
            (visit.sitting_on_show()).is_some_and(|sitting| sitting.step() == Step::Unwired)
        };
        self.act(Action::TryAgain);
        if is_unwired(&self.0)
            && let ChairScreen::Sitting(sitting) = &mut self.0.screen
        {
            sitting.seat.hookup.resume(Some(Box::new(sensor)));
        }
    }

    fn pass(&mut self, seconds: f64) {
        self.0.advance(seconds, Strings::english());
    }

    fn card_test(&self) -> &crate::signal::CardTest<Label> {
        &self.seat.card_rounds.last().unwrap().test
    }

    fn kept_card(&self) -> usize {
        let kept = self.cards().and_then(|round| round.simulated_target);
        assert_eq!(self.step(), Step::Cards(CardsStep::Guess));
        kept.unwrap()
    }

    /// Acts, and says yes if asked.
    fn insist(&mut self, action: Action) {
        self.act(action);
        self.act(Action::Confirm(true));
    }

    /// Says how many seconds that took.
    pub fn wait_for(&mut self, is_done: impl Fn(Step) -> bool) -> f64 {
        let frames = (0..20_000).find(|_| {
            let is_done = is_done(self.step());
            self.wait(if is_done { 0.0 } else { FRAME_SECONDS });
            is_done
        });
        f64::from(frames.unwrap_or_else(|| panic!("still at {:?}", self.step()))) * FRAME_SECONDS
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME_SECONDS).ceil() as u32 {
            self.0.advance(FRAME_SECONDS, Strings::english());
        }
    }

    /// Until the step under way asks for something.
    pub fn sit(&mut self) {
        for _ in 0..20_000 {
            if !self.is_measuring() {
                return;
            }
            self.wait(FRAME_SECONDS);
        }
        panic!("still at {:?}", self.step());
    }

    /// Takes up every offer to ask again.
    pub fn sit_through(&mut self) {
        self.sit();
        while matches!(self.step(), Step::Spoilt(..)) {
            self.act(Action::AskAgain);
            self.sit();
        }
    }

    pub fn calibrated(mut self) -> Self {
        self.wait(8.0);
        self.act(Action::Back);
        self.act(GameAction::Calibrate);
        self.sit_through();
        assert_eq!(self.step(), Step::Menu);
        self
    }

    pub fn play_questions(&mut self, count: usize) {
        self.act(QuestionsAction::Play);
        for _ in 0..count {
            self.act(QuestionsAction::Deal);
            self.sit_through();
        }
        self.act(QuestionsAction::Finish);
    }

    pub fn play_cards(&mut self) {
        self.act(CardsAction::Play);
        self.act(CardsAction::Start);
        self.sit_through();
        self.act(CardsAction::Reveal(self.kept_card()));
    }

    /// Which pens are on the paper.
    fn pens_down(&self) -> [bool; 3] {
        [0, 1, 2].map(|pen| self.trace().value_at(pen, self.pen_seconds()).is_some())
    }
}

const SIMULATED: Source = Source::DEMONSTRATION;

fn dropped(text: &str) -> Source {
    Source::Dropped {
        name: "sitting.csv".into(),
        bytes: text.as_bytes().into(),
    }
}

/// The simulated subject behind a lead that alters its samples and comes loose for a while.
struct Rigged {
    subject: Box<dyn Sensor>,
    alter: Box<dyn FnMut(Sample) -> Option<Reading> + Send + Sync>,
    unplugged_seconds: Range<f64>,
    /// What the sensor says while it is unplugged.
    fault: Fault,
    /// Whether the subject hears what is put to it.
    obeys: bool,
    now_seconds: f64,
}

impl Rigged {
    fn new(alter: impl FnMut(Sample) -> Option<Reading> + Send + Sync + 'static) -> Self {
        Self {
            subject: sensors::open(&SensorChoice::Simulated, &SensorOptions::default()).unwrap(),
            alter: Box::new(alter),
            unplugged_seconds: 0.0..0.0,
            fault: Fault::Unplugged,
            obeys: false,
            now_seconds: 0.0,
        }
    }

    fn unplugged(seconds: Range<f64>) -> Self {
        Self {
            unplugged_seconds: seconds,
            ..Self::new(|sample| Some(sample.reading))
        }
    }

    /// A pulse sensor alone, which sends noise while no finger is on it.
    fn untouched(seconds: Range<f64>) -> Self {
        let mut random = Mulberry32::new(1);
        Self::new(move |sample| match sample.reading {
            Reading::Pulse(_) if seconds.contains(&sample.seconds) => {
                Some(Reading::Pulse(500.0 + 20.0 * random.draw()))
            }
            Reading::Pulse(_) => Some(sample.reading),
            _ => None,
        })
    }
}

impl Sensor for Rigged {
    fn poll(&mut self, now_seconds: f64, samples: &mut Vec<Sample>) {
        self.now_seconds = now_seconds;
        let mut sent = Vec::new();
        self.subject.poll(now_seconds, &mut sent);
        sent.retain(|sample| !self.unplugged_seconds.contains(&sample.seconds));
        samples.extend(sent.into_iter().filter_map(|sample| {
            let reading = (self.alter)(sample)?;
            Some(Sample { reading, ..sample })
        }));
    }

    fn status(&self) -> Status {
        if self.unplugged_seconds.contains(&self.now_seconds) {
            Status::Fault(self.fault)
        } else {
            Status::Live
        }
    }

    fn cue(&mut self, seconds: f64, cue: sensors::Cue) {
        if self.obeys {
            self.subject.cue(seconds, cue);
        }
    }

    fn kind(&self) -> SensorKind {
        SensorKind::LineFeed
    }

    fn skin_site(&self) -> SkinSite {
        SkinSite::Fingers
    }
}
