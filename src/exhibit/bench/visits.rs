//! What the soak's visitors do, frame by frame.

use std::collections::VecDeque;
use std::iter::repeat_n;

use bevy::prelude::*;

use crate::base::random::Mulberry32;
use crate::chair::{Action, GameAction, QuestionsAction, Source};
use crate::examiner::ExaminerAction;
use crate::exhibit::examination::{Command, KnobId, Mode, Page, timeline};
use crate::kiosk::Settings;

/// No vowels, so that chance spells nothing for the filter to refuse.
const LETTERS: &[u8] = b"bdhjlmnrwyzBDHJLMNRWZ2689 ";
/// Long enough for the attract loop to go through every standing claim more than twice.
const ATTRACT_SECONDS: f64 = 520.0;
/// After the last visit the clock stands still for these, in which dropped assets are freed.
const SETTLE_FRAMES: usize = 16;

/// What a visitor does in each frame, and the seconds that then pass.
#[derive(Default)]
pub struct Script(pub VecDeque<(Vec<Command>, f64)>);

impl Script {
    /// A visit with so many left, this one among them. The last does everything.
    pub fn visit(left: u64, random: &mut Mulberry32) -> Self {
        let one_in = |count: u64| left % count == 1;
        let mut script = Self::default();
        script.act([Command::Reset, Command::Present]);
        if one_in(4) {
            script.act([Command::Speak(1)]);
        }
        script.act([Command::Keyboard(one_in(5)), Command::Type(claim(random))]);
        script.act([Command::Submit]);
        script.pass(timeline::OVER, 0.5, &[]);
        let pages = [
            Page::LookInside,
            Page::HowItWorks,
            Page::Scoring,
            Page::More,
        ];
        let page = pages.get(left as usize % 6).unwrap_or(&Page::TakeHome);
        script.act([Command::Show(Some(*page))]);
        script.act([Command::Show(None)]);
        if one_in(10) {
            script.save();
            script.be_the_examiner();
        }
        if one_in(25) {
            script.act([Command::Turn(KnobId::RedGain, random.draw() as f32)]);
            script.act([Command::Look(Vec3::splat(0.3))]);
            script.act([Command::ReachLow(true)]);
            script.sit();
        }
        if one_in(100) {
            let timeouts = Settings::default().timeouts;
            let until_reset = timeouts.idle_seconds + timeouts.countdown_seconds;
            script.act([Action::Leave.into()]);
            script.act([Action::Confirm(true).into()]);
            script.pass(f64::from(until_reset), 1.0, &[]);
            script.pass(ATTRACT_SECONDS, 0.1, &[]);
            // Each reading is taken with the same things on screen.
            script.act([Command::Reset]);
        }
        if left == 1 {
            script.0.extend(repeat_n((Vec::new(), 0.0), SETTLE_FRAMES));
        }
        script
    }

    fn act<const COUNT: usize>(&mut self, commands: [Command; COUNT]) {
        self.0.push_back((commands.into(), 0.5));
    }

    fn pass(&mut self, seconds: f64, step: f64, meanwhile: &[Command]) {
        let frames = (seconds / step).ceil() as usize;
        self.0.extend(repeat_n((meanwhile.to_vec(), step), frames));
    }

    fn save(&mut self) {
        self.act([Command::SaveSheet]);
        self.pass(2.0, 0.1, &[]);
    }

    fn be_the_examiner(&mut self) {
        let next = || [ExaminerAction::Next.into()];
        self.act([Command::Switch(Mode::Examiner)]);
        self.pass(2.0, 0.5, &[]);
        self.act(next());
        self.act([0, 1].map(|suspect| ExaminerAction::Stamp(suspect).into()));
        self.pass(4.0, 0.5, &[]);
        self.act(next());
        self.act(next());
    }

    /// The short game, calibration and a question, on the simulated sensor.
    fn sit(&mut self) {
        self.act([Command::Switch(Mode::Chair)]);
        self.chair(Action::Open(Source::DEMONSTRATION), 55.0);
        self.chair(GameAction::Calibrate.into(), 170.0);
        self.act([QuestionsAction::Play.into()]);
        self.chair(QuestionsAction::Deal.into(), 35.0);
        self.chair(QuestionsAction::Finish.into(), 1.0);
        self.save();
    }

    /// Does something in the Chair, and sits on.
    fn chair(&mut self, action: Action, seconds: f64) {
        self.act([action.into()]);
        self.pass(seconds, 0.5, &[Command::Present]);
    }
}

/// One that nobody has made before.
fn claim(random: &mut Mulberry32) -> String {
    let letters = (0..random.index(58)).map(|_| char::from(LETTERS[random.index(LETTERS.len())]));
    "Zrb".chars().chain(letters).collect()
}
