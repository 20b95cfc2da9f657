//! One visitor's time in the Chair, from consent to leaving.

mod confirmation;
mod sources;

pub use confirmation::{Confirmation, Holding, Question};

use super::hosting::Dealer;
use super::opening::Opening;
use super::{Action, Hosting, OpenProblem, Sitting, SittingReport, Source, Step};
use crate::base::random::Mulberry32;
use crate::chair::host::Host;
use crate::content::WordFilter;
use crate::content::strings::Strings;
use crate::sensors::{SensorChoice, SensorKind, SensorOptions};

/// What the owner has settled for every visit.
#[derive(Clone, Debug, Default)]
pub struct ChairSetup {
    /// Opened as soon as the visitor consents.
    pub sensor: Option<SensorChoice>,
    pub options: SensorOptions,
    pub host: Option<Host>,
    /// Screens what the AI host writes.
    pub filter: WordFilter,
    /// In a kiosk, the only choices are `sensor` and the simulated subject, and no sample is kept.
    pub is_kiosk: bool,
    /// Where the exhibit is on the web, for a visitor whose phone can read a pulse that this place cannot.
    pub web_address: Option<String>,
}

pub enum ChairScreen {
    /// With the source that will be opened on consent. A demonstration may be offered beside it.
    Consent(Option<Source>),
    /// No pulse can be promised here, so [`Source::DEMONSTRATION`] is what is offered.
    Demonstration,
    Choosing(Vec<SensorChoice>),
    Sitting(Box<Sitting>),
}

pub struct ChairVisit {
    pub hosting: Hosting,
    /// Counts the sittings, so that each gets fresh paper.
    pub sittings: u32,
    pub setup: ChairSetup,
    pub screen: ChairScreen,
    has_consented: bool,
    /// Where the sitting came from.
    opening: Option<Opening>,
    /// A source that would not open, and why.
    failed: Option<(Opening, OpenProblem)>,
    /// What the visitor agreed to lose for that source. A sitting goes on beneath it, and may gain more.
    agreed_losses: Vec<Holding>,
    can_read_pulse: bool,
    /// An action that waits for a yes.
    unconfirmed: Option<Action>,
    random: Mulberry32,
}

impl ChairVisit {
    pub fn new(setup: ChairSetup, seed: u32) -> Self {
        // A strap cannot be seen before it is opened, so it counts only if the owner has set it.
        let can_read_pulse = match &setup.sensor {
            Some(set) => !set.kind().can_fast_forward(),
            None => (setup.choices().iter())
                .any(|choice| matches!(choice.kind(), SensorKind::Camera | SensorKind::LineFeed)),
        };
        let screen = match &setup.sensor {
            None | Some(SensorChoice::Simulated) if !can_read_pulse => ChairScreen::Demonstration,
            set => ChairScreen::Consent(set.clone().map(Source::Sensor)),
        };
        Self {
            hosting: Hosting::new(setup.host.clone(), !seed),
            sittings: 0,
            screen,
            has_consented: false,
            opening: None,
            failed: None,
            agreed_losses: Vec::new(),
            can_read_pulse,
            unconfirmed: None,
            random: Mulberry32::new(seed),
            setup,
        }
    }

    /// Whether a visitor's own pulse can be had here: from a sensor that is set or plugged in, or a
    /// phone's camera. Nothing may promise one otherwise.
    pub fn can_read_pulse(&self) -> bool {
        self.can_read_pulse
    }

    /// Whether a visitor may bring a sensor of their own, or pick another.
    pub fn has_sensors(&self) -> bool {
        !self.setup.is_kiosk || self.can_read_pulse
    }

    /// In a kiosk with no sensor, the Chair ends with its one demonstration.
    pub fn is_one_demonstration(&self) -> bool {
        let is_made_up = |sitting: &Sitting| sitting.kind() == SensorKind::Simulated;
        !self.has_sensors() && self.sitting().is_some_and(is_made_up)
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        match &self.screen {
            ChairScreen::Sitting(sitting) => Some(sitting),
            _ => None,
        }
    }

    /// The last source that would not open, and why. Any sitting goes on beneath it.
    pub fn problem(&self) -> Option<(&Source, &OpenProblem)> {
        (self.failed.as_ref()).map(|(opening, problem)| (&opening.source, problem))
    }

    /// The rate that the replay on show was given, since its file has no times.
    pub fn given_rate_hz(&self) -> Option<f64> {
        self.sitting().and(self.opening.as_ref())?.given_rate_hz
    }

    /// The sitting, unless a source that would not open has taken the screen.
    pub fn sitting_on_show(&self) -> Option<&Sitting> {
        self.sitting().filter(|_| self.failed.is_none())
    }

    /// Whether the Chair is in use though nobody touches the screen. A person counts for as long as
    /// their signal does, and a simulation only while it plays.
    pub fn is_occupied(&self) -> bool {
        match self.sitting() {
            Some(sitting) if sitting.is_a_person() => sitting.live().is_present(),
            sitting => sitting.is_some_and(Sitting::is_measuring),
        }
    }

    /// The report of all that has been scored, once anything has.
    pub fn report(&self, strings: &Strings) -> Option<SittingReport<'_>> {
        let mut report = self.sitting()?.report(strings)?;
        report.remark = self.hosting.summary().map(|label| label.text(strings));
        Some(report)
    }

    pub fn advance(&mut self, real_seconds: f64, strings: &Strings) {
        (self.hosting).advance(real_seconds, strings, &self.setup.filter);
        if let ChairScreen::Sitting(sitting) = &mut self.screen {
            sitting.advance(real_seconds);
            sitting.tag_paper(strings);
            if self.setup.is_kiosk {
                sitting.watch_for_someone_new();
            }
        }
    }

    /// Acts with no confirmation: after a yes, or where no press is the cause, as in the kiosk's reset.
    pub fn act_unasked(&mut self, action: Action, strings: &Strings) {
        self.unconfirmed = None;
        if self.answer(&action) {
            return;
        }
        let is_one_demonstration = self.is_one_demonstration();
        match (action, &mut self.screen) {
            (Action::Back, _) if is_one_demonstration => self.leave(),
            (Action::Consent, ChairScreen::Consent(waiting)) => {
                let waiting = waiting.take();
                self.has_consented = true;
                self.screen = ChairScreen::Choosing(self.setup.choices());
                if let Some(source) = waiting {
                    self.open(Opening::new(source, &self.setup.options));
                }
            }
            (Action::Open(source), _) if self.has_consented || !source.reads_a_person() => {
                self.open(Opening::new(source, &self.setup.options));
            }
            (Action::Open(source), _) => self.screen = ChairScreen::Consent(Some(source)),
            (Action::TryAgain, ChairScreen::Sitting(_)) => self.rewire(),
            (Action::ChangeRate, ChairScreen::Sitting(_)) => {
                let opening = (self.opening.clone()).filter(|file| file.given_rate_hz.is_some());
                self.failed = opening.map(|opening| (opening, OpenProblem::NeedsRate));
                self.agreed_losses.clear();
            }
            (Action::ChooseAgain, _) => {
                self.screen = if self.has_consented {
                    ChairScreen::Choosing(self.setup.choices())
                } else if self.has_sensors() {
                    let set = self.setup.sensor.clone().map(Source::Sensor);
                    ChairScreen::Consent(set.filter(Source::reads_a_person))
                } else {
                    ChairScreen::Demonstration
                };
            }
            (Action::Unhook, ChairScreen::Sitting(sitting)) if !sitting.holdings().is_empty() => {
                sitting.seat.hookup.pause();
                self.hosting.is_offering = false;
            }
            (Action::Leave | Action::StartOver, _)
            | (Action::Unhook, ChairScreen::Choosing(_) | ChairScreen::Sitting(_)) => self.leave(),
            (Action::ChooseTheme(theme), ChairScreen::Sitting(_)) => {
                self.hosting.choose_theme(theme, strings);
            }
            (Action::ReadHostOffer, ChairScreen::Sitting(sitting)) if !sitting.is_measuring() => {
                self.hosting.is_offering = self.setup.host.is_some();
            }
            (Action::AllowHost(allowed), _) => self.hosting.allow(allowed, strings),
            (action, ChairScreen::Sitting(sitting)) => {
                let is_going_on = matches!(action, Action::Game(_)) && sitting.is_in_a_game();
                sitting.act(&action, Dealer(&mut self.hosting, strings));
                // From a result that was left and come back to, going on is asking for the sensor.
                if is_going_on && sitting.step() == Step::Unwired {
                    self.rewire();
                }
            }
            _ => {}
        }
        if self.sitting().is_none_or(Sitting::is_measuring) {
            self.hosting.is_offering = false;
            self.hosting.forget_summary();
        }
    }

    fn leave(&mut self) {
        *self = Self {
            sittings: self.sittings,
            ..Self::new(self.setup.clone(), self.random.seed())
        };
    }
}
