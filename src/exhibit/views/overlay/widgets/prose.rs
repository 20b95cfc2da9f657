//! Setting a page of reading.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::typed_bold;
use crate::exhibit::views::overlay::theme;

/// Wider than this, the page is set in two columns.
const TWO_COLUMNS: f32 = 760.0;

/// Two columns where there is room, and one after the other where there is not.
pub fn side_by_side(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if ui.available_width() < TWO_COLUMNS {
        first(ui);
        second(ui);
        return;
    }
    let usual = ui.spacing().item_spacing;
    ui.spacing_mut().item_spacing.x = 36.0;
    ui.columns_const(|[left, right]| {
        left.spacing_mut().item_spacing = usual;
        right.spacing_mut().item_spacing = usual;
        left.vertical(first);
        right.vertical(second);
    });
    ui.spacing_mut().item_spacing = usual;
}

/// Contents indented beside a number in a violet disc.
pub fn numbered(ui: &mut Ui, number: usize, contents: impl FnOnce(&mut Ui)) {
    let centre = ui.cursor().left_top() + vec2(11.0, 11.5);
    ui.painter().circle_filled(centre, 11.0, theme::VIOLET);
    typed_bold(15.0, theme::PAPER).write_at(ui, number, centre, Align2::CENTER_CENTER);
    ui.horizontal_top(|ui| {
        ui.add_space(32.0);
        ui.vertical(contents);
    });
}
