//! The picture and three sentences that open How it works, drawn from two real examinations.

use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};

use crate::desk::{Examination, SecondOpinion, Verdict};
use crate::exhibit::examination::StampFace;
use crate::exhibit::views::overlay::widgets::{self, Icon, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, memory, theme};

pub fn show(ui: &mut Ui, screen: &Screen) {
    let words = &screen.words;
    let name = Id::new(("example", screen.visitor.language));
    let pair = memory::kept(ui.ctx(), name, || example(screen));
    for examination in pair.iter().flatten() {
        let row = widgets::row(ui, (ui.available_width() * 0.12).clamp(56.0, 84.0));
        chain(ui, screen, examination, row);
    }
    if let Some([first, _]) = &pair {
        widgets::fact_why(ui, screen, &first.claim, 0.9);
    }
    widgets::slip(ui, |ui| {
        widgets::lesson(ui, words, 90.0);
        widgets::body(ui, words.get("overlay.how.real"));
    });
    ui.add_space(6.0);
    for (index, sentence) in words.list("overlay.how.in_short").iter().enumerate() {
        widgets::numbered(ui, index + 1, |ui| {
            sans(19.0, theme::INK).label(ui, sentence);
        });
    }
}

/// A standing claim and its second opinion. One that passes makes the better example.
fn example(screen: &Screen) -> Option<[Examination; 2]> {
    let standing = &screen.venue.languages[screen.visitor.language].standing;
    let pairs = standing.iter().filter_map(|claim| {
        let first = Examination::of(claim.clone());
        match SecondOpinion::of(&first, &screen.words) {
            SecondOpinion::Reworded { examination, .. } => Some([first, examination]),
            SecondOpinion::Rigged { .. } => None,
        }
    });
    pairs.min_by_key(|[first, _]| first.working.verdict() != Verdict::NoDeception)
}

/// The words, an arrow, their number, an arrow and the stamp.
fn chain(ui: &Ui, screen: &Screen, examination: &Examination, row: Rect) {
    let (claim, number) = (examination.claim.shown(), examination.number());
    let verdict = screen.words.get(examination.working.verdict().key());
    controls::text(ui, &format!("{claim}: {number}: {verdict}"));
    let row = widgets::tape_beside(ui, screen, &examination.claim, 0.022 * row.width(), row);
    let arrow = (row.width() * 0.06).max(22.0);
    let (words, rest) = row.split_left_right_at_fraction(0.33);
    let (middle, mark) = rest.split_left_right_at_x(row.right() - 0.31 * row.width());
    let card = words.shrink2(vec2(0.0, 0.06 * row.height()));
    ui.painter().add(widgets::stock(ui, card, theme::PAPER));
    typed_bold(22.0, theme::INK).write_centred(ui, claim, card.shrink2(vec2(6.0, 2.0)));
    let size = ((middle.width() - 2.0 * arrow) / (0.64 * number.len() as f32)).floor();
    let point = |at| Icon::Go.paint(ui.painter(), at, theme::PENCIL);
    // Beside a tape on a phone, there is no room for the number.
    if size >= 10.0 {
        let style = typed_bold(size.min(28.0), theme::VIOLET);
        style.write_at(ui, number, middle.center(), Align2::CENTER_CENTER);
        point(middle.left_center() + vec2(0.575 * arrow, 0.0));
        point(middle.right_center() - vec2(0.5 * arrow, 0.0));
    } else {
        point(middle.center());
    }
    widgets::stamp(ui, StampFace::of(examination), &screen.words, mark, 1.0);
}
