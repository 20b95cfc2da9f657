//! What a link and the browser's Back button mean to the exhibit.

use bevy::prelude::*;

use crate::chair::{Action, Sitting};
use crate::desk::Claim;
use crate::desk::link::{self, Fragment};
use crate::exhibit::examination::{Command, Mode, Notice, Venue, Visitor};

/// The claim that the address names.
#[derive(Resource, Default)]
pub struct LinkedClaim(Option<Claim>);

impl LinkedClaim {
    pub fn is_shown(&self, visitor: &Visitor) -> bool {
        let test = visitor.desk.test.as_ref();
        test.is_some_and(|test| Some(&test.examination.claim) == self.0.as_ref())
    }

    /// A link leaves the field alone, unless that is empty and can say why its claim is refused.
    pub fn follow(&mut self, fragment: &str, is_field_empty: bool, venue: &Venue) -> Vec<Command> {
        let tell = |key| vec![Command::Tell(Notice::new(key))];
        let is_filtered = |claim: &Claim| {
            let filter = venue.filter.as_ref();
            filter.is_some_and(|it| !it.allows(claim.shown()))
                && !venue.edition().vouches_for(claim)
        };
        self.0 = None;
        match link::read(fragment) {
            Fragment::Chair => vec![Command::Switch(Mode::Chair)],
            Fragment::Other => Vec::new(),
            Fragment::Examiner => vec![Command::Switch(Mode::Examiner)],
            Fragment::CutOff => tell("page.link_cut_off"),
            Fragment::Text(text) => match Claim::new(&text) {
                Ok(claim) if !venue.offers(&claim) => tell("page.link_refused"),
                Ok(claim) if is_filtered(&claim) => tell("overlay.field.filtered"),
                Ok(claim) => vec![Command::Examine(self.0.insert(claim).clone())],
                Err(_) if is_field_empty && venue.input.has_keyboard() => {
                    vec![Command::Type(text), Command::Submit]
                }
                Err(_) => tell("page.link_refused"),
            },
        }
    }
}

/// What undoes each step that the visitor has taken in from the first screen, the last step last.
pub fn ways_back(visitor: &Visitor) -> Vec<Command> {
    let in_chair = visitor.mode == Mode::Chair;
    let chair = &visitor.chair;
    let has_way_back =
        chair.problem().is_some() || chair.sitting().is_some_and(Sitting::is_in_a_game);
    let is_asked = chair.confirmation().is_some();
    [
        (!in_chair && visitor.desk.test.is_some()).then_some(Command::NextClaim),
        (visitor.mode != Mode::Desk).then_some(Command::Switch(Mode::Desk)),
        (in_chair && has_way_back).then(|| Action::Back.into()),
        is_asked.then(|| Action::Confirm(false).into()),
        visitor.part.map(|_| Command::Explain(None)),
        visitor.page.map(|_| Command::Show(None)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
