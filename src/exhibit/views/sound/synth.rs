//! Every sound, made from sines and noise.

use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use crate::base::random::Mulberry32;
use crate::base::trace::Trace;
use crate::content::strings::Strings;
use crate::content::voice::{RATE_HZ, Voice};
use crate::desk::{QUESTIONS, SecondOpinion};
use crate::examiner::Round;
use crate::exhibit::examination::{Test, timeline};

/// Speech stays under the thumps.
const SPEECH_GAIN: f32 = 0.7;
const KNEE: f32 = 0.8;

/// The sample at a time.
pub fn index_at(seconds: f64) -> usize {
    (seconds * f64::from(RATE_HZ)).round() as usize
}

/// Samples a function of time and white noise, and fades the very end to silence.
fn render(seconds: f64, mut wave: impl FnMut(f32, f32) -> f32) -> Vec<f32> {
    let mut random = Mulberry32::new(1962);
    let count = index_at(seconds);
    let sample = |index: usize| {
        let fade = ((count - index) as f32 / 200.0).min(1.0);
        let noise = random.between(-1.0, 1.0) as f32;
        fade * wave(index as f32 / RATE_HZ as f32, noise)
    };
    (0..count).map(sample).collect()
}

/// A tone that is struck and dies away.
fn ring(seconds: f32, hertz: f32, decay_seconds: f32) -> f32 {
    (TAU * hertz * seconds).sin() * (-seconds / decay_seconds).exp()
}

/// One heartbeat: a falling bass note, with overtones that a phone's speaker can carry.
pub static THUMP: LazyLock<Vec<f32>> = LazyLock::new(|| {
    render(0.24, |at, _| {
        let phase = TAU * (48.0 * at + 1.3 * (1.0 - (-at / 0.028).exp()));
        let body = phase.sin()
            + 0.45 * (2.0 * phase).sin() * (-at / 0.04).exp()
            + 0.3 * ring(at, 230.0, 0.018);
        0.6 * body * (at / 0.003).min(1.0) * (-at / 0.055).exp()
    })
});

/// Rubber and wood meeting paper on a desk.
pub static STAMP: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut dull = 0.0;
    render(0.35, |at, noise| {
        dull += 0.3 * (noise - dull);
        0.42 * ring(at, 92.0, 0.06)
            + 0.25 * ring(at, 187.0, 0.035)
            + 0.12 * ring(at, 610.0, 0.015)
            + 0.5 * dull * (-at / 0.018).exp()
    })
});

/// A knob passing a detent.
pub static CLICK: LazyLock<Vec<f32>> = LazyLock::new(|| {
    render(0.04, |at, noise| {
        0.09 * ring(at, 2100.0, 0.003)
            + 0.06 * ring(at, 740.0, 0.006)
            + 0.05 * noise * (-at / 0.002).exp()
    })
});

/// A whole test as one sound, so that each thump and word falls exactly on its mark however slow the frames.
pub fn test(trace: &Trace, cues: &[TimedSound]) -> Vec<f32> {
    let mut samples = mechanism(trace);
    let ends = cues.iter().map(|(at, part, _)| index_at(*at) + part.len());
    samples.resize(ends.fold(samples.len() + THUMP.len(), usize::max), 0.0);
    let beats = (trace.beats.iter()).map(|beat| (beat / trace.feed.speed, &THUMP[..], 1.0));
    let cues = (cues.iter()).map(|(seconds, part, gain)| (*seconds, &part[..], *gain));
    for (seconds, part, gain) in beats.chain(cues) {
        for (sample, added) in samples.iter_mut().skip(index_at(seconds)).zip(part) {
            *sample += gain * added;
        }
    }
    // A word that falls on a thump is rounded off, not clipped.
    for sample in samples.iter_mut().filter(|sample| sample.abs() > KNEE) {
        *sample =
            (KNEE + (1.0 - KNEE) * ((sample.abs() - KNEE) / (1.0 - KNEE)).tanh()).copysign(*sample);
    }
    samples
}

/// A time, a sound and its gain.
pub type TimedSound = (f64, Arc<[f32]>, f32);

/// The examiner's words, where they were recorded, and the stamps.
pub fn cues(test: &Test, voice: &Voice, strings: &Strings) -> Vec<TimedSound> {
    let questions = QUESTIONS.iter().map(|question| {
        let seconds = question.at_seconds / timeline::SPEED;
        (seconds, question.template(strings))
    });
    let verdict = strings.get(test.examination.working.verdict().key());
    let verdict = (timeline::VERDICT_SPOKEN, verdict);
    let lesson = ["overlay.second.moral", "overlay.second.real"].map(|key| strings.get(key));
    let lesson = timeline::LESSON_SPOKEN.into_iter().zip(lesson);
    let speech = spoken(questions.chain([verdict]).chain(lesson), voice);
    let is_reworded =
        !test.is_from_tiles && matches!(test.second_opinion, SecondOpinion::Reworded { .. });
    let stamp = |seconds, gain| (seconds, Arc::from(&STAMP[..]), gain);
    let first = stamp(timeline::STAMP_LANDS, 1.0);
    let second = is_reworded.then(|| stamp(timeline::SECOND_STAMP_LANDS, 0.6));
    speech.chain([first]).chain(second).collect()
}

/// The story, and the one question that each suspect is asked.
pub fn questioning_cues(round: &Round, voice: &Voice, strings: &Strings) -> Vec<TimedSound> {
    let story = [
        (0.1, round.story(strings)),
        (2.5, strings.get("examiner.suspects")),
    ];
    let questions = round.trace.marks.iter().map(|mark| {
        let seconds = mark.at_seconds / round.trace.feed.speed;
        (seconds, strings.get("examiner.question"))
    });
    spoken(story.into_iter().chain(questions), voice).collect()
}

/// Those of the lines that have been recorded.
fn spoken<'a>(
    lines: impl Iterator<Item = (f64, &'a str)>,
    voice: &Voice,
) -> impl Iterator<Item = TimedSound> {
    lines.filter_map(|(seconds, words)| Some((seconds, voice.clip(words)?, SPEECH_GAIN)))
}

/// The drive's hum and ticking, and the pens, which scratch as fast as they move.
fn mechanism(trace: &Trace) -> Vec<f32> {
    // A tenth of a second holds whole cycles of each tone, so it can repeat with no seam.
    let motor: Vec<f32> = (0..index_at(0.1))
        .map(|index| index as f32 / RATE_HZ as f32)
        .map(|at| {
            0.006 * (TAU * 120.0 * at).sin()
                + 0.003 * (TAU * 360.0 * at).sin()
                + 0.008 * ring(at, 1500.0, 0.002)
        })
        .collect();
    let travel_at = |index: usize| {
        let pens = trace.pens.iter().map(|pen| &pen.samples);
        let travel: f32 = pens.map(|at| (at[index] - at[index - 1]).abs()).sum();
        // A lifted pen moves by NaN, and is silent.
        travel.max(0.0)
    };
    let travel: Vec<f32> = (1..trace.pens[0].samples.len()).map(travel_at).collect();
    let steps_per_second = (trace.rate_hz * trace.feed.speed) as f32;
    let (mut motor, mut last_noise) = (motor.iter().cycle(), 0.0);
    render(trace.seconds().end / trace.feed.speed, |at, noise| {
        let hiss = noise - std::mem::replace(&mut last_noise, noise);
        let speed = travel
            .get((at * steps_per_second) as usize)
            .map_or(0.0, |travel| travel * steps_per_second);
        (at / 0.15).min(1.0)
            * (motor.next().unwrap_or(&0.0) + hiss * (0.0008 + 0.0004 * speed).min(0.008))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desk::{Claim, Examination, STANDING};

    /// When the sound turns loud after a quiet spell.
    fn onsets(samples: &[f32]) -> Vec<f64> {
        let loud = (0..samples.len()).filter(|&index| samples[index].abs() > 0.15);
        let mut last = None;
        let starts = loud.filter(|&index| {
            last.replace(index)
                .is_none_or(|last| index - last > index_at(0.08))
        });
        starts
            .map(|index| index as f64 / f64::from(RATE_HZ))
            .collect()
    }

    #[test]
    fn each_drawn_beat_is_one_thump_within_ten_milliseconds_and_then_the_stamp_lands() {
        let more = (0..40).map(|number| format!("claim number {number}"));
        for text in STANDING.map(str::to_owned).into_iter().chain(more) {
            let trace = Examination::of(Claim::new(&text).unwrap()).trace();
            let samples = test(&trace, &[(timeline::STAMP_LANDS, STAMP[..].into(), 1.0)]);
            let expected: Vec<f64> = trace
                .beats
                .iter()
                .map(|beat| beat / 1.25)
                .chain([timeline::STAMP_LANDS])
                .collect();
            let heard = onsets(&samples);
            assert!(expected.len() > 10);
            assert_eq!(heard.len(), expected.len(), "{text}");
            for (heard, expected) in heard.iter().zip(expected) {
                assert!(
                    (heard - expected).abs() < 0.010,
                    "{text}: {heard} for {expected}"
                );
            }
            assert!(
                samples.iter().all(|sample| sample.abs() <= 1.0),
                "{text} clips"
            );
        }
    }

    #[test]
    fn the_examiner_speaks_on_each_mark_and_the_thumps_stay_the_loudest_thing() {
        let mut exhibit = crate::exhibit::tour::Exhibit::new(10.0);
        exhibit.examine("Dev is based");
        let running = exhibit.visitor().desk.test.as_ref().unwrap();
        let (voice, trace) = (Voice::built_in(), running.examination.trace());
        let all = cues(running, &voice, Strings::english());
        let starts: Vec<u32> = all
            .iter()
            .map(|(seconds, ..)| (seconds * 100.0).round() as u32)
            .collect();
        assert_eq!(starts, [48, 272, 496, 720, 1215, 1930, 2170, 1190, 1890]);
        for pair in all[..7].windows(2) {
            assert!(index_at(pair[0].0) + pair[0].1.len() < index_at(pair[1].0));
        }
        let peak = |samples: &[f32]| {
            samples
                .iter()
                .fold(0.0, |peak, sample| sample.abs().max(peak))
        };
        assert!(
            all[..7]
                .iter()
                .all(|(_, clip, gain)| gain * peak(clip) < peak(&THUMP))
        );
        assert!(peak(&test(&trace, &all)) <= 1.0);
        let spanish = crate::content::translation::built_in("es");
        assert_eq!(cues(running, &voice, &spanish).len(), 2);
    }
}
