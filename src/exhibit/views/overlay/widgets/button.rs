//! Buttons. A press sends a command, and does nothing else.

use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{Icon, flat_stock, sans, stock};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::presses::Repeat;
use crate::exhibit::views::overlay::{controls, output, theme};

const PADDING: f32 = 10.0;
const ICON_WIDTH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Violet: the one thing to do next.
    Primary,
    /// Outlined, on a card.
    Plain,
    /// Bare words, on a card.
    Quiet,
    /// A little card of its own, on the desk.
    Ticket,
    /// Bare words, on the dark room.
    Room,
}

pub struct Button<'a> {
    /// Tells it from its neighbours, in any language.
    id: Id,
    label: Cow<'a, str>,
    /// What is written on it, if not the label. Screen readers always get the label.
    face: Option<String>,
    pub tone: Tone,
    commands: Vec<Command>,
    icon: Option<Icon>,
    selected: Option<bool>,
    /// One that is not keeps its place, greyed, and takes no press.
    pub is_enabled: bool,
    repeat: Repeat,
}

impl<'a> Button<'a> {
    pub fn new(
        name: impl Hash + Debug,
        label: impl Into<Cow<'a, str>>,
        tone: Tone,
        command: impl Into<Command>,
    ) -> Self {
        Self {
            id: Id::new(name),
            label: label.into(),
            face: None,
            tone,
            commands: vec![command.into()],
            icon: None,
            selected: None,
            is_enabled: true,
            repeat: Repeat::Never,
        }
    }

    /// Shows an icon in place of the words.
    pub fn icon(self, icon: Icon) -> Self {
        self.led_by(icon).reading(String::new())
    }

    /// Shows an icon before the words.
    pub fn led_by(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Shows other words than the label.
    pub fn reading(mut self, face: String) -> Self {
        self.face = Some(face);
        self
    }

    /// Keeps one id for a switch whose label changes.
    pub fn named(mut self, name: &str) -> Self {
        self.id = Id::new(name);
        self
    }

    /// Makes it a switch.
    pub fn selected(mut self, selected: bool) -> Self {
        self.selected = Some(selected);
        self
    }

    /// Makes it one of several choices. The current one has nothing to send.
    pub fn tab(mut self, is_current: bool) -> Self {
        self.commands.retain(|_| !is_current);
        self.selected(is_current)
    }

    /// Has it close the page that it is on, before its own command.
    pub fn closing_page(mut self) -> Self {
        self.commands.insert(0, Command::Show(None));
        self
    }

    /// Makes it a key or a stepper, which may be pressed again at once.
    pub fn repeating(mut self) -> Self {
        self.repeat = Repeat::AtOnce;
        self
    }

    pub(super) fn words(&self) -> &str {
        self.face.as_deref().unwrap_or(&self.label)
    }

    fn icon_width(&self) -> f32 {
        self.icon.map_or(0.0, |_| ICON_WIDTH)
    }

    /// The width that its words ask for.
    pub fn measure(&self, ui: &Ui) -> f32 {
        let words = sans(theme::BODY_SIZE, theme::INK).set(ui, self.words(), f32::INFINITY);
        (words.size().x.ceil() + 2.0 * PADDING + self.icon_width()).max(TARGET)
    }

    /// What it leaves for its words, in this place.
    pub(super) fn room_in(&self, place: Rect) -> Vec2 {
        place.size() - vec2(PADDING + self.icon_width(), 6.0)
    }

    pub fn id_in(&self, ui: &Ui) -> Id {
        ui.layer_id().id.with(self.id)
    }

    pub fn show_at(self, ui: &Ui, rect: Rect) {
        let size = theme::BODY_SIZE * (rect.height() / 52.0).max(1.0);
        self.show_in_size(ui, rect, size.round());
    }

    pub(super) fn show_in_size(self, ui: &Ui, rect: Rect, type_size: f32) {
        if !self.is_enabled {
            let edge = Stroke::new(1.0, theme::PENCIL);
            (ui.painter()).rect(rect, theme::RADIUS, theme::INK, edge, StrokeKind::Inside);
            sans(theme::BODY_SIZE, theme::DIM).write_centred(ui, self.words(), rect.shrink(4.0));
            return;
        }
        let response = ui.interact(rect, self.id_in(ui), Sense::click());
        self.paint(ui, &response, type_size);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if controls::pressed(ui, &response, &self.label, self.selected, self.repeat) {
            output::with(ui.ctx(), |output| output.commands.extend(self.commands));
        }
    }

    fn paint(&self, ui: &Ui, response: &Response, type_size: f32) {
        let lit = response.hovered() || response.is_pointer_button_down_on();
        let (rect, on) = (response.rect, self.selected == Some(true));
        let (fill, ink) = match self.tone {
            Tone::Primary if lit => (Color32::from_rgb(0x48, 0x28, 0x8C), theme::PAPER),
            Tone::Primary => (theme::VIOLET, theme::PAPER),
            Tone::Plain | Tone::Quiet | Tone::Ticket if lit || on => (theme::WASH, theme::VIOLET),
            Tone::Plain => (Color32::TRANSPARENT, theme::INK),
            Tone::Quiet => (Color32::TRANSPARENT, theme::VIOLET),
            Tone::Ticket => (theme::MANILA, theme::INK),
            Tone::Room if lit || on => (Color32::TRANSPARENT, theme::PAPER),
            Tone::Room => (Color32::TRANSPARENT, theme::DIM),
        };
        let (painter, edge) = (ui.painter(), Stroke::new(1.2, ink));
        match self.tone {
            Tone::Ticket => painter.add(stock(ui, rect, fill)),
            Tone::Plain => painter.rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside),
            Tone::Primary => painter.add(flat_stock(ui, rect, fill)),
            Tone::Quiet | Tone::Room => painter.rect_filled(rect, theme::RADIUS, fill),
        };
        // A long translation takes two lines, and is set smaller if it must be.
        let words = (sans(type_size, ink).centred()).fit(ui, self.words(), self.room_in(rect));
        let lead = vec2(self.icon_width() / 2.0, 0.0);
        let place = words.paint(painter, Align2::CENTER_CENTER, rect.center() + lead);
        if let Some(icon) = self.icon {
            let gap = vec2(if self.words().is_empty() { 0.0 } else { 3.0 }, 0.0);
            icon.paint(painter, place.left_center() - lead - gap, ink);
        }
        if on && self.tone == Tone::Room {
            painter.hline(place.x_range(), rect.bottom() - 7.0, (2.5, theme::LILAC));
        }
        let ring = match self.tone {
            Tone::Primary => theme::PAPER,
            Tone::Room => theme::LILAC,
            Tone::Plain | Tone::Quiet | Tone::Ticket => theme::VIOLET,
        };
        focus_ring(ui, response, ring);
    }
}

/// Shows where the keyboard is.
pub fn focus_ring(ui: &Ui, response: &Response, colour: Color32) {
    if response.has_focus() {
        let ring = response.rect.shrink(2.5);
        (ui.painter()).rect_stroke(ring, theme::RADIUS, (2.0, colour), StrokeKind::Inside);
    }
}
