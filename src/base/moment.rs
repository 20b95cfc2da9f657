//! Telling the second half of a double press from a press of its own.
//!
//! The window does not say when a finger landed, and one that lands during a slow frame is reported
//! after it. Nobody can aim at a picture that has yet to appear, so that time is left out.

const DOUBLE_PRESS_SECONDS: f64 = 0.45;
/// A longer frame is a stall, such as a cut's on a software renderer.
const STALL_SECONDS: f64 = 0.2;
/// A nap looks like a stall too. None begins this soon after a press.
pub const LONGEST_DOUBLE_PRESS_SECONDS: f64 = 1.5;

/// When a frame began.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Since launch.
    pub seconds: f64,
    /// How much of that went by in stalls.
    stalled_seconds: f64,
}

impl Moment {
    /// The next frame's.
    pub fn next_at(self, seconds: f64) -> Self {
        let frame = seconds - self.seconds;
        let stall = if frame > STALL_SECONDS { frame } else { 0.0 };
        Self {
            seconds,
            stalled_seconds: self.stalled_seconds + stall,
        }
    }

    /// Whether a press reported now is soon enough to pair with one that was reported at `first`.
    pub fn doubles(self, first: Self) -> bool {
        let gap = self.seconds - first.seconds;
        let stalled = self.stalled_seconds - first.stalled_seconds;
        gap - stalled < DOUBLE_PRESS_SECONDS && gap < LONGEST_DOUBLE_PRESS_SECONDS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubles_after(frames: &[f64]) -> bool {
        // An earlier stall has no bearing.
        let first = Moment::default().next_at(40.0);
        let next = |now: Moment, frame: &f64| now.next_at(now.seconds + frame);
        frames.iter().fold(first, next).doubles(first)
    }

    #[test]
    fn a_stall_does_not_part_the_halves_of_a_double_press() {
        assert!(doubles_after(&[0.02; 22]));
        assert!(doubles_after(&[0.05, 0.05, 0.1, 0.75, 0.05]));
        assert!(doubles_after(&[0.5, 0.5]));
    }

    #[test]
    fn time_to_look_or_a_nap_parts_them() {
        assert!(!doubles_after(&[0.02; 23]));
        assert!(!doubles_after(&[0.15, 0.6, 0.15, 0.18]));
        assert!(!doubles_after(&[0.5; 3]));
        assert!(!doubles_after(&[30.0]));
    }
}
