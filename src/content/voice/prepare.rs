//! Gives every clip, built in or an owner's, the same loudness, and no wait before it speaks.

use super::RATE_HZ;

/// 10 ms.
const FRAME: usize = 220;
/// A frame this far below the loudest is silence.
const SILENCE: f32 = 0.02;
const LOUDNESS_RMS: f32 = 0.1;
/// It leaves room to mix in the thumps.
pub const HIGHEST_PEAK: f32 = 0.6;

/// A recording that never gets louder than this holds no speech.
const FAINTEST_RMS: f32 = 0.001;

/// Mono samples at [`RATE_HZ`], trimmed and levelled. A refusal continues "FILE: …".
pub fn fitted(samples: &[f32], slot_seconds: f32) -> Result<Vec<f32>, String> {
    if !samples.iter().all(|sample| sample.is_finite()) {
        return Err("holds samples that are not numbers".to_owned());
    }
    let speech = speech_in(samples).ok_or("is silent")?;
    let seconds = speech.len() as f32 / RATE_HZ as f32;
    if seconds > slot_seconds {
        return Err(format!(
            "lasts {seconds:.2} s without the silence at its ends, and its line has {slot_seconds} s"
        ));
    }
    Ok(speech)
}

fn speech_in(samples: &[f32]) -> Option<Vec<f32>> {
    let power = |frame: &[f32]| frame.iter().map(|x| x * x).sum::<f32>() / FRAME as f32;
    let powers: Vec<f32> = samples.chunks_exact(FRAME).map(power).collect();
    let loudest = powers.iter().copied().fold(0.0, f32::max);
    let is_heard = |power: &f32| *power > loudest * SILENCE.powi(2);
    if loudest < FAINTEST_RMS.powi(2) {
        return None;
    }
    let first = powers.iter().position(is_heard)?.saturating_sub(2);
    let end = powers.len().min(powers.iter().rposition(is_heard)? + 3);
    let speech = &samples[first * FRAME..end * FRAME];

    let heard: Vec<f32> = powers.into_iter().filter(is_heard).collect();
    let rms = (heard.iter().sum::<f32>() / heard.len() as f32).sqrt();
    Some(amplified(speech, LOUDNESS_RMS / rms))
}

/// Holds the gain down around each peak that would be too high, and fades both ends.
fn amplified(speech: &[f32], wanted_gain: f32) -> Vec<f32> {
    let frames = speech.chunks_exact(FRAME);
    let peak = |frame: &[f32]| frame.iter().fold(0.0, |peak, x| x.abs().max(peak));
    // With room for Vorbis to move a peak a little.
    let gain = |frame| wanted_gain.min(0.92 * HIGHEST_PEAK / peak(frame));
    let gains: Vec<f32> = frames.clone().map(gain).collect();
    let between = gains.windows(2).map(|pair| pair[0].min(pair[1]));
    let at_edges: Vec<f32> = [0.0].into_iter().chain(between).chain([0.0]).collect();
    let ramped = frames.zip(at_edges.windows(2)).flat_map(|(frame, edges)| {
        let step = (edges[1] - edges[0]) / FRAME as f32;
        let places = frame.iter().enumerate();
        places.map(move |(at, x)| x * (edges[0] + step * at as f32))
    });
    ramped.collect()
}
