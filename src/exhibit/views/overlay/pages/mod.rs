//! Whichever page is open, and the Desk's own pages.

mod how_it_works;
mod in_short;
mod look_inside;
mod number_line;
mod scoring;

use super::{chair_cards, desk_cards, examiner_cards, language_picker};
use crate::exhibit::examination::{Command, Page};
use crate::exhibit::views::overlay::widgets::Dialog;
use crate::exhibit::views::overlay::{Screen, theme};

pub fn show(screen: Screen) {
    if let Some(page) = screen.visitor.page {
        show_page(&screen, page);
    }
    chair_cards::show_dialogs(&screen);
}

fn show_page(screen: &Screen, page: Page) {
    let (title_key, width) = match page {
        Page::HowItWorks => ("overlay.how.title", 860.0),
        Page::Scoring => ("overlay.scoring.title", 600.0),
        Page::LookInside => ("overlay.inside.title", 1080.0),
        Page::Languages => (language_picker::TITLE_KEY, 380.0),
        Page::More => ("overlay.more", 520.0),
        Page::ExaminerDetails => ("overlay.details", 860.0),
        Page::Science => ("sitting.science.title", 1040.0),
        Page::Details => ("overlay.details", 560.0),
        Page::Charts => ("sitting.needle.title", 520.0),
        Page::OnYourPhone => ("sitting.phone.open", 440.0),
        // It is one of the kiosk's screens.
        Page::TakeHome => return,
    };
    let mut dialog = Dialog::new(screen, title_key, width);
    if page == Page::LookInside {
        dialog.colour = theme::MANILA;
    }
    let (test, sitting) = (&screen.visitor.desk.test, screen.visitor.chair.sitting());
    dialog.show_as_page(|ui| match (page, test, sitting) {
        (Page::HowItWorks, ..) => how_it_works::show(ui, screen),
        (Page::Scoring, ..) => scoring::show(ui, screen),
        (Page::LookInside, Some(test), _) => look_inside::show(ui, screen, &test.examination),
        (Page::Languages, ..) => language_picker::list(ui, screen),
        (Page::More, Some(test), _) => desk_cards::more::show(ui, screen, test),
        (Page::ExaminerDetails, ..) => examiner_cards::details::show(ui, screen),
        (Page::Science, ..) => chair_cards::science::show(ui, &screen.words),
        (Page::Details, _, Some(sitting)) => chair_cards::details::show(ui, sitting, &screen.words),
        (Page::Charts, _, Some(sitting)) => chair_cards::needle::charts(ui, sitting, &screen.words),
        (Page::OnYourPhone, ..) => {
            chair_cards::phone::offer(ui, screen, 0.5 * ui.available_width());
        }
        // What it was about has gone.
        (Page::LookInside | Page::More | Page::Details | Page::Charts | Page::TakeHome, ..) => {
            screen.send(Command::Show(None));
        }
    });
}
