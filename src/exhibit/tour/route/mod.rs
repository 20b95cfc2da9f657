//! The way through every screen.

mod chair;
mod edition;
mod examiner;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Exhibit, Setting, Tour};
use crate::desk::edition::Edition;
use crate::exhibit::display::Controls;
use crate::exhibit::examination::{Command, Notice, Visitor, Words, timeline};

type Walked = Result<(), String>;

/// Long enough for the camera to arrive, at high quality.
const GLIDE_SECONDS: f64 = 0.7;

struct Walker<'a> {
    exhibit: &'a mut Exhibit,
    tour: &'a Tour,
    stop: &'a mut dyn FnMut(&mut Exhibit, &'static str),
}

pub fn walk(
    exhibit: &mut Exhibit,
    tour: &Tour,
    stop: &mut dyn FnMut(&mut Exhibit, &'static str),
) -> Walked {
    let mut walker = Walker {
        exhibit,
        tour,
        stop,
    };
    let wants = |part: &str| part.starts_with(&tour.only) || tour.only.starts_with(part);
    if tour.setting != Setting::Desktop {
        walker.arrive()?;
    }
    if tour.edition.as_ref().is_some_and(Edition::has_tiles) {
        return walker.edition();
    }
    if wants("desk") {
        walker.desk()?;
    }
    if wants("examiner") {
        walker.examiner()?;
    }
    if wants("chair") {
        walker.chair()?;
    }
    if tour.setting != Setting::Desktop && wants("kiosk") {
        walker.leave()?;
    }
    Ok(())
}

impl Walker<'_> {
    fn stop(&mut self, name: &'static str) {
        (self.stop)(self.exhibit, name);
    }

    fn is_kiosk(&self) -> bool {
        self.tour.setting != Setting::Desktop
    }

    /// Taps the button that a strings key names.
    fn tap(&mut self, key: &str) -> Walked {
        let label = self.exhibit.get::<Words>().get(key).to_owned();
        self.exhibit.try_tap(&label)
    }

    fn pass(&mut self, seconds: f64) {
        self.exhibit.skip(seconds);
        self.exhibit.step(3);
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
        self.pass(9.0);
        self.stop(name);
        self.tap("overlay.close")
    }

    fn arrive(&mut self) -> Walked {
        self.pass(1.0);
        self.stop("attract opening");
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
        self.pass(GLIDE_SECONDS);
        self.stop("desk knob");
        for key in ["machine.more"; 3] {
            self.tap(key)?;
        }
        self.stop("desk knob turning");
        self.tap("machine.previous")?;
        self.stop("desk part");
        self.tap("overlay.close")?;
        // What the platform would say. A real save would leave a file in the walker's own folder.
        let path = "Pictures/examination-517F-8401.png";
        let saved = Command::Tell(Notice::new("overlay.save.saved").with("path", path));
        self.exhibit.app.world_mut().write_message(saved);
        self.pass(0.1);
        self.stop("desk saved");
        self.tap("overlay.next_claim")?;
        self.stop("desk board");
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
        self.tap("overlay.more")?;
        self.stop("desk more");
        self.page("overlay.inside.title", "desk look inside")?;
        if self.is_kiosk() {
            self.tap("overlay.more")?;
            self.tap("overlay.take_home")?;
            self.stop("desk take home");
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

    fn leave(&mut self) -> Walked {
        self.pass(3005.0);
        self.stop("kiosk countdown");
        self.tap("kiosk.countdown.stay")?;
        self.exhibit.hold(Vec2::splat(3.0), 3.5);
        self.stop("kiosk keypad");
        for digit in ["2", "5", "8", "0"] {
            self.exhibit.try_tap(digit)?;
        }
        self.tap("kiosk.staff.enter")?;
        self.stop("kiosk staff");
        Ok(())
    }
}
