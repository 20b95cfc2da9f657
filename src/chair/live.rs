//! How the signal stands this moment, and what to tell the sitter to mend it.

use crate::sensors::{Advice, SensorKind, Status};
use crate::signal::table::MISSING_SECONDS;
use crate::signal::{Pipeline, Quality, Reason, Signal, WINDOW_SECONDS, Window};

const LOOK_EVERY_SECONDS: f64 = 0.25;
/// A signal that has just begun is too short to judge.
const SETTLING_SECONDS: f64 = 8.0;
/// How long a signal is believed in after it was last heard, so that a button does not flicker.
const HEARD_SECONDS: f64 = 4.0;
/// How long a sitter is believed in after their last valid window.
const PRESENT_SECONDS: f64 = 20.0;

#[derive(Clone, Debug)]
pub struct LiveSignal {
    pub status: Status,
    /// Never stale: it goes with the black pen, or at once on a fault. There is none while
    /// [`LiveSignal::quality`] has nothing to say.
    pub bpm: Option<f64>,
    /// The last few seconds, unless there is nothing to judge yet.
    recent: Option<Window>,
    kind: SensorKind,
    flowing_since_seconds: Option<f64>,
    looked_seconds: f64,
    heard_seconds: f64,
    valid_seconds: f64,
}

impl LiveSignal {
    pub(super) fn new(status: Status, kind: SensorKind) -> Self {
        Self {
            status,
            bpm: None,
            recent: None,
            kind,
            flowing_since_seconds: None,
            looked_seconds: 0.0,
            heard_seconds: f64::MIN,
            valid_seconds: f64::MIN,
        }
    }

    pub(super) fn look(&mut self, now: f64, status: Status, bpm: Option<f64>, pipeline: &Pipeline) {
        let is_flowing = matches!(status, Status::Live | Status::Coaching(Advice::HoldStill));
        self.status = status;
        if !is_flowing {
            (self.recent, self.flowing_since_seconds) = (None, None);
            self.looked_seconds = now;
        } else if now - self.looked_seconds >= LOOK_EVERY_SECONDS {
            self.judge(now, bpm.is_some(), pipeline);
        }
        self.bpm = bpm.filter(|_| self.recent.is_some());
    }

    fn judge(&mut self, now: f64, has_rate: bool, pipeline: &Pipeline) {
        self.looked_seconds = now;
        let is_settling = now - *self.flowing_since_seconds.get_or_insert(now) < SETTLING_SECONDS;
        self.recent = Some(pipeline.live_quality(now)).filter(|w| w.is_valid() || !is_settling);

        let is_heard = if pipeline.signals().contains(&Signal::HeartRate) {
            has_rate
        } else {
            pipeline.skin_at(now).is_some()
        };
        if is_heard {
            self.heard_seconds = now;
            // Noise passes for a pulse over a few seconds now and then, but not over a window.
            let start = pipeline.settled_seconds(now).min(now) - WINDOW_SECONDS;
            if pipeline.window(start).is_valid() {
                self.valid_seconds = now;
            }
        }
    }

    /// `None` while there is no signal to judge.
    pub fn quality(&self) -> Option<Quality> {
        Some(self.recent.as_ref()?.quality)
    }

    /// The key of what to tell the sitter, unless the signal is good enough to go on.
    pub fn advice_key(&self) -> Option<&'static str> {
        match (self.status, &self.recent) {
            _ if self.is_ready() => None,
            (Status::Live, None) => Some("sitting.live.settling"),
            (Status::Live, Some(recent)) => {
                let reason = *recent.reasons.first()?;
                Some(remedy_key(reason, self.kind).unwrap_or(reason.key()))
            }
            (status, _) => Some(status.key()),
        }
    }

    /// Whether there is enough of a signal to start measuring.
    pub fn is_heard(&self) -> bool {
        self.flowing_since_seconds.is_some() && self.unheard_seconds() <= HEARD_SECONDS
    }

    /// Whether the signal is good enough, this moment, to put a question.
    pub fn is_ready(&self) -> bool {
        self.is_heard() && self.recent.as_ref().is_some_and(Window::is_valid)
    }

    pub(super) fn unheard_seconds(&self) -> f64 {
        self.looked_seconds - self.heard_seconds
    }

    /// Why the signal has been gone for more than a moment, if it has.
    pub(super) fn lasting_fault(&self) -> Option<Reason> {
        let reason = match (self.flowing_since_seconds, &self.recent) {
            (None, _) => Some(Reason::Missing),
            // After the shortest gap, a pulse seems missing for the seconds it takes to find again.
            (_, recent) => (recent.as_ref()?.fault()).filter(|reason| *reason != Reason::Missing),
        };
        reason.filter(|_| self.unheard_seconds() > MISSING_SECONDS.invalid)
    }

    /// Whether a body is on the sensor.
    pub(super) fn is_present(&self) -> bool {
        self.looked_seconds - PRESENT_SECONDS <= self.valid_seconds
    }
}

/// The key of how to put the sensor on. `None` where nobody wears one.
pub fn placement_key(kind: SensorKind) -> Option<&'static str> {
    match kind {
        SensorKind::Camera => Some("sensors.advice.cover_lens"),
        SensorKind::Strap => Some("sitting.advice.wear_strap"),
        SensorKind::LineFeed => Some("sitting.advice.touch_sensor"),
        SensorKind::Replay | SensorKind::Simulated => None,
    }
}

/// The key of what would mend a signal. `None` where nobody can.
pub fn remedy_key(reason: Reason, kind: SensorKind) -> Option<&'static str> {
    let placement = placement_key(kind)?;
    Some(match reason {
        Reason::NoContact
        | Reason::Missing
        | Reason::SomeMissing
        | Reason::Clockwork
        | Reason::LeapingRate
        | Reason::FrozenRate => placement,
        Reason::Movement | Reason::SomeMovement => "sitting.spoilt.keep_still",
        Reason::ImplausibleSkin | Reason::SkinMissing => "sitting.advice.skin_pads",
        Reason::PulseShape
        | Reason::WeakPulseShape
        | Reason::ImplausibleBeats
        | Reason::SomeImplausibleBeats => match kind {
            SensorKind::Camera => "sitting.advice.steady_lens",
            SensorKind::LineFeed => "sitting.advice.steady_finger",
            _ => "sitting.spoilt.check_sensor",
        },
    })
}
