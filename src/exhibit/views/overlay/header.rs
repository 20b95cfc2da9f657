//! The exhibit's name, its three uses, the language, the mute and the pause.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::widgets::{self, Button, Icon, Tone, sans, typed_bold};
use super::{Screen, controls, language_picker, theme};
use crate::chair::Action;
use crate::exhibit::display::Staging;
use crate::exhibit::examination::{Act, Command, Mode};

/// A narrower header leaves out the tab of the use that the P-7 is being put to.
const ALL_TABS_FROM: f32 = 340.0;
/// A wider one spells out the language and the fast forward.
const WIDE_FROM: f32 = 700.0;

pub fn show(screen: &Screen) {
    let (visitor, region) = (&screen.visitor, screen.layout.header);
    let ui = screen.ui("header", region);
    let way_back = match visitor.mode {
        Mode::Desk => matches!(visitor.desk.act(), Act::Test | Act::Verdict)
            .then(|| screen.button("overlay.next_claim", Tone::Room, Command::NextClaim)),
        Mode::Examiner => None,
        Mode::Chair => (screen.layout.staging == Staging::Pens)
            .then(|| screen.button("sitting.cancel", Tone::Room, Action::Back)),
    };
    let mut buttons = Vec::new();
    // While the machine performs, only its switches stay.
    if way_back.is_none() {
        buttons.extend(tabs(screen));
        buttons.extend(language_picker::switch(screen, region.width() > WIDE_FROM));
    }
    buttons.extend(fast_forward(screen));
    buttons.extend(switches(screen));

    // Measured first and then laid from the left, because Tab follows the order of drawing.
    let width: f32 = buttons.iter().map(|button| button.measure(&ui)).sum();
    let (room, mut rest) = region.split_left_right_at_x(region.right() - width);
    if let Some(line) = screen.layout.title {
        title_line(&ui, screen, line.shrink2(vec2(3.0, 0.0)));
    }
    if let Some(button) = way_back.map(|button| button.led_by(Icon::Back)) {
        let width = button.measure(&ui).min(room.width());
        button.show_at(&ui, room.with_max_x(room.left() + width));
    } else if screen.layout.title.is_none() {
        title(&ui, screen, room.shrink2(vec2(3.0, 0.0)), 23.0);
    }
    for button in buttons {
        let place;
        (place, rest) = rest.split_left_right_at_x(rest.left() + button.measure(&ui));
        button.show_at(&ui, place);
    }
}

fn tabs<'a>(screen: &'a Screen) -> impl Iterator<Item = Button<'a>> {
    let all = [
        (Mode::Desk, "overlay.desk"),
        (Mode::Examiner, "overlay.examiner"),
        (Mode::Chair, "overlay.chair"),
    ];
    all.into_iter().filter_map(|(mode, key)| {
        let is_current = screen.visitor.mode == mode;
        let is_offered = mode != Mode::Chair || screen.venue.settings().chair.enabled;
        let has_room = !is_current || screen.layout.header.width() >= ALL_TABS_FROM;
        let button = screen.button(key, Tone::Room, Command::Switch(mode));
        (is_offered && has_room).then(|| button.tab(is_current))
    })
}

/// The mute and the pause.
fn switches<'a>(screen: &'a Screen) -> [Button<'a>; 2] {
    let switch = |key, icon, command| screen.button(key, Tone::Room, command).icon(icon);
    let sound = if screen.visitor.preferences.muted {
        switch("overlay.unmute", Icon::Muted, Command::Mute(false))
    } else {
        switch("overlay.mute", Icon::Sound, Command::Mute(true))
    };
    let motion = if screen.visitor.preferences.motion_paused {
        switch("overlay.resume", Icon::Play, Command::PauseMotion(false))
    } else {
        switch("overlay.pause", Icon::Pause, Command::PauseMotion(true))
    };
    [sound.named("sound"), motion.named("motion")]
}

/// For a timed step of a simulation or a replay. A narrow header has no room for it beside the title.
fn fast_forward<'a>(screen: &'a Screen) -> Option<Button<'a>> {
    let sitting = (screen.visitor.chair.sitting()).filter(|sitting| sitting.can_fast_forward())?;
    let press = Action::FastForward(!sitting.is_fast());
    let button = screen.button("sitting.fast_forward", Tone::Room, press);
    let button = button.selected(sitting.is_fast());
    if screen.layout.header.width() > WIDE_FROM {
        Some(button.led_by(Icon::Fast))
    } else {
        (screen.layout.staging == Staging::Pens).then(|| button.icon(Icon::Fast))
    }
}

/// The name, and the warning across from it.
fn title_line(ui: &Ui, screen: &Screen, line: Rect) {
    let warning = screen.words.get("overlay.game");
    controls::text(ui, warning);
    let (left, right) = line.split_left_right_at_fraction(0.56);
    let name = screen.words.get("overlay.title").to_uppercase();
    typed_bold(15.0, theme::PAPER).write(ui, &name, left, Align2::LEFT_BOTTOM);
    sans(12.0, theme::PAPER).write(ui, warning, right, Align2::RIGHT_BOTTOM);
}

/// The name over the warning, as large as the room allows.
pub fn title(ui: &Ui, screen: &Screen, room: Rect, largest: f32) {
    let name = screen.words.get("overlay.title").to_uppercase();
    let warning = screen.words.get("overlay.game");
    controls::text(ui, warning);
    let (upper, lower) = room.split_top_bottom_at_fraction(0.56);
    let size = widgets::typed_size_across(room.width(), &name).clamp(10.0, largest);
    typed_bold(size, theme::PAPER).write(ui, &name, upper, Align2::LEFT_BOTTOM);
    let size = (0.56 * largest).round();
    let lower = lower.with_max_y(lower.top() + 1.5 * size);
    sans(size, theme::PAPER).write(ui, warning, lower, Align2::LEFT_TOP);
}
