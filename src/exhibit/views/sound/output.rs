//! One open sound device, played through `bevy_kira_audio`.
//!
//! The plugin opens its device once and never again, and keeps an asset for every sound ever played.
//! So it runs in a small app of its own, which can be dropped and built afresh.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, Frame, PlaybackState,
    StaticSoundData,
};

use crate::content::voice::RATE_HZ;

/// The most sounds that may play at once, besides the silence.
const MOST_PLAYING: usize = 12;

/// Samples that are ready to play, and cheap to play again.
pub fn clip(samples: &[f32]) -> StaticSoundData {
    StaticSoundData {
        sample_rate: RATE_HZ,
        frames: samples.iter().copied().map(Frame::from_mono).collect(),
        settings: default(),
        slice: None,
    }
}

/// A sound on a track can be stopped or turned down while it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SoundTrack {
    Test,
    Examiner,
    /// On a loop, which moves on for as long as the device takes samples.
    Silence,
}

pub enum SoundRequest {
    /// A short sound, which is left out if too many are playing.
    Play(StaticSoundData),
    Start(SoundTrack, StaticSoundData),
    Stop(SoundTrack),
    /// In decibels, for the test and the examiner.
    SetVolume(f32),
}

#[derive(Default)]
pub struct Output {
    app: App,
    /// The last sound that was started on each.
    tracks: HashMap<SoundTrack, Handle<AudioInstance>>,
}

impl Output {
    /// `None` if there is no device.
    pub fn open() -> Option<Self> {
        let mut output = Self::default();
        (output.app).add_plugins((AssetPlugin::default(), AudioPlugin));
        let silence = clip(&vec![0.0; 5 * RATE_HZ as usize]).loop_region(..);
        output.obey(SoundRequest::Start(SoundTrack::Silence, silence));
        (!output.instances().is_empty()).then_some(output)
    }

    /// A reading that stays the same only when the device has stopped.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn position_seconds(&mut self) -> Option<f64> {
        self.on_track(SoundTrack::Silence, |sound| sound.state().position())?
    }

    pub fn obey(&mut self, request: SoundRequest) {
        self.free_finished();
        match request {
            SoundRequest::Play(_) if self.instances().len() > MOST_PLAYING => {}
            SoundRequest::Play(sound) => _ = self.play(sound),
            SoundRequest::Start(track, sound) => {
                let instance = self.play(sound);
                self.tracks.insert(track, instance);
            }
            SoundRequest::Stop(track) => {
                self.on_track(track, |sound| sound.stop(AudioTween::default()));
            }
            SoundRequest::SetVolume(decibels) => {
                for track in [SoundTrack::Test, SoundTrack::Examiner] {
                    self.on_track(track, |sound| sound.set_decibels(decibels, default()));
                }
            }
        }
    }

    fn play(&mut self, sound: StaticSoundData) -> Handle<AudioInstance> {
        let source = self.app.world_mut().add_asset(AudioSource { sound });
        let instance = self.app.world().resource::<Audio>().play(source).handle();
        self.app.update();
        instance
    }

    /// Does nothing if the track's sound has ended.
    fn on_track<T>(
        &mut self,
        track: SoundTrack,
        act: impl Fn(&mut AudioInstance) -> T,
    ) -> Option<T> {
        let sound = self.tracks.get(&track)?.id();
        self.instances().get_mut_untracked(sound).map(act)
    }

    fn free_finished(&mut self) {
        let mut instances = self.instances();
        let finished = (instances.iter()).filter(|(_, it)| it.state() == PlaybackState::Stopped);
        for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
            instances.remove(id);
        }
    }

    fn instances(&mut self) -> Mut<'_, Assets<AudioInstance>> {
        self.app.world_mut().resource_mut()
    }

    /// How many sounds and instances it holds, for the soak.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn count_assets(&mut self) -> usize {
        self.free_finished();
        self.app.update();
        self.instances().len() + self.app.world().resource::<Assets<AudioSource>>().len()
    }
}
