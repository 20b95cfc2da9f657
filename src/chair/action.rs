//! All that a visitor can do in the Chair.

use std::sync::Arc;

use super::GameAction;
use crate::chair::host::Theme;
use crate::sensors::SensorChoice;

/// Where signals come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Sensor(SensorChoice),
    /// A recording that was dropped on a page, which has no path.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Dropped {
        name: String,
        bytes: Arc<[u8]>,
    },
}

impl Source {
    /// The simulated subject, which is always labelled and needs no consent.
    pub const DEMONSTRATION: Self = Self::Sensor(SensorChoice::Simulated);

    pub(super) fn reads_a_person(&self) -> bool {
        matches!(self, Self::Sensor(choice) if !choice.kind().can_fast_forward())
    }

    /// A recording's name, without its folder.
    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::Sensor(SensorChoice::File(path)) => {
                Some(path.file_name()?.to_string_lossy().into_owned())
            }
            Self::Sensor(_) => None,
            Self::Dropped { name, .. } => Some(name.clone()),
        }
    }
}

/// An action that does not belong to the screen on show is ignored, so a double press is harmless.
/// One that would throw results away waits for [`Action::Confirm`].
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Consent,
    /// Before consent, a sensor only waits. The simulated subject and a recording need none.
    Open(Source),
    /// Close the sensor, drop what it gave, and offer the others.
    ChooseAgain,
    /// Open a source that had an [`OpenProblem`](super::OpenProblem), or else carry on with a sitting
    /// that is [unwired](super::Step::Unwired).
    TryAgain,
    /// Rows a second, for the file that needs a rate.
    GiveRate(f64),
    /// Ask for the rate of the replay's file again.
    ChangeRate,
    /// For the file that needs a column: its place among those offered, and the signal that it holds.
    GiveColumn(usize, &'static str),
    /// Whether the strap on offer is the visitor's.
    ClaimStrap(bool),
    /// Yes or no to the [`Confirmation`](super::Confirmation) on show.
    Confirm(bool),
    /// One of a game's own.
    Game(GameAction),
    ChooseTheme(Theme),
    /// After an invalid window.
    AskAgain,
    /// After an invalid window.
    GoOn,
    /// Give up the step under way, or leave a screen for the one before it.
    Back,
    FastForward(bool),
    /// Show what the AI host would be sent.
    ReadHostOffer,
    /// Consent counts only while the offer is on show. A refusal counts at any time.
    AllowHost(bool),
    /// The visitor has gone elsewhere in the exhibit: close the sensor, and keep all for their return.
    Unhook,
    /// End the visit, and forget everything.
    Leave,
    /// The same, from the kiosk's own button, where a yes resets the whole exhibit.
    StartOver,
}
