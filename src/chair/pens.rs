//! The three pens, writing what the pipeline has found.

use std::collections::VecDeque;

use super::chart::{self, FEED};
use crate::base::trace::Trace;
use crate::signal::{Pipeline, PulsePoint, Signal};

/// The rate of the pipeline's pulse, so that each of its points is one sample.
const RATE_HZ: f64 = 50.0;
const STEP_SECONDS: f64 = 1.0 / RATE_HZ;
/// The slow pens are told where to go ten times a second.
const SAMPLES_PER_READING: u64 = 5;
/// The machine's own paper shows more than the strip does.
const KEPT_SECONDS: f64 = 2.2 * FEED.span_seconds;
/// How far ahead of the pens beats are handed over, so that their thumps can be timed.
const BEATS_AHEAD_SECONDS: f64 = 2.0;
const TICK_SECONDS: f64 = 0.06;
/// A rise of this much takes the black pen three quarters of the way across its lane.
const HEART_REACH_BPM: f64 = 14.0;

pub struct Pens {
    pub trace: Trace,
    /// The heart rate under the black pen, unless it is lifted.
    pub bpm: Option<f64>,
    microsiemens: Option<f64>,
    /// The pulse that the pens have yet to reach.
    pub waiting: VecDeque<PulsePoint>,
    last_beat_seconds: f64,
    heart: SlowPen,
    skin: SlowPen,
    gain: PulseGain,
}

impl Pens {
    pub fn new() -> Self {
        Self {
            trace: Trace::new(RATE_HZ, FEED, chart::pen_labels(&Pipeline::default())),
            bpm: None,
            microsiemens: None,
            waiting: VecDeque::new(),
            last_beat_seconds: 0.0,
            heart: SlowPen::default(),
            skin: SlowPen::default(),
            gain: PulseGain::default(),
        }
    }

    /// Writes up to a time, and a sample beyond it. Beats that race past would only rattle, so
    /// they are left out unless `thumps`.
    pub fn write_to(&mut self, seconds: f64, pipeline: &Pipeline, thumps: bool) {
        let has_wave = pipeline.signals().contains(&Signal::PulseAmplitude);
        self.add_beats(seconds, pipeline, has_wave, thumps);
        while self.trace.next_seconds() <= seconds + STEP_SECONDS {
            let at = self.trace.next_seconds();
            let violet = if has_wave {
                self.pulse_at(at)
            } else {
                chart::tick_at(pipeline.beats(), at, TICK_SECONDS)
            };
            if ((at * RATE_HZ).round() as u64).is_multiple_of(SAMPLES_PER_READING) {
                let is_stale = has_wave && violet.is_nan();
                self.bpm = pipeline.heart_rate_at(at).filter(|_| !is_stale);
                self.microsiemens = pipeline.skin_at(at);
            }
            let black = self.heart.follow(self.bpm, |_| HEART_REACH_BPM);
            // Skin that conducts more also reacts by more.
            let red = (self.skin).follow(self.microsiemens, |level| (0.05 * level).max(0.06));
            // A sensor with no finger on it still sends a wave, which is only noise.
            let is_noise = has_wave && self.bpm.is_none();
            self.trace
                .push([black, red, if is_noise { f32::NAN } else { violet }]);
        }
        self.trace.forget_before(seconds - KEPT_SECONDS);
        for (pen, key) in self.trace.pens.iter_mut().zip(chart::pen_labels(pipeline)) {
            pen.label_key = key;
        }
    }

    fn add_beats(&mut self, seconds: f64, pipeline: &Pipeline, has_wave: bool, thumps: bool) {
        let beats = pipeline.beats();
        let after = self.last_beat_seconds.max(self.trace.seconds().end);
        let fresh = &beats[beats.partition_point(|&beat| beat <= after)..];
        for &beat in (fresh.iter()).take_while(|&&beat| beat <= seconds + BEATS_AHEAD_SECONDS) {
            self.last_beat_seconds = beat;
            // The detector also finds beats in noise, and those must not sound like a heart.
            if thumps && (!has_wave || pipeline.heart_rate_at(beat).is_some()) {
                self.trace.beats.push(beat);
            }
        }
    }

    fn pulse_at(&mut self, seconds: f64) -> f32 {
        let half = STEP_SECONDS / 2.0;
        let late = (self.waiting).partition_point(|point| point.seconds < seconds - half);
        self.waiting.drain(..late);
        if (self.waiting.front()).is_some_and(|point| point.seconds < seconds + half) {
            return self.gain.scale_first(&self.waiting);
        }
        self.gain = PulseGain::default();
        f32::NAN
    }
}

/// A pen with some weight, which creeps back to the middle of its lane as a polygraph's does.
#[derive(Default)]
struct SlowPen(Option<[f64; 2]>);

impl SlowPen {
    const WEIGHT_SECONDS: f64 = 0.5;
    const CENTRING_SECONDS: f64 = 30.0;

    fn follow(&mut self, value: Option<f64>, reach_at: impl Fn(f64) -> f64) -> f32 {
        let Some(value) = value else {
            self.0 = None;
            return f32::NAN;
        };
        let [level, middle] = self.0.get_or_insert([value; 2]);
        *level += (value - *level) * STEP_SECONDS / Self::WEIGHT_SECONDS;
        *middle += (value - *middle) * STEP_SECONDS / Self::CENTRING_SECONDS;
        libm::tanh((*level - *middle) / reach_at(*middle)) as f32
    }
}

/// Scales a pulse of any unit by its median crest, so that neither a jolt nor a reaction moves it.
#[derive(Default)]
struct PulseGain {
    crests: VecDeque<f64>,
    usual_crest: f64,
    reach: f64,
    samples: usize,
}

impl PulseGain {
    /// Long enough to hold a beat of any ordinary heart.
    const BLOCK_SAMPLES: usize = 60;
    const BLOCKS: usize = 21;
    const EASING_SECONDS: f64 = 1.0;

    /// The first of `points` on the paper. The rest show what is coming.
    fn scale_first(&mut self, points: &VecDeque<PulsePoint>) -> f32 {
        if self.samples.is_multiple_of(Self::BLOCK_SAMPLES) {
            let block = points.iter().take(Self::BLOCK_SAMPLES);
            let crest = block.fold(f64::MIN_POSITIVE, |crest, point| {
                point.value.abs().max(crest)
            });
            self.crests.truncate(Self::BLOCKS - 1);
            self.crests.push_front(crest);
            let mut sorted = Vec::from(self.crests.clone());
            sorted.sort_by(f64::total_cmp);
            self.usual_crest = sorted[(sorted.len() - 1) / 2];
        }
        let easing = if self.samples == 0 {
            1.0
        } else {
            STEP_SECONDS / Self::EASING_SECONDS
        };
        self.reach += (self.usual_crest - self.reach) * easing;
        self.samples += 1;
        // A pulse rises further above its mean than it falls below.
        libm::tanh(1.3 * points[0].value / self.reach - 0.2) as f32
    }
}
