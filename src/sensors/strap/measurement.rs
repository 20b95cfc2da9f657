//! The Heart Rate Measurement characteristic, 0x2A37.

const WIDE_RATE: u8 = 1;
const TOUCHING: u8 = 1 << 1;
const SENSES_CONTACT: u8 = 1 << 2;
const HAS_ENERGY: u8 = 1 << 3;
const HAS_INTERVALS: u8 = 1 << 4;
const TICKS_PER_SECOND: f64 = 1024.0;
/// Straps mark an unknown interval with 0 or a huge count. No heart pauses this long.
const LONGEST_INTERVAL_SECONDS: f64 = 10.0;

#[derive(Debug, PartialEq)]
pub struct Measurement {
    pub bpm: u16,
    /// `None` from a strap that cannot tell.
    pub contact: Option<bool>,
    /// Oldest first.
    pub intervals_seconds: Vec<f64>,
}

impl Measurement {
    /// `None` if the packet is shorter than its flags promise.
    pub fn parse(packet: &[u8]) -> Option<Self> {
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
