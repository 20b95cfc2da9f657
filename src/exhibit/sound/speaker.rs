//! Playing through `bevy_kira_audio`, with its two leaks bounded.
//!
//! With no device the plugin never drains its command queue, and with one it keeps an
//! `AudioInstance` for every sound ever played.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioSource, AudioTween, Frame, PlaybackState,
    StaticSoundData, StaticSoundSettings,
};

use super::synth::RATE_HZ;

/// The most sounds that may be playing or waiting at once.
const VOICES: usize = 12;

/// What the exhibit knows about its sound.
#[derive(Resource, Default)]
pub struct Sound {
    /// The kiosk wants silence: in the attract loop, or in quiet hours.
    pub held: bool,
    /// The browser will not play yet, because there has been no gesture.
    pub blocked: bool,
    /// Whether a device took the last sound offered. `None` until one has been.
    pub has_device: Option<bool>,
    voices: Vec<Handle<AudioInstance>>,
}

#[derive(SystemParam)]
pub struct Speaker<'w> {
    pub sound: ResMut<'w, Sound>,
    audio: Res<'w, Audio>,
    instances: ResMut<'w, Assets<AudioInstance>>,
}

pub fn source(samples: &[f32]) -> AudioSource {
    let frames = samples.iter().copied().map(Frame::from_mono).collect();
    AudioSource {
        sound: StaticSoundData {
            sample_rate: RATE_HZ,
            frames,
            settings: StaticSoundSettings::default(),
            slice: None,
        },
    }
}

impl Speaker<'_> {
    pub fn has_room(&self) -> bool {
        self.sound.has_device != Some(false) && self.sound.voices.len() < VOICES
    }

    /// Starts a sound some way in, unless there is no device or no free voice.
    pub fn play(
        &mut self,
        source: &Handle<AudioSource>,
        from_seconds: f64,
        decibels: f32,
    ) -> Option<Handle<AudioInstance>> {
        self.has_room().then(|| {
            let voice = self
                .audio
                .play(source.clone())
                .start_from(from_seconds)
                .with_volume(decibels)
                .handle();
            self.sound.voices.push(voice.clone());
            voice
        })
    }

    pub fn stop(&mut self, voice: &Handle<AudioInstance>) {
        if let Some(mut instance) = self.instances.get_mut(voice) {
            instance.stop(AudioTween::default());
        }
    }

    pub fn set_volume(&mut self, voice: &Handle<AudioInstance>, decibels: f32) {
        if let Some(mut instance) = self.instances.get_mut(voice) {
            instance.set_decibels(decibels, AudioTween::default());
        }
    }
}

/// Runs first in a frame, so that every voice was offered in an earlier one.
pub fn free_voices(mut speaker: Speaker) {
    let Speaker {
        sound,
        audio,
        instances,
    } = &mut speaker;
    let Sound {
        voices, has_device, ..
    } = &mut **sound;
    voices.retain(|voice| {
        let state = instances
            .get(voice)
            .map_or_else(|| audio.state(voice), AudioInstance::state);
        let taken = state != PlaybackState::Queued;
        if has_device.replace(taken) != Some(false) && !taken {
            info!("there is no sound device, so the exhibit runs silent");
        }
        if state == PlaybackState::Stopped {
            instances.remove(voice);
        }
        state != PlaybackState::Stopped
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exhibit::testing::Exhibit;

    #[test]
    fn ten_minutes_of_beats_pile_nothing_up() {
        let mut exhibit = Exhibit::new(2.0);
        exhibit.wait(600.0);
        let sound = exhibit.get::<Sound>();
        assert!(sound.has_device.is_some(), "no sound was ever offered");
        assert!(sound.voices.len() <= VOICES);
        assert!(exhibit.get::<Assets<AudioInstance>>().len() <= VOICES);
    }
}
