//! What has gone wrong in the kiosk, for the staff screen, the status file and the system's log.

use bevy::prelude::*;

use super::Kiosk;
use crate::chair::ChairVisit;
use crate::exhibit::examination::{FrameStep, Visitor};
use crate::kiosk::{Incident, Logbook};
use crate::sensors::{SensorKind, Status};

pub fn plugin(app: &mut App) {
    let mut health = Health::default();
    for problem in &app.world().resource::<Kiosk>().problems {
        health.note(Incident::Settings(problem.clone()), 0.0);
    }
    app.insert_resource(health)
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

    pub(super) fn look_at(&mut self, chair: &ChairVisit) {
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
