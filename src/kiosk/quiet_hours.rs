//! The part of each day in which the exhibit makes no sound.

use std::str::FromStr;

use chrono::NaiveTime;

/// From one local time up to another, which may lie past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietHours {
    from: NaiveTime,
    until: NaiveTime,
}

impl QuietHours {
    pub fn contain(self, time: NaiveTime) -> bool {
        if self.from < self.until {
            (self.from..self.until).contains(&time)
        } else {
            !(self.until..self.from).contains(&time)
        }
    }
}

impl FromStr for QuietHours {
    /// What the text should have been.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "two times on the 24-hour clock, like \"18:00-09:30\"";
        let time = |text: &str| match text.trim() {
            "24:00" => Ok(NaiveTime::MIN),
            text => NaiveTime::parse_from_str(&text.replace('.', ":"), "%H:%M").map_err(|_| FORM),
        };
        let (from, until) = text.split_once(['-', '–']).ok_or(FORM)?;
        let (from, until) = (time(from)?, time(until)?);
        if from == until {
            return Err("two different times (for silence all day, set `volume = 0`)");
        }
        Ok(Self { from, until })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quiet_at(hours: &str, times: [&str; 4]) -> [bool; 4] {
        let hours: QuietHours = hours.parse().unwrap();
        times.map(|time| hours.contain(NaiveTime::parse_from_str(time, "%H:%M").unwrap()))
    }

    #[test]
    fn the_start_is_quiet_and_the_end_is_not() {
        let edges = [false, true, true, false];
        assert_eq!(
            quiet_at("9:00 - 10.30", ["08:59", "09:00", "10:29", "10:30"]),
            edges
        );
        assert_eq!(
            quiet_at("22:00–07:00", ["21:59", "22:00", "06:59", "07:00"]),
            edges
        );
        assert_eq!(
            quiet_at("22:00-07:00", ["12:00", "23:59", "00:00", "12:01"]),
            edges
        );
        assert_eq!(
            quiet_at("22:00-24:00", ["21:59", "22:00", "23:59", "00:00"]),
            edges
        );
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "22:00",
            "25:00-07:00",
            "10pm-7am",
            "22:00-22:00",
            "22:60-07:00",
            "-",
        ] {
            assert!(text.parse::<QuietHours>().is_err(), "{text}");
        }
    }
}
