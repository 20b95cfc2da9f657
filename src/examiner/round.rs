//! One round's story, its four made-up suspects, and the chart that they draw one after another.

use std::ops::Range;

use crate::base::random::Mulberry32;
use crate::base::trace::{PENS, PaperFeed, PaperMark, Trace};
use crate::content::strings::Strings;
use crate::desk::{self, record_reaction};

pub const SUSPECTS: usize = 4;

/// Blank paper runs while the story is told. These are all chart seconds.
const STORY_SECONDS: f64 = 6.0;
/// One suspect's chart just fills the flat of the P-7's paper, and so takes one stamp.
const CHART_SECONDS: f64 = 4.4;
/// The pens are lifted for this long between two suspects.
const GAP_SECONDS: f64 = 0.2;
const QUESTION_SECONDS: f64 = 0.3;
const REACTION_SECONDS: Range<f64> = 0.9..4.1;
const NERVOUS_FORCES: Range<f64> = 0.85..1.0;
const CALM_FORCES: Range<f64> = 0.03..0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Suspect {
    pub is_lying: bool,
    pub is_nervous: bool,
}

impl Suspect {
    /// The strings table that holds its `name` and its list of `why`.
    fn key(self) -> &'static str {
        match (self.is_nervous, self.is_lying) {
            (true, true) => "examiner.nervous_liar",
            (false, true) => "examiner.calm_liar",
            (true, false) => "examiner.nervous_honest",
            (false, false) => "examiner.calm_honest",
        }
    }

    pub fn name(self, strings: &Strings) -> String {
        strings.get(&format!("{}.name", self.key())).to_owned()
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    /// It rises by one from round to round, so that no story or line comes twice running.
    pub number: u32,
    pub suspects: [Suspect; SUSPECTS],
    pub trace: Trace,
}

impl Round {
    pub(super) fn new(number: u32) -> Self {
        let mut random = Mulberry32::new(number);
        let mut suspects = std::array::from_fn(|kind| Suspect {
            is_lying: kind % 2 == 0,
            is_nervous: kind < 2,
        });
        for last in (1..SUSPECTS).rev() {
            suspects.swap(last, random.index(last + 1));
        }
        Self {
            number,
            suspects,
            trace: draw(suspects.map(|suspect| suspect.is_nervous), &mut random),
        }
    }

    /// The stretch of paper that holds a suspect's chart.
    pub fn chart_seconds(suspect: usize) -> Range<f64> {
        let start = STORY_SECONDS + suspect as f64 * (CHART_SECONDS + GAP_SECONDS);
        start..start + CHART_SECONDS
    }

    pub fn story<'a>(&self, strings: &'a Strings) -> &'a str {
        self.pick(strings.list("examiner.stories"))
    }

    /// Why a suspect's pens did what they did.
    pub fn why<'a>(&self, suspect: Suspect, strings: &'a Strings) -> &'a str {
        self.pick(strings.list(&format!("{}.why", suspect.key())))
    }

    fn pick<'a>(&self, lines: &'a [String]) -> &'a str {
        let line = lines.get(self.number as usize % lines.len().max(1));
        line.map_or("", String::as_str)
    }
}

/// It is told only who is nervous, so no chart can give a liar away.
fn draw(are_nervous: [bool; SUSPECTS], random: &mut Mulberry32) -> Trace {
    let mut trace = desk::blank_trace(PaperFeed {
        span_seconds: CHART_SECONDS + GAP_SECONDS,
        ..desk::FEED
    });
    for (suspect, is_nervous) in are_nervous.into_iter().enumerate() {
        let Range { start, end } = Round::chart_seconds(suspect);
        while trace.next_seconds() < start {
            trace.push([f32::NAN; PENS]);
        }
        let range = if is_nervous {
            NERVOUS_FORCES
        } else {
            CALM_FORCES
        };
        let forces = [(); PENS].map(|()| random.between(range.start, range.end));
        let reaction_seconds = start + REACTION_SECONDS.start..start + REACTION_SECONDS.end;
        record_reaction(&mut trace, end, &reaction_seconds, forces, random);
        trace.marks.push(PaperMark {
            at_seconds: start + QUESTION_SECONDS,
            label: (suspect + 1).to_string(),
            counts: true,
            reaction_seconds,
        });
    }
    trace
}
