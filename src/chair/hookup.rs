//! A sensor wired to the pipeline and the pens, and the clock that they share.

use std::ops::Range;

use super::pens::Pens;
use super::playback::Survey;
use super::{LiveSignal, Overview};
use crate::base::trace::PENS;
use crate::recordings::Recording;
use crate::sensors::{Cue, Sensor, SensorKind, Status};
use crate::signal::{Pipeline, Reason, Sample, Window};

/// The sensor closes after this long, which bounds the memory. A replay runs to its end.
pub const LONGEST_SITTING_SECONDS: f64 = 3600.0;
/// Past this many samples (80 MB) a recording is too long to hold for saving.
const MOST_KEPT_SAMPLES: usize = 1 << 21;
/// The pipeline holds only so much pulse, so a flood is drained as it goes in.
const SAMPLES_PER_DRAIN: usize = 256;
const LIFTED_SAMPLES: usize = 5;

pub struct Hookup {
    /// `None` while a person's is closed, and once the sitting is over.
    pub sensor: Option<Box<dyn Sensor>>,
    pub kind: SensorKind,
    pub detail: Option<String>,
    pub now_seconds: f64,
    pub samples_taken: usize,
    pub pipeline: Pipeline,
    pub pens: Pens,
    pub overview: Overview,
    pub live: LiveSignal,
    /// Finds a replay's length.
    pub survey: Option<Survey>,
    /// Every sample so far, where the visitor may save them.
    pub kept: Option<Vec<Sample>>,
    /// Where the sensor's own clock began, on the sitting's.
    opened_seconds: f64,
    /// While it is paused: for how long a person has been off the sensor.
    paused_seconds: Option<f64>,
    /// Samples timed later than this are no part of the sitting.
    last_seconds: f64,
}

impl Hookup {
    pub fn new(mut sensor: Box<dyn Sensor>, keeps_samples: bool) -> Self {
        let card_heart = sensor.marked_recording().map(Recording::card_heart);
        sensor.ask_first();
        Self {
            kind: sensor.kind(),
            detail: None,
            now_seconds: 0.0,
            samples_taken: 0,
            pipeline: Pipeline::new(sensor.skin_site()).scored_by(card_heart.unwrap_or_default()),
            pens: Pens::new(),
            overview: Overview::default(),
            live: LiveSignal::new(sensor.status(), sensor.kind()),
            survey: None,
            kept: keeps_samples.then(Vec::new),
            opened_seconds: 0.0,
            paused_seconds: None,
            last_seconds: match sensor.kind() {
                SensorKind::Replay => f64::MAX,
                _ => LONGEST_SITTING_SECONDS,
            },
            sensor: Some(sensor),
        }
    }

    pub fn advance(&mut self, seconds: f64, is_fast: bool) {
        let (Some(sensor), None) = (&mut self.sensor, self.paused_seconds) else {
            // A simulation or a replay waits, but a person's time goes by.
            let is_person = self.sensor.is_none();
            if let Some(paused) = self.paused_seconds.as_mut().filter(|_| is_person) {
                *paused += seconds;
            }
            return;
        };
        self.now_seconds = (self.now_seconds + seconds).min(self.last_seconds);
        let mut samples = Vec::new();
        sensor.poll(self.now_seconds - self.opened_seconds, &mut samples);
        for sample in &mut samples {
            sample.seconds += self.opened_seconds;
        }
        let status = sensor.status();
        self.detail = sensor.detail();
        samples.retain(|sample| sample.seconds <= self.last_seconds);
        self.samples_taken += samples.len();
        for batch in samples.chunks(SAMPLES_PER_DRAIN) {
            self.pipeline.extend(batch.iter().copied());
            let pulse = self.pipeline.drain_pulse();
            (self.overview).extend(pulse.inspect(|&point| self.pens.waiting.push_back(point)));
        }
        self.kept
            .take_if(|kept| kept.len() + samples.len() > MOST_KEPT_SAMPLES);
        if let Some(kept) = &mut self.kept {
            kept.append(&mut samples);
        }
        (self.pens).write_to(self.pen_seconds(), &self.pipeline, !is_fast);
        (self.live).look(self.now_seconds, status, self.pens.bpm, &self.pipeline);
    }

    /// Tells the simulated subject what is being put to it. Gives the time for its mark.
    pub fn cue(&mut self, cue: Cue) -> f64 {
        let seconds = (self.now_seconds * 100.0).ceil() / 100.0;
        if let Some(sensor) = &mut self.sensor {
            sensor.cue(seconds - self.opened_seconds, cue);
        }
        seconds
    }

    /// Where the pens stand: far enough behind the clock for a beat to be known before it is drawn.
    pub fn pen_seconds(&self) -> f64 {
        if self.sensor.is_none() {
            return self.pens.trace.seconds().end;
        }
        // A strap reports once a second, and then only the intervals that have ended.
        let delay_seconds = if self.kind == SensorKind::Strap {
            2.2
        } else {
            1.5
        };
        (self.now_seconds - delay_seconds).max(0.0)
    }

    /// Whether the windows that end by this time are final.
    pub fn has_settled(&self, seconds: f64) -> bool {
        let settled = self.pipeline.settled_seconds(self.now_seconds);
        seconds <= settled.min(self.now_seconds)
    }

    /// Why a stretch that is being measured is not worth finishing, if it is not.
    pub fn early_fault(&self, seconds: &Range<f64>) -> Option<Reason> {
        Window::certain_fault(&self.pipeline, seconds, self.now_seconds)
            .or_else(|| self.live.lasting_fault())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.now_seconds + self.paused_seconds.unwrap_or(0.0) >= self.last_seconds
    }

    pub fn is_open(&self) -> bool {
        self.sensor.is_some() && self.paused_seconds.is_none()
    }

    /// Whether a signal is coming, or may come with no press.
    pub fn is_wired(&self) -> bool {
        self.is_open()
            && match self.live.status {
                Status::Fault(fault) => !fault.is_final(),
                Status::Confirming => false,
                Status::Connecting | Status::Live | Status::Coaching(_) | Status::Ended => true,
            }
    }

    /// A person's sensor is closed. A simulation or a replay only stands still.
    pub fn pause(&mut self) {
        self.paused_seconds.get_or_insert(0.0);
        if !self.kind.can_fast_forward() {
            self.let_go();
        }
    }

    /// Goes on with the sensor that stood still, or with a person's that has been opened afresh.
    /// The time between is a gap like any other.
    pub fn resume(&mut self, reopened: Option<Box<dyn Sensor>>) {
        self.now_seconds += self.paused_seconds.take().unwrap_or(0.0);
        if let Some(mut sensor) = reopened {
            sensor.ask_first();
            self.opened_seconds = self.now_seconds;
            self.live = LiveSignal::new(sensor.status(), self.kind);
            self.sensor = Some(sensor);
        }
    }

    pub fn close(&mut self) {
        self.let_go();
        self.pipeline.finish();
    }

    fn let_go(&mut self) {
        if self.sensor.take().is_none() {
            return;
        }
        self.live = LiveSignal::new(Status::Ended, self.kind);
        // The paper stops a little further on, where the pens have lifted.
        for _ in 0..LIFTED_SAMPLES {
            self.pens.trace.push([f32::NAN; PENS]);
        }
        self.pens.trace.beats.clear();
    }
}
