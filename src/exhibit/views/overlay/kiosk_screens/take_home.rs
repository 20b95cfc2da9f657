//! The card with the QR code.

use bevy_egui::egui::{Align, Layout, Ui};

use crate::desk::link;
use crate::exhibit::examination::{Command, Page};
use crate::exhibit::views::overlay::widgets::{self, Dialog, Tone, typed};
use crate::exhibit::views::overlay::{Screen, theme};

pub fn show(screen: Screen) {
    let (words, visitor) = (&screen.words, &screen.visitor);
    let (Some(Page::TakeHome), Some(examination), Some(site)) = (
        visitor.page,
        visitor.desk.finished(),
        &screen.venue.settings().web_address,
    ) else {
        return;
    };
    let (claim, reach) = (&examination.claim, screen.layout.reach);
    let address = link::address(site, screen.venue.edition(), words.language_tag());
    let (side, beside, layout) = if reach.width() > 560.0 {
        let side = (reach.height() - 50.0).min(reach.width() * 0.45);
        (side, 320.0, Layout::left_to_right(Align::Min))
    } else {
        let side = (reach.width() - 50.0).min((reach.height() - 210.0).max(190.0));
        (side, 0.0, Layout::top_down(Align::Center))
    };
    let side = side.clamp(60.0, 300.0);
    let contents = |ui: &mut Ui| {
        let body = if widgets::qr_code(ui, &link::to(claim, &address), side) {
            "kiosk.take_home.body"
        } else {
            "kiosk.take_home.too_long"
        };
        ui.vertical(|ui| {
            widgets::card_heading(ui, words.get("overlay.take_home"));
            // A dialog names a claim with a fact by itself.
            if screen.fact(claim).is_none() {
                typed(18.0, theme::VIOLET).label(ui, claim.shown());
            }
            widgets::body(ui, words.get(body));
            let done = screen.button("kiosk.take_home.close", Tone::Primary, Command::Show(None));
            widgets::buttons(ui, [done]);
        });
    };
    Dialog::new(&screen, "take home", side + beside).show(|ui| {
        widgets::scroll(ui, (), |ui| _ = ui.with_layout(layout, contents));
    });
}
