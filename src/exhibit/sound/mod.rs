//! The heart, the drive, the knobs and the stamp, heard.

mod speaker;
mod synth;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{AudioInstance, AudioPlugin, AudioSource};

pub use speaker::Sound;

use super::Step;
use super::awake::Awake;
use super::examination::{Desk, KnobId, Knobs, Paper, Preferences, timeline};
use speaker::{Speaker, source};

/// A lone thump begins with this much silence. Starting part way in times it between frames.
const LEAD_SECONDS: f64 = 0.3;
/// A beat that went by longer ago than this is not worth hearing.
const LATE_SECONDS: f64 = 0.35;
const RESTING_DECIBELS: f32 = -11.0;
/// The steps that a knob clicks through from end to end.
const DETENTS: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .init_resource::<Sound>()
        .init_resource::<Volume>()
        .init_resource::<Bank>()
        .add_systems(
            Update,
            (
                speaker::free_voices,
                set_volume,
                play_test,
                play_beats,
                play_knobs,
            )
                .chain()
                .in_set(Step::Show),
        );
}

/// In decibels, or `None` for silence.
#[derive(Resource, Default, PartialEq)]
struct Volume(Option<f32>);

#[derive(Resource)]
struct Bank {
    parts: synth::Parts,
    thump: Handle<AudioSource>,
    click: Handle<AudioSource>,
}

impl FromWorld for Bank {
    fn from_world(world: &mut World) -> Self {
        let parts = synth::Parts {
            thump: synth::thump(),
            stamp: synth::stamp(),
        };
        let led_in = [
            vec![0.0; synth::index_at(LEAD_SECONDS)],
            parts.thump.clone(),
        ]
        .concat();
        Self {
            thump: world.add_asset(source(&led_in)),
            click: world.add_asset(source(&synth::click())),
            parts,
        }
    }
}

fn set_volume(
    mut volume: ResMut<Volume>,
    knobs: Res<Knobs>,
    preferences: Res<Preferences>,
    sound: Res<Sound>,
    awake: Res<Awake>,
) {
    let knob = knobs.get(KnobId::Volume);
    let audible = knob > 0.0 && !(preferences.muted || sound.held || sound.blocked || awake.hidden);
    volume.set_if_neq(Volume(audible.then(|| 30.0 * knob.log10())));
}

/// Plays the running test's one sound from wherever the paper is, so it comes back in step after a silence.
fn play_test(
    mut speaker: Speaker,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Local<Option<(u32, Handle<AudioInstance>)>>,
    (bank, volume): (Res<Bank>, Res<Volume>),
    desk: Res<Desk>,
    paper: Res<Paper>,
) {
    let wanted = desk
        .test
        .as_ref()
        .filter(|test| test.seconds < timeline::OVER)
        .zip(volume.0);
    if let Some((_, voice)) = playing.take_if(|(roll, _)| wanted.is_none() || *roll != paper.roll) {
        speaker.stop(&voice);
    }
    match (wanted, &*playing) {
        (Some((_, decibels)), Some((_, voice))) if volume.is_changed() => {
            speaker.set_volume(voice, decibels);
        }
        (Some((test, decibels)), None) if speaker.has_room() && !test.is_stamped() => {
            let sound = sources.add(source(&synth::test(&paper.trace, &bank.parts)));
            *playing = speaker
                .play(&sound, test.seconds, decibels)
                .map(|voice| (paper.roll, voice));
        }
        _ => {}
    }
}

/// Thumps for a chart that is not known beforehand: the resting baseline, or a sitter's pulse.
fn play_beats(
    mut speaker: Speaker,
    mut last_beat: Local<(u32, f64)>,
    (bank, volume): (Res<Bank>, Res<Volume>),
    desk: Res<Desk>,
    paper: Res<Paper>,
) {
    if desk.test.is_some() || !paper.moving {
        return;
    }
    let after = if last_beat.0 == paper.roll {
        last_beat.1
    } else {
        f64::MIN
    };
    let beats = &paper.trace.beats;
    let until_beat = |beat: f64| (beat - paper.drawn_seconds) / paper.trace.feed.speed;
    let due = &beats[beats.partition_point(|&beat| beat <= after)..];
    let due = &due[..due.partition_point(|&beat| until_beat(beat) <= LEAD_SECONDS)];
    // Fast-forwarding passes many beats in a frame, and they would only roar.
    let Some(&beat) = due.last() else { return };
    *last_beat = (paper.roll, beat);
    if let Some(decibels) = volume.0.filter(|_| until_beat(beat) > -LATE_SECONDS) {
        let softer = if paper.resting { RESTING_DECIBELS } else { 0.0 };
        speaker.play(
            &bank.thump,
            LEAD_SECONDS - until_beat(beat).max(0.0),
            decibels + softer,
        );
    }
}

fn play_knobs(
    mut speaker: Speaker,
    mut last: Local<Option<[i32; 6]>>,
    knobs: Res<Knobs>,
    bank: Res<Bank>,
    volume: Res<Volume>,
) {
    let detents = KnobId::ALL.map(|knob| (knobs.get(knob) * DETENTS).round() as i32);
    if let (Some(decibels), true) = (
        volume.0,
        last.replace(detents).is_some_and(|last| last != detents),
    ) {
        speaker.play(&bank.click, 0.0, decibels);
    }
}
