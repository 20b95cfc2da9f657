//! The one table of weights, least spreads and limits.
//!
//! Change a figure only on evidence from real recordings, and give the reason in `docs/science.md`.

use std::ops::RangeInclusive;

use super::{CardHeart, Reason, Signal, SkinSite};

/// How one signal counts towards the index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    /// 1 where a reaction raises the feature, -1 where it lowers it.
    pub direction: f64,
    pub weight: f64,
    /// In the feature's own unit. Without it, calm people read as agitated.
    pub least_spread: f64,
}

/// The rule of a signal, or `None` for one that only judges quality.
pub fn rule(signal: Signal, site: SkinSite) -> Option<Rule> {
    let (direction, weight, least_spread) = match (signal, site) {
        (Signal::HeartRate, _) => (1.0, 0.35, 3.0),
        (Signal::BeatIntervals, _) => (-1.0, 0.10, 0.3),
        (Signal::PulseAmplitude, _) => (-1.0, 0.30, 0.2),
        (Signal::SkinConductance, SkinSite::Fingers) => (1.0, 0.35, 0.05),
        (Signal::SkinConductance, SkinSite::Wrist) => (1.0, 0.15, 0.05),
        (Signal::Movement, _) => return None,
    };
    Some(Rule {
        direction,
        weight,
        least_spread,
    })
}

/// The rule of a signal in the card test.
pub fn card_rule(signal: Signal, site: SkinSite, heart: CardHeart) -> Option<Rule> {
    let rule = rule(signal, site)?;
    let direction = match (signal, heart) {
        (Signal::HeartRate, CardHeart::Slower) => -rule.direction,
        (Signal::BeatIntervals, CardHeart::Slower) => return None,
        _ => rule.direction,
    };
    Some(Rule { direction, ..rule })
}

/// Past `fair` a window is fair, and past `invalid` it is invalid. Either may be the larger.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub fair: f64,
    pub invalid: f64,
    /// What the window then says, in the same order.
    reasons: (Reason, Reason),
}

impl Limit {
    pub fn reason(self, value: f64) -> Option<Reason> {
        let worse = (self.invalid - self.fair).signum();
        let is_past = |limit: f64| worse * (value - limit) > 0.0;
        let (fair, invalid) = self.reasons;
        is_past(self.fair).then(|| if is_past(self.invalid) { invalid } else { fair })
    }
}

/// The standard deviation of the acceleration's magnitude.
pub const MOVEMENT_G: Limit = Limit {
    fair: 0.035,
    invalid: 0.05,
    reasons: (Reason::SomeMovement, Reason::Movement),
};
/// The median skewness of the pulse's slope.
pub const PULSE_SKEWNESS: Limit = Limit {
    fair: 0.65,
    invalid: 0.5,
    reasons: (Reason::WeakPulseShape, Reason::PulseShape),
};
/// A steady pulse whose slope fails is still fair if the wave itself skews this much.
pub const LEAST_WAVE_SKEWNESS: f64 = 0.7;
/// The share of beat intervals that are implausible.
pub const IMPLAUSIBLE_SHARE: Limit = Limit {
    fair: 0.1,
    invalid: 0.2,
    reasons: (Reason::SomeImplausibleBeats, Reason::ImplausibleBeats),
};
/// The share of the time with a signal that plausible intervals account for.
pub const EXPLAINED_SHARE: Limit = Limit {
    fair: 0.65,
    invalid: 0.55,
    reasons: (Reason::SomeImplausibleBeats, Reason::ImplausibleBeats),
};
pub const MISSING_SECONDS: Limit = Limit {
    fair: 1.25,
    invalid: 2.0,
    reasons: (Reason::SomeMissing, Reason::Missing),
};

pub const PLAUSIBLE_BPM: RangeInclusive<f64> = 30.0..=220.0;
/// How far a plausible interval may lie from the window's median, as a share of it.
pub const PLAUSIBLE_DEVIATION: f64 = 0.3;
/// One further out is still plausible if it is within this factor of a plausible neighbour.
pub const GLIDE_FACTOR: f64 = 1.2;
/// All are plausible if they follow a wave at least this many beats long, and miss it by no more than
/// this share of its size.
pub const SWING_SHORTEST_BEATS: f64 = 3.2;
pub const SWING_MISFIT: f64 = 0.75;
/// The most that breathing changes an interval, in all and from one beat to the next.
pub const SWING_FACTOR: f64 = 2.6;
pub const SWING_STEP_FACTOR: f64 = 1.8;
/// So many equal intervals, this far from the one before them, are a strap's filler.
pub const FILLER_INTERVALS: usize = 6;
pub const FILLER_STEP_FACTOR: f64 = 1.12;
/// Intervals that are this far from the same device's own rate cannot be believed.
pub const DISAGREEING_FACTOR: f64 = 1.35;
/// A rate that changes by this factor between two beats, and holds, is being miscounted.
pub const LEAP_FACTOR: f64 = 1.8;
/// Heights that do so by this factor, and hold this long with the heart as it was, are the sensor's.
pub const HEIGHT_LEAP_FACTOR: f64 = 1.5;
pub const HEIGHT_LEAP_SECONDS: f64 = 15.0;
pub const SAME_HEART_FACTOR: f64 = 1.1;
/// Values within this share of each other are the same, on either side of a leap.
pub const SAME_SHARE: f64 = 0.2;
/// Heights cannot be compared if the shares of the time spent clipped differ by this much.
pub const CLIPPED_SHARE: f64 = 0.05;

/// How far a heart's beats stray from a clock's at the least, as a root mean square, at 60 bpm.
pub const CLOCKWORK_SECONDS: f64 = 0.007;
/// The same, for strays that have no more pattern than errors of timing.
pub const NOISY_CLOCKWORK_SECONDS: f64 = 0.013;

/// An upstroke is no beat if it is under the first share of the usual steepness, or under the second
/// and also under the third of the last beat's.
pub const FAINTEST_SHARE: f64 = 0.12;
pub const FAINT_SHARE: f64 = 0.25;
pub const SUDDEN_SHARE: f64 = 0.4;
/// A step this many times the pulse's own steepest is a jump in the sensor's level.
pub const JUMP_FACTOR: f64 = 2.5;
/// Heights that differ by these factors across a jump and across a gap have had their gain changed.
pub const JUMP_GAIN_FACTOR: f64 = 1.2;
pub const GAP_GAIN_FACTOR: f64 = 1.5;
/// A pulse that is absent or flat for longer than this has a gap.
pub const PULSE_GAP_SECONDS: f64 = 0.5;

/// How far sweat can move skin conductance in a second: so many µS, and a share of the level.
#[derive(Clone, Copy, Debug)]
pub struct SkinPace {
    pub microsiemens: f64,
    pub share: f64,
}

pub const SKIN_RISE: SkinPace = SkinPace {
    microsiemens: 1.2,
    share: 0.3,
};
/// Sweat dries far more slowly than it comes.
pub const SKIN_FALL: SkinPace = SkinPace {
    microsiemens: 0.15,
    share: 0.2,
};
/// Sweat glands answer at most this often in a window. More swings this large are a loose lead, or
/// another signal leaking in.
pub const MOST_SKIN_SWINGS: usize = 6;
pub const SKIN_SWING_MICROSIEMENS: f64 = 0.2;
/// A rise this large that is over in half a second, with so many times less on either side of it, is
/// a pad that was pressed, or one step of a coarse sensor.
pub const SKIN_STEP_MICROSIEMENS: f64 = 0.04;
pub const SKIN_STEP_FACTOR: f64 = 8.0;
/// A climb that has gone on for this long is electrodes settling. A response peaks sooner.
pub const SKIN_DRIFT_SECONDS: f64 = 9.0;
pub const PLAUSIBLE_MICROSIEMENS: RangeInclusive<f64> = 0.05..=100.0;
/// A level below this that wobbles so little for so long is an open circuit.
pub const FLOOR_BELOW_MICROSIEMENS: f64 = 0.5;
pub const FLOOR_WOBBLE_MICROSIEMENS: f64 = 0.0005;
pub const FLOOR_SECONDS: f64 = 10.0;
/// Skin conductance that stands this long on its highest value yet is clipped.
pub const CLIPPED_SECONDS: f64 = 5.0;

/// The most that a device's own heart rate may change in one second, and on average in each.
pub const LARGEST_LEAP_BPM: f64 = 30.0;
pub const LARGEST_WANDER_BPM: f64 = 10.0;
/// A device's own heart rate that stands still this long is no longer being measured.
pub const FROZEN_RATE_SECONDS: f64 = 60.0;

pub const WINDOW_SECONDS: f64 = 15.0;
pub const REST_STEP_SECONDS: f64 = 5.0;
pub const SHORTEST_REST_SECONDS: f64 = 60.0;
pub const LONGEST_REST_SECONDS: f64 = 90.0;
pub const LEAST_REST_WINDOWS: usize = 6;
/// Samples later than this are left out: one wild time stamp must not ask for endless windows.
pub const LONGEST_RECORDING_SECONDS: f64 = 14.0 * 86_400.0;

pub const LARGEST_Z: f64 = 4.0;
pub const INDEX_AT_REST: f64 = 50.0;
pub const INDEX_PER_Z: f64 = 15.0;
pub const ELEVATED_ABOVE: u8 = 65;
pub const HIGH_ABOVE: u8 = 80;

/// How many cards a round has: the target and the irrelevant ones, but not the buffer.
pub const CARDS: RangeInclusive<usize> = 5..=7;
pub const SHOWINGS_PER_CARD: RangeInclusive<usize> = 3..=5;
pub const LEAST_TARGET_SHOWINGS: usize = 2;
pub const LEAST_IRRELEVANT_SHOWINGS: usize = 6;
pub const LARGER_ABOVE_D: f64 = 0.3;
pub const NOT_LARGER_BELOW_D: f64 = 0.1;

/// Move the needle holds a task against this much stillness just before it.
pub const STILL_SECONDS: f64 = 20.0;
/// The heart has swung once it is this far outside its range while still, and has also gone this
/// much further from end to end.
pub const NEEDLE_HEART_BPM: f64 = 5.0;
pub const NEEDLE_SWING_BPM: f64 = 9.0;
/// It has held a new pace once its mean has moved by so many of its standard deviations while
/// still, and this much more. A slowing must be larger, as hearts slow just from sitting down.
pub const NEEDLE_HELD_DEVIATIONS: f64 = 1.25;
pub const NEEDLE_HELD_FASTER_BPM: f64 = 3.5;
pub const NEEDLE_HELD_SLOWER_BPM: f64 = 8.0;
/// A rate that moves by this factor from one beat to the next is beats miscounted, and no heart.
pub const NEEDLE_STEP_FACTOR: f64 = 1.6;
/// The pulse has moved once it is under this share of its lowest height while still.
pub const NEEDLE_HEIGHT_SHARE: f64 = 0.55;
/// The skin has moved once it rises so many times as far as it did while still, and this much more.
pub const NEEDLE_SKIN_TIMES: f64 = 2.0;
pub const NEEDLE_SKIN_MICROSIEMENS: f64 = 0.1;
