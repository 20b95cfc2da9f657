//! Stands between the glass and egui, and lets through only what a visitor meant.
//!
//! egui follows the first finger down and ignores the rest, so a resting palm would lock the screen.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2};
use bevy_egui::{EguiGlobalSettings, EguiInput, EguiPreUpdateSet};

use crate::exhibit::display::{Controls, Layout};
use crate::exhibit::examination::unattended::{KioskVisits, StaffAction, StaffDoor};
use crate::exhibit::examination::{Clock, Command, Venue};
use crate::kiosk::{Contacts, Corner, Gesture, Phase};

/// Many touch screens pass themselves off as a mouse, so the mouse is one more finger.
const MOUSE: u64 = u64::MAX;
const OFF_SCREEN: Pos2 = Pos2::new(-1.0, -1.0);
const CORNER_POINTS: f32 = 80.0;
/// Gestures wait their turn, since egui takes one click a frame. Past this many, nobody means them.
const MOST_WAITING: usize = 24;

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings
        .input_system_settings
        .run_write_window_touch_messages_system = false;
    app.init_resource::<Glass>().add_systems(
        PreUpdate,
        (sense, deliver)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(Resource, Default)]
struct Glass {
    contacts: Contacts,
    waiting: VecDeque<Gesture>,
    is_dragging: bool,
    /// Where a finger has just landed or the mouse has moved to, so that the control there lights up.
    hover: Option<Pos2>,
}

#[derive(SystemParam)]
struct Scene<'w> {
    venue: Res<'w, Venue>,
    visits: Res<'w, KioskVisits>,
    staff: Res<'w, StaffDoor>,
    layout: Res<'w, Layout>,
    controls: Res<'w, Controls>,
}

impl Scene<'_> {
    fn in_staff_corner(&self, [x, y]: [f32; 2]) -> bool {
        let screen = self.layout.screen;
        let corner = match self.venue.settings().staff.corner {
            Corner::TopLeft => screen.left_top(),
            Corner::TopRight => screen.right_top(),
            Corner::BottomLeft => screen.left_bottom(),
            Corner::BottomRight => screen.right_bottom(),
        };
        (corner - Pos2::new(x, y)).abs().max_elem() <= CORNER_POINTS
    }

    /// Behind the attract loop and the countdown, a touch means only that someone is there.
    fn is_asleep(&self) -> bool {
        self.visits.phase != Phase::Visit && !self.staff.is_open()
    }
}

fn sense(
    mut input: Single<&mut EguiInput>,
    mut touches: MessageReader<TouchInput>,
    mut glass: ResMut<Glass>,
    mut commands: MessageWriter<Command>,
    scene: Scene,
    clock: Res<Clock>,
) {
    let Glass {
        contacts,
        waiting,
        hover,
        ..
    } = &mut *glass;
    let is_asleep = scene.is_asleep();
    let mut strokes: Vec<_> = (touches.read())
        .map(|touch| {
            (
                touch.id,
                touch.phase,
                (touch.position / scene.layout.zoom).to_array(),
            )
        })
        .collect();
    let mut is_present = false;
    // All the glass stands for the one button on show, and waits as that does.
    let can_wake = scene.controls.buttons.iter().any(|button| button.is_ready);
    contacts.begin_frame(clock.seconds);
    input.0.dropped_files.clear();
    input.events.retain(|event| {
        match *event {
            Event::PointerMoved(at) => {
                *hover = Some(at);
                strokes.push((MOUSE, Moved, at.into()));
            }
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                ..
            } => {
                let phase = if pressed { Started } else { Ended };
                strokes.push((MOUSE, phase, pos.into()));
            }
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::MouseWheel { .. } => {
                is_present = true;
                return !is_asleep;
            }
            // The clipboard would outlast a visit.
            Event::PointerButton { .. } | Event::Copy | Event::Cut | Event::Paste(_) => {}
            _ => return true,
        }
        false
    });
    // First, since on a slow frame the time may be up and the finger gone at once.
    let hold_seconds = f64::from(scene.venue.settings().staff.hold_seconds);
    if contacts.take_long_press(|at| scene.in_staff_corner(at), hold_seconds) {
        commands.write(Command::Staff(StaffAction::HoldCorner));
    }
    for (id, phase, at) in strokes {
        match phase {
            Started => {
                contacts.land(id, at);
                *hover = Some(at.into());
                // Staff on their way in are no visitors.
                if is_asleep && !scene.in_staff_corner(at) {
                    contacts.ignore_all();
                    is_present |= can_wake;
                }
                is_present |= !is_asleep;
            }
            Moved => contacts.slide(id, at),
            Ended => contacts.lift(id),
            Canceled => contacts.cancel(id),
        }
        // Whether or not it counted as a press, a finger that has gone lights nothing.
        if matches!(phase, Ended | Canceled) {
            *hover = Some(OFF_SCREEN);
        }
    }
    for gesture in contacts.take_gestures() {
        match (gesture, waiting.back_mut()) {
            (Gesture::Tap(_), _) if is_asleep => is_present |= can_wake,
            (Gesture::DragTo(to), Some(Gesture::DragTo(last))) => *last = to,
            _ => waiting.push_back(gesture),
        }
    }
    if is_present {
        commands.write(if scene.staff.is_open() {
            Command::Staff(StaffAction::KeepOpen)
        } else {
            Command::Present
        });
    }
}

fn deliver(mut input: Single<&mut EguiInput>, mut glass: ResMut<Glass>, scene: Scene) {
    let button = |at: [f32; 2], pressed| Event::PointerButton {
        pos: at.into(),
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    if scene.is_asleep() || glass.waiting.len() > MOST_WAITING {
        glass.waiting.clear();
        glass.hover = Some(OFF_SCREEN);
        if std::mem::take(&mut glass.is_dragging) {
            input
                .events
                .extend([button(OFF_SCREEN.into(), false), Event::PointerGone]);
        }
    }
    let move_to = |at: [f32; 2]| Event::PointerMoved(at.into());
    let events = &mut input.events;
    match glass.waiting.pop_front() {
        Some(Gesture::Tap(at)) => {
            glass.hover = Some(OFF_SCREEN);
            events.extend([move_to(at), button(at, true), button(at, false)]);
        }
        Some(Gesture::DragFrom(at)) => {
            glass.is_dragging = true;
            events.extend([move_to(at), button(at, true)]);
        }
        Some(Gesture::DragTo(at)) if glass.is_dragging => events.push(move_to(at)),
        Some(Gesture::DragEnd(at)) if std::mem::take(&mut glass.is_dragging) => {
            events.extend([button(at, false), Event::PointerGone]);
        }
        _ if glass.is_dragging => {}
        _ => events.extend(glass.hover.take().map(Event::PointerMoved)),
    }
}
