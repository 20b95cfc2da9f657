//! The sensors of a desktop, each read on a thread of its own.

#[cfg(feature = "devices")]
mod bluetooth;
mod line_feed;
#[cfg(feature = "devices")]
mod serial;
#[cfg(feature = "devices")]
mod strap;
mod worker;

use super::{OpenError, Sensor, SensorChoice, SensorOptions, replay};
use crate::recordings::Recording;

pub fn open(choice: &SensorChoice, options: &SensorOptions) -> Result<Box<dyn Sensor>, OpenError> {
    match choice {
        SensorChoice::File(path) => {
            let recording = Recording::open(path, &options.for_reading())?;
            Ok(replay(recording, options))
        }
        SensorChoice::StandardInput => Ok(Box::new(line_feed::standard_input(options)?)),
        SensorChoice::Port(name) if is_pipe(name) => {
            Ok(Box::new(line_feed::named_pipe(name, options)?))
        }
        #[cfg(feature = "devices")]
        SensorChoice::Port(name) => Ok(Box::new(serial::open(name, options)?)),
        #[cfg(feature = "devices")]
        SensorChoice::Strap(wanted) => Ok(Box::new(strap::BluetoothStrap::open(wanted.clone()))),
        SensorChoice::Camera => Err(OpenError::Unavailable("the camera works only in a browser")),
        _ => Err(OpenError::Unavailable(
            "this build has no Bluetooth or serial ports: build it with the `devices` feature",
        )),
    }
}

pub fn available() -> Vec<SensorChoice> {
    #[cfg(feature = "devices")]
    return [vec![SensorChoice::Strap(None)], serial::ports()].concat();
    #[cfg(not(feature = "devices"))]
    Vec::new()
}

#[cfg(unix)]
fn is_pipe(name: &str) -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata(name).is_ok_and(|found| found.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_pipe(_: &str) -> bool {
    false
}
