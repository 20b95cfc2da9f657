//! The way through the Chair's screens.

use std::path::Path;

use super::{Walked, Walker};
use crate::chair::{CardsStep, NeedleStep, Prompt, QuestionsStep, Step};
use crate::exhibit::examination::{Visitor, Words};
use crate::recordings;
use crate::sensors::{self, Advice, Fault, SensorChoice, SensorKind, SensorOptions, Status};
use crate::signal::{CardHeart, Mark, MarkKind, Showing, SkinSite};

impl Walker<'_> {
    pub(super) fn chair(&mut self) -> Walked {
        self.tap("overlay.chair")?;
        self.welcome()?;
        self.sensors()?;
        self.short_game()?;
        self.questions()?;
        self.cards()?;
        self.tap("sitting.play_again")?;
        self.tap("overlay.desk")?;
        self.tap_to("overlay.chair", "chair on hold")?;
        self.page("sitting.needle.reopen", "chair charts")?;
        self.tap_to("sitting.leave", "chair confirmation")?;
        self.tap("sitting.confirm.yes_leave")?;
        if !self.is_kiosk() {
            self.files()?;
        }
        self.tap("overlay.desk")
    }

    fn sit_until(&mut self, name: &'static str, holds: impl Fn(Step) -> bool) -> Walked {
        if !self.exhibit.sit_until(holds) {
            return Err(format!("the sitting never comes to “{name}”"));
        }
        self.stop(name);
        Ok(())
    }

    fn sit_to(&mut self, name: &'static str, wanted: Step) -> Walked {
        self.sit_until(name, |step| step == wanted)
    }

    fn welcome(&mut self) -> Walked {
        let is_kiosk = self.is_kiosk();
        (self.exhibit).equip(Some(SensorChoice::Simulated), is_kiosk);
        self.stop("chair demonstration");
        self.page("sitting.science.title", "chair science")?;
        self.tap_to("sitting.demonstration.watch", "chair simulated pulse")?;
        self.sit_to("chair simulated still", Step::Needle(NeedleStep::Still))?;
        self.sit_to("chair simulated result", Step::Needle(NeedleStep::Result))?;
        if is_kiosk {
            self.page("sitting.phone.open", "chair on your phone")?;
        } else {
            self.tap("sitting.needle.onward")?;
            self.sit_until("chair simulated question", is_put)?;
        }
        // A camera opens only in a browser, so no device is opened on a tour.
        self.exhibit.equip(Some(SensorChoice::Camera), is_kiosk);
        self.stop("chair consent");
        self.tap_to("sitting.consent.agree", "chair would not open")?;
        self.tap_to("sitting.back", "chair sensors")
    }

    fn sensors(&mut self) -> Walked {
        let lens = Status::Coaching(Advice::TooDark);
        let refused = Status::Fault(Fault::PermissionRefused);
        for (kind, status, name) in [
            (SensorKind::Camera, lens, "chair camera"),
            (SensorKind::LineFeed, Status::Live, "chair finger sensor"),
            (SensorKind::Strap, refused, "chair refused"),
            (SensorKind::Strap, Status::Confirming, "chair strap offer"),
        ] {
            self.exhibit.wire(kind, status);
            self.stop(name);
        }
        self.tap_to("sitting.advice.my_strap", "chair strap")
    }

    fn short_game(&mut self) -> Walked {
        let switch = self.exhibit.wire(SensorKind::LineFeed, Status::Live);
        let is_task = |step: Step| matches!(step, Step::Needle(NeedleStep::Task(_)));
        self.sit_until("chair needle task", is_task)?;
        self.sit_to("chair needle result", Step::Needle(NeedleStep::Result))?;
        self.tap_to("sitting.needle.onward", "chair rest")?;
        self.sit_until("chair warm-up", is_put)?;
        switch.set(Status::Fault(Fault::Unplugged));
        self.sit_until("chair spoilt", |step| matches!(step, Step::Spoilt(..)))?;
        self.tap("sitting.spoilt.ask_again")?;
        self.pass_to(7.0, "chair waiting for a signal");
        switch.set(Status::Live);
        if self.is_kiosk() {
            (0..6).for_each(|_| self.pass(3.0));
            self.stop("chair someone new");
            self.tap("sitting.confirm.still_me")?;
        }
        self.sit_to("chair menu", Step::Menu)
    }

    fn questions(&mut self) -> Walked {
        self.tap_to("sitting.host.title", "chair host offer")?;
        self.tap("sitting.host.no")?;
        self.tap_to("sitting.questions.title", "chair questions")?;
        self.tap("sitting.questions.deal")?;
        self.sit_until("chair question", is_put)?;
        let between = Step::Questions(QuestionsStep::Between);
        self.sit_to("chair question result", between)?;
        self.tap_to("sitting.questions.finish", "chair questions result")?;
        self.page("overlay.details", "chair details")?;
        self.tap("sitting.play_again")
    }

    fn cards(&mut self) -> Walked {
        self.tap_to("sitting.cards.title", "chair hand")?;
        self.tap("sitting.cards.picked")?;
        self.sit_until("chair card", |step| {
            matches!(step, Step::Turn(turn) if turn.is_put && turn.prompt != Prompt::Showing(Showing::Buffer))
        })?;
        self.sit_to("chair guess", Step::Cards(CardsStep::Guess))?;
        let sitting = self.exhibit.get::<Visitor>().chair.sitting();
        let round = sitting.and_then(|sitting| sitting.cards());
        let name = round.map(|round| round.hand[1].name(self.exhibit.get::<Words>()));
        self.exhibit.try_tap(&name.unwrap_or_default())?;
        self.stop("chair card result");
        Ok(())
    }

    fn drop_to(&mut self, folder: &Path, text: &str, name: &'static str) -> Walked {
        let path = folder.join("my recording.csv");
        std::fs::write(&path, text).map_err(|cause| cause.to_string())?;
        self.exhibit.drop_file(path);
        self.stop(name);
        Ok(())
    }

    fn files(&mut self) -> Walked {
        let folder = tempfile::tempdir().map_err(|cause| cause.to_string())?;
        self.drop_to(folder.path(), "Dear diary", "chair wrong file")?;
        let bare = format!("left,right\n{}", "512,3\n498,4\n".repeat(200));
        self.drop_to(folder.path(), &bare, "chair which column")?;
        self.exhibit.try_tap("left")?;
        self.stop("chair which signal");
        self.tap_to("sitting.pen.pulse", "chair which rate")?;
        self.tap_to("sitting.problem.other_rate", "chair rate keypad")?;
        self.exhibit.try_tap("5")?;
        self.exhibit.try_tap("0")?;
        self.tap_to("sitting.problem.open", "chair given rate")?;

        let mut samples = Vec::new();
        let subject = sensors::open(&SensorChoice::Simulated, &SensorOptions::default());
        (subject.map_err(|cause| cause.to_string())?).poll(112.0, &mut samples);
        let marks = [Mark {
            seconds: 92.0,
            kind: MarkKind::Question,
            label: "Did you take the last biscuit?".into(),
        }];
        let (site, heart) = (SkinSite::default(), CardHeart::default());
        let saved = recordings::write(&samples, &marks, None, site, heart);
        self.drop_to(folder.path(), &saved, "chair replay")?;
        self.tap("sitting.pulse.play_through")?;
        self.sit_until("chair replay result", |step| matches!(step, Step::Over(_)))
    }
}

fn is_put(step: Step) -> bool {
    matches!(step, Step::Turn(turn) if turn.is_put)
}
