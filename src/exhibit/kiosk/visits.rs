//! Beginning and ending visits, and when the kiosk keeps quiet.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::{Kiosk, Staff, Turn};
use crate::exhibit::awake::Awake;
use crate::exhibit::examination::chair::Chair;
use crate::exhibit::examination::{Clock, Command, Desk};
use crate::exhibit::sound::Sound;
use crate::exhibit::{Options, Step};
use crate::kiosk::{Attendance, Phase};

pub fn plugin(app: &mut App) {
    app.init_resource::<Visits>().add_systems(
        Update,
        (
            attend.in_set(Turn::Visitors),
            (count_tests, keep_quiet).in_set(Step::Advance),
        ),
    );
}

#[derive(Resource)]
pub struct Visits {
    pub phase: Phase,
    /// Since launch.
    pub begun: u64,
    /// Those that visitors ran, leaving out the attract loop's.
    pub tests: u64,
    pub in_quiet_hours: bool,
    attendance: Attendance,
}

impl FromWorld for Visits {
    fn from_world(world: &mut World) -> Self {
        let mut attendance = Attendance::new(world.resource::<Kiosk>().settings.timeouts);
        // Whoever asked for a claim at launch is the first visitor.
        let begun = world.resource::<Options>().claim.is_some() && attendance.touch(0.0);
        Self {
            phase: attendance.phase(0.0),
            begun: begun.into(),
            tests: 0,
            in_quiet_hours: false,
            attendance,
        }
    }
}

fn attend(
    mut commands: ResMut<Messages<Command>>,
    mut unread: Local<MessageCursor<Command>>,
    mut visits: ResMut<Visits>,
    mut awake: ResMut<Awake>,
    clock: Res<Clock>,
    chair: Res<Chair>,
) {
    // The timers and the watchdog need frames, whether or not anything moves.
    awake.keep_working();
    let (was_attracting, now) = (visits.phase == Phase::Attract, clock.seconds);
    let Visits {
        attendance, begun, ..
    } = &mut *visits;
    for command in unread.read(&commands) {
        match command {
            Command::Present => *begun += u64::from(attendance.touch(now)),
            Command::Reset => attendance.end_visit(),
            _ => {}
        }
    }
    if chair.is_occupied() {
        attendance.sense_sitter(now);
    }
    if attendance.phase(now) == Phase::Abandoned {
        attendance.end_visit();
    }
    visits.phase = attendance.phase(now);
    if was_attracting != (visits.phase == Phase::Attract) {
        // Coming last, this also undoes whatever was pressed in the same frame as Start over.
        commands.write(Command::Reset);
        unread.clear(&commands);
    }
}

fn count_tests(mut visits: ResMut<Visits>, mut counted: Local<u64>, desk: Res<Desk>) {
    let started = desk.tests_started - std::mem::replace(&mut *counted, desk.tests_started);
    if visits.phase != Phase::Attract {
        visits.tests += started;
    }
}

fn keep_quiet(
    mut sound: ResMut<Sound>,
    mut visits: ResMut<Visits>,
    kiosk: Res<Kiosk>,
    staff: Res<Staff>,
) {
    let hours = kiosk.settings.quiet_hours;
    visits.in_quiet_hours = hours.is_some_and(|hours| hours.contain(chrono::Local::now().time()));
    // The staff screen lets the attract loop be heard, as a test of the speakers.
    sound.held = visits.in_quiet_hours || (visits.phase == Phase::Attract && !staff.is_inside());
}
