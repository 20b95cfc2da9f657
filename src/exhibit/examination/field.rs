//! The claim field.

use crate::content::WordFilter;
use crate::content::strings::Strings;
use crate::desk::{Claim, MAX_CHARACTERS, MAX_INPUT_BYTES, Refusal};

/// What is kept of a text that is far too long: enough to cut down by hand.
const KEPT_BYTES: usize = 240;

#[derive(Debug, Default)]
pub struct ClaimField {
    pub text: String,
    /// Counts the claims that it has taken.
    pub taken: u32,
    /// Whether the kiosk's keyboard is open.
    pub has_keyboard: bool,
    pub switches: KeySwitches,
    /// It was typed in during a test, which goes on beside it until it is submitted.
    pub is_beside_test: bool,
    /// Why the last attempt failed, until the text changes.
    objection: Option<Objection>,
}

/// How the kiosk's keyboard is set.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeySwitches {
    pub figures: bool,
    /// Set by the Shift key, for one letter. Otherwise only a claim's first letter is a capital.
    pub shift: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
enum Objection {
    Refused(Refusal),
    Filtered,
    /// So much was put in that only its start is kept.
    Overflowed,
}

impl ClaimField {
    pub fn is_refused(&self) -> bool {
        self.objection.is_some()
    }

    pub fn refusal(&self, strings: &Strings) -> Option<String> {
        self.objection.map(|objection| match objection {
            Objection::Refused(refusal) => refusal.message(strings),
            Objection::Overflowed => {
                strings.fill("overlay.field.overflowed", &[("limit", &MAX_CHARACTERS)])
            }
            Objection::Filtered => strings.get("overlay.field.filtered").to_owned(),
        })
    }

    pub(super) fn set(&mut self, text: &str) {
        let is_far_too_long = text.len() > MAX_INPUT_BYTES;
        self.objection = is_far_too_long.then_some(Objection::Overflowed);
        self.switches
            .shift
            .take_if(|_| text.len() > self.text.len());
        text.clone_into(&mut self.text);
        if is_far_too_long {
            self.text.truncate(text.floor_char_boundary(KEPT_BYTES));
        }
    }

    pub(super) fn submit(&mut self, filter: Option<&WordFilter>) -> Option<Claim> {
        if let Some(Objection::Overflowed | Objection::Filtered) = self.objection {
            return None;
        }
        match Claim::new(&self.text) {
            Err(refusal) => self.objection = Some(Objection::Refused(refusal)),
            Ok(claim) if filter.is_some_and(|filter| !filter.allows(claim.shown())) => {
                // It would stay on a public screen for whoever it was aimed at.
                self.text.clear();
                self.objection = Some(Objection::Filtered);
            }
            Ok(claim) => {
                *self = Self {
                    taken: self.taken + 1,
                    ..Self::default()
                };
                return Some(claim);
            }
        }
        None
    }
}
