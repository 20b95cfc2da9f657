//! Progress on standard error, once a file has taken long enough to need it.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::report::duration;

const SAMPLES_BETWEEN_LOOKS: u32 = 4096;
const QUIET_START: Duration = Duration::from_millis(500);
const ON_A_TERMINAL: Duration = Duration::from_millis(200);
/// In a log each update is a line of its own, so they come less often.
const IN_A_LOG: Duration = Duration::from_secs(2);

pub struct Progress {
    samples: u32,
    due: Instant,
    is_terminal: bool,
    /// How much of the terminal's line has been written on.
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            samples: 0,
            due: Instant::now() + QUIET_START,
            is_terminal: io::stderr().is_terminal(),
            width: 0,
        }
    }

    /// Counts one sample, `seconds` into the recording.
    pub fn step(&mut self, seconds: f64, share_read: impl FnOnce() -> Option<f64>) {
        self.samples = (self.samples + 1) % SAMPLES_BETWEEN_LOOKS;
        if self.samples != 0 || Instant::now() < self.due {
            return;
        }
        let text = match share_read() {
            Some(share) => format!(
                "Reading: {:.0}%, {} of signal",
                share * 100.0,
                duration(seconds)
            ),
            None => format!("Reading: {} of signal", duration(seconds)),
        };
        // Progress that cannot be shown is no reason to stop.
        let _ = if self.is_terminal {
            self.width = self.width.max(text.len());
            write!(io::stderr(), "\r{text:0$}", self.width)
        } else {
            writeln!(io::stderr(), "{text}")
        };
        self.due = Instant::now()
            + if self.is_terminal {
                ON_A_TERMINAL
            } else {
                IN_A_LOG
            };
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
    }
}
