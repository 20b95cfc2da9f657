//! Scoring: the cut-offs, and how often each verdict comes up.

use bevy_egui::egui::{Align2, Ui};

use crate::content::strings::Strings;
use crate::desk::{Shares, Verdict};
use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

pub fn show(ui: &mut Ui, screen: &Screen) {
    let (words, shares) = (&screen.words, &*screen.venue.shares);
    let count = words.grouped(shares.claims());
    widgets::body(
        ui,
        &words.fill("overlay.scoring.lead", &[("count", &count)]),
    );
    for verdict in Verdict::ALL {
        widgets::rule(ui);
        row(ui, verdict, shares, words);
    }
    widgets::rule(ui);
    widgets::small(ui, words.get("overlay.scoring.foot"));
}

fn row(ui: &mut Ui, verdict: Verdict, shares: &Shares, words: &Strings) {
    let ink = theme::colour(verdict.colour());
    typed_bold(17.0, ink).label(ui, words.get(verdict.key()));
    let rect = widgets::row(ui, 36.0);
    let whole = words.for_sentence(&["overlay.scores.total", "desk.totals."]);
    let totals = whole.fill("overlay.scores.total", &[("total", &verdict.totals(whole))]);
    let percent = words.decimal(format_args!("{:.1}", shares.percent(verdict)));
    let percent = words.fill("overlay.percent", &[("number", &percent)]);
    let share = format!("{} · {percent}", words.grouped(shares.of(verdict)));
    controls::text(ui, &format!("{totals}: {share}"));
    let taken =
        typed_bold(16.0, theme::INK).write_at(ui, share, rect.right_top(), Align2::RIGHT_TOP);
    let (room, bar) = rect.split_top_bottom_at_y(rect.bottom() - 10.0);
    let room = (room.with_min_y(room.top() - 4.0)).with_max_x(taken.left() - 6.0);
    sans(theme::BODY_SIZE, theme::INK).write(ui, &totals, room, Align2::LEFT_TOP);
    let (filled, _) = bar.split_left_right_at_fraction(shares.percent(verdict) as f32 / 100.0);
    ui.painter().rect_filled(bar, 2.0, theme::RULE);
    ui.painter().rect_filled(filled, 2.0, ink);
}
