//! Whether anyone is there, how many have been, and when the kiosk keeps quiet.

use bevy::prelude::*;

use super::{Attract, StaffDoor};
use crate::exhibit::examination::{Clock, Venue, Visitor};
use crate::kiosk::{Attendance, Figures, Phase, Stay};

#[derive(Resource, Default)]
pub struct KioskVisits {
    pub phase: Phase,
    /// Since launch.
    pub begun: u64,
    pub ended: u64,
    pub figures: Figures,
    pub in_quiet_hours: bool,
    /// None in the attract loop.
    attendance: Option<Attendance>,
}

impl KioskVisits {
    /// A touch or a key. True if it begins a visit.
    pub(in crate::exhibit::examination) fn touch(&mut self, now_seconds: f64) -> bool {
        let begins = self.attendance.is_none();
        self.attendance = Some(Attendance::touched(self.attendance, now_seconds));
        self.begun += u64::from(begins);
        self.phase = Phase::Visit;
        begins
    }

    /// The visit in hand, as it would be counted if it ended now.
    pub fn stay_so_far(&self, visitor: &Visitor, venue: &Venue) -> Option<Stay> {
        Some(Stay {
            seconds: self.attendance?.stay_seconds(),
            tests: visitor.desk.tests_started,
            sittings: visitor.chair.sittings.into(),
            examiner_games: visitor.examiner.games_finished,
            language: venue.languages[visitor.language].code().to_owned(),
        })
    }

    /// Counts the visit in hand, if there is one.
    pub(in crate::exhibit::examination) fn end_visit(&mut self, visitor: &Visitor, venue: &Venue) {
        if let Some(stay) = self.stay_so_far(visitor, venue) {
            self.figures.count(chrono::Local::now().date_naive(), stay);
            self.ended += 1;
        }
        self.attendance = None;
        self.phase = Phase::Attract;
    }

    pub fn wants_silence(&self) -> bool {
        self.in_quiet_hours || self.phase == Phase::Attract
    }
}

pub(super) fn advance(
    (mut visits, mut attract): (ResMut<KioskVisits>, ResMut<Attract>),
    (venue, staff, visitor, clock): (Res<Venue>, Res<StaffDoor>, Res<Visitor>, Res<Clock>),
) {
    // Staff who came in during a visit keep it open.
    if staff.is_open() && visits.phase != Phase::Attract {
        visits.touch(clock.seconds);
    } else if let Some(attendance) = &mut visits.attendance {
        if visitor.chair.is_occupied() {
            attendance.sense_sitter(clock.seconds);
        }
        visits.phase = attendance.phase(venue.settings().timeouts, clock.seconds);
    }
    attract.advance(visits.phase == Phase::Attract, clock.delta_seconds);
    let hours = venue.settings().quiet_hours;
    visits.in_quiet_hours = hours.is_some_and(|hours| hours.contain(chrono::Local::now().time()));
}
