//! The second act: the question that is being asked, large.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2};

use crate::desk::{QUESTIONS, question_label};
use crate::exhibit::examination::Test;
use crate::exhibit::views::overlay::widgets::{self, Asked, sans};
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// The most characters after a claim that are kept on one line.
const LONGEST_TAIL: usize = 24;

pub fn show(screen: &Screen, test: &Test) {
    let (words, claim) = (&screen.words, &test.examination.claim);
    let ui = widgets::card(screen, "question", screen.card_room());
    let asked = test.questions_asked().checked_sub(1);
    let (said, note, ink) = match asked {
        None => {
            let running = words.get("overlay.scores.running").to_owned();
            (running, "overlay.question.coming", theme::INK)
        }
        Some(index) => {
            let question = test.examination.question(index, words);
            controls::announce(&ui, &format!("{} {question}", question_label(index)));
            let said = with_tail_joined(&question, claim.shown());
            if QUESTIONS[index].counts {
                (said, "overlay.question.scored", theme::VIOLET)
            } else {
                (said, "overlay.question.control", theme::INK)
            }
        }
    };

    let mut room = ui.max_rect();
    if asked.is_some() && said.contains(claim.shown()) {
        room = widgets::tape_beside(&ui, screen, claim, 0.02 * room.width(), room);
    }
    let label = asked.map(question_label);
    let card = Asked {
        tag: label.as_deref(),
        question: &said,
        note: words.get(note),
        ink,
    };
    let spare = widgets::question(&ui, room, &card);
    if let Some(spare) = spare.filter(|spare| asked.is_some() && spare.width() > 340.0) {
        bracket_key(&ui, screen, spare.with_min_x(spare.left() + 28.0));
    }
}

/// Keeps the few words after a quoted claim together, so that no line ends on "Is".
fn with_tail_joined(question: &str, claim: &str) -> String {
    let tail = (question.split_once(claim)).and_then(|(_, after)| Some(after.split_once(' ')?.1));
    match tail.filter(|tail| tail.chars().count() <= LONGEST_TAIL) {
        Some(tail) => {
            question[..question.len() - tail.len()].to_owned() + &tail.replace(' ', "\u{A0}")
        }
        None => question.to_owned(),
    }
}

/// Says what the brackets on the chart are.
pub fn bracket_key(ui: &Ui, screen: &Screen, row: Rect) {
    let at = |x, y| pos2(row.left() + x, row.center().y + y);
    let bracket = vec![at(1.0, 3.0), at(1.0, -2.0), at(23.0, -2.0), at(23.0, 3.0)];
    ui.painter().line(bracket, Stroke::new(1.3, theme::VIOLET));
    let key = screen.words.get("overlay.question.bracket");
    let beside = row.with_min_x(row.left() + 31.0);
    sans(theme::SMALL_SIZE, theme::PENCIL).write(ui, key, beside, Align2::LEFT_CENTER);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_can_break_within_a_claim_or_after_it_but_not_in_the_words_that_follow() {
        for (question, claim, joined) in [
            ("“Dev is” Is that true?", "Dev is", "“Dev is” Is~that~true?"),
            ("«Ya está» ¿Es cierto?", "Ya está", "«Ya está» ¿Es~cierto?"),
            (
                "Is it true that “Dev is”?",
                "Dev is",
                "Is it true that “Dev is”?",
            ),
            (
                "“Up” Will you swear to that in court?",
                "Up",
                "“Up” Will you swear to that in court?",
            ),
        ] {
            assert_eq!(
                with_tail_joined(question, claim),
                joined.replace('~', "\u{A0}")
            );
        }
    }
}
