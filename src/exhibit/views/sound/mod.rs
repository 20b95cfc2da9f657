//! The heart, the drive, the knobs, the stamp and the examiner, heard.

mod output;
mod speaker;
mod speech;
mod synth;

use bevy::prelude::*;

pub use speaker::Speaker;

use crate::examiner::ExaminerStep;
use crate::exhibit::display::Awake;
use crate::exhibit::examination::unattended::{KioskVisits, StaffAction};
use crate::exhibit::examination::{
    Command, FrameStep, KnobId, Mode, Paper, Stamping, Venue, Visitor, Words,
};
use output::{Clip, SoundRequest, SoundTrack};

/// A lone thump begins with this much silence. Starting part way in times it between frames.
const LEAD_SECONDS: f64 = 0.3;
/// A beat that went by longer ago than this is not worth hearing.
const LATE_SECONDS: f64 = 0.35;
const RESTING_DECIBELS: f32 = -11.0;
/// The steps that a knob clicks through from end to end.
const DETENTS: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(speaker::plugin)
        .init_resource::<Volume>()
        .init_resource::<Bank>()
        .add_systems(
            Update,
            (
                set_volume,
                play_test,
                speech::speak,
                play_stamp,
                play_beats,
                play_knobs,
                play_staff_test,
            )
                .chain()
                .in_set(FrameStep::Show),
        );
}

/// In decibels, or `None` for silence.
#[derive(Resource, Default, PartialEq)]
pub struct Volume(pub Option<f32>);

#[derive(Resource)]
struct Bank {
    parts: synth::Parts,
    thump: Clip,
    click: Clip,
}

impl Default for Bank {
    fn default() -> Self {
        let parts = synth::Parts {
            thump: synth::thump(),
            stamp: synth::stamp().into(),
        };
        let led_in = [
            vec![0.0; synth::index_at(LEAD_SECONDS)],
            parts.thump.clone(),
        ]
        .concat();
        Self {
            thump: Clip::new(&led_in),
            click: Clip::new(&synth::click()),
            parts,
        }
    }
}

fn set_volume(
    mut volume: ResMut<Volume>,
    (visitor, speaker, awake): (Res<Visitor>, Res<Speaker>, Res<Awake>),
    visits: Option<Res<KioskVisits>>,
) {
    let knob = visitor.knobs.get(KnobId::Volume);
    let is_hushed = visits.is_some_and(|visits| visits.wants_silence());
    let audible =
        knob > 0.0 && !(visitor.preferences.muted || is_hushed || speaker.blocked || awake.hidden);
    volume.set_if_neq(Volume(audible.then(|| decibels_at(knob))));
}

fn decibels_at(knob: f32) -> f32 {
    30.0 * knob.log10()
}

/// Three heartbeats and the stamp, as loud as a visit begins, even in quiet hours.
fn play_staff_test(
    mut commands: MessageReader<Command>,
    (speaker, bank, venue): (Res<Speaker>, Res<Bank>, Res<Venue>),
) {
    for command in commands.read() {
        if matches!(command, Command::Staff(StaffAction::TestSound)) && venue.volume() > 0.0 {
            let mut beat = bank.parts.thump.clone();
            beat.resize(synth::index_at(0.8), 0.0);
            speaker.send(SoundRequest::Play {
                clip: Clip::new(&[&beat.repeat(3)[..], &bank.parts.stamp].concat()),
                from_seconds: 0.0,
                decibels: decibels_at(venue.volume()),
                track: None,
            });
        }
    }
}

/// Plays a test's or a questioning's one sound from wherever the paper is, so it comes back in step after a silence.
fn play_test(
    mut playing: Local<Option<(u32, u32)>>,
    (speaker, bank, volume): (Res<Speaker>, Res<Bank>, Res<Volume>),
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
    let was_playing = std::mem::replace(&mut *playing, wanted);
    // A page fetches the questioning's speech only once it has begun.
    let is_new = was_playing != wanted || (is_questioning && venue.is_changed());
    if was_playing.is_some() && is_new {
        speaker.send(SoundRequest::Stop(SoundTrack::Test));
    }
    let Some((from_seconds, decibels)) = seconds.zip(volume.0).filter(|_| wanted.is_some()) else {
        return;
    };
    if is_new {
        let cues = match test {
            Some(test) => synth::cues(test, &bank.parts, &venue.voice, &words),
            None => synth::questioning_cues(&game.round, &venue.voice, &words),
        };
        speaker.send(SoundRequest::Play {
            clip: Clip::new(&synth::test(&paper.trace, &bank.parts, &cues)),
            from_seconds,
            decibels,
            track: Some(SoundTrack::Test),
        });
    } else if volume.is_changed() {
        speaker.send(SoundRequest::SetVolume(SoundTrack::Test, decibels));
    }
}

/// The thud of a stamp that a press brought down.
fn play_stamp(
    mut was_falling: Local<bool>,
    (speaker, bank, volume, visitor): (Res<Speaker>, Res<Bank>, Res<Volume>, Res<Visitor>),
) {
    let stamping = Stamping::of(&visitor).filter(|stamping| stamping.is_by_press);
    let has_landed = stamping.map(|stamping| stamping.has_landed());
    if std::mem::replace(&mut *was_falling, has_landed == Some(false))
        && let (Some(true), Some(decibels)) = (has_landed, volume.0)
    {
        speaker.send(SoundRequest::Play {
            clip: Clip::new(&bank.parts.stamp),
            from_seconds: 0.0,
            decibels,
            track: None,
        });
    }
}

/// Thumps for a chart that is not known beforehand: the resting baseline, or a sitter's pulse.
fn play_beats(
    mut last_beat: Local<(u32, f64)>,
    (speaker, bank, volume): (Res<Speaker>, Res<Bank>, Res<Volume>),
    (visitor, paper): (Res<Visitor>, Res<Paper>),
) {
    if !paper.moving || (visitor.mode != Mode::Chair && !paper.is_resting()) {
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
        speaker.send(SoundRequest::Play {
            clip: bank.thump.clone(),
            from_seconds: LEAD_SECONDS - until_beat(beat).max(0.0),
            decibels: decibels
                + if paper.is_resting() {
                    RESTING_DECIBELS
                } else {
                    0.0
                },
            track: None,
        });
    }
}

fn play_knobs(
    mut last: Local<Option<[i32; 6]>>,
    (speaker, bank, volume, visitor): (Res<Speaker>, Res<Bank>, Res<Volume>, Res<Visitor>),
) {
    let detents = KnobId::ALL.map(|knob| (visitor.knob_setting(knob) * DETENTS).round() as i32);
    if let (Some(decibels), true) = (
        volume.0,
        last.replace(detents).is_some_and(|last| last != detents),
    ) {
        speaker.send(SoundRequest::Play {
            clip: bank.click.clone(),
            from_seconds: 0.0,
            decibels,
            track: None,
        });
    }
}
