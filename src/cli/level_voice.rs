//! `polygraph-desk level-voice`, by which `scripts/voice` treats its takes as an owner's recordings are treated.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use crate::content::voice;

#[derive(clap::Args)]
pub struct LevelVoiceArgs {
    /// A WAV or Ogg Vorbis file
    path: PathBuf,
}

pub fn run(LevelVoiceArgs { path }: &LevelVoiceArgs) -> Result<(), Failure> {
    let samples = voice::recording(path, f32::MAX)
        .map_err(|fault| Failure::bad_input(format!("{} {fault}", path.display())))?;
    let bytes: Vec<_> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    std::io::stdout().write_all(&bytes).map_err(Failure::output)
}
