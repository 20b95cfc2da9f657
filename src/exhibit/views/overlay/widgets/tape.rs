//! The museum's word on a claim, on label tape, so that it cannot be taken for one of the machine's stamps.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::{Typeset, typed_bold};
use crate::desk::Claim;
use crate::desk::edition::Truth;
use crate::exhibit::views::overlay::{Screen, controls, theme};

const GAP: f32 = 8.0;

struct Tape<'a> {
    truth: Truth,
    said: &'a str,
    letters: Typeset,
    size: Vec2,
}

impl<'a> Tape<'a> {
    fn of(ui: &Ui, screen: &'a Screen, claim: &Claim, type_size: f32, widest: f32) -> Option<Self> {
        let (truth, type_size) = (screen.fact(claim)?.truth, type_size.round().max(13.0));
        let said = screen.words.get(truth.key());
        let room = vec2(widest - 0.9 * type_size, 2.4 * type_size);
        let letters = typed_bold(type_size, theme::PAPER).fit(ui, &said.to_uppercase(), room);
        Some(Self {
            truth,
            said,
            size: letters.size() + vec2(0.9, 0.3) * type_size,
            letters,
        })
    }

    /// Gives the place that it took.
    fn paint(&self, ui: &Ui, right_middle: Pos2) -> Rect {
        let colour = theme::colour(self.truth.colour());
        let place = Align2::RIGHT_CENTER.anchor_size(right_middle, self.size);
        ui.painter().rect_filled(place, 2.0, colour);
        // Capitals have no tails, and would sit high.
        let middle = place.center() + vec2(0.0, 0.06 * place.height());
        self.letters
            .paint(ui.painter(), Align2::CENTER_CENTER, middle);
        controls::text(ui, self.said);
        place
    }
}

/// Adds `contents` to a layout, with the claim's tape beside them if the edition has facts.
pub fn taped(
    ui: &mut Ui,
    screen: &Screen,
    claim: &Claim,
    size: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let row = ui.available_rect_before_wrap();
    let Some(tape) = Tape::of(ui, screen, claim, size, 0.45 * row.width()) else {
        return contents(ui);
    };
    let taken = ui.scope(|ui| {
        ui.set_max_width((row.width() - tape.size.x - GAP).max(1.0));
        ui.set_min_height(tape.size.y);
        contents(ui);
    });
    tape.paint(ui, pos2(row.right(), taken.response.rect.center().y));
}

/// Sticks a claim's tape, if it has one, at the right of a row. Gives the room that is left.
pub fn tape_beside(ui: &Ui, screen: &Screen, claim: &Claim, size: f32, row: Rect) -> Rect {
    let widest = (0.4 * row.width()).max(row.width().min(90.0));
    Tape::of(ui, screen, claim, size, widest).map_or(row, |tape| {
        row.with_max_x(tape.paint(ui, row.right_center()).left() - GAP)
    })
}
