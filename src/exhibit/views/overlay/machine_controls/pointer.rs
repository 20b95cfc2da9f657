//! Mouse, wheel and fingers.

use bevy::prelude::*;
use bevy_egui::egui::{Context, CursorIcon, Event, InputState, MouseWheelUnit, Pos2, Response};

use super::{NOTCH, look, turn};
use crate::exhibit::display::{Hotspot, TARGET};
use crate::exhibit::views::overlay::Screen;

/// The drag, in points, that turns a knob from stop to stop, and that looks from home to a limit.
const TURN_POINTS: f32 = 160.0;
const LOOK_POINTS: Vec2 = vec2(240.0, 150.0);
/// How much closer one notch of the wheel comes.
const CLOSER: f32 = 0.14;
const POINTS_PER_NOTCH: f32 = 100.0;
/// A wheel keeps to one job until it has rested this long, whatever passes under the pointer.
const WHEEL_REST_SECONDS: f64 = 0.6;

/// The hotspots, if any, that a drag and a spin of the wheel began on.
#[derive(Clone, Default)]
pub struct Grip {
    dragged: Option<usize>,
    wheeled: Option<usize>,
    wheeled_until: f64,
}

impl Grip {
    /// Acts on the pointer, and gives the hotspot that it is on or has hold of.
    pub fn follow(&mut self, screen: &Screen, response: &Response) -> Option<usize> {
        let (context, spots) = (screen.context(), &screen.hotspots[..]);
        let under = |at: Option<Pos2>| at.and_then(|at| hit(spots, vec2(at.x, at.y)));
        let knob = |index: Option<usize>| spots.get(index?)?.knob;
        let origin = context.input(|input| input.pointer.press_origin());
        let (now, fingers) = (screen.clock.seconds, context.multi_touch());
        let pointed = under(response.interact_pointer_pos().or(response.hover_pos()));

        let pinched = fingers.map_or(response.hovered(), |fingers| {
            response.rect.contains(fingers.start_pos)
        });
        if pinched {
            look(
                screen,
                Vec3::Z * 1.2 * context.input(InputState::zoom_delta).ln(),
            );
        }
        if response.drag_started() {
            self.dragged = under(origin).filter(|&index| spots[index].knob.is_some());
        }
        if response.dragged() {
            // A drag is recognised only after it has gone some way, and that way counts too.
            let first = response
                .total_drag_delta()
                .filter(|_| response.drag_started());
            let moved = first.unwrap_or(response.drag_delta());
            match knob(self.dragged) {
                _ if fingers.is_some() => self.dragged = None,
                Some(knob) => turn(screen, knob, (moved.x - moved.y) / TURN_POINTS),
                None => look(screen, (vec2(-moved.x, moved.y) / LOOK_POINTS).extend(0.0)),
            }
            context.set_cursor_icon(CursorIcon::Grabbing);
            return self.dragged;
        }

        if response.hovered() {
            let is_part = pointed.is_some() && knob(pointed).is_none();
            context.set_cursor_icon(if is_part {
                CursorIcon::PointingHand
            } else {
                CursorIcon::Grab
            });
            let notches = wheel_notches(context);
            if notches != 0.0 {
                if now > self.wheeled_until {
                    self.wheeled = pointed;
                }
                self.wheeled_until = now + WHEEL_REST_SECONDS;
                match knob(self.wheeled) {
                    Some(knob) => turn(screen, knob, notches * NOTCH),
                    None => look(screen, Vec3::Z * notches * CLOSER),
                }
            }
        }
        pointed
    }
}

/// How far the wheel turned in this frame. With Ctrl held, egui reports it as a pinch.
pub fn wheel_notches(context: &Context) -> f32 {
    let notches = |event: &Event| match event {
        Event::MouseWheel { modifiers, .. } if modifiers.ctrl || modifiers.command => 0.0,
        Event::MouseWheel { unit, delta, .. } => match unit {
            MouseWheelUnit::Point => delta.y / POINTS_PER_NOTCH,
            MouseWheelUnit::Line | MouseWheelUnit::Page => delta.y,
        },
        _ => 0.0,
    };
    context.input(|input| input.events.iter().map(notches).sum())
}

/// However small a knob is drawn, it answers within a finger's width.
fn hit(spots: &[Hotspot], at: Vec2) -> Option<usize> {
    let away = |index: &usize| spots[*index].bounds().center().distance(at);
    let near_knobs = (0..spots.len())
        .filter(|index| spots[*index].knob.is_some() && away(index) <= TARGET / 2.0);
    near_knobs
        .min_by(|one, other| away(one).total_cmp(&away(other)))
        .or_else(|| spots.iter().position(|spot| encloses(&spot.outline, at)))
}

fn encloses(outline: &[Vec2], at: Vec2) -> bool {
    let mut edges = outline.iter().zip(outline.iter().cycle().skip(1));
    outline.len() > 2 && edges.all(|(&from, &to)| (to - from).perp_dot(at - from) >= 0.0)
}
