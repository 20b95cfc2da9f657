//! The card under the pens: what is being asked, large, beside a tag that matches its mark on the paper.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::{sans, typed_bold};
use crate::exhibit::views::overlay::theme;

const FOOT_HEIGHT: f32 = 19.0;

pub struct Asked<'a> {
    /// There is none before the first question.
    pub tag: Option<&'a str>,
    pub question: &'a str,
    /// Small, under the question, if there is room.
    pub note: &'a str,
    pub ink: Color32,
}

/// Fills the room inside a card. Gives what is left of the note's line.
pub fn question(ui: &Ui, room: Rect, asked: &Asked) -> Option<Rect> {
    let mut room = room.expand2(vec2(0.0, 3.0));
    let side = room.height().min(0.14 * room.width()).min(76.0);
    let tag = Align2::LEFT_CENTER.anchor_size(room.left_center(), vec2(side, side));
    ui.painter().rect_filled(tag, 3.0, asked.ink);
    match asked.tag {
        Some(label) => {
            let lettering = typed_bold((0.52 * side).round(), theme::PAPER);
            lettering.write(ui, label, tag, Align2::CENTER_CENTER);
        }
        None => heartbeat(ui, tag),
    }
    room.min.x = tag.right() + 0.28 * side;
    let spare = (room.height() > 70.0).then(|| {
        let foot;
        (room, foot) = room.split_top_bottom_at_y(room.bottom() - FOOT_HEIGHT);
        let lettering = sans(theme::SMALL_SIZE, theme::PENCIL);
        let noted = lettering.write(ui, asked.note, foot, Align2::LEFT_CENTER);
        foot.with_min_x(noted.right())
    });
    typed_bold(38.0, asked.ink).write(ui, asked.question, room, Align2::LEFT_CENTER);
    spare
}

/// Stands in for a question's number, before the first.
fn heartbeat(ui: &Ui, tag: Rect) {
    let trace = [
        [0.14, 0.56],
        [0.34, 0.56],
        [0.44, 0.24],
        [0.57, 0.78],
        [0.66, 0.56],
        [0.86, 0.56],
    ];
    ui.painter().line(
        trace.map(|share| tag.lerp_inside(share)).into(),
        Stroke::new(0.05 * tag.width(), theme::PAPER),
    );
}
