//! The examiner's voice: a clip for each line that it can speak, found by the line's words.

mod decode;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub mod lines;
mod prepare;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

#[cfg(not(target_arch = "wasm32"))]
pub use folder::recording;
use lines::SpokenLine;

/// Every clip is mono at this rate.
pub const RATE_HZ: u32 = 22_050;
const FULL_SCALE: f32 = 32_767.0;

/// A reel is Ogg Vorbis clips end to end, each with its line's words as its title.
#[cfg(not(target_arch = "wasm32"))]
const REELS: [&[u8]; 3] = [
    include_bytes!("../../../assets/voice/desk.ogg"),
    include_bytes!("../../../assets/voice/examiner.ogg"),
    include_bytes!("../../../assets/voice/chair.ogg"),
];
/// A page fetches them.
#[cfg(target_arch = "wasm32")]
const REELS: [&[u8]; 0] = [];
/// How the first page of an Ogg stream begins.
const CLIP_START: &[u8] = b"OggS\0\x02";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    clips: BTreeMap<String, VoiceClip>,
}

#[derive(Clone, Debug, PartialEq)]
enum VoiceClip {
    Vorbis(Arc<[u8]>),
    Samples(Arc<[f32]>),
}

impl Voice {
    /// The synthetic examiner, who speaks the built-in English.
    pub fn built_in() -> Self {
        static INDEXED: LazyLock<Voice> = LazyLock::new(|| {
            let mut voice = Voice::default();
            for reel in REELS {
                voice.add_reel(reel);
            }
            voice
        });
        INDEXED.clone()
    }

    /// Takes in a reel that `scripts/voice` made, without decoding its sound. An owner's recordings stay.
    pub fn add_reel(&mut self, mut reel: &[u8]) {
        let is_start = |bytes: &[u8]| bytes == CLIP_START;
        while let Some(start) = reel.windows(CLIP_START.len()).rposition(is_start) {
            let (earlier, clip) = reel.split_at(start);
            if let Some(words) = title(clip) {
                self.clips
                    .entry(words)
                    .or_insert(VoiceClip::Vorbis(clip.into()));
            }
            reel = earlier;
        }
    }

    /// Takes in an owner's recording of a line, as mono samples at [`RATE_HZ`].
    pub fn add_recording(&mut self, line: &SpokenLine, samples: &[f32]) -> Result<(), String> {
        let clip = VoiceClip::Samples(prepare::fitted(samples, line.slot_seconds)?.into());
        self.clips.insert(line.words.clone(), clip);
        Ok(())
    }

    /// The clips from an owner's folder, for a web site. Each is its words and then its 16-bit
    /// samples, both led by their length in bytes.
    pub fn own_recordings(&self) -> Vec<u8> {
        let mut file = Vec::new();
        for (words, clip) in &self.clips {
            let VoiceClip::Samples(samples) = clip else {
                continue;
            };
            let whole = |sample: &f32| ((sample * FULL_SCALE) as i16).to_le_bytes();
            let sound: Vec<u8> = samples.iter().flat_map(whole).collect();
            for part in [words.as_bytes(), &sound] {
                file.extend((part.len() as u32).to_le_bytes());
                file.extend(part);
            }
        }
        file
    }

    /// Takes in what [`Self::own_recordings`] gave, as far as that is whole.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn add_own_recordings(&mut self, mut file: &[u8]) {
        let mut part = || {
            let (length, rest) = file.split_first_chunk()?;
            let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            file = rest;
            Some(part)
        };
        while let (Some(words), Some(sound)) = (part(), part()) {
            let wholes = sound.as_chunks().0.iter().copied().map(i16::from_le_bytes);
            let samples = wholes.map(|whole| f32::from(whole) / FULL_SCALE).collect();
            let words = String::from_utf8_lossy(words).into_owned();
            self.clips.insert(words, VoiceClip::Samples(samples));
        }
    }

    /// The samples for a line, worded as the strings have it: a card by its full name, and any
    /// other blank left unfilled. Words that nobody recorded have none.
    pub fn clip(&self, words: &str) -> Option<Arc<[f32]>> {
        match self.clips.get(words)? {
            VoiceClip::Vorbis(bytes) => Some(decode::vorbis(bytes).ok()?.samples.into()),
            VoiceClip::Samples(samples) => Some(samples.clone()),
        }
    }
}

fn title(clip: &[u8]) -> Option<String> {
    let mut packets = ogg::PacketReader::new(Cursor::new(clip));
    // The comments are the second packet.
    packets.read_packet().ok()?;
    let header = lewton::header::read_header_comment(&packets.read_packet().ok()??.data).ok()?;
    let mut comments = header.comment_list.into_iter();
    comments.find_map(|(name, text)| name.eq_ignore_ascii_case("title").then_some(text))
}
