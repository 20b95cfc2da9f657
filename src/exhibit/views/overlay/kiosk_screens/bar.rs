//! The low-controls switch and Start over, at the foot of the screen where anyone can reach them.
//!
//! Like the header's switches they are bare words, and leave the cards to the visit.

use super::key::cells;
use crate::chair::Action;
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::Screen;
use crate::exhibit::views::overlay::widgets::{Icon, Tone};

pub fn show(screen: Screen) {
    let Some(bar) = screen.layout.kiosk_bar else {
        return;
    };
    let ui = screen.ui("kiosk bar", bar);
    let button = |key, icon, command| screen.button(key, Tone::Room, command).led_by(icon);
    let switch = if screen.visitor.preferences.reach_low {
        button("kiosk.raise", Icon::Up, Command::ReachLow(false))
    } else {
        button("kiosk.lower", Icon::Down, Command::ReachLow(true))
    };
    let start_over = match screen.visitor.chair.would_ask(&Action::StartOver) {
        Some(_) => Action::StartOver.into(),
        None => Command::Reset,
    };
    let start_over = button("kiosk.start_over", Icon::Again, start_over);
    let [left, right] = cells(bar, [switch.measure(&ui), start_over.measure(&ui)]);
    switch.named("reach").show_at(&ui, left);
    start_over.show_at(&ui, right);
}
