//! The keys that staff hold together to leave.

use std::fmt;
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
        let mut chord = Self {
            ctrl: false,
            alt: false,
            shift: false,
            key,
        };
        for name in names {
            match name {
                "CTRL" | "CONTROL" => chord.ctrl = true,
                "ALT" => chord.alt = true,
                "SHIFT" => chord.shift = true,
                _ => return Err(FORM),
            }
        }
        let is_key = matches!(chord.key.as_bytes(), [one] if one.is_ascii_alphanumeric())
            || (1..=12).any(|number| chord.key == format!("F{number}"));
        if is_key && (chord.ctrl || chord.alt) {
            Ok(chord)
        } else {
            Err(FORM)
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (held, name) in [
            (self.ctrl, "Ctrl+"),
            (self.alt, "Alt+"),
            (self.shift, "Shift+"),
        ] {
            if held {
                f.write_str(name)?;
            }
        }
        f.write_str(&self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_order_and_spaces_do_not_matter() {
        assert_eq!("shift + alt+Control+q".parse(), Ok(Chord::default()));
        assert_eq!("alt+f12".parse::<Chord>().unwrap().to_string(), "Alt+F12");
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
