//! The browser's sensors. The page reads the devices, and what they say is decoded here.

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::camera::Fingertip;
use super::strap::StrapDecoder;
use super::{Fault, OpenError, Sensor, SensorChoice, SensorKind, SensorOptions, Status};
use crate::signal::camera::Frame;
use crate::signal::{Reading, Sample};

/// The page's clock and the sitting's are tied afresh once they are this far apart.
const CLOCK_JUMP_SECONDS: f64 = 2.0;

#[wasm_bindgen(raw_module = "./sensors.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasRearCamera)]
    fn has_rear_camera() -> bool;
    #[wasm_bindgen(js_name = hasBluetooth)]
    fn has_bluetooth() -> bool;
    #[wasm_bindgen(js_name = openFeed)]
    fn open_feed(is_camera: bool) -> u32;
    #[wasm_bindgen(js_name = pollFeed)]
    fn poll_feed(id: u32) -> String;
    #[wasm_bindgen(js_name = closeFeed)]
    fn close_feed(id: u32);
}

pub fn open(choice: &SensorChoice, _: &SensorOptions) -> Result<Box<dyn Sensor>, OpenError> {
    let device = match choice {
        SensorChoice::Camera => Device::Camera(Fingertip::default()),
        SensorChoice::Strap(_) => Device::Strap(StrapDecoder::default()),
        _ => return Err(OpenError::Unavailable("a browser has no such sensor")),
    };
    Ok(Box::new(Feed {
        id: open_feed(matches!(device, Device::Camera(_))),
        device,
        offset_seconds: f64::INFINITY,
        now_seconds: 0.0,
        motion_seconds: 0.0,
        fault: None,
        detail: None,
    }))
}

pub fn available() -> Vec<SensorChoice> {
    let camera = has_rear_camera().then_some(SensorChoice::Camera);
    let strap = has_bluetooth().then_some(SensorChoice::Strap(None));
    camera.into_iter().chain(strap).collect()
}

/// What came since the last poll. Times are on the page's clock.
#[derive(Deserialize)]
struct Batch {
    seconds: f64,
    reports: Vec<Report>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Report {
    Connected(String),
    Fault {
        cause: Fault,
        detail: Option<String>,
    },
    Frame(Frame),
    Motion {
        seconds: f64,
        g: [f64; 3],
    },
    Packet {
        seconds: f64,
        bytes: Vec<u8>,
    },
}

enum Device {
    Camera(Fingertip),
    Strap(StrapDecoder),
}

struct Feed {
    id: u32,
    device: Device,
    /// Added to a time on the page's clock, this gives one on the sitting's.
    offset_seconds: f64,
    now_seconds: f64,
    /// The time of the last acceleration.
    motion_seconds: f64,
    fault: Option<Fault>,
    detail: Option<String>,
}

impl Feed {
    fn take(&mut self, report: Report, samples: &mut Vec<Sample>) {
        let offset = self.offset_seconds;
        match (report, &mut self.device) {
            (Report::Connected(name), _) => (self.fault, self.detail) = (None, Some(name)),
            (Report::Fault { cause, detail }, _) => {
                (self.fault, self.detail) = (Some(cause), detail);
            }
            (Report::Frame(mut frame), Device::Camera(fingertip)) => {
                frame.seconds += offset;
                fingertip.push(frame, samples);
            }
            (Report::Packet { seconds, bytes }, Device::Strap(decoder)) => {
                decoder.push(&bytes, seconds + offset, samples);
            }
            (Report::Motion { seconds, g }, _) if seconds + offset > self.motion_seconds => {
                self.motion_seconds = seconds + offset;
                samples.push(Sample {
                    seconds: self.motion_seconds,
                    reading: Reading::Acceleration(g),
                });
            }
            _ => {}
        }
    }
}

impl Sensor for Feed {
    fn poll(&mut self, now_seconds: f64, samples: &mut Vec<Sample>) {
        self.now_seconds = now_seconds;
        let Ok(batch) = serde_json::from_str::<Batch>(&poll_feed(self.id)) else {
            return;
        };
        // Following every wobble of the frame's clock would put that wobble into the beats.
        let offset_seconds = now_seconds - batch.seconds;
        if (offset_seconds - self.offset_seconds).abs() > CLOCK_JUMP_SECONDS {
            self.offset_seconds = offset_seconds;
        }
        for report in batch.reports {
            self.take(report, samples);
        }
    }

    fn status(&self) -> Status {
        match (&self.device, self.fault) {
            (Device::Camera(fingertip), None) => fingertip.status(self.now_seconds),
            (Device::Strap(decoder), None) => decoder.status(self.now_seconds),
            (Device::Camera(_), Some(Fault::PermissionRefused)) => {
                Status::Fault(Fault::CameraRefused)
            }
            (Device::Camera(_), Some(Fault::Silent)) => Status::Fault(Fault::CameraStopped),
            (_, Some(fault)) => Status::Fault(fault),
        }
    }

    fn kind(&self) -> SensorKind {
        match self.device {
            Device::Camera(_) => SensorKind::Camera,
            Device::Strap(_) => SensorKind::Strap,
        }
    }

    fn detail(&self) -> Option<String> {
        self.detail.clone()
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        close_feed(self.id);
    }
}
