//! Keeps the second half of a double click from undoing the first, or pressing what came in its place.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Pos2, Response};

use super::{Layer, Screen};
use crate::base::moment::Moment;
use crate::exhibit::examination::Clock;

const DOUBLE_CLICK_POINTS: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        keep_time.after(super::begin).in_set(Layer::Begin),
    );
}

/// Kept inside the egui context, where any widget can reach it.
#[derive(Clone, Default)]
struct Clicks {
    now: Moment,
    last: Option<(Id, Pos2, Moment)>,
}

fn keep_time(screen: Screen, clock: Res<Clock>) {
    (screen.context())
        .data_mut(|data| data.get_temp_mut_or_default::<Clicks>(Id::NULL).now = clock.moment);
}

/// Whether something was clicked, by a click that was meant for it. A switch has a new `meaning` once
/// it is thrown, so it is not the same button twice.
pub fn is_fresh_click(response: &Response, meaning: Id) -> bool {
    let (true, Some(at)) = (response.clicked(), response.interact_pointer_pos()) else {
        return response.clicked();
    };
    response.ctx.data_mut(|data| {
        let Clicks { now, last } = data.get_temp_mut_or_default(Id::NULL);
        let is_echo = last.is_some_and(|(meant, place, then)| {
            meant != meaning && place.distance(at) < DOUBLE_CLICK_POINTS && now.doubles(then)
        });
        if !is_echo {
            *last = Some((meaning, at, *now));
        }
        !is_echo
    })
}
