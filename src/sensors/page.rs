//! The browser's sensors.

use super::{OpenError, Options, Sensor, SensorChoice};

pub fn open(_: &SensorChoice, _: &Options) -> Result<Box<dyn Sensor>, OpenError> {
    Err(OpenError::Unavailable("a browser has no such sensor"))
}

pub fn available() -> Vec<SensorChoice> {
    Vec::new()
}
