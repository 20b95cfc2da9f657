//! A recording, played as if it were happening now.

use super::{Fault, Sensor, SensorKind, SensorOptions, Status};
use crate::recordings::Recording;
use crate::signal::{Sample, SkinSite};

/// How many samples a poll gives when the replay keeps its own clock.
const BATCH: usize = 4096;

struct Replay {
    recording: Recording,
    site: SkinSite,
    /// Read, but not yet due.
    next: Option<Sample>,
    is_paced: bool,
    status: Status,
    cause: Option<String>,
}

pub fn replay(recording: Recording, options: &SensorOptions) -> Box<dyn Sensor> {
    Box::new(Replay {
        site: (options.skin_site.or(recording.skin_site())).unwrap_or_default(),
        recording,
        next: None,
        is_paced: true,
        status: Status::Live,
        cause: None,
    })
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

    fn recording(&self) -> Option<&Recording> {
        Some(&self.recording)
    }

    fn keep_own_clock(&mut self) {
        self.is_paced = false;
    }
}
