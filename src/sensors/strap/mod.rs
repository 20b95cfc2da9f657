//! Bluetooth heart rate straps and watches: packets in, well-timed samples out.

#[cfg(test)]
mod tests;

use super::{Advice, Fault, Status};
use crate::signal::{Reading, Sample};

const WIDE_RATE: u8 = 1;
const TOUCHING: u8 = 1 << 1;
const SENSES_CONTACT: u8 = 1 << 2;
const HAS_ENERGY: u8 = 1 << 3;
const HAS_INTERVALS: u8 = 1 << 4;
const TICKS_PER_SECOND: f64 = 1024.0;
/// Straps mark an unknown interval with 0 or a huge count. No heart pauses this long.
const LONGEST_INTERVAL_SECONDS: f64 = 10.0;

/// A strap reports about once a second, so a beat is up to that old when it is heard of.
const USUAL_DELAY_SECONDS: f64 = 0.7;
/// Beats that stay later than this have lost some of their number on the way.
const LATE_SECONDS: f64 = 2.0;
/// The most that one beat is moved to keep the strap's clock from running ahead of ours.
const SLEW_SECONDS: f64 = 0.01;
const SILENT_SECONDS: f64 = 4.0;

/// The Heart Rate Measurement characteristic, 0x2A37.
#[derive(Debug, PartialEq)]
struct Measurement {
    bpm: u16,
    /// `None` from a strap that cannot tell.
    contact: Option<bool>,
    /// Oldest first.
    intervals_seconds: Vec<f64>,
}

impl Measurement {
    /// `None` if the packet is shorter than its flags promise.
    fn parse(packet: &[u8]) -> Option<Self> {
        let (&flags, rest) = packet.split_first()?;
        let has = |flag: u8| flags & flag != 0;
        let (bpm, rest) = if has(WIDE_RATE) {
            let (&rate, rest) = rest.split_first_chunk()?;
            (u16::from_le_bytes(rate), rest)
        } else {
            let (&rate, rest) = rest.split_first()?;
            (u16::from(rate), rest)
        };
        let rest = if has(HAS_ENERGY) {
            rest.get(2..)?
        } else {
            rest
        };
        let (pairs, _) = if has(HAS_INTERVALS) { rest } else { &[] }.as_chunks();
        Some(Self {
            bpm,
            contact: has(SENSES_CONTACT).then_some(has(TOUCHING)),
            intervals_seconds: pairs
                .iter()
                .map(|&pair| f64::from(u16::from_le_bytes(pair)) / TICKS_PER_SECOND)
                .filter(|&seconds| seconds > 0.0 && seconds < LONGEST_INTERVAL_SECONDS)
                .collect(),
        })
    }
}

/// Turns a strap's notifications into samples. Packets carry no times, so each beat is placed
/// one interval after the last, and the chain is tied to the packets' arrival only when it strays.
#[derive(Debug, Default)]
pub struct StrapDecoder {
    arrival_seconds: Option<f64>,
    beat_seconds: Option<f64>,
    late_since_seconds: Option<f64>,
    contact: Option<bool>,
}

impl StrapDecoder {
    /// Takes one value of characteristic 0x2A37. A malformed one is as good as none.
    pub fn push(&mut self, packet: &[u8], arrival_seconds: f64, samples: &mut Vec<Sample>) {
        let Some(measurement) = Measurement::parse(packet) else {
            return;
        };
        let seconds = self
            .arrival_seconds
            .map_or(arrival_seconds, |last| arrival_seconds.max(last + 1e-6));
        self.arrival_seconds = Some(seconds);
        let mut add = |reading| samples.push(Sample { seconds, reading });

        // A strap that cannot sense contact shows its lack by a rate of 0.
        let touching = measurement.contact.unwrap_or(measurement.bpm > 0);
        if self.contact.replace(touching) != Some(touching) {
            add(Reading::Contact(touching));
        }
        // Off the skin, straps go on repeating their last rate.
        if touching {
            if measurement.bpm > 0 {
                add(Reading::HeartRate(f64::from(measurement.bpm)));
            }
            self.place_beats(&measurement.intervals_seconds, seconds, samples);
        }
    }

    pub fn status(&self, now_seconds: f64) -> Status {
        match self.arrival_seconds {
            None => Status::Connecting,
            Some(last) if now_seconds - last > SILENT_SECONDS => Status::Fault(Fault::Silent),
            Some(_) if self.contact == Some(false) => Status::Coaching(Advice::NoContact),
            Some(_) => Status::Live,
        }
    }

    fn place_beats(&mut self, intervals: &[f64], arrival_seconds: f64, samples: &mut Vec<Sample>) {
        let Some(first) = intervals.first() else {
            return;
        };
        let span: f64 = intervals.iter().sum();
        let fresh_start = (arrival_seconds - USUAL_DELAY_SECONDS - span).max(-first);
        let mut seconds = (self.beat_seconds)
            .filter(|last| !self.has_strayed(last + span, arrival_seconds))
            .unwrap_or(fresh_start);
        // A flood holds more beats than there has been time for, and must not be played later.
        if self.beat_seconds.is_some() && seconds + span > arrival_seconds + LATE_SECONDS {
            return;
        }
        for &interval in intervals {
            let ahead = seconds + interval - arrival_seconds;
            seconds += interval - ahead.clamp(0.0, SLEW_SECONDS.min(interval / 2.0));
            samples.push(Sample {
                seconds,
                reading: Reading::Interval(interval),
            });
        }
        self.beat_seconds = Some(seconds);
    }

    /// Packets that were only held up come in a burst and catch up, so lateness must last.
    fn has_strayed(&mut self, beat_seconds: f64, arrival_seconds: f64) -> bool {
        let late = arrival_seconds - beat_seconds;
        let since = self.late_since_seconds.take().unwrap_or(arrival_seconds);
        let strayed = late > SILENT_SECONDS || late > LATE_SECONDS && arrival_seconds - since > 0.5;
        if late > LATE_SECONDS && !strayed {
            self.late_since_seconds = Some(since);
        }
        strayed
    }
}
