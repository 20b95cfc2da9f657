//! What an unattended exhibit needs, with no engine: settings, timers, the PIN, the figures and the logbook.

mod attendance;
mod chord;
mod contacts;
mod figures;
mod logbook;
#[cfg(not(target_arch = "wasm32"))]
mod outputs;
mod pin;
mod quiet_hours;
mod settings;
mod setup;
#[cfg(not(target_arch = "wasm32"))]
mod sheet_folder;
pub mod site_files;
pub mod staff_files;
#[cfg(any(target_arch = "wasm32", test))]
pub mod web_page;

pub use attendance::{Attendance, Phase, Timeouts};
pub use chord::Chord;
pub use contacts::{Contacts, Gesture};
pub use figures::{Counts, Figures, FiguresFiles, Stay, Total};
pub use logbook::{Incident, LineAllowance, Logbook};
#[cfg(not(target_arch = "wasm32"))]
pub use outputs::STATUS_FILE;
pub use pin::{PIN_DIGITS, Pin, PinLock};
pub use quiet_hours::QuietHours;
pub use settings::{ClaimInput, Corner, EXAMPLE, Mode, SettingChange, Settings, SheetFolder};
pub use setup::{SettingsOrigin, Setup};
