//! The last two acts: the examiner's report and any fact, then the second opinion and what to do next.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Id, Ui, vec2};

use super::report::{self, Position};
use super::{second_opinion, tiles};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Act, Command, Mode, Notice, Page, Test, Typing};
use crate::exhibit::views::overlay::Screen;
use crate::exhibit::views::overlay::widgets::{self, Button, Tone};
use crate::print::sheets;

const GAP: f32 = 8.0;
/// The small buttons keep out of the scroll if that leaves this much for the cards, or with a fact, that much.
const LEAST_ROOM: f32 = 225.0;
const LEAST_ROOM_WITH_FACT: f32 = 380.0;

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Report,
    Fact,
    /// The second opinion, or the tiles to swap.
    Next,
}

pub fn show(screen: &Screen, test: &Test, commands: &mut MessageWriter<Command>) {
    let is_last_act = screen.visitor.desk.act() == Act::SecondOpinion;
    let has_buttons = !screen.is_attracting();
    let mut room = screen.card_room();
    let foot = room.with_min_y(room.bottom() - TARGET);
    let swap = test.swap.as_ref().filter(|_| is_last_act);
    let claim = &swap
        .map_or(&test.examination, |swap| &swap.examination)
        .claim;
    let fact = screen.fact(claim).filter(|_| test.is_stamped());
    let shelf = foot.translate(vec2(0.0, -TARGET - GAP));
    let least_room = fact.map_or(LEAST_ROOM, |_| LEAST_ROOM_WITH_FACT);
    let has_shelf = shelf.top() - GAP - room.top() >= least_room;
    let has_choices = has_buttons && is_last_act;
    if has_choices {
        room.max.y = if has_shelf { shelf } else { foot }.top() - GAP;
    }
    let mut ui = screen.ui("verdict", room);
    let name = Id::new("verdict heights");
    let mut heights: [f32; 3] = ui.data(|data| data.get_temp(name)).unwrap_or_default();
    let fits = heights.iter().sum::<f32>() - GAP <= room.height();
    // Where they can't all be seen at once, the report gives way. Nobody can scroll the attract
    // loop, so there the last card is only measured, and a fact outranks a second opinion.
    let order = match (swap, fact) {
        (Some(_), _) => [Card::Next, Card::Fact, Card::Report],
        (None, None) if !fits && is_last_act => [Card::Fact, Card::Next, Card::Report],
        (None, Some(_)) if !fits && has_buttons => [Card::Fact, Card::Next, Card::Report],
        _ => [Card::Report, Card::Fact, Card::Next],
    };
    let mut cards = |ui: &mut Ui| {
        let height = room.height();
        for (place, card) in order.into_iter().enumerate() {
            if place == 2 && !fits && !has_buttons {
                ui.set_invisible();
            }
            let above: f32 = order[..place]
                .iter()
                .map(|&card| heights[card as usize])
                .sum();
            let position = match place {
                0 => Position::First,
                _ if has_buttons => Position::under(height - above),
                _ => Position::Under,
            };
            let shown = match (card, swap) {
                (Card::Report, _) => Some(report::show(ui, screen, test, height, position)),
                (Card::Fact, _) => fact.and_then(|_| widgets::fact_card(ui, screen, claim, height)),
                (Card::Next, Some(swap)) => {
                    Some(tiles::swap_card(ui, screen, (test, swap), height, commands))
                }
                (Card::Next, None) => {
                    let height = height - heights[Card::Fact as usize];
                    is_last_act.then(|| second_opinion::show(ui, screen, test, height, commands))
                }
            };
            heights[card as usize] = shown.map_or(0.0, |place| place.height() + GAP);
        }
        if has_choices && !has_shelf {
            take_away(ui, screen, test, commands);
        }
    };
    if has_buttons {
        widgets::scroll(
            &mut ui,
            (screen.visitor.desk.tests_started, is_last_act),
            cards,
        );
    } else {
        cards(&mut ui);
    }
    ui.data_mut(|data| data.insert_temp(name, heights));
    if has_choices {
        if has_shelf {
            take_away(&mut screen.ui("take away", shelf), screen, test, commands);
        }
        let button = |key, tone| Button::new(&screen.words, key, tone);
        let mut next = vec![(
            button("overlay.next_claim", Tone::Primary),
            Command::NextClaim,
        )];
        next.extend(screen.venue.offers_chair.then(|| {
            (
                button("overlay.own_pulse", Tone::Ticket),
                Command::Switch(Mode::Chair),
            )
        }));
        commands.write_batch(widgets::buttons(&mut screen.ui("next", foot), next));
    }
}

fn take_away(ui: &mut Ui, screen: &Screen, test: &Test, commands: &mut MessageWriter<Command>) {
    let venue = &screen.venue;
    let has_clipboard = venue.typing == Typing::Keys;
    let offers = [
        (
            true,
            "overlay.inside.title",
            Some(Command::Show(Some(Page::LookInside))),
        ),
        (
            venue.saves_sheets,
            "overlay.save.button",
            Some(Command::SaveSheet),
        ),
        (has_clipboard, "overlay.save.copy", None),
        (
            venue.shares_links && !venue.kiosk,
            "overlay.copy_link",
            Some(Command::CopyLink),
        ),
        (
            venue.shares_links && venue.kiosk,
            "overlay.take_home",
            Some(Command::Show(Some(Page::TakeHome))),
        ),
        (true, "overlay.parts", Some(Command::Explain(Some(0)))),
    ];
    let offered = offers.into_iter().filter(|(is_offered, ..)| *is_offered);
    let pressed = widgets::button_row(
        ui,
        offered
            .map(|(_, key, command)| (Button::new(&screen.words, key, Tone::Ticket), command))
            .collect(),
    );
    let is_keyed = has_clipboard && ui.input(|input| input.events.contains(&Event::Copy));
    if is_keyed || matches!(pressed, Some(None)) {
        let fact = screen.fact(&test.examination.claim);
        let sheet = sheets::desk_sheet::print(&test.examination, fact, &screen.words);
        ui.ctx().copy_image(widgets::image_of(&sheet.inked()));
        commands.write(Command::Tell(Notice::new("overlay.save.copied")));
    }
    commands.write_batch(pressed.flatten());
}
