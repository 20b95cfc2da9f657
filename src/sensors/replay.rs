//! A recording, played as if it were happening now.

use std::ops::Range;

use super::{Fault, Sensor, SensorKind, SensorOptions, Status};
use crate::recordings::Recording;
use crate::signal::{CardHeart, Mark, Sample, SkinSite};

/// How many samples a poll gives when the replay keeps its own clock.
const BATCH: usize = 4096;

pub struct Replay {
    recording: Recording,
    site: SkinSite,
    /// Read, but not yet due.
    next: Option<Sample>,
    is_paced: bool,
    status: Status,
    cause: Option<String>,
}

impl Replay {
    pub fn new(recording: Recording, options: &SensorOptions) -> Self {
        Self {
            site: (options.skin_site.or(recording.skin_site())).unwrap_or_default(),
            recording,
            next: None,
            is_paced: true,
            status: Status::Live,
            cause: None,
        }
    }
}

impl Sensor for Replay {
    fn poll(&mut self, now_seconds: f64, samples: &mut Vec<Sample>) {
        let full = samples.len() + BATCH;
        while self.status == Status::Live && (self.is_paced || samples.len() < full) {
            match self.next.take().map(Ok).or_else(|| self.recording.next()) {
                Some(Ok(sample)) if self.is_paced && sample.seconds > now_seconds => {
                    self.next = Some(sample);
                    return;
                }
                Some(Ok(sample)) => samples.push(sample),
                Some(Err(cause)) => {
                    self.status = Status::Fault(Fault::Unreadable);
                    self.cause = Some(cause.to_string());
                }
                None => self.status = Status::Ended,
            }
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn kind(&self) -> SensorKind {
        SensorKind::Replay
    }

    fn detail(&self) -> Option<String> {
        self.cause.clone()
    }

    fn skin_site(&self) -> SkinSite {
        self.site
    }

    fn card_heart(&self) -> CardHeart {
        if self.marks().is_empty() {
            CardHeart::default()
        } else {
            self.recording.card_heart()
        }
    }

    fn marks(&self) -> &[Mark] {
        self.recording.marks()
    }

    fn rest(&self) -> Option<Range<f64>> {
        self.recording.rest()
    }

    fn share_read(&self) -> Option<f64> {
        self.recording.share_read()
    }

    fn keep_own_clock(&mut self) {
        self.is_paced = false;
    }
}
