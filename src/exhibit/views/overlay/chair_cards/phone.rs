//! Where no pulse can be had, the code that opens the Chair on the visitor's own phone.

use bevy_egui::egui::Ui;

use crate::desk::link;
use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, theme};

fn address(screen: &Screen) -> Option<String> {
    let chair = &screen.visitor.chair;
    let site = (chair.setup.web_address.as_ref()).filter(|_| !chair.can_read_pulse())?;
    let language = screen.words.language_tag();
    let page = link::address(site, screen.venue.edition(), language);
    Some(format!("{page}#{}", link::CHAIR))
}

pub fn is_offered(screen: &Screen) -> bool {
    address(screen).is_some()
}

/// The code, this many points a side, beside what it is for.
pub fn offer(ui: &mut Ui, screen: &Screen, side: f32) {
    let Some(address) = address(screen) else {
        return;
    };
    let size = (0.09 * side).clamp(15.0, 20.0).round();
    ui.horizontal_top(|ui| {
        widgets::qr_code(ui, &address, side);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let title = screen.words.get("sitting.phone.title");
            typed_bold(size + 2.0, theme::VIOLET).label(ui, title);
            let how = screen.words.get("sitting.phone.how");
            sans(size, theme::INK).label(ui, how);
        });
    });
}
