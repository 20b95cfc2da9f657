//! Whether anyone is there: the attract loop, a visit, or the countdown that ends one.

/// A sensor can go on reporting a sitter who is not there, so it vouches for one only this long.
const LONGEST_UNTOUCHED_SITTING_SECONDS: f64 = 1800.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeouts {
    pub idle_seconds: u32,
    pub countdown_seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Attract,
    Visit,
    Countdown {
        seconds_left: f64,
    },
    /// The countdown has run out, and the visitor's traces are still to be cleared.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attendance {
    pub timeouts: Timeouts,
    visit: Option<LastSigns>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_field_names, reason = "each name carries its unit")]
struct LastSigns {
    began_seconds: f64,
    touch_seconds: f64,
    any_seconds: f64,
}

impl Attendance {
    pub fn new(timeouts: Timeouts) -> Self {
        Self {
            timeouts,
            visit: None,
        }
    }

    /// A touch or a key. True if it begins a visit.
    pub fn touch(&mut self, now_seconds: f64) -> bool {
        let signs = LastSigns {
            began_seconds: self.visit.map_or(now_seconds, |signs| signs.began_seconds),
            touch_seconds: now_seconds,
            any_seconds: now_seconds,
        };
        self.visit.replace(signs).is_none()
    }

    /// A sensor says that someone is in the Chair. That prolongs a visit, but never begins one.
    pub fn sense_sitter(&mut self, now_seconds: f64) {
        if let Some(signs) = &mut self.visit
            && now_seconds - signs.touch_seconds < LONGEST_UNTOUCHED_SITTING_SECONDS
        {
            signs.any_seconds = now_seconds;
        }
    }

    /// From the visit's first touch to the last sign of anyone, if one is under way.
    pub fn stay_seconds(&self) -> Option<f64> {
        self.visit
            .map(|signs| signs.any_seconds - signs.began_seconds)
    }

    pub fn end_visit(&mut self) {
        self.visit = None;
    }

    pub fn phase(&self, now_seconds: f64) -> Phase {
        let Some(signs) = self.visit else {
            return Phase::Attract;
        };
        let overdue = now_seconds - signs.any_seconds - f64::from(self.timeouts.idle_seconds);
        let seconds_left = f64::from(self.timeouts.countdown_seconds) - overdue;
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

    #[test]
    fn a_minute_alone_brings_the_countdown_and_a_touch_dismisses_it() {
        let mut attendance = Attendance::new(crate::kiosk::Settings::default().timeouts);
        assert_eq!(attendance.phase(1e7), Phase::Attract);
        assert!(attendance.touch(100.0));
        assert_eq!(attendance.phase(159.9), Phase::Visit);
        assert_eq!(
            attendance.phase(160.0),
            Phase::Countdown { seconds_left: 20.0 }
        );
        assert!(!attendance.touch(179.0));
        assert_eq!(attendance.phase(200.0), Phase::Visit);
        assert_eq!(
            attendance.phase(258.5),
            Phase::Countdown { seconds_left: 0.5 }
        );
        assert_eq!(attendance.phase(259.0), Phase::Abandoned);
        assert_eq!(attendance.stay_seconds(), Some(79.0));
        attendance.end_visit();
        assert_eq!(attendance.phase(260.0), Phase::Attract);
    }

    #[test]
    fn a_still_sitter_is_not_idle_but_a_stuck_sensor_cannot_hold_the_kiosk() {
        let mut attendance = Attendance::new(crate::kiosk::Settings::default().timeouts);
        attendance.sense_sitter(0.0);
        assert_eq!(attendance.phase(0.0), Phase::Attract);
        attendance.touch(0.0);
        let abandoned_at = (0..4000).find(|&second| {
            attendance.sense_sitter(f64::from(second));
            attendance.phase(f64::from(second)) == Phase::Abandoned
        });
        assert_eq!(abandoned_at, Some(1799 + 80));
    }
}
