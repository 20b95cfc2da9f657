//! What has gone wrong in the kiosk, for the staff screen, the status file and the system's log.
//! The sensor is watched both in a visitor's sitting and in staff's test.

use bevy::prelude::*;

use super::{Kiosk, StaffDoor};
use crate::chair::{Action, ChairVisit, Sitting, Source};
use crate::content::strings::Strings;
use crate::exhibit::examination::{Clock, FrameStep, Venue, Visitor, Words};
use crate::kiosk::{Incident, Logbook};
use crate::sensors::{SensorKind, Status};

pub fn plugin(app: &mut App) {
    let mut health = Health::default();
    for problem in &app.world().resource::<Kiosk>().problems {
        health.note(Incident::Settings(problem.clone()), 0.0);
    }
    app.insert_resource(health)
        .init_resource::<SensorTest>()
        .add_systems(Update, advance_test.in_set(FrameStep::Advance))
        .add_systems(Update, watch_sensor.in_set(FrameStep::Measure));
}

#[derive(Resource, Default)]
pub struct Health {
    pub logbook: Logbook,
    /// The key of what was wrong when the sensor was last open, if anything was.
    pub sensor_fault: Option<&'static str>,
}

impl Health {
    pub(super) fn note(&mut self, incident: Incident, now_seconds: f64) {
        warn!(target: "polygraph_desk", "{incident}");
        self.logbook.note(incident, now_seconds);
    }

    fn look_at(&mut self, chair: &ChairVisit) {
        let wired = chair
            .sitting()
            .filter(|sitting| sitting.kind() != SensorKind::Simulated);
        self.sensor_fault = match (chair.problem(), wired.map(|sitting| sitting.live().status)) {
            (Some((_, problem)), _) => Some(problem.key()),
            (_, Some(fault @ Status::Fault(_))) => Some(fault.key()),
            (_, Some(Status::Live | Status::Coaching(_) | Status::Confirming)) => None,
            _ => self.sensor_fault,
        };
    }
}

fn watch_sensor(mut health: ResMut<Health>, visitor: Res<Visitor>) {
    health.look_at(&visitor.chair);
}

/// Staff's test of the sensor: a sitting of its own, which nobody counts and which ends with the staff screen.
#[derive(Resource, Default)]
pub struct SensorTest(Option<ChairVisit>);

impl SensorTest {
    /// A sensor that a visitor has open cannot be opened again.
    pub fn is_possible(venue: &Venue, visitor: &Visitor) -> bool {
        venue.chair.sensor.is_some() && !visitor.chair.sitting().is_some_and(Sitting::is_open)
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.0.as_ref()?.sitting()
    }

    pub(super) fn switch(&mut self, is_on: bool, venue: &Venue) {
        self.0 = venue.chair.sensor.clone().filter(|_| is_on).map(|sensor| {
            let mut visit = ChairVisit::new(venue.chair.clone(), 0);
            for action in [Action::Open(Source::Sensor(sensor)), Action::Consent] {
                visit.act(action, Strings::english());
            }
            visit
        });
    }
}

fn advance_test(
    mut test: ResMut<SensorTest>,
    mut health: ResMut<Health>,
    (staff, clock, words): (Res<StaffDoor>, Res<Clock>, Res<Words>),
) {
    test.0.take_if(|_| !staff.is_inside());
    if let Some(visit) = &mut test.0 {
        visit.advance(clock.delta_seconds, &words);
        health.look_at(visit);
    }
}
