//! A made-up body or a recording is "the subject", and whoever watches it is told to do nothing.

use super::{Label, NeedleStep, Sitting, Step, Turn};
use crate::content::strings::Strings;

/// What a sitter is told, and what is said in its place when nobody is in the chair.
const OF_THE_SUBJECT: [(&str, &str); 18] = [
    ("sitting.get_ready", "sitting.subject.waits"),
    ("sitting.live.settling", "sitting.subject.settling"),
    ("sitting.pulse.title", "sitting.subject.pulse"),
    ("sitting.needle.still", "sitting.subject.still"),
    ("sitting.needle.still_hint", "sitting.subject.still_hint"),
    ("sitting.needle.sums", "sitting.subject.sums"),
    ("sitting.needle.sums_hint", "sitting.subject.task_hint"),
    ("sitting.needle.deep_breath", "sitting.subject.deep_breath"),
    ("sitting.needle.task_hint", "sitting.subject.task_hint"),
    ("sitting.rest.lead", "sitting.subject.rests"),
    ("sitting.rest.why", "sitting.subject.rest_why"),
    ("sitting.neutral.hint", "sitting.subject.task_hint"),
    ("sitting.questions.hint", "sitting.subject.task_hint"),
    ("sitting.questions.lead", "sitting.subject.questions"),
    ("sitting.menu.questions", "sitting.subject.deck"),
    ("sitting.menu.cards", "sitting.subject.cards"),
    ("sitting.cards.say_no", "sitting.subject.says_no"),
    ("sitting.cards.buffer", "sitting.subject.practice"),
];

impl Sitting {
    pub fn is_a_person(&self) -> bool {
        !self.kind().can_fast_forward()
    }

    /// The words of a key, as they fit whoever is in the chair.
    pub fn says<'a>(&self, key: &'a str, strings: &'a Strings) -> &'a str {
        let reworded = OF_THE_SUBJECT.iter().find(|(told, _)| *told == key);
        let reworded = reworded.filter(|_| !self.is_a_person());
        strings.get(reworded.map_or(key, |(_, said)| said))
    }

    /// A question or a card, as it is put.
    pub fn asks(&self, turn: &Turn, strings: &Strings) -> String {
        let for_card = |key| (key, "card", strings.for_sentence(&[key, "sitting.card."]));
        let (key, blank, strings) = match (&turn.label, self.is_a_person()) {
            (Label::Card(_), true) => for_card("sitting.cards.is_it"),
            (Label::Card(_), false) => for_card("sitting.subject.is_shown"),
            (_, true) => return turn.label.words(strings),
            (_, false) => ("sitting.subject.is_asked", "question", strings),
        };
        strings.fill(key, &[(blank, &turn.label.words(strings))])
    }

    /// What the examiner has to say at this step. Said aloud, a question would seem to be for the onlooker.
    pub fn spoken_line(&self, strings: &Strings) -> Option<String> {
        let key = match self.step() {
            Step::Turn(Turn { label, is_put, .. }) => {
                let is_spoken = self.is_a_person() || matches!(label, Label::Card(_));
                return (*is_put && is_spoken).then(|| label.text(strings));
            }
            Step::Needle(NeedleStep::Still) => NeedleStep::STILL_KEY,
            Step::Needle(NeedleStep::Task(task)) => task.keys[0],
            Step::Needle(NeedleStep::Result) => self.seat.tries().last()?.point_key(),
            _ => return None,
        };
        Some(self.says(key, strings).to_owned())
    }
}
