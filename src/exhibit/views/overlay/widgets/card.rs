//! Index cards, and the rows and lines on them.

use bevy_egui::egui::{Color32, Rect, Sense, Shape, Stroke, Ui, UiBuilder, Vec2, vec2};

use super::{flat_stock, heading, stock};
use crate::exhibit::views::overlay::{Screen, theme};

const WIDE_CARD_ABOVE: f32 = 370.0;

fn margins(width: f32) -> Vec2 {
    if width > WIDE_CARD_ABOVE {
        vec2(20.0, 14.0)
    } else {
        vec2(12.0, 9.0)
    }
}

/// Lays a card over a region, and gives the room inside its margins.
pub fn card(screen: &Screen, name: &str, region: Rect) -> Ui {
    let margins = margins(region.width().min(region.height() + 30.0));
    let mut ui = screen.ui(name, region.shrink2(margins));
    ui.painter().add(stock(&ui, region, theme::CARD));
    ui.shrink_clip_rect(region);
    // The card keeps touches from the machine behind it.
    ui.interact(region, ui.id().with("card"), Sense::CLICK | Sense::DRAG);
    ui
}

/// Adds a card to a layout, as tall as its contents.
pub fn loose_card(ui: &mut Ui, colour: Color32, contents: impl FnOnce(&mut Ui)) {
    let margins = margins(ui.available_width());
    backed(ui, margins, |ui, rect| stock(ui, rect, colour), contents);
}

/// A slip of paper in a folder, with close margins. It leaves room for its shadow.
pub fn slip(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.set_max_width((ui.available_width() - 2.0).max(1.0));
        let paper = |ui: &Ui, rect| flat_stock(ui, rect, theme::PAPER);
        backed(ui, vec2(9.0, 8.0), paper, contents);
    });
}

pub(super) fn backed(
    ui: &mut Ui,
    margins: Vec2,
    backing: impl FnOnce(&Ui, Rect) -> Shape,
    contents: impl FnOnce(&mut Ui),
) {
    let room = ui.available_rect_before_wrap();
    let under = ui.painter().add(Shape::Noop);
    let size = (room.size() - 2.0 * margins).max(Vec2::splat(1.0));
    let inside = Rect::from_min_size(room.min + margins, size);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(inside));
    contents(&mut inner);
    let rect = room.with_max_y(inner.min_rect().bottom() + margins.y);
    ui.advance_cursor_after_rect(rect);
    ui.painter().set(under, backing(ui, rect));
}

/// A typed heading over an index card's red line.
pub fn card_heading(ui: &mut Ui, text: &str) {
    heading(ui, text);
    head_rule(ui);
}

pub fn head_rule(ui: &mut Ui) {
    ui.add_space(-3.0);
    line(ui, Stroke::new(1.5, theme::HEAD_RULE));
}

pub fn rule(ui: &mut Ui) {
    line(ui, Stroke::new(1.0, theme::RULE));
}

fn line(ui: &mut Ui, stroke: Stroke) {
    let rect = row(ui, stroke.width);
    ui.painter().hline(rect.x_range(), rect.center().y, stroke);
}

/// Takes the whole width of a layout, to this height.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    let size = vec2(ui.available_width().max(0.0), height);
    ui.allocate_space(size).1
}
