//! How a sensor is doing, and the words that tell a visitor so.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(not(target_arch = "wasm32"), not(test)),
    allow(
        dead_code,
        reason = "most advice is the camera's, which only a browser has"
    )
)]
pub enum Advice {
    CoverLens,
    TooDark,
    TooBright,
    PressLighter,
    HoldStill,
    NoContact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// For Bluetooth.
    PermissionRefused,
    #[cfg(target_arch = "wasm32")]
    CameraRefused,
    #[cfg(target_arch = "wasm32")]
    CameraStopped,
    #[cfg(target_arch = "wasm32")]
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
            Self::Coaching(advice) => advice.key(),
            Self::Fault(fault) => fault.key(),
        }
    }
}

impl Advice {
    fn key(self) -> &'static str {
        match self {
            Self::CoverLens => "sensors.advice.cover_lens",
            Self::TooDark => "sensors.advice.too_dark",
            Self::TooBright => "sensors.advice.too_bright",
            Self::PressLighter => "sensors.advice.press_lighter",
            Self::HoldStill => "sensors.advice.hold_still",
            Self::NoContact => "sensors.advice.no_contact",
        }
    }
}

impl Fault {
    fn key(self) -> &'static str {
        match self {
            Self::PermissionRefused => "sensors.fault.permission_refused",
            #[cfg(target_arch = "wasm32")]
            Self::CameraRefused => "sensors.fault.camera_refused",
            #[cfg(target_arch = "wasm32")]
            Self::CameraStopped => "sensors.fault.camera_stopped",
            #[cfg(target_arch = "wasm32")]
            Self::NoCamera => "sensors.fault.no_camera",
            Self::NoBluetooth => "sensors.fault.no_bluetooth",
            Self::BluetoothOff => "sensors.fault.bluetooth_off",
            Self::NoStrap => "sensors.fault.no_strap",
            Self::OutOfRange => "sensors.fault.out_of_range",
            Self::Unplugged => "sensors.fault.unplugged",
            Self::PortBusy => "sensors.fault.port_busy",
            Self::PortForbidden => "sensors.fault.port_forbidden",
            Self::Unreadable => "sensors.fault.unreadable",
            Self::NoHeader => "sensors.fault.no_header",
            Self::NoRate => "sensors.fault.no_rate",
            Self::Mislabelled => "sensors.fault.mislabelled",
            Self::Garbage => "sensors.fault.garbage",
            Self::Silent => "sensors.fault.silent",
        }
    }

    /// Whether waiting is unlikely to help, so that a screen should offer to open the sensor again.
    pub fn is_final(self) -> bool {
        match self {
            Self::PermissionRefused | Self::NoBluetooth | Self::NoRate | Self::Unreadable => true,
            // A browser's chooser, once closed, does not come back by itself.
            #[cfg(target_arch = "wasm32")]
            Self::CameraRefused | Self::NoCamera | Self::NoStrap => true,
            _ => false,
        }
    }
}
