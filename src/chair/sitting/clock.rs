//! A sitting's time, to its end. A person's clock runs with the wall's, and a simulation's or a replay's may race.

use super::Sitting;
use crate::chair::Step;
use crate::chair::game::Activity;
use crate::chair::playback::Playback;
use crate::sensors::{Fault, SensorKind, Status};

const FAST_FORWARD: f64 = 10.0;
/// When nobody is waiting to watch it, a recording is scored in steps of this length. A frame takes this many
/// steps, or fewer if they come to this many samples, which is about as much work as drawing it.
const RUSH_SECONDS: f64 = 10.0;
const RUSH_STEPS: usize = 40;
const RUSH_SAMPLES: usize = 30_000;
/// A simulation or a replay waits out a longer pause between frames, rather than skip ahead unseen.
const LONGEST_FRAME_SECONDS: f64 = 1.0;
/// However fast the clock runs, a step is noticed within this long of its being due.
const LONGEST_TICK_SECONDS: f64 = 0.25;
/// After a signal ends, the pens catch up and the last window settles.
const RUN_OUT_SECONDS: f64 = 5.0;
/// A signal that comes back after this long may be another person's.
const AWAY_SECONDS: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    SignalEnded,
    /// A recording went bad part of the way through.
    Unreadable,
    TimeIsUp,
    /// The visitor stopped a recording.
    Stopped,
}

impl Ending {
    pub fn key(self) -> &'static str {
        match self {
            Self::SignalEnded => "sitting.over.signal_ended",
            Self::Unreadable => "sensors.fault.unreadable",
            Self::TimeIsUp => "sitting.over.time_is_up",
            Self::Stopped => "sitting.over.stopped",
        }
    }
}

/// How far a long step has got, on the sensor's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepProgress {
    /// From 0 to 1.
    pub done: f32,
    pub left_seconds: f64,
}

impl Sitting {
    /// Of the rest, the window, the round of cards or the recording that is being measured.
    pub fn progress(&self) -> Option<StepProgress> {
        let seconds = match self.activity() {
            Activity::Measuring(seconds) => seconds,
            Activity::Replaying(length_seconds) => 0.0..length_seconds?,
            Activity::Watching | Activity::Waiting | Activity::Reporting => return None,
        };
        let (whole_seconds, now) = (seconds.end - seconds.start, self.seat.hookup.now_seconds);
        let left_seconds = (seconds.end - now).min(whole_seconds).max(0.0);
        let done = (1.0 - left_seconds / whole_seconds.max(f64::MIN_POSITIVE)) as f32;
        Some(StepProgress { done, left_seconds })
    }

    pub fn can_fast_forward(&self) -> bool {
        !self.is_a_person() && self.is_measuring()
    }

    pub fn is_fast(&self) -> bool {
        self.is_fast
    }

    pub(in crate::chair) fn advance(&mut self, real_seconds: f64) {
        if self.is_a_person() {
            return self.tick(real_seconds, 1.0);
        }
        if let Some(survey) = &mut self.seat.hookup.survey {
            survey.read_on();
        }
        if self.game::<Playback>().is_some_and(|it| it.is_rushed) {
            return self.rush();
        }
        let mut left = real_seconds.min(LONGEST_FRAME_SECONDS);
        while left > 0.0 {
            let speed = if self.is_fast { FAST_FORWARD } else { 1.0 };
            let slice = left.min(LONGEST_TICK_SECONDS / speed);
            self.tick(slice, speed);
            left -= slice;
        }
    }

    fn rush(&mut self) {
        let enough = self.seat.hookup.samples_taken + RUSH_SAMPLES;
        for _ in 0..RUSH_STEPS {
            if self.seat.hookup.samples_taken < enough {
                self.tick(RUSH_SECONDS / FAST_FORWARD, FAST_FORWARD);
            }
        }
    }

    fn tick(&mut self, real_seconds: f64, speed: f64) {
        if self.is_over() {
            return;
        }
        self.seat.hookup.advance(real_seconds * speed, speed > 1.0);
        self.seat.hookup.pens.trace.feed.speed = speed;
        let is_resting = |sitting: &Self| matches!(sitting.step(), Step::Calibration(_));
        let was_resting = is_resting(self);
        if self.is_open() {
            self.watch();
        }
        // Whatever has to be read comes at its own pace.
        self.is_fast &= self.is_measuring() && was_resting == is_resting(self);
        let now = self.seat.hookup.now_seconds;
        if self.seat.hookup.is_out_of_time() {
            self.end(Ending::TimeIsUp);
        } else if self.live().status == Status::Fault(Fault::Unreadable) {
            self.end(Ending::Unreadable);
        } else if self.is_open()
            && self.live().status == Status::Ended
            && now - *self.ended_since_seconds.get_or_insert(now) >= RUN_OUT_SECONDS
        {
            self.end(Ending::SignalEnded);
        }
    }

    /// Notes a signal that comes back to a sitting that belongs to someone.
    pub(in crate::chair) fn watch_for_someone_new(&mut self) {
        let is_resting = matches!(self.step(), Step::Calibration(_));
        let is_taken = self.is_a_person() && (is_resting || !self.holdings().is_empty());
        let is_back = self.has_been_away && self.live().is_ready();
        self.seat.may_be_someone_new |= is_back && is_taken;
        self.has_been_away &= !is_back;
        self.has_been_away |= is_taken && self.live().unheard_seconds() > AWAY_SECONDS;
    }

    /// Closes the sensor for good. What has been scored stays.
    pub(super) fn end(&mut self, ending: Ending) {
        let is_unscored_replay = self.kind() == SensorKind::Replay && self.holdings().is_empty();
        if ending == Ending::SignalEnded && is_unscored_replay {
            let recording = (self.seat.hookup.sensor.as_ref()).and_then(|it| it.recording());
            self.playing = recording.map(|recording| Box::new(Playback::of(recording)) as _);
        }
        self.seat.hookup.close();
        self.seat.turn = None;
        self.play(|game, seat| game.finish(ending, seat));
        self.ending = Some(ending);
    }
}
