//! Index cards, and the pages and dialogs made of them.

use bevy_egui::egui::{
    Align2, Area, Color32, Frame, Id, Modal, Order, Rect, Sense, Shape, Stroke, Ui, UiBuilder,
    Vec2, vec2,
};

use super::{Button, Icon, Tone, fitted, flat_stock, heading, scroll, stock, style, taped};
use crate::desk::Examination;
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::Mode;
use crate::exhibit::views::overlay::{Screen, controls, presses, theme};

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
    let mut ui = screen.ui(
        name,
        region.shrink2(margins(region.width().min(region.height() + 30.0))),
    );
    ui.painter().add(stock(&ui, region, theme::CARD));
    ui.shrink_clip_rect(region);
    // The card keeps touches from the machine behind it.
    ui.interact(region, ui.id().with("card"), Sense::CLICK | Sense::DRAG);
    ui
}

/// Adds a card to a layout, as tall as its contents, and gives its place.
pub fn loose_card(ui: &mut Ui, colour: Color32, contents: impl FnOnce(&mut Ui)) -> Rect {
    let margins = margins(ui.available_width());
    backed(ui, margins, |ui, rect| stock(ui, rect, colour), contents)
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
) -> Rect {
    let (room, under) = (
        ui.available_rect_before_wrap(),
        ui.painter().add(Shape::Noop),
    );
    let inside = Rect::from_min_size(
        room.min + margins,
        (room.size() - 2.0 * margins).max(Vec2::splat(1.0)),
    );
    let mut inner = ui.new_child(UiBuilder::new().max_rect(inside));
    contents(&mut inner);
    let rect = room.with_max_y(inner.min_rect().bottom() + margins.y);
    ui.advance_cursor_after_rect(rect);
    ui.painter().set(under, backing(ui, rect));
    rect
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
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), stroke.width));
    ui.painter().hline(rect.x_range(), rect.center().y, stroke);
}

/// A card over everything else, as tall as its contents. Says whether Escape or a touch outside asked to close it.
pub fn dialog(screen: &Screen, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    dialog_on(theme::CARD, screen, name, width, contents)
}

fn dialog_on(
    colour: Color32,
    screen: &Screen,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let reach = screen.layout.reach;
    let room = reach.size()
        - Vec2::splat(if reach.size().min_elem() > 500.0 {
            40.0
        } else {
            14.0
        });
    let room = vec2(room.x.min(width + 48.0), room.y).max(Vec2::splat(2.0 * TARGET));
    let id = Id::new(name);
    let area = Area::new(id)
        .order(Order::Foreground)
        .sense(Sense::hover())
        .default_size(room);
    let area = area.pivot(Align2::CENTER_CENTER).fixed_pos(reach.center());
    let modal = Modal::new(id)
        .area(area)
        .frame(Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(190));
    let shown = modal.show(screen.context(), |ui| {
        ui.set_width(room.x);
        ui.set_max_height(room.y);
        loose_card(ui, colour, |ui| {
            claim_behind(ui, screen);
            contents(ui);
        });
    });
    presses::is_dismissed(&shown)
}

/// The stamp still shows behind a dialog, which may hide the card with its fact. So the dialog has that too.
fn claim_behind(ui: &mut Ui, screen: &Screen) {
    let visitor = &screen.visitor;
    let stamped = (visitor.desk.finished()).filter(|_| visitor.mode == Mode::Desk);
    if let Some(Examination { claim, .. }) = stamped
        && screen.fact(claim).is_some()
    {
        taped(ui, screen, claim, 17.0, |ui| {
            fitted(
                ui,
                claim.shown(),
                &style(theme::typed_bold(19.0), theme::INK),
                36.0,
            );
        });
    }
}

/// A dialog with a title, a close button and scrolling contents. Says whether it should close.
pub fn page(screen: &Screen, title_key: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    page_on(theme::CARD, screen, title_key, width, contents)
}

/// The same, on another colour of card.
pub fn page_on(
    colour: Color32,
    screen: &Screen,
    title_key: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let mut closed = false;
    let dismissed = dialog_on(colour, screen, title_key, width, |ui| {
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let (left, corner) = head.split_left_right_at_x(head.right() - TARGET);
        let title = screen.words.get(title_key);
        controls::text(ui, title);
        style(theme::typed_bold(24.0), theme::INK).write(ui, title, left, Align2::LEFT_CENTER);
        closed = Button::new(&screen.words, "overlay.close", Tone::Quiet)
            .icon(Icon::Close)
            .show_at(ui, corner);
        ui.add_space(-4.0);
        head_rule(ui);
        scroll(ui, title_key, contents);
    });
    closed || dismissed
}
