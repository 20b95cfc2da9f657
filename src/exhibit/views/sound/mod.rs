//! The heart, the drive, the knobs, the stamp and the examiner, heard.

mod output;
mod speaker;
mod synth;

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;

pub use speaker::Speaker;

use crate::chair::Sitting;
use crate::examiner::ExaminerStep;
use crate::exhibit::display::Awake;
use crate::exhibit::examination::unattended::{KioskVisits, StaffAction};
use crate::exhibit::examination::{
    Command, FrameStep, KnobId, Mode, Paper, Stamping, Venue, Visitor, Words,
};
use output::{SoundRequest, SoundTrack, clip};
use synth::{CLICK, STAMP, THUMP};

/// A lone thump begins with this much silence. Starting part way in times it between frames.
const LEAD_SECONDS: f64 = 0.3;
/// A beat that went by longer ago than this is not worth hearing.
const LATE_SECONDS: f64 = 0.35;
const RESTING_DECIBELS: f32 = -11.0;
/// The steps that a knob clicks through from end to end.
const DETENTS: f32 = 20.0;

static LONE_THUMP: LazyLock<StaticSoundData> =
    LazyLock::new(|| clip(&[&vec![0.0; synth::index_at(LEAD_SECONDS)], &THUMP[..]].concat()));

pub fn plugin(app: &mut App) {
    let systems = (
        set_volume,
        play_test,
        speak,
        play_stamp,
        play_beats,
        play_knobs,
        play_staff_test,
    );
    app.add_plugins(speaker::plugin)
        .init_resource::<Volume>()
        .add_systems(Update, systems.chain().in_set(FrameStep::Show));
}

/// In decibels, or `None` for silence.
#[derive(Resource, Default, PartialEq)]
pub struct Volume(pub Option<f32>);

fn set_volume(
    mut volume: ResMut<Volume>,
    (visitor, speaker, awake): (Res<Visitor>, Res<Speaker>, Res<Awake>),
    visits: Option<Res<KioskVisits>>,
) {
    let knob = visitor.knobs.get(KnobId::Volume);
    let is_hushed = visits.is_some_and(|visits| visits.wants_silence());
    let audible =
        knob > 0.0 && !(visitor.preferences.muted || is_hushed || speaker.blocked || awake.hidden);
    if volume.set_if_neq(Volume(audible.then(|| decibels_at(knob)))) && audible {
        speaker.send(SoundRequest::SetVolume(decibels_at(knob)));
    }
}

fn decibels_at(knob: f32) -> f32 {
    30.0 * knob.log10()
}

/// Three heartbeats and the stamp, as loud as a visit begins, even in quiet hours.
fn play_staff_test(mut commands: MessageReader<Command>, speaker: Res<Speaker>, venue: Res<Venue>) {
    for command in commands.read() {
        if matches!(command, Command::Staff(StaffAction::TestSound)) && venue.volume() > 0.0 {
            let mut beat = THUMP.to_vec();
            beat.resize(synth::index_at(0.8), 0.0);
            let sound = clip(&[&beat.repeat(3), &STAMP[..]].concat());
            let decibels = decibels_at(venue.volume());
            speaker.send(SoundRequest::Play(sound.volume(decibels)));
        }
    }
}

/// Plays a test's or a questioning's one sound from wherever the paper is, so it comes back in step after a silence.
fn play_test(
    mut playing: Local<Option<(u32, u32)>>,
    (speaker, volume): (Res<Speaker>, Res<Volume>),
    (visitor, paper, venue, words): (Res<Visitor>, Res<Paper>, Res<Venue>, Res<Words>),
) {
    let (test, game) = (visitor.desk.test.as_ref(), &visitor.examiner);
    let test = test.filter(|test| visitor.mode == Mode::Desk && !test.is_over());
    let is_questioning = visitor.mode == Mode::Examiner && game.step == ExaminerStep::Questioning;
    let seconds = (test.map(|test| test.seconds)).or(is_questioning.then_some(game.seconds));
    let wanted = speaker
        .opening()
        .filter(|_| seconds.is_some() && volume.0.is_some())
        .map(|opening| (paper.roll, opening));
    // A page fetches the questioning's speech only once it has begun.
    let has_new_speech = is_questioning && venue.is_changed();
    if std::mem::replace(&mut *playing, wanted) == wanted && !has_new_speech {
        return;
    }
    speaker.send(SoundRequest::Stop(SoundTrack::Test));
    if let (Some(_), Some(seconds), Some(decibels)) = (wanted, seconds, volume.0) {
        let cues = match test {
            Some(test) => synth::cues(test, &venue.voice, &words),
            None => synth::questioning_cues(&game.round, &venue.voice, &words),
        };
        let samples = synth::test(&paper.trace, &cues);
        let sound = clip(&samples).start_position(seconds).volume(decibels);
        speaker.send(SoundRequest::Start(SoundTrack::Test, sound));
    }
}

/// Speaks a line that is not known beforehand, as it comes on screen. One that came in silence, or at
/// speed, stays unspoken.
fn speak(
    mut on_screen: Local<Option<String>>,
    mut is_speaking: Local<bool>,
    (speaker, volume): (Res<Speaker>, Res<Volume>),
    (visitor, venue, words): (Res<Visitor>, Res<Venue>, Res<Words>),
) {
    let sitting = (visitor.chair.sitting()).filter(|_| visitor.mode == Mode::Chair);
    let line = match visitor.mode {
        Mode::Examiner => visitor.examiner.spoken_line(&words).map(str::to_owned),
        Mode::Desk | Mode::Chair => sitting.and_then(|sitting| sitting.spoken_line(&words)),
    };
    let decibels = volume.0.filter(|_| !sitting.is_some_and(Sitting::is_fast));
    let is_new = *on_screen != line;
    *on_screen = line;
    if (is_new || decibels.is_none()) && std::mem::take(&mut *is_speaking) {
        speaker.send(SoundRequest::Stop(SoundTrack::Examiner));
    }
    if is_new
        && let Some(decibels) = decibels
        && let Some(samples) = on_screen.as_ref().and_then(|line| venue.voice.clip(line))
    {
        *is_speaking = true;
        let sound = clip(&samples).volume(decibels);
        speaker.send(SoundRequest::Start(SoundTrack::Examiner, sound));
    }
}

/// The thud of a stamp that a press brought down.
fn play_stamp(
    mut was_falling: Local<bool>,
    (speaker, volume, visitor): (Res<Speaker>, Res<Volume>, Res<Visitor>),
) {
    let stamping = Stamping::of(&visitor).filter(|stamping| stamping.is_by_press);
    let has_landed = stamping.map(|stamping| stamping.has_landed());
    if std::mem::replace(&mut *was_falling, has_landed == Some(false))
        && let (Some(true), Some(decibels)) = (has_landed, volume.0)
    {
        speaker.send(SoundRequest::Play(clip(&STAMP).volume(decibels)));
    }
}

/// Thumps for a chart that is not known beforehand: the resting baseline, or a sitter's pulse.
fn play_beats(
    mut last_beat: Local<(u32, f64)>,
    (speaker, volume, visitor, paper): (Res<Speaker>, Res<Volume>, Res<Visitor>, Res<Paper>),
) {
    if !paper.moving || (visitor.mode != Mode::Chair && !paper.is_resting()) {
        return;
    }
    if last_beat.0 != paper.roll {
        *last_beat = (paper.roll, f64::MIN);
    }
    let beats = &paper.trace.beats;
    let until_beat = |beat: f64| (beat - paper.drawn_seconds) / paper.trace.feed.speed;
    let due = &beats[beats.partition_point(|&beat| beat <= last_beat.1)..];
    let due = &due[..due.partition_point(|&beat| until_beat(beat) <= LEAD_SECONDS)];
    // Fast-forwarding passes many beats in a frame, and they would only roar.
    let Some(&beat) = due.last() else { return };
    last_beat.1 = beat;
    if let Some(mut decibels) = volume.0.filter(|_| until_beat(beat) > -LATE_SECONDS) {
        if paper.is_resting() {
            decibels += RESTING_DECIBELS;
        }
        let sound = LONE_THUMP.start_position(LEAD_SECONDS - until_beat(beat).max(0.0));
        speaker.send(SoundRequest::Play(sound.volume(decibels)));
    }
}

fn play_knobs(
    mut last: Local<Option<[i32; 6]>>,
    (speaker, volume, visitor): (Res<Speaker>, Res<Volume>, Res<Visitor>),
) {
    let detents = KnobId::ALL.map(|knob| (visitor.knob_setting(knob) * DETENTS).round() as i32);
    let has_clicked = last.replace(detents).is_some_and(|last| last != detents);
    if has_clicked && let Some(decibels) = volume.0 {
        speaker.send(SoundRequest::Play(clip(&CLICK).volume(decibels)));
    }
}
