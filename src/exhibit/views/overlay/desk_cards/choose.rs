//! The first act: what this is, the claim field or the tiles, and the board.

use bevy_egui::egui::{Align2, Ui, UiBuilder, vec2};

use super::{board, field, tiles};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Page};
use crate::exhibit::views::overlay::widgets::{self, Tone, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// With more height inside its margins, the card has larger type and wider gaps.
const ROOMY_CARD_ABOVE: f32 = 430.0;

pub fn show(screen: &Screen) {
    let words = &screen.words;
    let mut ui = widgets::card(screen, "desk", screen.card_room());
    let height = ui.max_rect().height();
    let is_roomy = height > ROOMY_CARD_ABOVE;
    ui.spacing_mut().item_spacing.y = if is_roomy { 8.0 } else { 5.0 };
    let only_tiles = (screen.tiles()).filter(|_| !screen.venue.input.has_keyboard());
    let head = |ui: &mut Ui| {
        // Tiles need the room more, and only a kiosk has them alone: its attract loop has said this.
        if is_roomy || only_tiles.is_none() {
            let height = if is_roomy { 84.0 } else { 40.0 };
            typed_bold(21.0, theme::INK).label_within(ui, words.get("overlay.opening"), height);
        }
        match only_tiles {
            Some(tiles) => tiles::slip(ui, screen, tiles),
            None if screen.venue.input.has_keyboard() => field::show(ui, screen),
            None => {}
        }
    };
    let is_cramped = height < 250.0 && only_tiles.is_none();
    // The field stays put while the board scrolls, unless that would leave the board no room.
    if !is_cramped {
        head(&mut ui);
    }
    let rest = ui.available_rect_before_wrap();
    let (rows, foot) =
        rest.split_top_bottom_at_y(rest.bottom() - if is_roomy { TARGET - 6.0 } else { 0.0 });
    ui.scope_builder(UiBuilder::new().max_rect(rows), |ui| {
        widgets::scroll(ui, (), |ui| {
            if is_cramped {
                head(ui);
            }
            if let Some(tiles) = screen.tiles() {
                if only_tiles.is_none() {
                    widgets::caption(ui, words.get("overlay.tiles.or_build"), theme::PENCIL);
                    tiles::slip(ui, screen, tiles);
                } else {
                    widgets::caption(ui, words.get("overlay.tiles.build"), theme::PENCIL);
                }
                tiles::rack(ui, screen, tiles);
                ui.add_space(4.0);
            }
            ui.add_space(if is_roomy { 6.0 } else { 0.0 });
            widgets::caption(ui, words.get("overlay.board.pick"), theme::PENCIL);
            widgets::head_rule(ui);
            ui.add_space(-ui.spacing().item_spacing.y);
            board::show(ui, screen);
            if !is_roomy {
                links(ui, screen);
            }
        });
    });
    if is_roomy {
        links(&mut ui.new_child(UiBuilder::new().max_rect(foot)), screen);
    }
}

fn links(ui: &mut Ui, screen: &Screen) {
    let links = [
        ("overlay.how.title", Page::HowItWorks.into()),
        ("overlay.scoring.title", Page::Scoring.into()),
        ("overlay.parts", Command::Explain(Some(0))),
    ];
    let links = links.map(|(key, command)| screen.button(key, Tone::Quiet, command));
    widgets::buttons(ui, links);
}

/// The same act in the attract loop, to be read from across the room.
pub fn invite(screen: &Screen) {
    let room = screen.card_room();
    let height = room.height().min(0.95 * room.width());
    let room = room.shrink2(vec2(0.0, (room.height() - height) / 2.0));
    let ui = widgets::card(screen, "invitation", room);
    let (upper, lower) = ui.max_rect().shrink(6.0).split_top_bottom_at_fraction(0.64);
    ui.painter()
        .hline(upper.x_range(), upper.bottom(), (1.5, theme::HEAD_RULE));
    let offer = if screen.offers_own_pulse() {
        "kiosk.pulse_invitation"
    } else {
        "examiner.invitation"
    };
    for (key, style, place) in [
        ("overlay.opening", typed_bold(38.0, theme::INK), upper),
        (offer, sans(25.0, theme::VIOLET), lower),
    ] {
        controls::text(&ui, screen.words.get(key));
        let place = place.shrink2(vec2(0.0, 8.0));
        style.write(&ui, screen.words.get(key), place, Align2::LEFT_CENTER);
    }
}
