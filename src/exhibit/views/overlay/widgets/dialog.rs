//! Pages and dialogs: cards over everything else, as tall as their contents.

use bevy_egui::egui::{Align2, Area, Color32, Frame, Id, Modal, Order, Sense, Ui, Vec2, vec2};

use super::{head_rule, loose_card, row, scroll, taped, typed_bold};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{Command, Mode};
use crate::exhibit::views::overlay::{Screen, controls, presses, theme};

pub struct Dialog<'a> {
    screen: &'a Screen<'a>,
    /// A page's is the strings key of its title.
    name: &'a str,
    width: f32,
    pub colour: Color32,
    /// What Escape, a touch outside and a page's close button send. With none, it stays until it is answered.
    pub close: Option<Command>,
}

impl<'a> Dialog<'a> {
    pub fn new(screen: &'a Screen, name: &'a str, width: f32) -> Self {
        Self {
            screen,
            name,
            width,
            colour: theme::CARD,
            close: Some(Command::Show(None)),
        }
    }

    pub fn closed_by(mut self, command: impl Into<Command>) -> Self {
        self.close = Some(command.into());
        self
    }

    pub fn show(&self, contents: impl FnOnce(&mut Ui)) {
        let reach = self.screen.layout.reach;
        let is_roomy = reach.size().min_elem() > 500.0;
        let room = reach.size() - Vec2::splat(if is_roomy { 40.0 } else { 14.0 });
        let room = vec2(room.x.min(self.width + 48.0), room.y).max(Vec2::splat(2.0 * TARGET));
        let area = Area::new(Id::new(self.name)).default_size(room);
        let area = area.pivot(Align2::CENTER_CENTER).fixed_pos(reach.center());
        let is_dismissed = modal(self.screen, area, 190, |ui| {
            ui.set_width(room.x);
            ui.set_max_height(room.y);
            loose_card(ui, self.colour, |ui| {
                claim_behind(ui, self.screen);
                contents(ui);
            });
        });
        if is_dismissed && let Some(close) = &self.close {
            self.screen.send(close.clone());
        }
    }

    /// With a title, a close button and scrolling contents.
    pub fn show_as_page(&self, contents: impl FnOnce(&mut Ui)) {
        self.show(|ui| {
            let (head, title) = (row(ui, TARGET), self.screen.words.get(self.name));
            let (left, corner) = head.split_left_right_at_x(head.right() - TARGET);
            controls::text(ui, title);
            typed_bold(24.0, theme::INK).write(ui, title, left, Align2::LEFT_CENTER);
            if let Some(close) = self.close.clone() {
                self.screen.close_button(close).show_at(ui, corner);
            }
            ui.add_space(-4.0);
            head_rule(ui);
            scroll(ui, self.name, contents);
        });
    }
}

/// Dims and shuts out all else. Says whether Escape or a touch outside asked to close it.
pub fn modal(screen: &Screen, area: Area, dimming: u8, contents: impl FnOnce(&mut Ui)) -> bool {
    let modal = Modal::new(area.layer().id)
        .area(area.order(Order::Foreground).sense(Sense::hover()))
        .frame(Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(dimming));
    presses::is_dismissed(&modal.show(screen.context(), contents))
}

/// The stamp still shows behind a dialog, which may hide the card with its fact. So the dialog has that too.
fn claim_behind(ui: &mut Ui, screen: &Screen) {
    if screen.visitor.mode == Mode::Desk
        && let Some(stamped) = screen.visitor.desk.finished()
        && screen.fact(&stamped.claim).is_some()
    {
        taped(ui, screen, &stamped.claim, 17.0, |ui| {
            typed_bold(19.0, theme::INK).label_within(ui, stamped.claim.shown(), 36.0);
        });
    }
}
