//! A passing message. It lies over the top of the machine, or else takes its room from the top of the cards.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::widgets::{self, Typeset, sans};
use super::{Screen, controls, theme};
use crate::exhibit::examination::Mode;

const PADDING: Vec2 = vec2(14.0, 8.0);

impl Screen<'_> {
    /// The room for the cards of the act or the step at hand.
    pub fn card_room(&self) -> Rect {
        let card = self.layout.card;
        let place = self.notice().map(|(.., place)| place);
        (place.filter(|place| place.intersects(card)))
            .map_or(card, |place| card.with_min_y(place.bottom() + 6.0))
    }

    fn notice(&self) -> Option<(String, Typeset, Rect)> {
        let text = self.visitor.notice.as_ref()?.0.words(&self.words);
        // In the Chair, the machine may have stepped aside, or have the camera's preview over it.
        let (stage, strip) = (self.layout.stage, self.layout.strip);
        let card = match self.visitor.mode {
            Mode::Desk => Rect::from_x_y_ranges(strip.x_range(), stage.y_range()),
            Mode::Examiner | Mode::Chair => self.layout.card,
        };
        let room = vec2(card.width(), (0.3 * card.height()).max(56.0)) - 2.0 * PADDING;
        let set = sans(15.0, theme::INK).fit(&self.ui("notice", card), &text, room);
        let place = card.with_max_y(card.top() + set.size().y + 2.0 * PADDING.y);
        Some((text, set, place))
    }
}

pub fn show(screen: &Screen) {
    let Some((text, set, place)) = screen.notice() else {
        return;
    };
    let ui = screen.ui("notice", place);
    controls::announce(&ui, &text);
    ui.painter().add(widgets::stock(&ui, place, theme::WASH));
    ui.painter()
        .rect_filled(place.with_max_x(place.left() + 4.0), 0.0, theme::VIOLET);
    set.paint(ui.painter(), Align2::LEFT_TOP, place.min + PADDING);
}
