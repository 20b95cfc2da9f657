//! Voices and words that reach the venue after the exhibit has opened.

use super::Venue;
#[cfg(not(target_arch = "wasm32"))]
use crate::content::strings::Strings;
#[cfg(target_arch = "wasm32")]
use crate::content::voice::lines::SpokenLine;

/// What a page has fetched.
#[cfg(target_arch = "wasm32")]
#[derive(Clone)]
pub enum Supply {
    /// A reel of the examiner's voice.
    Reel(Vec<u8>),
    /// The site's own recordings, in one file.
    Recordings(Vec<u8>),
    /// One from the site's folder of them, as samples.
    Recording(SpokenLine, Vec<f32>),
    Languages,
}

/// The words of a language, by its place, that `--from-disk` has read again.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone)]
pub struct Supply(pub usize, pub std::sync::Arc<Strings>);

#[cfg(not(target_arch = "wasm32"))]
impl Venue {
    pub(super) fn receive(&mut self, Supply(language, strings): &Supply) {
        self.languages[*language].strings = strings.clone();
    }
}

#[cfg(target_arch = "wasm32")]
impl Venue {
    pub(super) fn receive(&mut self, supply: &Supply) {
        match supply {
            Supply::Reel(bytes) => self.voice.add_reel(bytes),
            Supply::Recordings(bytes) => self.voice.add_own_recordings(bytes),
            Supply::Recording(line, samples) => {
                if let Err(fault) = self.voice.add_recording(line, samples) {
                    bevy::log::warn!("the recording of {} {fault}", line.name);
                }
            }
            Supply::Languages => self.add_fetched_languages(),
        }
    }

    fn add_fetched_languages(&mut self) {
        let before = std::mem::replace(&mut self.languages, super::Translation::all(&self.setup));
        // New strings, even the same ones, would have the machine engraved again.
        for (now, before) in self.languages.iter_mut().zip(before) {
            if now.strings == before.strings {
                now.strings = before.strings;
            }
        }
    }
}
