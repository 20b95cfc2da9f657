//! Units, as headers and flags name them.

use super::names::{self, Role};

pub const GRAVITY_M_S2: f64 = 9.806_65;

/// How a value becomes seconds, µS or g.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Times(f64),
    /// A resistance, which is the inverse of a conductance.
    Over(f64),
    /// A Grove GSR sensor's 10-bit counts, which fall as the skin conducts more.
    Grove,
    /// Volts, unknown counts or another quantity, which cannot be converted.
    Uncalibrated,
}

impl Unit {
    pub fn factor(self) -> Option<f64> {
        match self {
            Self::Times(factor) => Some(factor),
            _ => None,
        }
    }

    pub fn convert(self, value: f64) -> Option<f64> {
        match self {
            Self::Times(factor) => Some(value * factor),
            Self::Over(factor) => (value > 1e-6).then(|| factor / value),
            // Its maker gives the resistance as 10 kΩ × (1024 + 2 × counts) / (512 − counts).
            Self::Grove => (0.0..=512.0)
                .contains(&value)
                .then(|| 100.0 * (512.0 - value) / (1024.0 + 2.0 * value)),
            Self::Uncalibrated => None,
        }
    }
}

/// A unit on its own, as a flag or a row of units has it.
pub fn written(role: Role, text: &str) -> Option<Unit> {
    fraction(role, text).or_else(|| named(role, &names::squashed(text)))
}

/// Intervals in a part of a second, as in `1/128 s`. Bluetooth's 1024 is known without the rest.
pub fn fraction(role: Role, text: &str) -> Option<Unit> {
    let is_digit = |c: char| c.is_ascii_digit();
    let below = text.split_once("1/").map(|(_, rest)| rest);
    let below = below.or(text.contains("1024").then_some("1024"))?;
    let parts: f64 = below.split(|c| !is_digit(c)).next()?.parse().ok()?;
    (role == Role::Intervals && parts > 0.0).then(|| Unit::Times(1.0 / parts))
}

/// `word` is squashed, so `ms` is a time or a conductance according to `role`.
pub fn named(role: Role, word: &str) -> Option<Unit> {
    match role {
        Role::Time | Role::Intervals => duration_seconds(word).map(Unit::Times),
        Role::Skin => conductance(word),
        Role::HeartRate => is_bpm(word).then_some(Unit::Times(1.0)),
        _ if role.is_motion() => acceleration_g(word).map(Unit::Times),
        _ => None,
    }
}

pub fn duration_seconds(word: &str) -> Option<f64> {
    Some(match word {
        "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
        "ms" | "msec" | "msecs" | "millis" | "millisec" | "millisecond" | "milliseconds" => 1e-3,
        "us" | "usec" | "micros" | "microsecond" | "microseconds" => 1e-6,
        "ns" | "nsec" | "nanos" | "nanosecond" | "nanoseconds" => 1e-9,
        "min" | "mins" | "minute" | "minutes" => 60.0,
        "h" | "hour" | "hours" => 3600.0,
        "day" | "days" => 86_400.0,
        _ => return None,
    })
}

/// For a notice that says which unit was taken.
pub fn duration_word(unit_seconds: f64) -> &'static str {
    match unit_seconds {
        ..1e-4 => "microseconds",
        ..1.0 => "milliseconds",
        _ => "seconds",
    }
}

fn conductance(word: &str) -> Option<Unit> {
    Some(match word {
        "us" | "micros" | "microsiemens" | "usiemens" | "umho" | "micromho" => Unit::Times(1.0),
        "ns" | "nanosiemens" => Unit::Times(1e-3),
        "ms" | "millisiemens" => Unit::Times(1e3),
        "s" | "siemens" => Unit::Times(1e6),
        "ohm" | "ohms" => Unit::Over(1e6),
        "kohm" | "kohms" | "kiloohm" | "kiloohms" => Unit::Over(1e3),
        "mohm" | "mohms" | "megohm" | "megaohm" => Unit::Over(1.0),
        "grove" => Unit::Grove,
        "v" | "mv" | "volts" | "adc" | "counts" => Unit::Uncalibrated,
        _ => return None,
    })
}

fn acceleration_g(word: &str) -> Option<f64> {
    Some(match word {
        "g" => 1.0,
        "mg" | "millig" => 1e-3,
        "ms2" | "mps2" | "mss" => 1.0 / GRAVITY_M_S2,
        _ => return None,
    })
}

pub fn is_bpm(word: &str) -> bool {
    matches!(word, "bpm" | "1min" | "beatsmin" | "beatsperminute")
}

pub fn is_unit(word: &str) -> bool {
    const OTHERS: &str = "au nu arb uv raw hz c degc hhmmss hhmmssmmm mmss";
    duration_seconds(word).is_some()
        || conductance(word).is_some()
        || acceleration_g(word).is_some()
        || is_bpm(word)
        || OTHERS.split(' ').any(|other| other == word)
}
