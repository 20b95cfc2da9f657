//! The keys that staff hold together to leave.

use std::str::FromStr;

/// Ctrl or Alt must be part of it, so that typing can never make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord {
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    /// In upper case: a letter, a digit, or `F1` to `F12`.
    pub key: String,
}

impl Default for Chord {
    fn default() -> Self {
        Self {
            ctrl: true,
            alt: true,
            shift: true,
            key: "Q".to_owned(),
        }
    }
}

impl FromStr for Chord {
    /// What the text should have been.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "Ctrl or Alt, perhaps Shift, then a letter, a digit or F1 to F12, like \"Ctrl+Alt+Shift+Q\"";
        let upper = text.to_ascii_uppercase();
        let mut names: Vec<_> = upper.split('+').map(str::trim).collect();
        let key = names.pop().ok_or(FORM)?.to_owned();
        let mut take = |name| names.extract_if(.., |held| *held == name).count() > 0;
        let chord = Self {
            ctrl: take("CTRL") | take("CONTROL"),
            alt: take("ALT"),
            shift: take("SHIFT"),
            key,
        };
        let is_key = matches!(chord.key.as_bytes(), [one] if one.is_ascii_alphanumeric())
            || (1..=12).any(|number| chord.key == format!("F{number}"));
        let is_sound = names.is_empty() && is_key && (chord.ctrl || chord.alt);
        is_sound.then_some(chord).ok_or(FORM)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_order_and_spaces_do_not_matter() {
        assert_eq!("shift + alt+Control+q".parse(), Ok(Chord::default()));
        let chord: Chord = "alt+f12".parse().unwrap();
        assert_eq!((chord.ctrl, chord.alt, &*chord.key), (false, true, "F12"));
    }

    #[test]
    fn a_chord_that_typing_could_make_is_refused() {
        for text in [
            "Q", "Shift+Q", "Ctrl+Alt", "Ctrl+", "Ctrl+F13", "Ctrl+Q+W", "Ctrl+é",
        ] {
            assert!(text.parse::<Chord>().is_err(), "{text}");
        }
    }
}
