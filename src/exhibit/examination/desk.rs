//! The Desk: its board, and the test under way.

use super::Translation;
use crate::content::strings::Strings;
use crate::desk::edition::TileChoice;
use crate::desk::{Board, CHART_SECONDS, Claim, Examination, QUESTIONS, SecondOpinion};

/// Real seconds from the start of a test.
pub mod timeline {
    /// Seconds of chart played in a real second.
    pub const SPEED: f64 = crate::desk::FEED.speed;
    pub const PAPER_STOPS: f64 = crate::desk::CHART_SECONDS / SPEED;
    /// The whole chart has eased into view.
    pub const EASED_OUT: f64 = PAPER_STOPS + 0.8;
    /// The six scores are typed one after another.
    pub const SCORES: std::ops::Range<f64> = PAPER_STOPS + 0.3..PAPER_STOPS + 1.1;
    pub const STAMP_LANDS: f64 = PAPER_STOPS + 1.5;
    pub const VERDICT_SPOKEN: f64 = STAMP_LANDS + 0.25;
    /// The report has had time to be read, and the lesson still comes within 20 s.
    pub const SECOND_OPINION: f64 = STAMP_LANDS + 6.4;
    pub const SECOND_STAMP_LANDS: f64 = SECOND_OPINION + 0.6;
    /// The lesson's two sentences.
    pub const LESSON_SPOKEN: [f64; 2] = [SECOND_STAMP_LANDS + 0.4, SECOND_STAMP_LANDS + 2.8];
    /// From first sight of a stamp on a card to its landing.
    pub const FALL: f64 = 0.16;
    /// From a change of the finished claim to the landing of its new stamp.
    pub const RESTAMP: f64 = 0.5;
    /// Nothing moves or sounds any more.
    pub const OVER: f64 = LESSON_SPOKEN[1] + 2.2;
}

/// The four acts that a test is staged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Choose,
    Test,
    Verdict,
    SecondOpinion,
}

pub struct Desk {
    pub board: Board,
    pub test: Option<Test>,
    pub tests_started: u64,
    pub tiles: TileChoice,
    pub(super) standing: Vec<Claim>,
}

pub struct Test {
    pub examination: Examination,
    pub second_opinion: SecondOpinion,
    /// Its words can be swapped, and they stand in the second opinion's place.
    pub is_from_tiles: bool,
    /// When its latest stamp lands, if its claim has changed since the first.
    pub restamp_lands_seconds: Option<f64>,
    /// Real seconds since it began.
    pub seconds: f64,
}

impl Test {
    pub fn chart_seconds(&self) -> f64 {
        (self.seconds * timeline::SPEED).min(CHART_SECONDS)
    }

    pub fn paper_has_stopped(&self) -> bool {
        self.seconds >= timeline::PAPER_STOPS
    }

    pub fn is_stamped(&self) -> bool {
        self.seconds >= timeline::STAMP_LANDS
    }

    pub fn is_over(&self) -> bool {
        self.seconds >= timeline::OVER
    }

    pub fn is_in_motion(&self) -> bool {
        let is_restamping = |lands: f64| self.seconds < lands + 1.5;
        !self.is_over() || self.restamp_lands_seconds.is_some_and(is_restamping)
    }

    pub fn questions_asked(&self) -> usize {
        QUESTIONS
            .iter()
            .filter(|question| question.at_seconds <= self.chart_seconds())
            .count()
    }

    /// How far through a stretch of the timeline it is, from 0 to 1.
    pub fn through(&self, stretch: std::ops::Range<f64>) -> f32 {
        ((self.seconds - stretch.start) / (stretch.end - stretch.start)).clamp(0.0, 1.0) as f32
    }
}

impl Desk {
    pub(super) fn new(standing: &[Claim]) -> Self {
        Self {
            board: Board::new(standing),
            test: None,
            tests_started: 0,
            tiles: TileChoice::default(),
            standing: standing.to_vec(),
        }
    }

    pub fn act(&self) -> Act {
        match self.test.as_ref().map(|test| test.seconds) {
            None => Act::Choose,
            Some(..timeline::PAPER_STOPS) => Act::Test,
            Some(..timeline::SECOND_OPINION) => Act::Verdict,
            Some(_) => Act::SecondOpinion,
        }
    }

    /// The examination whose verdict has been stamped.
    pub fn finished(&self) -> Option<&Examination> {
        let test = self.test.as_ref().filter(|test| test.is_stamped())?;
        Some(&test.examination)
    }

    /// Puts the standing claims into another language, and the test's claim too if it is one of them
    /// or is made of tiles. The visitor's own claims stay on top.
    pub(super) fn translate(&mut self, into: &Translation) {
        let old = std::mem::replace(&mut self.board, Board::new(&into.standing));
        let own = old
            .rows()
            .iter()
            .rev()
            .filter(|row| !self.standing.contains(&row.claim));
        own.for_each(|row| self.board.put_on_top(row.claim.clone()));
        let was_standing = std::mem::replace(&mut self.standing, into.standing.clone());
        let Some(test) = &self.test else { return };
        let claim = &test.examination.claim;
        let translated = if test.is_from_tiles {
            (into.tiles.as_ref()).and_then(|tiles| tiles.claim(self.tiles))
        } else {
            let place = was_standing.iter().position(|standing| standing == claim);
            place.and_then(|place| into.standing.get(place).cloned())
        };
        self.change_claim(translated.unwrap_or_else(|| claim.clone()), &into.strings);
    }

    pub(super) fn start(&mut self, claim: Claim, strings: &Strings) {
        let examination = Examination::of(claim);
        let second_opinion = SecondOpinion::of(&examination, strings);
        self.test = Some(Test {
            examination,
            second_opinion,
            is_from_tiles: false,
            restamp_lands_seconds: None,
            seconds: 0.0,
        });
        self.tests_started += 1;
    }

    /// Gives the test another claim, without running the paper again. Its chart, stamp and sheet all follow.
    pub(super) fn change_claim(&mut self, claim: Claim, strings: &Strings) {
        let Some(test) = &mut self.test else { return };
        if test.is_stamped() && claim != test.examination.claim {
            test.restamp_lands_seconds = Some(test.seconds + timeline::RESTAMP);
        }
        test.examination = Examination::of(claim);
        test.second_opinion = SecondOpinion::of(&test.examination, strings);
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        if let Some(test) = &mut self.test {
            test.seconds += seconds;
        }
    }
}
