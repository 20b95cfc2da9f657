//! The game's steps, and what moves it from one to the next.

use super::{BUILDING, NOTCHES, Round, SUSPECTS};
use crate::content::strings::Strings;

const LIARS: usize = 2;
/// From a press to its stamp's landing, in which the paper winds back to that suspect.
const STAMP_FALL_SECONDS: f64 = 0.5;
/// From the second stamp's landing until the charts are turned over.
const SUSPENSE_SECONDS: f64 = 1.2;
/// Long enough for every chart to turn over, and for the stamp to be put back.
const SETTLE_SECONDS: f64 = 3.0;
const OPENING_NOTCH: f32 = 8.0;
/// The time in which the marks close two thirds of the way to the knob.
const MARKS_LAG_SECONDS: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExaminerStep {
    /// The pens draw the four suspects.
    Questioning,
    /// The visitor stamps two.
    Lineup,
    /// The charts are turned over.
    Reveal,
    /// Everyone in the building, and the knob.
    Building,
    /// The spies are shown, with one sentence to take home.
    LastWord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExaminerAction {
    /// Go on to the next step, where that is the visitor's to choose. After the last comes a new round.
    Next,
    /// Stamp a suspect's chart, or take a first stamp back.
    Stamp(usize),
    /// Set the knob, from 0 to [`NOTCHES`].
    Turn(f32),
}

#[derive(Clone, Copy, Debug)]
struct PlacedStamp {
    suspect: usize,
    lands_seconds: f64,
}

#[derive(Clone, Debug)]
pub struct ExaminerGame {
    pub round: Round,
    pub step: ExaminerStep,
    /// Counts the rounds that reached the last word.
    pub games_finished: u64,
    /// Where the hand has the knob, which may be between two notches.
    pub knob: f32,
    /// How many marks are shown as accused. It follows the knob.
    pub marks_accused: f64,
    /// Real seconds since the round began, and when the step did.
    pub seconds: f64,
    step_began_seconds: f64,
    stamps: Vec<PlacedStamp>,
}

impl ExaminerGame {
    pub fn new(round_number: u32) -> Self {
        Self {
            round: Round::new(round_number),
            step: ExaminerStep::Questioning,
            games_finished: 0,
            knob: OPENING_NOTCH,
            marks_accused: 0.0,
            seconds: 0.0,
            step_began_seconds: 0.0,
            stamps: Vec::new(),
        }
    }

    /// The visitor has come to the game. It goes on where it was, unless it was over.
    pub fn enter(&mut self) {
        if self.step == ExaminerStep::LastWord {
            self.act(ExaminerAction::Next);
        }
    }

    pub fn act(&mut self, action: ExaminerAction) {
        match (action, self.step) {
            (ExaminerAction::Next, ExaminerStep::Questioning) => self.begin(ExaminerStep::Lineup),
            (ExaminerAction::Next, ExaminerStep::Reveal) => self.begin(ExaminerStep::Building),
            (ExaminerAction::Next, ExaminerStep::Building) => {
                self.games_finished += 1;
                self.begin(ExaminerStep::LastWord);
            }
            (ExaminerAction::Next, ExaminerStep::LastWord) => {
                *self = Self {
                    games_finished: self.games_finished,
                    ..Self::new(self.round.number.wrapping_add(1))
                };
            }
            (ExaminerAction::Stamp(suspect @ ..SUSPECTS), ExaminerStep::Lineup) => {
                self.stamp(suspect);
            }
            (ExaminerAction::Turn(to), _) if self.has_knob() && to.is_finite() => {
                self.knob = to.clamp(0.0, NOTCHES.into());
            }
            _ => {}
        }
    }

    fn begin(&mut self, step: ExaminerStep) {
        (self.step, self.step_began_seconds) = (step, self.seconds);
    }

    fn stamp(&mut self, suspect: usize) {
        match self.stamps[..] {
            [first] if first.suspect == suspect => self.stamps.clear(),
            [] | [_] => self.stamps.push(PlacedStamp {
                suspect,
                lands_seconds: self.seconds + STAMP_FALL_SECONDS,
            }),
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.seconds += seconds;
        match self.step {
            ExaminerStep::Questioning if self.seconds >= self.questioning_seconds() => {
                self.begin(ExaminerStep::Lineup);
            }
            ExaminerStep::Lineup => {
                let last = self.stamps.get(LIARS - 1);
                if last.is_some_and(|last| self.seconds >= last.lands_seconds + SUSPENSE_SECONDS) {
                    self.begin(ExaminerStep::Reveal);
                }
            }
            ExaminerStep::Building | ExaminerStep::LastWord => {
                let behind = self.marks_behind() * (-seconds / MARKS_LAG_SECONDS).exp();
                self.marks_accused += self.marks_behind() - behind.trunc();
            }
            ExaminerStep::Questioning | ExaminerStep::Reveal => {}
        }
    }

    fn marks_behind(&self) -> f64 {
        f64::from(BUILDING.accused_at(self.notch()).all()) - self.marks_accused
    }

    pub fn has_knob(&self) -> bool {
        matches!(self.step, ExaminerStep::Building | ExaminerStep::LastWord)
    }

    pub fn notch(&self) -> u8 {
        self.knob.round() as u8
    }

    pub fn step_seconds(&self) -> f64 {
        self.seconds - self.step_began_seconds
    }

    /// How long the pens take over all four, in real seconds.
    pub fn questioning_seconds(&self) -> f64 {
        self.round.trace.seconds().end / self.round.trace.feed.speed
    }

    /// How far the ink has got, in chart seconds.
    pub fn drawn_seconds(&self) -> f64 {
        let seconds = match self.step {
            ExaminerStep::Questioning => self.seconds.min(self.questioning_seconds()),
            _ => self.questioning_seconds(),
        };
        seconds * self.round.trace.feed.speed
    }

    /// What lies under the pens: the paper is wound to each chart as it is stamped.
    pub fn head_seconds(&self) -> f64 {
        self.stamps
            .iter()
            .fold(self.drawn_seconds(), |from, stamp| {
                let left =
                    ((stamp.lands_seconds - self.seconds) / STAMP_FALL_SECONDS).clamp(0.0, 1.0);
                let to = Round::chart_seconds(stamp.suspect).end;
                to + (from - to) * left.powi(3)
            })
    }

    /// The suspect whom the pens are drawing, or `None` while the story is told.
    pub fn suspect_in_chair(&self) -> Option<usize> {
        (0..SUSPECTS).rfind(|&suspect| Round::chart_seconds(suspect).start <= self.drawn_seconds())
    }

    /// Seconds since a suspect's stamp landed, negative while it falls.
    pub fn since_stamp(&self, suspect: usize) -> Option<f64> {
        let stamp = self.stamps.iter().find(|stamp| stamp.suspect == suspect)?;
        Some(self.seconds - stamp.lands_seconds)
    }

    pub fn stamped(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.stamps.iter().map(|stamp| stamp.suspect)
    }

    /// The strings key of what the two stamps came to.
    pub fn outcome_key(&self) -> &'static str {
        let stamped = || self.stamped().map(|suspect| self.round.suspects[suspect]);
        match stamped().filter(|suspect| suspect.is_lying).count() {
            0 => "examiner.outcome.no_liar",
            LIARS => "examiner.outcome.both_liars",
            _ => "examiner.outcome.one_liar",
        }
    }

    pub fn is_in_motion(&self) -> bool {
        let is_stamping = |stamp: &PlacedStamp| self.seconds < stamp.lands_seconds + SETTLE_SECONDS;
        self.step == ExaminerStep::Questioning
            || self.step_seconds() < SETTLE_SECONDS
            || self.stamps.iter().any(is_stamping)
    }

    /// What the examiner says as a step comes on screen. The questioning's words are timed with its paper.
    pub fn spoken_line<'a>(&self, strings: &'a Strings) -> Option<&'a str> {
        Some(strings.get(match self.step {
            ExaminerStep::Questioning => return None,
            ExaminerStep::Lineup => "examiner.stamp_two",
            ExaminerStep::Reveal => self.outcome_key(),
            ExaminerStep::Building => "examiner.building.dare",
            ExaminerStep::LastWord => "examiner.last_word",
        }))
    }
}
