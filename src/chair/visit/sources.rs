//! Opening a sensor or a recording, and seating the visitor at it.

use super::{ChairScreen, ChairSetup, ChairVisit};
use crate::chair::opening::Opening;
use crate::chair::playback::Survey;
use crate::chair::{Action, OpenProblem, Sitting, Source};
use crate::sensors::{self, Sensor, SensorChoice, SensorKind, SensorOptions};

impl ChairSetup {
    pub(super) fn choices(&self) -> Vec<SensorChoice> {
        let mut choices = if self.is_kiosk {
            vec![SensorChoice::Simulated]
        } else {
            sensors::available()
        };
        if let Some(set) = &self.sensor {
            choices.retain(|choice| choice != set);
            choices.insert(0, set.clone());
        }
        choices
    }

    pub(super) fn may_open(&self, source: &Source) -> bool {
        !self.is_kiosk
            || matches!(source, Source::Sensor(choice) if self.choices().contains(choice))
    }
}

impl ChairVisit {
    /// Says whether the action was meant for a source that would not open. Any other dismisses it.
    pub(super) fn answer(&mut self, action: &Action) -> bool {
        let Some((mut opening, problem)) = self.failed.take() else {
            return false;
        };
        match (action, problem) {
            (Action::GiveRate(rate_hz), OpenProblem::NeedsRate) => opening.give_rate(*rate_hz),
            (Action::GiveColumn(place, signal), OpenProblem::NeedsColumn(..)) => {
                opening.give_column(*place, signal);
            }
            (Action::TryAgain, _) => opening = Opening::new(opening.source, &self.setup.options),
            (Action::Back, _) => return true,
            _ => return false,
        }
        self.open(opening);
        true
    }

    /// A source that will not open leaves any sitting as it was.
    pub(super) fn open(&mut self, mut opening: Opening) {
        let options = SensorOptions {
            seed: self.random.seed(),
            ..self.setup.options.clone()
        };
        match opening.open(&options) {
            Ok(sensor) => {
                let second_copy =
                    (sensor.kind() == SensorKind::Replay).then(|| opening.open(&options));
                let survey = second_copy.and_then(Result::ok).map(Survey::new);
                self.seat(sensor, opening.source.file_name(), survey);
                self.opening = Some(opening);
            }
            Err(cause) => {
                // The cause may quote a visitor's own file, so only the owner's sensor is logged.
                #[cfg(feature = "exhibit")]
                if self.setup.sensor.clone().map(Source::Sensor).as_ref() == Some(&opening.source) {
                    tracing::warn!("the sensor will not open: {cause}");
                }
                let problem = opening.problem(&cause);
                self.failed = Some((opening, problem));
                self.agreed_losses = self.sitting().map(Sitting::holdings).unwrap_or_default();
            }
        }
    }

    /// Goes on with the sitting, and all that it holds. A person's sensor is opened afresh.
    pub(super) fn rewire(&mut self) {
        let ChairScreen::Sitting(sitting) = &mut self.screen else {
            return;
        };
        if sitting.seat.hookup.is_wired() || sitting.is_over() {
            return;
        }
        // The old sensor must let go of its device first.
        sitting.seat.hookup.pause();
        if !sitting.is_a_person() {
            sitting.seat.hookup.resume(None);
        } else if let Some(opening) = &mut self.opening
            && let Ok(sensor) = opening.open(&self.setup.options)
        {
            sitting.seat.hookup.resume(Some(sensor));
        }
    }

    /// Seats the visitor at a sensor that is already open.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wire(&mut self, sensor: Box<dyn Sensor>) {
        self.opening = None;
        self.seat(sensor, None, None);
    }

    fn seat(&mut self, sensor: Box<dyn Sensor>, file_name: Option<String>, survey: Option<Survey>) {
        let seed = self.random.seed();
        let mut sitting = Sitting::new(sensor, file_name, !self.setup.is_kiosk, seed);
        sitting.seat.hookup.survey = survey;
        self.screen = ChairScreen::Sitting(Box::new(sitting));
        self.sittings = self.sittings.wrapping_add(1);
        self.hosting.forget_summary();
    }
}
