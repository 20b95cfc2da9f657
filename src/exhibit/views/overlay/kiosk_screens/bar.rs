//! The low-controls switch and Start over, at the foot of the screen where anyone can reach them.
//!
//! Like the header's switches they are bare words, and leave the cards to the visit.

use bevy::prelude::*;

use super::key::cells;
use crate::chair::Action;
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::Screen;
use crate::exhibit::views::overlay::widgets::{Button, Icon, Tone};

pub fn show(screen: Screen, mut commands: MessageWriter<Command>) {
    let Some(bar) = screen.layout.kiosk_bar else {
        return;
    };
    let (ui, is_low) = (
        screen.ui("kiosk bar", bar),
        screen.visitor.preferences.reach_low,
    );
    let button = |key, icon| Button::new(&screen.words, key, Tone::Room).led_by(icon);
    let switch = if is_low {
        button("kiosk.raise", Icon::Up)
    } else {
        button("kiosk.lower", Icon::Down)
    };
    let start_over = button("kiosk.start_over", Icon::Again);
    let widths = [switch, start_over].map(|button| button.measure(&ui));
    let [left, right] = cells(bar, widths);
    if switch.named("reach").show_at(&ui, left) {
        commands.write(Command::ReachLow(!is_low));
    }
    if start_over.show_at(&ui, right) {
        commands.write(match screen.visitor.chair.would_ask(&Action::StartOver) {
            Some(_) => Action::StartOver.into(),
            None => Command::Reset,
        });
    }
}
