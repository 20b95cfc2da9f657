//! Whether anyone is there: the attract loop, a visit, or the countdown that ends one.

/// A sensor can go on reporting a sitter who is not there, so it vouches for one only this long.
const LONGEST_UNTOUCHED_SITTING_SECONDS: f64 = 1800.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeouts {
    pub idle_seconds: u32,
    pub countdown_seconds: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    #[default]
    Attract,
    Visit,
    Countdown {
        seconds_left: f64,
    },
    /// The countdown has run out, and the visitor's traces are still to be cleared.
    Abandoned,
}

/// When a visit began, and when it last had a sign of anyone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_field_names, reason = "each name carries its unit")]
pub struct Attendance {
    began_seconds: f64,
    touch_seconds: f64,
    any_seconds: f64,
}

impl Attendance {
    /// After a touch or a key, which begins a visit if none is under way.
    pub fn touched(visit: Option<Self>, now_seconds: f64) -> Self {
        Self {
            began_seconds: visit.map_or(now_seconds, |visit| visit.began_seconds),
            touch_seconds: now_seconds,
            any_seconds: now_seconds,
        }
    }

    /// A sensor says that someone is in the Chair. That prolongs a visit, but never begins one.
    pub fn sense_sitter(&mut self, now_seconds: f64) {
        if now_seconds - self.touch_seconds < LONGEST_UNTOUCHED_SITTING_SECONDS {
            self.any_seconds = now_seconds;
        }
    }

    /// From the visit's first touch to the last sign of anyone.
    pub fn stay_seconds(&self) -> f64 {
        self.any_seconds - self.began_seconds
    }

    pub fn phase(&self, timeouts: Timeouts, now_seconds: f64) -> Phase {
        let overdue = now_seconds - self.any_seconds - f64::from(timeouts.idle_seconds);
        let seconds_left = f64::from(timeouts.countdown_seconds) - overdue;
        if overdue < 0.0 {
            Phase::Visit
        } else if seconds_left > 0.0 {
            Phase::Countdown { seconds_left }
        } else {
            Phase::Abandoned
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phase(visit: &Attendance, now_seconds: f64) -> Phase {
        visit.phase(crate::kiosk::Settings::default().timeouts, now_seconds)
    }

    #[test]
    fn a_minute_alone_brings_the_countdown_and_a_touch_dismisses_it() {
        let visit = Attendance::touched(None, 100.0);
        assert_eq!(phase(&visit, 159.9), Phase::Visit);
        assert_eq!(
            phase(&visit, 160.0),
            Phase::Countdown { seconds_left: 20.0 }
        );
        let visit = Attendance::touched(Some(visit), 179.0);
        assert_eq!(phase(&visit, 200.0), Phase::Visit);
        assert_eq!(phase(&visit, 258.5), Phase::Countdown { seconds_left: 0.5 });
        assert_eq!(phase(&visit, 259.0), Phase::Abandoned);
        assert!(visit.stay_seconds().total_cmp(&79.0).is_eq());
    }

    #[test]
    fn a_still_sitter_is_not_idle_but_a_stuck_sensor_cannot_hold_the_kiosk() {
        let mut visit = Attendance::touched(None, 0.0);
        let abandoned_at = (0..4000).find(|&second| {
            visit.sense_sitter(f64::from(second));
            phase(&visit, f64::from(second)) == Phase::Abandoned
        });
        assert_eq!(abandoned_at, Some(1799 + 80));
    }
}
