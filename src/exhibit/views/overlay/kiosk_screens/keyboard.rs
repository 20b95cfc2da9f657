//! The on-screen keyboard: a sheet of paper over a typewriter's keys.

use bevy_egui::egui::{Align2, Area, Id, Rect, Sense, Ui, pos2, vec2};

use super::key::CASE;
use super::keys::{Keys, retype};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Mode};
use crate::exhibit::views::overlay::widgets::{self, Typeset, sans, typed};
use crate::exhibit::views::overlay::{Screen, controls, theme, typing};

const WIDEST: f32 = 800.0;
const TALLEST_KEY: f32 = 58.0;
/// The typed line, and the message under it.
const PAPER_HEIGHT: f32 = 84.0;

pub fn show(screen: Screen) {
    let (context, field) = (screen.context(), &screen.visitor.field);
    let is_covered = context.memory(|memory| memory.top_modal_layer().is_some());
    let is_offered = screen.visitor.mode == Mode::Desk && screen.venue.input.has_keyboard();
    if !field.has_keyboard && (is_covered || !is_offered) {
        return;
    }
    let mut text = field.text.clone();
    let is_entered = typing::take_real_keys(context, &mut text);
    if text != field.text {
        screen.send(Command::Keyboard(true));
        screen.send(retype(field, text));
    } else if !field.has_keyboard {
        return;
    }
    if is_entered {
        screen.send(Command::Submit);
    }
    let reach = screen.layout.reach;
    let margin = if reach.width() > 500.0 { 8.0 } else { 3.0 };
    let keys = Keys::fitting(&screen.words, reach.width().min(WIDEST) - 4.0 * margin);
    // The paper may stand above the reach, but not its button.
    let spare = reach.height() - TARGET - 3.0 * margin - 8.0;
    let height = (spare / keys.rows() as f32).clamp(TARGET, TALLEST_KEY) * keys.rows() as f32
        + PAPER_HEIGHT
        + 3.0 * margin;
    let region = Align2::CENTER_BOTTOM.anchor_size(
        reach.center_bottom() - vec2(0.0, margin),
        vec2(keys.width + 2.0 * margin, height),
    );

    let area = Area::new(Id::new("keyboard")).fixed_pos(region.min);
    let is_dismissed = widgets::modal(&screen, area, 150, |ui| {
        ui.allocate_rect(region, Sense::hover());
        ui.painter().rect_filled(region, 12.0, CASE);
        let inner = region.shrink(margin);
        let (paper, rest) = inner.split_top_bottom_at_y(inner.top() + PAPER_HEIGHT);
        keys.show(ui, rest.with_min_y(rest.top() + margin), field);
        show_paper(ui, &screen, paper);
    });
    if is_dismissed {
        screen.send(Command::Keyboard(false));
    }
}

/// The claim so far with its caret, the message under it, the count and the close button.
fn show_paper(ui: &Ui, screen: &Screen, paper: Rect) {
    let (painter, inside) = (ui.painter(), paper.shrink2(vec2(10.0, 3.0)));
    painter.add(widgets::stock(ui, paper, theme::PAPER));
    let written = inside.with_max_x(paper.right() - TARGET - 6.0);
    let (line, foot) = written.split_top_bottom_at_y(written.top() + 46.0);
    let (text, ink) = typing::claim_or_hint(screen);
    controls::text(ui, text);
    let room = line.shrink2(vec2(3.0, 1.0));
    let set = typed(26.0, ink).fit(ui, text, room.size());
    let place = set.paint(painter, Align2::LEFT_CENTER, room.left_center());
    let caret = match &set {
        _ if screen.visitor.field.text.is_empty() => place,
        Typeset::Laid(galley) => {
            (galley.pos_from_cursor(galley.end())).translate(place.min.to_vec2())
        }
        Typeset::Shaped(_) => place.with_min_x(place.right()),
    };
    painter.vline(caret.left(), caret.y_range(), (2.0, theme::VIOLET));
    painter.hline(line.x_range(), line.bottom(), (1.0, theme::HEAD_RULE));

    let (message, ink) = typing::message(ui, screen);
    sans(15.0, ink).write(ui, &message, foot, Align2::LEFT_CENTER);
    let corner = paper.right_bottom() - vec2(3.0, 0.0);
    let corner = Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(TARGET, TARGET));
    let above = pos2(corner.center().x, inside.top() + 18.0);
    typing::tally(ui, screen, above, Align2::CENTER_CENTER);
    (screen.close_button(Command::Keyboard(false))).show_at(ui, corner);
}
