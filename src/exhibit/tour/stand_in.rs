//! Stand-ins for what a test machine lacks: a host, and a person on a sensor that can be made to fail.
//!
//! Only here does a tour or a test of the screen reach into the state.

use std::sync::{Arc, Mutex, PoisonError};

use super::Exhibit;
use crate::chair::host::{Host, HostSettings};
use crate::chair::{ChairSetup, ChairVisit, Step};
use crate::exhibit::examination::Visitor;
use crate::sensors::{self, Cue, Sensor, SensorChoice, SensorKind, SensorOptions, Status};
use crate::signal::{Sample, SkinSite};

/// Works the stand-in's sensor from outside. It gives samples only while it is live.
#[derive(Clone)]
pub struct SensorSwitch(Arc<Mutex<Status>>);

impl SensorSwitch {
    pub fn set(&self, status: Status) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }
}

struct StandIn {
    subject: Box<dyn Sensor>,
    kind: SensorKind,
    switch: SensorSwitch,
}

impl Exhibit {
    /// Starts the Chair afresh, in a place that has this sensor or none.
    pub fn equip(&mut self, sensor: Option<SensorChoice>, is_kiosk: bool) {
        // Its offer is only read and refused, so nothing is sent.
        let host = Host::new(&HostSettings {
            endpoint: "https://host.museum.example/v1".into(),
            ..HostSettings::default()
        });
        let setup = ChairSetup {
            sensor,
            is_kiosk,
            web_address: Some("https://museum.example/".into()),
            host: host.ok().flatten(),
            ..ChairSetup::default()
        };
        self.app.world_mut().resource_mut::<Visitor>().chair = ChairVisit::new(setup, 7);
        self.step(3);
    }

    /// Seats a stand-in, as if the visitor had agreed and chosen this sensor.
    pub fn wire(&mut self, kind: SensorKind, status: Status) -> SensorSwitch {
        let switch = SensorSwitch(Arc::new(Mutex::new(status)));
        if let Ok(subject) = sensors::open(&SensorChoice::Simulated, &SensorOptions::default()) {
            let mut visitor = self.app.world_mut().resource_mut::<Visitor>();
            visitor.chair.wire(Box::new(StandIn {
                subject,
                kind,
                switch: switch.clone(),
            }));
        }
        self.step(3);
        switch
    }

    /// Lets a sitting run, in long frames, until something holds. Says whether it came to.
    pub fn sit_until(&mut self, holds: impl Fn(Step) -> bool) -> bool {
        let has_come = (0..400).any(|_| {
            let sitting = self.get::<Visitor>().chair.sitting();
            let has_come = sitting.is_some_and(|sitting| holds(sitting.step()));
            if !has_come {
                self.skip(3.0);
            }
            has_come
        });
        self.step(3);
        has_come
    }
}

impl Sensor for StandIn {
    fn poll(&mut self, now_seconds: f64, samples: &mut Vec<Sample>) {
        let before = samples.len();
        self.subject.poll(now_seconds, samples);
        if self.status() != Status::Live {
            samples.truncate(before);
        }
    }

    fn status(&self) -> Status {
        *self.switch.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kind(&self) -> SensorKind {
        self.kind
    }

    fn detail(&self) -> Option<String> {
        Some("/dev/ttyACM0: os error 2".into())
    }

    fn skin_site(&self) -> SkinSite {
        self.subject.skin_site()
    }

    fn offer(&self) -> Option<&str> {
        (self.status() == Status::Confirming).then_some("Heart strap 4F21")
    }

    fn answer(&mut self, is_mine: bool) {
        if is_mine {
            self.switch.set(Status::Live);
        }
    }

    fn cue(&mut self, seconds: f64, cue: Cue) {
        self.subject.cue(seconds, cue);
    }

    fn deal(&mut self, count: usize) {
        self.subject.deal(count);
    }
}
