//! What has gone wrong in the kiosk, for the staff screen, the status file and the system's log.
//! The sensor is watched both in a visitor's sitting and in staff's test.

use bevy::prelude::*;

use super::StaffDoor;
use crate::chair::ChairVisit;
use crate::exhibit::examination::{Clock, Visitor, Words};
use crate::kiosk::{Incident, Logbook};
use crate::sensors::{SensorKind, Status};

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

pub(super) fn watch_sensor(
    (mut health, mut staff): (ResMut<Health>, ResMut<StaffDoor>),
    (visitor, clock, words): (Res<Visitor>, Res<Clock>, Res<Words>),
) {
    if let Some(test) = &mut staff.sensor_test {
        test.advance(clock.delta_seconds, &words);
        health.look_at(test);
    }
    health.look_at(&visitor.chair);
}
