use std::f32::consts::TAU;
use std::fs;
use std::path::Path;

use hound::SampleFormat::{Float, Int};
use hound::{WavSpec, WavWriter};

use super::lines::spoken_lines;
use super::prepare::HIGHEST_PEAK;
use super::*;
use crate::content::strings::{Strings, Wording};
use crate::content::translation;

const PLAIN: WavSpec = WavSpec {
    channels: 1,
    sample_rate: 44_100,
    bits_per_sample: 16,
    sample_format: Int,
};

fn seconds(clip: &[f32]) -> f32 {
    clip.len() as f32 / RATE_HZ as f32
}

fn peak(clip: &[f32]) -> f32 {
    clip.iter().fold(0.0, |peak, x| x.abs().max(peak))
}

/// The amplitude of one pitch in a clip.
fn amplitude(clip: &[f32], hz: f32) -> f32 {
    let along = |wave: fn(f32) -> f32| -> f32 {
        let phase = |at: usize| TAU * hz * at as f32 / RATE_HZ as f32;
        (clip.iter().enumerate().map(|(at, x)| x * wave(phase(at)))).sum()
    };
    2.0 * along(f32::sin).hypot(along(f32::cos)) / clip.len() as f32
}

/// A chord with half a second of silence at each end, in the last channel only.
fn wav(spec: WavSpec, chord_hz: &[f32], seconds: f32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
    let rate = spec.sample_rate as f32;
    for at in 0..((seconds + 1.0) * rate) as usize {
        let time = at as f32 / rate - 0.5;
        let chord: f32 = chord_hz.iter().map(|hz| (TAU * hz * time).sin()).sum();
        for channel in 1..=spec.channels {
            let sounds = channel == spec.channels && (0.0..seconds).contains(&time);
            let x = if sounds { 0.4 * chord } else { 0.0 };
            let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
            match spec.sample_format {
                Float => writer.write_sample(x).unwrap(),
                Int => writer.write_sample((x * full_scale) as i32).unwrap(),
            }
        }
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn vorbis_of(words: &str) -> Vec<u8> {
    match &Voice::built_in().clips[words] {
        VoiceClip::Vorbis(bytes) => bytes.to_vec(),
        VoiceClip::Samples(_) => panic!("{words} is decoded"),
    }
}

/// The voice from a folder of these files, and its problems as "NAME: message".
fn load(files: &[(&str, Vec<u8>)], strings: &Strings) -> (Voice, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let (voice, problems) = Voice::from_folder(folder.path(), strings);
    let told = problems.into_iter().map(|problem| {
        let name = Path::new(&problem.file).file_name().unwrap();
        format!("{}: {}", name.display(), problem.message)
    });
    (voice, told.collect())
}

#[test]
fn every_line_has_a_level_clip_that_fits_its_slot() {
    let (voice, mut lines) = (Voice::built_in(), spoken_lines(Strings::english()));
    let myths = include_str!("../../../assets/editions/myths.toml");
    let mut reworded = Strings::default();
    let mut file = crate::content::document::Document::parse("myths", myths);
    crate::content::translation::read_into(&mut reworded, &mut file, "words.en.");
    lines.extend(spoken_lines(&reworded));
    for line in &lines {
        let clip = voice.clip(&line.words);
        let clip = clip.unwrap_or_else(|| panic!("run scripts/voice for {}", line.name));
        let (seconds, peak) = (seconds(&clip), peak(&clip));
        let rms = (clip.iter().map(|x| x * x).sum::<f32>() / clip.len() as f32).sqrt();
        assert!((0.07..0.11).contains(&rms), "{}: RMS {rms}", line.name);
        assert!(
            (0.5..=line.slot_seconds).contains(&seconds) && peak <= HIGHEST_PEAK,
            "{}: {seconds} s, peak {peak}",
            line.name
        );
    }
    for (words, clip) in &voice.clips {
        assert!(lines.iter().any(|line| line.words == *words), "{words}");
        assert!(
            matches!(clip, VoiceClip::Vorbis(bytes) if decode::vorbis(bytes).unwrap().rate_hz == RATE_HZ)
        );
    }
}

#[test]
fn the_desks_reel_stands_alone_and_is_over_before_the_next_question() {
    let mut voice = Voice::default();
    voice.add_reel(REELS[0]);
    let english = Strings::english();
    let keys = (english.entries().map(|(key, _)| key)).filter(|key| {
        ["desk.question.", "desk.verdict.", "overlay.second."]
            .iter()
            .any(|table| key.starts_with(table))
    });
    let clips: Vec<_> = keys
        .filter_map(|key| voice.clip(english.get(key)))
        .collect();
    assert_eq!((clips.len(), voice.clips.len()), (9, 10));
    assert!(clips.iter().all(|clip| seconds(clip) <= 2.1));
}

#[test]
fn a_page_of_errors_in_place_of_a_reel_adds_nothing() {
    let mut voice = Voice::default();
    voice.add_reel(b"<h1>Not found</h1>");
    voice.add_reel(&REELS[0][..100]);
    assert_eq!(voice, Voice::default());
}

#[test]
fn reworded_and_spanish_lines_are_silent() {
    let voice = Voice::built_in();
    let silent = |strings: &Strings| -> Vec<String> {
        let lines = spoken_lines(strings).into_iter();
        let silent = lines.filter(|line| voice.clip(&line.words).is_none());
        silent.map(|line| line.name).collect()
    };
    let mut reworded = Strings::english().clone();
    let words = Wording::Text("Would you bet on it?".into());
    reworded.set("desk.question.money".into(), words);
    assert_eq!(silent(&reworded), ["desk.question.money"]);
    let spanish = translation::built_in("es");
    assert_eq!(silent(&spanish).len(), spoken_lines(&spanish).len());
}

#[test]
fn an_owners_recordings_speak_their_language_and_no_other() {
    let spanish = translation::built_in("es");
    let files = [
        ("desk.question.truth.wav", wav(PLAIN, &[440.0], 1.0)),
        ("Host.Deck.Food.2.WAV", wav(PLAIN, &[440.0], 4.0)),
        ("sitting.card.hearts.7.ogg", vorbis_of("7 of hearts")),
        ("._desk.question.truth.wav", vec![0]),
        ("Thumbs.db", vec![0]),
    ];
    let (voice, problems) = load(&files, &spanish);
    assert_eq!(problems, [""; 0]);
    let built_in = Voice::built_in();
    let card = spanish.fill("sitting.card.hearts", &[("rank", &7)]);
    for (words, expected) in [
        (spanish.get("desk.question.truth"), 1.05),
        (&spanish.list("host.deck.food")[1], 4.05),
        (&card, seconds(&built_in.clip("7 of hearts").unwrap())),
    ] {
        let found = seconds(&voice.clip(words).unwrap());
        assert!((found - expected).abs() < 0.05, "{words}: {found}");
    }
    assert_eq!(voice.clip(spanish.get("desk.question.money")), None);
    let english = Strings::english().get("desk.question.truth");
    assert_eq!(voice.clip(english), built_in.clip(english));
}

#[test]
fn any_usual_wav_gives_the_same_pitch_length_and_loudness() {
    for (sample_rate, channels, bits_per_sample, sample_format) in [
        (8_000, 1, 8, Int),
        (16_000, 1, 16, Int),
        (22_050, 2, 16, Int),
        (44_100, 2, 32, Float),
        (48_000, 1, 24, Int),
        (192_000, 2, 32, Int),
    ] {
        let spec = WavSpec {
            channels,
            sample_rate,
            bits_per_sample,
            sample_format,
        };
        let files = [("desk.verdict.inconclusive.wav", wav(spec, &[440.0], 1.0))];
        let clip = load(&files, Strings::english()).0.clip("Inconclusive");
        let clip = clip.unwrap();
        assert!((1.0..1.08).contains(&seconds(&clip)), "{spec:?}");
        assert!((0.13..0.145).contains(&amplitude(&clip, 440.0)), "{spec:?}");
    }
}

#[test]
fn a_reel_that_comes_later_leaves_an_owners_recording() {
    let lines = spoken_lines(Strings::english());
    let line = (lines.iter().find(|line| line.name.starts_with("desk."))).unwrap();
    let hum: Vec<f32> = (0..9_000).map(|at| (at as f32 / 9.0).sin()).collect();
    let mut voice = Voice::default();
    voice.add_recording(line, &hum).unwrap();
    let own = voice.clip(&line.words);
    voice.add_reel(REELS[0]);
    assert_eq!(voice.clip(&line.words), own);
}

#[test]
fn a_knock_on_the_microphone_is_held_down_and_the_speech_is_not() {
    let hum = |at: usize| 0.1 * (TAU * 440.0 * at as f32 / RATE_HZ as f32).sin();
    let mut samples: Vec<f32> = (0..22_050).map(hum).collect();
    samples[9_000] = 1.0;
    let clip = prepare::fitted(&samples, 1.0).unwrap();
    assert!(peak(&clip) <= HIGHEST_PEAK);
    assert!((0.13..0.145).contains(&amplitude(&clip, 440.0)));
}

#[test]
fn a_hiss_too_high_for_the_rate_does_not_fold_down() {
    let chord = wav(PLAIN, &[440.0, 15_050.0], 1.0);
    let files = [("desk.verdict.inconclusive.wav", chord)];
    let clip = load(&files, Strings::english()).0.clip("Inconclusive");
    let clip = clip.unwrap();
    assert!(amplitude(&clip, 7_000.0) < amplitude(&clip, 440.0) / 100.0);
}

#[test]
fn each_faulty_file_is_named_with_its_cause_and_changes_nothing() {
    let tone = |seconds| wav(PLAIN, &[440.0], seconds);
    let at = |sample_rate| WavSpec {
        sample_rate,
        ..PLAIN
    };
    let float = WavSpec {
        bits_per_sample: 32,
        sample_format: Float,
        ..PLAIN
    };
    let opus = [&b"OggS"[..], &[0; 24], b"OpusHead"].concat();
    let money = "desk.question.money.wav";
    for (name, bytes, cause) in [
        (money, tone(2.5), "s without the silence at its ends"),
        (money, wav(at(8000), &[440.0], 30.0), "lasts over 30 s"),
        (money, wav(at(100), &[10.0], 1.0), "a rate of 100 Hz"),
        (money, wav(float, &[f32::NAN], 1.0), "not numbers"),
        (money, tone(0.0), "is silent"),
        (money, vec![0; 20_000_001], "larger than 20000000 bytes"),
        (money, vec![], "neither WAV nor Ogg"),
        (money, tone(1.0)[..999].into(), "cannot be read as WAV"),
        (money, REELS[0][..999].into(), "cannot be read as Ogg"),
        ("desk.question.money.ogg", opus, "is Opus"),
        (
            "desk.question.mony.wav",
            tone(1.0),
            "`desk.question.money`?",
        ),
        ("host.deck.food.99.wav", tone(1.0), "no spoken line"),
        ("Recording 1.wav", tone(1.0), "no spoken line, such as"),
        // The Desk asks this one too.
        ("sitting.neutral.questions.1.wav", tone(3.0), "has 2.1 s"),
    ] {
        let (voice, problems) = load(&[(name, bytes)], Strings::english());
        assert!(
            matches!(&problems[..], [told] if told.starts_with(name) && told.contains(cause)),
            "{cause}: {problems:?}"
        );
        assert!(voice == Voice::built_in(), "{cause}");
    }
}

#[test]
fn of_two_recordings_of_a_line_the_second_is_a_problem() {
    let files = [
        ("desk.question.money.ogg", vorbis_of("Inconclusive")),
        ("desk.question.money.wav", wav(PLAIN, &[440.0], 1.0)),
    ];
    assert_eq!(
        load(&files, Strings::english()).1,
        ["desk.question.money.wav: is a second recording of `desk.question.money`"]
    );
}

#[test]
fn a_missing_or_empty_folder_is_one_problem() {
    let empty = tempfile::tempdir().unwrap();
    for (folder, cause) in [
        (empty.path(), "holds no recordings"),
        (&empty.path().join("gone"), "cannot be read"),
    ] {
        let (voice, problems) = Voice::from_folder(folder, Strings::english());
        assert!(matches!(&problems[..], [problem] if problem.message.starts_with(cause)));
        assert!(voice == Voice::built_in());
    }
}
