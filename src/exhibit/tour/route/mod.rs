//! The way through every screen.

mod chair;
mod edition;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::audit::audit;
use super::{Exhibit, Setting, Stop, Tour};
use crate::desk::edition::Edition;
use crate::exhibit::display::Controls;
use crate::exhibit::examination::{Command, Notice, Visitor, Words, timeline};

type Walked = Result<(), String>;

/// Long enough for the camera to arrive, at high quality.
const GLIDE_SECONDS: f64 = 0.7;

struct Walker<'a> {
    exhibit: Exhibit,
    tour: &'a Tour,
    each: &'a mut dyn FnMut(Stop),
}

pub fn walk(exhibit: Exhibit, tour: &Tour, each: &mut dyn FnMut(Stop)) {
    let mut walker = Walker {
        exhibit,
        tour,
        each,
    };
    if let Err(cause) = walker.whole_way() {
        (walker.each)(Stop {
            name: "lost",
            picture: walker.exhibit.picture(),
            flaws: [("unreachable", cause)].into(),
        });
    }
}

impl Walker<'_> {
    fn whole_way(&mut self) -> Walked {
        let Tour { only, edition, .. } = self.tour;
        let wants = |part: &str| part.starts_with(only) || only.starts_with(part);
        if self.is_kiosk() {
            self.arrive()?;
        }
        if edition.as_ref().is_some_and(Edition::has_tiles) {
            return self.edition();
        }
        if wants("desk") {
            self.desk()?;
        }
        if wants("examiner") {
            self.examiner()?;
        }
        if wants("chair") {
            self.chair()?;
        }
        if self.is_kiosk() && wants("kiosk") {
            self.leave()?;
        }
        Ok(())
    }

    fn stop(&mut self, name: &'static str) {
        if name.starts_with(&self.tour.only) {
            let (picture, flaws) = (self.exhibit.picture(), audit(&mut self.exhibit));
            (self.each)(Stop {
                name,
                flaws,
                picture,
            });
        }
    }

    fn is_kiosk(&self) -> bool {
        self.tour.setting != Setting::Desktop
    }

    /// Taps the button that a strings key names.
    fn tap(&mut self, key: &str) -> Walked {
        let label = self.exhibit.get::<Words>().get(key).to_owned();
        self.exhibit.try_tap(&label)
    }

    /// Taps it, and stops at the screen that it leads to.
    fn tap_to(&mut self, key: &str, name: &'static str) -> Walked {
        self.tap(key)?;
        self.stop(name);
        Ok(())
    }

    fn pass(&mut self, seconds: f64) {
        self.exhibit.skip(seconds);
        self.exhibit.step(3);
    }

    fn pass_to(&mut self, seconds: f64, name: &'static str) {
        self.pass(seconds);
        self.stop(name);
    }

    /// Lets the test run until it is this many seconds old.
    fn watch_until(&mut self, seconds: f64) {
        for seconds in [seconds - GLIDE_SECONDS, seconds] {
            let test = self.exhibit.get::<Visitor>().desk.test.as_ref();
            self.pass((seconds - test.map_or(0.0, |test| test.seconds)).max(0.0));
        }
    }

    fn page(&mut self, key: &str, name: &'static str) -> Walked {
        self.tap(key)?;
        self.pass_to(9.0, name);
        self.tap("overlay.close")
    }

    fn arrive(&mut self) -> Walked {
        self.pass_to(1.0, "attract opening");
        self.pass(3.0);
        self.acts([
            "attract test",
            "attract stamp",
            "attract verdict",
            "attract second opinion",
        ]);
        self.tap("kiosk.begin")?;
        if self.tour.setting == Setting::Lowered {
            self.tap("kiosk.lower")?;
        }
        Ok(())
    }

    fn desk(&mut self) -> Walked {
        self.stop("desk choose");
        self.page("overlay.choose_language", "desk languages")?;
        self.page("overlay.how.title", "desk how it works")?;
        self.page("overlay.scoring.title", "desk scoring")?;
        while self.exhibit.swipe(false) {}
        if self.is_kiosk() {
            self.tap("overlay.field.title")?;
        } else {
            let field = self.exhibit.get::<Controls>().field.as_ref();
            let place = field.ok_or("there is no field")?.bounds().center();
            self.exhibit.tap_at(place);
        }
        self.exhibit.type_text(&self.tour.claim);
        self.stop("desk typing");
        self.exhibit.key(Key::Enter);
        self.acts([
            "desk test",
            "desk stamp",
            "desk verdict",
            "desk second opinion",
        ]);
        self.behind_more()?;
        self.pass_to(GLIDE_SECONDS, "desk knob");
        for key in ["machine.more"; 3] {
            self.tap(key)?;
        }
        self.stop("desk knob turning");
        self.tap_to("machine.previous", "desk part")?;
        self.tap("overlay.close")?;
        // What the platform would say. A real save would leave a file in the walker's own folder.
        let path = "Pictures/examination-517F-8401.png";
        let saved = Command::Tell(Notice::new("overlay.save.saved").with("path", path));
        self.exhibit.app.world_mut().write_message(saved);
        self.pass_to(0.1, "desk saved");
        self.tap_to("overlay.next_claim", "desk board")?;
        let rows = self.exhibit.get::<Visitor>().desk.board.rows();
        let house = rows.iter().find(|row| row.working.poly.matched);
        let house = house.ok_or("the house has no claim")?.claim.clone();
        self.exhibit.try_tap(house.shown())?;
        self.watch_until(timeline::OVER);
        self.stop("desk confession");
        self.tap("overlay.next_claim")
    }

    /// Leaves the first part's note open.
    fn behind_more(&mut self) -> Walked {
        self.tap_to("overlay.more", "desk more")?;
        self.page("overlay.inside.title", "desk look inside")?;
        if self.is_kiosk() {
            self.tap("overlay.more")?;
            self.tap_to("overlay.take_home", "desk take home")?;
            self.tap("kiosk.take_home.close")?;
        }
        self.tap("overlay.more")?;
        self.tap("overlay.parts")
    }

    fn acts(&mut self, names: [&'static str; 4]) {
        let times = [
            4.2,
            timeline::STAMP_LANDS - 0.4,
            timeline::STAMP_LANDS + 1.3,
            timeline::OVER,
        ];
        for (seconds, name) in times.into_iter().zip(names) {
            self.watch_until(seconds);
            self.stop(name);
        }
    }

    /// Played by following the pens.
    fn examiner(&mut self) -> Walked {
        self.tap_to("overlay.examiner", "examiner story")?;
        self.pass_to(10.5, "examiner questioning");
        self.pass_to(10.0, "examiner lineup");
        let suspects = self.exhibit.get::<Visitor>().examiner.round.suspects;
        let nervous = (1..=suspects.len()).filter(|number| suspects[number - 1].is_nervous);
        for (number, name) in nervous.zip(["examiner stamp", "examiner reveal"]) {
            let words = self.exhibit.get::<Words>();
            let label = words.fill("examiner.jumpy_chart", &[("number", &number)]);
            self.exhibit.try_tap(&label)?;
            self.pass(2.0);
            self.pass_to(2.0, name);
        }
        self.tap("examiner.how_often")?;
        self.pass_to(1.0, "examiner building");
        for key in ["examiner.building.more"; 2] {
            self.tap(key)?;
        }
        self.stop("examiner everyone");
        for key in ["examiner.building.less"; 2] {
            self.tap(key)?;
        }
        self.tap("examiner.building.reveal")?;
        self.pass_to(2.0, "examiner last word");
        self.page("overlay.details", "examiner details")?;
        self.tap("overlay.desk")
    }

    fn leave(&mut self) -> Walked {
        self.pass_to(3005.0, "kiosk countdown");
        self.tap("kiosk.countdown.stay")?;
        self.exhibit.hold(Vec2::splat(3.0), 3.5);
        self.stop("kiosk keypad");
        for digit in ["2", "5", "8", "0"] {
            self.exhibit.try_tap(digit)?;
        }
        self.tap_to("kiosk.staff.enter", "kiosk staff")
    }
}
