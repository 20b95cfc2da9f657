//! How a sensor is doing, and the words that tell a visitor so.

pub use crate::signal::camera::Advice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    /// A strap is on offer, and gives nothing until the sitter says that it is theirs.
    Confirming,
    Live,
    /// Connected, but the sitter must do something before the signal is usable.
    Coaching(Advice),
    /// No samples are coming. The sensor keeps trying unless the fault [`Fault::is_final`].
    Fault(Fault),
    /// The recording or the standard input is over.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// For Bluetooth.
    PermissionRefused,
    CameraRefused,
    CameraStopped,
    NoCamera,
    NoBluetooth,
    BluetoothOff,
    NoStrap,
    OutOfRange,
    Unplugged,
    PortBusy,
    PortForbidden,
    NoHeader,
    NoRate,
    /// A column does not hold what it is named for.
    Mislabelled,
    Garbage,
    Silent,
    Unreadable,
}

impl Status {
    pub fn key(self) -> &'static str {
        match self {
            Self::Connecting => "sensors.status.connecting",
            Self::Confirming => "sensors.status.confirming",
            Self::Live => "sensors.status.live",
            Self::Ended => "sensors.status.ended",
            Self::Coaching(Advice::CoverLens) => "sensors.advice.cover_lens",
            Self::Coaching(Advice::TooDark) => "sensors.advice.too_dark",
            Self::Coaching(Advice::TooBright) => "sensors.advice.too_bright",
            Self::Coaching(Advice::PressLighter) => "sensors.advice.press_lighter",
            Self::Coaching(Advice::HoldStill) => "sensors.advice.hold_still",
            Self::Coaching(Advice::NoContact) => "sensors.advice.no_contact",
            Self::Fault(Fault::PermissionRefused) => "sensors.fault.permission_refused",
            Self::Fault(Fault::CameraRefused) => "sensors.fault.camera_refused",
            Self::Fault(Fault::CameraStopped) => "sensors.fault.camera_stopped",
            Self::Fault(Fault::NoCamera) => "sensors.fault.no_camera",
            Self::Fault(Fault::NoBluetooth) => "sensors.fault.no_bluetooth",
            Self::Fault(Fault::BluetoothOff) => "sensors.fault.bluetooth_off",
            Self::Fault(Fault::NoStrap) => "sensors.fault.no_strap",
            Self::Fault(Fault::OutOfRange) => "sensors.fault.out_of_range",
            Self::Fault(Fault::Unplugged) => "sensors.fault.unplugged",
            Self::Fault(Fault::PortBusy) => "sensors.fault.port_busy",
            Self::Fault(Fault::PortForbidden) => "sensors.fault.port_forbidden",
            Self::Fault(Fault::Unreadable) => "sensors.fault.unreadable",
            Self::Fault(Fault::NoHeader) => "sensors.fault.no_header",
            Self::Fault(Fault::NoRate) => "sensors.fault.no_rate",
            Self::Fault(Fault::Mislabelled) => "sensors.fault.mislabelled",
            Self::Fault(Fault::Garbage) => "sensors.fault.garbage",
            Self::Fault(Fault::Silent) => "sensors.fault.silent",
        }
    }
}

impl Fault {
    /// Whether waiting is unlikely to help, so that a screen should offer to open the sensor again.
    pub fn is_final(self) -> bool {
        let is_refused = matches!(self, Self::PermissionRefused | Self::CameraRefused);
        let is_missing = matches!(self, Self::NoBluetooth | Self::NoCamera);
        // A browser's chooser, once closed, does not come back by itself.
        let is_dismissed = cfg!(target_arch = "wasm32") && self == Self::NoStrap;
        is_refused || is_missing || is_dismissed || matches!(self, Self::NoRate | Self::Unreadable)
    }
}
