//! A recording scored as it plays, by its own rest and marks, to the figures that `analyze` gives.

use std::ops::Range;

use super::game::{Activity, Flow, Game, Seat};
use super::hosting::Dealer;
use super::{CardOutcome, Ending, GameAction, Holding, Label, Step};
use crate::recordings::Recording;
use crate::sensors::{Sensor, Status};
use crate::signal::table::LONGEST_REST_SECONDS;
use crate::signal::{Analysis, Baseline, Mark, MarkKind, ScoredWindow, WINDOW_SECONDS};

pub struct Playback {
    pub rest: Range<f64>,
    /// It is being scored as fast as it can be read.
    pub is_rushed: bool,
    has_rested: bool,
    /// In time order.
    marks: Vec<Mark<Label>>,
}

impl Playback {
    pub fn of(recording: &Recording) -> Self {
        let mut marks = Label::written(recording.marks());
        marks.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Self {
            marks,
            is_rushed: false,
            has_rested: false,
            rest: recording.rest().unwrap_or(0.0..LONGEST_REST_SECONDS),
        }
    }

    /// `None` but for a recording. One that has been sat through has a rest and marks of its own.
    pub fn rushed(seat: &Seat) -> Option<Self> {
        let recording = seat.hookup.sensor.as_ref()?.recording()?;
        let is_untouched = seat.baseline.is_none() && seat.windows.is_empty();
        is_untouched.then(|| Self {
            is_rushed: true,
            ..Self::of(recording)
        })
    }

    pub fn marks_by(&self, seconds: f64) -> &[Mark<Label>] {
        &self.marks[..self.marks.partition_point(|mark| mark.seconds <= seconds)]
    }
}

impl Game for Playback {
    fn step(&self) -> Step<'_> {
        Step::Playback
    }

    fn at_stake(&self, _: &Seat) -> Option<Holding> {
        None
    }

    fn act(&mut self, action: GameAction, _: &mut Seat, _: Dealer) {
        self.is_rushed |= action == GameAction::ScoreAll;
    }

    fn watch(&mut self, seat: &mut Seat) {
        loop {
            let mark = self.marks.get(seat.windows.len());
            let at = match mark {
                Some(mark) => mark.seconds,
                None if self.marks.is_empty() => seat.windows.len() as f64 * WINDOW_SECONDS,
                None => return,
            };
            // A task is compared with the stillness before it, and need not wait for the rest.
            let is_task = mark.is_some_and(|mark| mark.kind == MarkKind::Task);
            let rested_seconds = if is_task { 0.0 } else { self.rest.end };
            if !(seat.hookup).has_settled(rested_seconds.max(at + WINDOW_SECONDS)) {
                return;
            }
            if !is_task && !std::mem::replace(&mut self.has_rested, true) {
                seat.baseline = Baseline::of(&seat.hookup.pipeline, self.rest.clone()).ok();
            }
            let scored = match mark {
                Some(mark) => seat.score(at, mark.kind, mark.label.clone()),
                None => ScoredWindow::at(at, &seat.hookup.pipeline, seat.baseline.as_ref()),
            };
            seat.windows.push(scored);
        }
    }

    fn activity(&self, seat: &Seat) -> Activity {
        let (hookup, now) = (&seat.hookup, seat.hookup.now_seconds);
        // A rush through a long file overtakes the survey.
        let estimate = || {
            let share = hookup.sensor.as_ref()?.recording()?.share_read()?;
            (self.is_rushed && now > 0.0 && share < 1.0).then_some(now / share)
        };
        let length = (hookup.survey.as_ref()).and_then(Survey::length_seconds);
        Activity::Replaying(length.or_else(estimate))
    }

    /// One that was cut short keeps only the marks that it had scored. It stays, for its rest and its marks.
    fn finish(&mut self, ending: Ending, seat: &mut Seat) -> Flow {
        if ending != Ending::SignalEnded {
            self.marks.truncate(seat.windows.len());
            if seat.windows.is_empty() {
                return Flow::GoesOn;
            }
        }
        let rest = Some(self.rest.clone());
        let analysis = Analysis::of(&seat.hookup.pipeline, &self.marks, rest);
        let outcome = |test| CardOutcome::of(test, &analysis.windows);
        seat.card_rounds = analysis.card_test.iter().map(outcome).collect();
        (seat.baseline, seat.windows) = (analysis.baseline, analysis.windows);
        Flow::GoesOn
    }
}

/// Finds how long a recording is. It is read as it plays, so a second copy runs ahead, a little each frame.
pub struct Survey {
    /// `None` once it has reached the end.
    reader: Option<Box<dyn Sensor>>,
    reached_seconds: f64,
}

impl Survey {
    pub fn new(mut reader: Box<dyn Sensor>) -> Self {
        reader.keep_own_clock();
        Self {
            reader: Some(reader),
            reached_seconds: 0.0,
        }
    }

    pub fn read_on(&mut self) {
        let mut samples = Vec::new();
        self.reader.take_if(|reader| {
            reader.poll(0.0, &mut samples);
            reader.status() != Status::Live
        });
        let times = samples.iter().map(|sample| sample.seconds);
        self.reached_seconds = times.fold(self.reached_seconds, f64::max);
    }

    pub fn length_seconds(&self) -> Option<f64> {
        self.reader.is_none().then_some(self.reached_seconds)
    }
}
