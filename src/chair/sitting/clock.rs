//! A sitting's clock: a person's runs with the wall's, and a simulation's or a replay's may race.

use super::{Ending, Sitting};
use crate::chair::Step;
use crate::chair::playback::Playback;
use crate::sensors::{Fault, Status};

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

impl Sitting {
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
}
