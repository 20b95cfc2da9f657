//! What a frame of the overlay hands on, gathered as its widgets are drawn.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Memory, Rect};

use super::{Screen, controls, machine_controls, memory};
use crate::exhibit::display::{Awake, Controls, Covered};
use crate::exhibit::examination::Command;

#[derive(Clone, Default)]
pub struct Output {
    pub commands: Vec<Command>,
    pub controls: Controls,
    /// Where cards hide the room. Without a GPU, not painting those pixels saves much of a frame.
    pub covered: Vec<Rect>,
    /// Whether another frame is wanted at once.
    pub is_moving: bool,
}

pub fn with<R>(context: &Context, change: impl FnOnce(&mut Output) -> R) -> R {
    memory::with(context, change)
}

/// The overlay's only way to change the state.
pub fn send(context: &Context, command: impl Into<Command>) {
    with(context, |output| output.commands.push(command.into()));
}

pub(super) fn publish(
    screen: Screen,
    mut commands: MessageWriter<Command>,
    (mut described, mut covered, mut awake): (ResMut<Controls>, ResMut<Covered>, ResMut<Awake>),
) {
    let context = screen.context();
    let output = with(context, std::mem::take);
    commands.write_batch(output.commands);
    *described = Controls {
        focused: context.memory(Memory::focused).map(controls::name),
        is_machine_focused: machine_controls::has_focus(context),
        press: None,
        focus: None,
        ..output.controls
    };
    let share = |card| screen.layout.shares(card);
    covered.0 = output.covered.into_iter().map(share).collect();
    if output.is_moving {
        awake.keep_drawing();
    }
}
