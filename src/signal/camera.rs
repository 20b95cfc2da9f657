//! The pulse in a video of a fingertip, live or from a file. Each beat dims the picture a little.

use std::collections::VecDeque;
use std::ops::Range;

use super::Reading;
use super::statistics::median;

const DARK_LEVEL: f64 = 10.0;
const CLIPPED_LEVEL: f64 = 245.0;
/// Up to this, enough of a picture that is clipped in places still follows the pulse.
const SATURATED_LEVEL: f64 = 254.0;
/// Once clipped, red must fall this far to be trusted again.
const RECOVERED_LEVEL: f64 = 200.0;
/// Green shows some pulse at any of these levels.
const GREEN_LEVELS: Range<f64> = 1.0..CLIPPED_LEVEL;
/// A scene has edges; a fingertip is a smooth glow.
const WIDEST_SPREAD: f64 = 50.0;
/// Time for the exposure to settle. It also parts one channel's wave from another's by a gap.
const SETTLE_SECONDS: f64 = 0.7;
/// A median this long takes out a camera's flicker. A mean would also blunt the upstroke, and a
/// fast pulse would lose its shape.
const MEDIAN_SECONDS: f64 = 0.15;
/// Bounds the work, where a file's frames are stamped far too close together.
const MOST_MEDIAN_FRAMES: usize = 64;

/// One video frame, boiled down. Levels run from 0 to 255.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Frame {
    /// The frame's own time stamp, on the sitting's clock.
    pub seconds: f64,
    /// The mean red, green and blue.
    pub mean: [f64; 3],
    /// The standard deviation of brightness across the picture, or 0 where it is not known.
    pub spread: f64,
}

/// What the sitter must do before there is a pulse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    CoverLens,
    TooDark,
    TooBright,
    /// Only a live camera gives it, and only a browser has one.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    PressLighter,
    HoldStill,
    /// For a strap.
    NoContact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Channel {
    Red,
    Green,
}

/// Turns frames into a pulse wave.
#[derive(Debug, Default)]
pub struct CameraPulse {
    /// The channel in use, and since when.
    source: Option<(Channel, f64)>,
    touching: Option<bool>,
    told_seconds: f64,
    /// The last frames' times and light absorbed.
    recent: VecDeque<(f64, f64)>,
}

impl CameraPulse {
    /// Gives the frame's readings, and returns the pulse among them.
    pub fn push(&mut self, frame: Frame, mut give: impl FnMut(Reading)) -> Result<f64, Advice> {
        let pulse = self
            .absorbed(frame)
            .map(|value| self.steadied(frame.seconds, value));
        // A finger that is there from the first frame has never lost contact.
        let is_starting = self.touching.is_none() && pulse == Err(Advice::HoldStill);
        // A lack of contact is repeated, as nothing else then shows that time passes.
        let is_due = pulse.is_err() && frame.seconds >= self.told_seconds + 1.0;
        if !is_starting && (self.touching.replace(pulse.is_ok()) != Some(pulse.is_ok()) || is_due) {
            self.told_seconds = frame.seconds;
            give(Reading::Contact(pulse.is_ok()));
        }
        pulse.inspect(|&value| give(Reading::Pulse(value)))
    }

    fn steadied(&mut self, seconds: f64, value: f64) -> f64 {
        self.recent.truncate(MOST_MEDIAN_FRAMES);
        self.recent
            .retain(|(then, _)| seconds - then < MEDIAN_SECONDS);
        self.recent.push_front((seconds, value));
        median(self.recent.iter().map(|&(_, value)| value)).unwrap_or(value)
    }

    /// The light absorbed, in thousandths. As a logarithm, a beat's height ignores the exposure.
    fn absorbed(&mut self, frame: Frame) -> Result<f64, Advice> {
        let before = self.source.take();
        let channel = frame.channel(before.map(|(channel, _)| channel))?;
        let kept = before.filter(|&(known, _)| known == channel);
        let (_, since) = *self.source.insert(kept.unwrap_or((channel, frame.seconds)));
        if frame.seconds - since < SETTLE_SECONDS {
            return Err(Advice::HoldStill);
        }
        Ok(1000.0 * libm::log(255.0 / frame.mean[channel as usize]))
    }
}

impl Frame {
    /// Whether its levels are a camera's, and neither a sensor's counts nor shares of 1.
    pub fn is_a_picture(self) -> bool {
        let [red, green, blue] = self.mean;
        self.mean.iter().all(|level| (0.0..=255.0).contains(level))
            && red.max(green).max(blue) > 1.0
    }

    pub fn shows_a_fingertip(self) -> bool {
        self.channel(None).is_ok()
    }

    /// Red passes through a finger best. Under a torch it clips, and green carries the pulse
    /// instead. Each change costs a gap, so a channel is kept for as long as it works.
    fn channel(self, in_use: Option<Channel>) -> Result<Channel, Advice> {
        let [red, green, blue] = self.mean;
        if red.max(green).max(blue) < DARK_LEVEL {
            return Err(Advice::TooDark);
        }
        // A finger that is in place gets the benefit of the doubt.
        let slack = if in_use.is_some() { 1.15 } else { 1.0 };
        let clipped = match in_use {
            Some(Channel::Green) => red >= RECOVERED_LEVEL,
            _ => red >= CLIPPED_LEVEL,
        };
        // Clipped red reads as orange or yellow.
        let is_red = slack * red >= 1.5 * blue && (clipped || slack * red >= 1.5 * green);
        let red_works = red < SATURATED_LEVEL;
        let prefers_green = match in_use {
            Some(Channel::Red) => false,
            Some(Channel::Green) => clipped || green >= DARK_LEVEL,
            None => clipped && green >= DARK_LEVEL,
        };
        if !(is_red && self.spread <= slack * WIDEST_SPREAD) {
            Err(Advice::CoverLens)
        } else if GREEN_LEVELS.contains(&green) && (prefers_green || !red_works) {
            Ok(Channel::Green)
        } else if red_works {
            Ok(Channel::Red)
        } else {
            Err(Advice::TooBright)
        }
    }
}
