//! The page behind More: the ways to keep a verdict or look into it, and then its report again.

use bevy_egui::egui::Ui;

use super::report;
use crate::desk::SecondOpinion;
use crate::exhibit::examination::{Command, Mode, Page, Test, Typing};
use crate::exhibit::views::overlay::Screen;
use crate::exhibit::views::overlay::widgets::{self, Button, Tone};

/// With this much width, the buttons stand three abreast.
const THREE_ABREAST_FROM: f32 = 480.0;

pub fn show(ui: &mut Ui, screen: &Screen, test: &Test) {
    let abreast = 2 + usize::from(ui.available_width() >= THREE_ABREAST_FROM);
    widgets::button_grid(ui, offers(screen, test), abreast);
    ui.add_space(4.0);
    widgets::slip(ui, |ui| report::findings(ui, screen, test));
}

/// Those that this place can give.
fn offers<'a>(screen: &'a Screen, test: &Test) -> Vec<Button<'a>> {
    let (venue, mut offers) = (&screen.venue, Vec::new());
    let mut offer = |key, command| {
        offers.push(screen.button(key, Tone::Plain, command).closing_page());
    };
    if venue.saves_sheets {
        offer("overlay.save.button", Command::SaveSheet);
    }
    match (venue.typing, &venue.settings().web_address) {
        (Typing::Keys, _) => offer("overlay.save.copy", Command::CopySheet),
        (Typing::Page, _) => offer("overlay.copy_link", Command::CopyLink),
        (Typing::OnScreen, Some(_)) => offer("overlay.take_home", Page::TakeHome.into()),
        (Typing::OnScreen, None) => {}
    }
    offer("overlay.inside.title", Page::LookInside.into());
    if let SecondOpinion::Reworded { examination, .. } = &test.second_opinion
        && !test.is_from_tiles
    {
        let claim = examination.claim.clone();
        offer("overlay.second.run", Command::Examine(claim));
    }
    offer("overlay.parts", Command::Explain(Some(0)));
    if screen.offers_own_pulse() {
        offer("overlay.own_pulse", Command::Switch(Mode::Chair));
    }
    offers
}
