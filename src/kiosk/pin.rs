//! The staff PIN, and the lock-out that makes guessing it slow.

use std::fmt;
use std::ops::RangeInclusive;

pub const PIN_DIGITS: RangeInclusive<usize> = 4..=12;
const FREE_TRIES: u32 = 3;
const FIRST_LOCK_SECONDS: f64 = 30.0;
/// Children at the keypad must not shut staff out for long.
const LONGEST_LOCK_SECONDS: f64 = 300.0;
const FORGET_AFTER_SECONDS: f64 = 3600.0;

#[derive(Clone, PartialEq, Eq)]
pub struct Pin(String);

impl Pin {
    pub fn new(digits: &str) -> Option<Self> {
        let fits = PIN_DIGITS.contains(&digits.len()) && digits.bytes().all(|c| c.is_ascii_digit());
        fits.then(|| Self(digits.to_owned()))
    }
}

impl fmt::Debug for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pin(hidden)")
    }
}

/// The wrong tries so far. It outlives a reset, or Start over would buy more of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PinLock {
    wrong_tries: u32,
    last_wrong_seconds: f64,
}

impl PinLock {
    /// Whether `typed` opens the lock. While it is locked out, not even the right PIN does.
    pub fn opens(&mut self, pin: &Pin, typed: &str, now_seconds: f64) -> bool {
        if self.wait_seconds(now_seconds) > 0.0 {
            return false;
        }
        if typed == pin.0 {
            *self = Self::default();
            return true;
        }
        if now_seconds - self.last_wrong_seconds > FORGET_AFTER_SECONDS {
            self.wrong_tries = 0;
        }
        self.wrong_tries = self.wrong_tries.saturating_add(1);
        self.last_wrong_seconds = now_seconds;
        false
    }

    /// How long until the next try counts.
    pub fn wait_seconds(&self, now_seconds: f64) -> f64 {
        let Some(doublings) = self.wrong_tries.checked_sub(FREE_TRIES) else {
            return 0.0;
        };
        let lock =
            (FIRST_LOCK_SECONDS * f64::from(1 << doublings.min(8))).min(LONGEST_LOCK_SECONDS);
        (self.last_wrong_seconds + lock - now_seconds).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_tries_lock_the_keypad_for_longer_each_time() {
        let (pin, mut lock) = (Pin::new("0420").unwrap(), PinLock::default());
        let mut now = 0.0;
        let waits = [0; 8].map(|_| {
            assert!(!lock.opens(&pin, "420", now));
            let wait = lock.wait_seconds(now);
            now += wait;
            wait as u32
        });
        assert_eq!(waits, [0, 0, 30, 60, 120, 240, 300, 300]);
        assert!(!lock.opens(&pin, "0420", now - 1.0));
        assert!(lock.opens(&pin, "0420", now));
        assert_eq!(lock, PinLock::default());
    }

    #[test]
    fn an_hour_of_peace_forgets_the_wrong_tries() {
        let (pin, mut lock) = (Pin::new("0420").unwrap(), PinLock::default());
        for now in [0.0, 1.0, 2.0, 4000.0] {
            lock.opens(&pin, "1111", now);
        }
        assert!(lock.opens(&pin, "0420", 4001.0));
    }

    #[test]
    fn a_pin_is_digits_and_never_prints() {
        for text in ["", "123", "12a4", "1234567890123", "１２３４"] {
            assert_eq!(Pin::new(text), None, "{text}");
        }
        assert!(!format!("{:?}", Pin::new("8642").unwrap()).contains("8642"));
    }
}
