//! The sensors of a desktop.

use super::{OpenError, Options, Sensor, SensorChoice};

pub fn open(_: &SensorChoice, _: &Options) -> Result<Box<dyn Sensor>, OpenError> {
    Err(OpenError::Unavailable("this build has no such sensor"))
}

pub fn available() -> Vec<SensorChoice> {
    Vec::new()
}
