//! Live sensors: samples in, nothing else.

#[cfg(any(target_arch = "wasm32", test))]
mod camera;
mod choice;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod page;
mod replay;
mod simulated;
mod status;
mod strap;

use crate::recordings::{ReadError, Recording};
use crate::signal::{Sample, SkinSite};

pub use choice::{SensorChoice, SensorKind, SensorOptions};
#[cfg(not(target_arch = "wasm32"))]
use native as platform;
#[cfg(target_arch = "wasm32")]
use page as platform;
pub use replay::replay;
pub use simulated::Cue;
pub use status::{Advice, Fault, Status};

/// An open sensor. Only `close` ever waits, and dropping it closes the device.
pub trait Sensor: Send + Sync {
    /// Adds the samples that have come since the last call. `now_seconds` counts from the opening
    /// and never falls. Sample times are on the same clock, and each signal's keep rising across
    /// reconnections. A replay and the simulated subject follow the clock however fast it runs.
    fn poll(&mut self, now_seconds: f64, samples: &mut Vec<Sample>);

    /// How things stood at the last poll.
    fn status(&self) -> Status;

    fn kind(&self) -> SensorKind;

    /// The device's name or the system's own words for a fault. It may hold a path, an error
    /// number or the sensor's own text, so visitors get [`Status::key`] and never this.
    fn detail(&self) -> Option<String> {
        None
    }

    fn skin_site(&self) -> SkinSite {
        SkinSite::default()
    }

    /// The file that a replay plays.
    fn recording(&self) -> Option<&Recording> {
        None
    }

    /// That file, if it has marks. It is then scored by those, and by the rule for cards that it was played by.
    fn marked_recording(&self) -> Option<&Recording> {
        self.recording().filter(|file| !file.marks().is_empty())
    }

    /// Has a line feed or a replay give its samples as fast as they come, timed from the first,
    /// just as `analyze` would read them. Call it before the first poll.
    fn keep_own_clock(&mut self) {}

    /// Has a strap wait for [`Sensor::answer`] before it is connected to, unless the owner named
    /// it or the browser's chooser did. Call it before the first poll.
    fn ask_first(&mut self) {}

    /// The strap's name, while the status is [`Status::Confirming`]. It is one short line, but a
    /// stranger may have chosen the words.
    fn offer(&self) -> Option<&str> {
        None
    }

    /// Takes the strap on offer, or passes on to the next nearest.
    fn answer(&mut self, _is_mine: bool) {}

    /// Closes the device as dropping does, but waits a moment for that, before the program ends.
    fn close(&mut self) {}

    /// Tells the simulated subject what was just put to it. A person needs no telling.
    fn cue(&mut self, _seconds: f64, _cue: Cue) {}

    /// Has the simulated subject keep one of `count` cards in mind.
    fn deal(&mut self, _count: usize) {}

    /// Which of the dealt cards the simulated subject keeps in mind.
    fn kept_card(&self) -> Option<usize> {
        None
    }
}

/// A sensor that waiting will not bring. One that is merely absent opens, and reports a [`Fault`].
/// Its message is for the technician.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    Unavailable(&'static str),
    #[error("{0}")]
    BadInput(String),
    #[error(transparent)]
    Recording(#[from] ReadError),
}

impl OpenError {
    /// The visitor's words.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Unavailable(_) => "sensors.unopened.unavailable",
            Self::BadInput(_) => "sensors.unopened.settings",
            Self::Recording(_) => "sensors.unopened.recording",
        }
    }
}

/// Opens a sensor without waiting for its device.
pub fn open(choice: &SensorChoice, options: &SensorOptions) -> Result<Box<dyn Sensor>, OpenError> {
    match choice {
        SensorChoice::Simulated => Ok(Box::new(simulated::SimulatedSubject::new(options.seed))),
        device => platform::open(device, options),
    }
}

/// What the chooser offers here and now. The simulated subject comes last.
pub fn available() -> Vec<SensorChoice> {
    let mut choices = platform::available();
    choices.push(SensorChoice::Simulated);
    choices
}
