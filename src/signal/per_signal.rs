//! The five signals, and a value for each.

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// Its feature is the mean, in bpm.
    HeartRate,
    /// Its feature is the natural logarithm of RMSSD in ms.
    BeatIntervals,
    /// Its feature is the natural logarithm of the median beat height, in the sensor's unit.
    PulseAmplitude,
    /// Its feature is the largest rise, in µS.
    SkinConductance,
    /// Its feature is the standard deviation of the acceleration's magnitude, in g.
    Movement,
}

impl Signal {
    pub const ALL: [Self; 5] = [
        Self::HeartRate,
        Self::BeatIntervals,
        Self::PulseAmplitude,
        Self::SkinConductance,
        Self::Movement,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::HeartRate => "chair.signal.heart_rate",
            Self::BeatIntervals => "chair.signal.beat_intervals",
            Self::PulseAmplitude => "chair.signal.pulse_amplitude",
            Self::SkinConductance => "chair.signal.skin_conductance",
            Self::Movement => "chair.signal.movement",
        }
    }
}

/// A value for each signal that has one. In JSON, an object without the signals that have none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerSignal<T = f64>([Option<T>; Signal::ALL.len()]);

impl<T: Copy> PerSignal<T> {
    pub fn from_fn(value_of: impl FnMut(Signal) -> Option<T>) -> Self {
        Self(Signal::ALL.map(value_of))
    }

    pub fn get(&self, signal: Signal) -> Option<T> {
        self.0[signal as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Signal, T)> {
        Signal::ALL
            .into_iter()
            .filter_map(|signal| Some((signal, self.get(signal)?)))
    }
}

impl<T: Copy + Serialize> Serialize for PerSignal<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
