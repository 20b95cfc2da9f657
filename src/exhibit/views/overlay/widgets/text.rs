//! Running text.

use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use super::{TypeStyle, Typeset, sans, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};

/// Adds words that are already set to a layout.
pub fn place(ui: &mut Ui, set: &Typeset, text: &str) {
    controls::text(ui, text);
    let mut size = set.size();
    if matches!(set, Typeset::Shaped(_)) && crate::print::is_right_to_left(text) {
        size.x = size.x.max(ui.available_width());
    }
    let (_, row) = ui.allocate_space(size);
    set.paint(ui.painter(), Align2::RIGHT_TOP, row.right_top());
}

impl TypeStyle {
    /// Adds a paragraph to a layout, wrapped to the room there is.
    pub fn label(self, ui: &mut Ui, text: &str) {
        place(ui, &self.set(ui, text, ui.available_width()), text);
    }

    /// The same, made smaller if it would be taller than this.
    pub fn label_within(self, ui: &mut Ui, text: &str, height: f32) {
        let set = self.fit(ui, text, vec2(ui.available_width(), height));
        place(ui, &set, text);
    }
}

pub fn paragraph(ui: &mut Ui, text: &str) {
    sans(16.0, theme::INK).label(ui, text);
}

pub fn warning(ui: &mut Ui, text: &str) {
    sans(theme::SMALL_SIZE, theme::RED).label(ui, text);
}

pub fn heading(ui: &mut Ui, text: &str) {
    typed_bold(18.0, theme::INK).label(ui, text);
}

pub fn body(ui: &mut Ui, text: &str) {
    sans(theme::BODY_SIZE, theme::INK).label(ui, text);
}

pub fn small(ui: &mut Ui, text: &str) {
    sans(theme::SMALL_SIZE, theme::PENCIL).label(ui, text);
}

/// The small capitals that a form is printed with.
pub fn caption(ui: &mut Ui, text: &str, colour: Color32) {
    // Scripts that need shaping have no capitals, and must not be spaced out.
    if crate::print::needs_shaping(text) {
        return sans(12.0, colour).label(ui, text);
    }
    let mut job = sans(12.0, colour).job(&text.to_uppercase(), ui.available_width());
    job.sections[0].format.extra_letter_spacing = 1.4;
    let set = Typeset::Laid(ui.painter().layout_job(job));
    place(ui, &set, text);
}
