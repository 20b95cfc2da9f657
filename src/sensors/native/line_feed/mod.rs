//! The line feed: rows of CSV from a serial port, a pipe or standard input.

mod clock;
mod reader;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use clock::{FeedClock, QueueState};
pub use reader::FeedReader;

use super::worker::{Event, Worker};
use crate::sensors::{Fault, OpenError, Sensor, SensorKind, SensorOptions, Status};
use crate::signal::{Sample, SkinSite};

const SILENT_SECONDS: f64 = 4.0;
/// A bad line now and then only costs its row. Nothing but bad lines for this long is a fault.
const SPOILT_SECONDS: f64 = 1.5;
/// Keeps a flood from stalling a frame.
const MOST_ROWS_PER_POLL: usize = 4096;

/// A read of standard input cannot be called off, and its header comes only once. So one thread
/// serves every visit, and throws away what comes between them.
pub fn standard_input(options: &SensorOptions) -> Result<LineFeed, OpenError> {
    static SHARED: OnceLock<Worker<Vec<Sample>>> = OnceLock::new();
    let mut reader = FeedReader::new(options)?;
    let worker = SHARED.get_or_init(|| {
        Worker::spawn("standard input", move |outbox| {
            reader.read_to_end(std::io::stdin(), outbox, || true);
        })
    });
    Ok(LineFeed::new(worker.resume(), options))
}

pub fn named_pipe(name: &str, options: &SensorOptions) -> Result<LineFeed, OpenError> {
    let mut reader = FeedReader::new(options)?;
    let name = name.to_owned();
    let worker = Worker::spawn("pipe", move |outbox| match std::fs::File::open(&name) {
        Ok(pipe) => reader.read_to_end(pipe, outbox, || outbox.is_wanted()),
        Err(cause) => outbox.send(Event::Fault(
            Fault::PortForbidden,
            format!("{name}: {cause}"),
        )),
    });
    Ok(LineFeed::new(worker, options))
}

pub struct LineFeed {
    worker: Worker<Vec<Sample>>,
    /// Stays empty where the feed keeps its own.
    clock: FeedClock,
    keeps_own_clock: bool,
    site: SkinSite,
    status: Status,
    name: Option<String>,
    /// When the last good row came, or the connection was made.
    good_seconds: f64,
    /// The latest fault since then, its time and its cause.
    fault: Option<(Fault, f64, String)>,
    /// When the first of those faults came.
    bad_seconds: f64,
    has_rows: bool,
}

impl LineFeed {
    pub fn new(worker: Worker<Vec<Sample>>, options: &SensorOptions) -> Self {
        Self {
            worker,
            clock: FeedClock::default(),
            keeps_own_clock: false,
            site: options.skin_site.unwrap_or_default(),
            status: Status::Connecting,
            name: None,
            good_seconds: 0.0,
            fault: None,
            bad_seconds: 0.0,
            has_rows: false,
        }
    }

    fn take_rows(&mut self, now_seconds: f64, samples: &mut Vec<Sample>) -> QueueState {
        for _ in 0..MOST_ROWS_PER_POLL {
            if self.clock.is_full() {
                break;
            }
            let Some((seconds, event)) = self.worker.next(now_seconds) else {
                return QueueState::Drained;
            };
            match event {
                Event::Connected(name) => {
                    (self.good_seconds, self.fault, self.has_rows) = (seconds, None, false);
                    self.name = Some(name);
                    self.clock.is_device = true;
                }
                Event::Data(row) => {
                    // An empty row stands for a line that is being held.
                    (self.good_seconds, self.fault) = (seconds, None);
                    self.has_rows |= !row.is_empty();
                    if self.keeps_own_clock {
                        samples.extend(row);
                    } else {
                        self.clock.push(row, seconds);
                    }
                }
                Event::Fault(fault, cause) => self.note(fault, seconds, cause),
                Event::Ended => return QueueState::Ended,
            }
        }
        QueueState::Busy
    }

    fn note(&mut self, fault: Fault, seconds: f64, cause: String) {
        match self.fault {
            None => self.bad_seconds = seconds,
            // Chatter between the rows must not hide what is wrong with them.
            Some((Fault::NoHeader | Fault::Mislabelled, at, _))
                if fault == Fault::Garbage && seconds - at < SILENT_SECONDS =>
            {
                return;
            }
            Some(_) => {}
        }
        self.fault = Some((fault, seconds, cause));
    }

    fn judge(&self, now_seconds: f64, queue: QueueState) -> Status {
        let is_silent = now_seconds - self.good_seconds > SILENT_SECONDS;
        let is_spoilt = is_silent || now_seconds - self.bad_seconds > SPOILT_SECONDS;
        match self.fault {
            _ if self.clock.is_playing() => Status::Live,
            Some((fault, ..)) if fault.is_final() => Status::Fault(fault),
            _ if queue == QueueState::Ended && self.clock.is_empty() => Status::Ended,
            Some((fault, ..))
                if !matches!(fault, Fault::Garbage | Fault::NoHeader | Fault::Mislabelled) =>
            {
                Status::Fault(fault)
            }
            Some((fault, at, _)) if is_spoilt && now_seconds - at < SILENT_SECONDS => {
                Status::Fault(fault)
            }
            _ if is_silent => Status::Fault(Fault::Silent),
            _ if self.has_rows => Status::Live,
            _ => Status::Connecting,
        }
    }
}

impl Sensor for LineFeed {
    fn poll(&mut self, now_seconds: f64, samples: &mut Vec<Sample>) {
        let queue = self.take_rows(now_seconds, samples);
        self.clock.release(now_seconds, queue, samples);
        self.status = self.judge(now_seconds, queue);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn kind(&self) -> SensorKind {
        SensorKind::LineFeed
    }

    fn detail(&self) -> Option<String> {
        let cause = self.fault.as_ref().map(|(_, _, cause)| cause);
        let cause = cause.filter(|_| matches!(self.status, Status::Fault(_) | Status::Ended));
        cause.or(self.name.as_ref()).cloned()
    }

    fn skin_site(&self) -> SkinSite {
        self.site
    }

    fn keep_own_clock(&mut self) {
        self.keeps_own_clock = true;
    }
}
