//! The question that is asked before results are thrown away, or handed to the wrong person.

use super::figures;
use crate::chair::{Action, Confirmation, Question};
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::widgets::{self, Dialog, Tone, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

pub fn show(screen: &Screen, Confirmation { question, lost }: Confirmation) {
    let (words, [asks, yes, no]) = (&screen.words, question.keys());
    let (mut dialog, mut tone) = (Dialog::new(screen, "confirmation", 440.0), Tone::Primary);
    dialog.close = Some(Action::Confirm(false).into());
    // Nothing but an answer says who is in the chair, and neither answer is the louder.
    if question == Question::SomeoneNew {
        (dialog.close, tone) = (None, Tone::Plain);
    }
    let agree = match question {
        Question::StartOver => Command::Reset,
        _ => Action::Confirm(true).into(),
    };
    dialog.show(|ui| {
        typed_bold(24.0, theme::INK).label_within(ui, words.get(asks), 60.0);
        controls::announce(ui, words.get(asks));
        if !lost.is_empty() {
            figures::holdings(ui, "sitting.confirm.lost", &lost, theme::RED, words);
            let names: Vec<_> = lost.iter().map(|holding| holding.text(words)).collect();
            let warning = words.get("sitting.confirm.lost");
            controls::announce(ui, &format!("{warning} {}.", names.join("; ")));
        }
        ui.add_space(4.0);
        let no = screen.button(no, tone, Action::Confirm(false));
        widgets::buttons(ui, [no, screen.button(yes, Tone::Plain, agree)]);
    });
}
