//! An index on screen: alone in plain words, or as a row of a list.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::form::Form;
use crate::chair::{Label, band_ink, clock_text, rest_alone_text, sums_alone_text};
use crate::content::strings::Strings;
use crate::exhibit::views::overlay::widgets::{self, sans, typed, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};
use crate::signal::table::{ELEVATED_ABOVE, HIGH_ABOVE, INDEX_AT_REST};
use crate::signal::{Band, Score, ScoredWindow};

/// A long recording has thousands of windows. Its sheet holds them all.
pub const MOST_ROWS: usize = 40;

/// The key of what a band means, to anyone.
fn plain_key(band: Band) -> &'static str {
    match band {
        Band::Typical => "sitting.score.calm",
        Band::Elevated => "sitting.score.stirred",
        Band::High => "sitting.score.jumped",
        Band::Inconclusive => "sitting.spoilt.title",
    }
}

/// Why a window has no index.
fn why_none(scored: &ScoredWindow<Label>, words: &Strings) -> String {
    if scored.window.is_valid() {
        return words.get("sitting.score.no_baseline").to_owned();
    }
    let reasons = scored.window.reasons.iter().map(|why| words.get(why.key()));
    reasons.collect::<Vec<_>>().join(" ")
}

pub fn in_plain_words(form: &Form, ui: &mut Ui, scored: &ScoredWindow<Label>) {
    let words = form.words;
    typed(16.0, theme::INK).label(ui, &scored.label.text(words));
    form.headline(ui, words.get(plain_key(scored.band())));
    let Some(score) = scored.score else {
        return form.say(ui, &why_none(scored, words));
    };
    let words = words.for_sentence(&["sitting.score.index", "chair.band."]);
    let (index, band) = (score.index, words.get(score.band.key()));
    let spoken = words.fill("sitting.score.index", &[("index", &index), ("band", &band)]);
    controls::announce(ui, &spoken);
    let rect = widgets::row(ui, 52.0);
    let ink = ink(score.band);
    let figure = typed_bold(48.0, ink).write_at(ui, index, rect.left_center(), Align2::LEFT_CENTER);
    let (name, scale) =
        (rect.with_min_x(figure.right() + 12.0)).split_top_bottom_at_y(rect.top() + 24.0);
    typed_bold(16.0, ink).write(ui, band, name, Align2::LEFT_TOP);
    gauge(ui, scale, Some(score));
    form.say(ui, &rest_alone_text(score.band, words));
    if score.band == Band::High {
        form.say(ui, &sums_alone_text(words));
    }
    widgets::small(ui, words.get("sitting.sheet.meaning"));
}

/// The index's scale from 0 to 100, with rest and the bands marked, in a rectangle 28 points tall.
pub fn gauge(ui: &Ui, rect: Rect, score: Option<Score>) {
    let painter = ui.painter();
    let track = rect.with_max_y(rect.top() + 8.0);
    let x = |index: u8| track.left() + track.width() * f32::from(index) / 100.0;
    let rest = INDEX_AT_REST as u8;
    painter.rect_filled(track, 2.0, theme::RULE);
    if let Some(score) = score {
        let filled = Rect::from_two_pos(
            pos2(x(rest), track.top()),
            pos2(x(score.index), track.bottom()),
        );
        painter.rect_filled(filled, 0.0, ink(score.band));
    }
    for step in [rest, ELEVATED_ABOVE, HIGH_ABOVE] {
        painter.vline(x(step), track.y_range().expand(3.0), (1.0, theme::INK));
        let under = pos2(x(step), track.bottom() + 3.0);
        sans(12.0, theme::PENCIL).write_at(ui, step, under, Align2::CENTER_TOP);
    }
}

/// A name, a bar from one share of its room to another, and a figure.
pub fn bar_row(ui: &mut Ui, name: &str, figure: &str, [from, to]: [f32; 2]) {
    controls::text(ui, &format!("{name} {figure}"));
    let set = sans(15.0, theme::INK).set(ui, name, 0.5 * ui.available_width() - 4.0);
    let row = widgets::row(ui, set.size().y + 2.0);
    let at = |share: f32, down| row.center() + vec2(share * (0.5 * row.width() - 70.0), down);
    let bar = Rect::from_two_pos(at(from, -4.0), at(to, 4.0));
    let painter = ui.painter();
    set.paint(painter, Align2::LEFT_CENTER, row.left_center());
    painter.rect_filled(bar, 0.0, theme::VIOLET);
    painter.vline(at(from, 0.0).x, row.y_range(), (1.0, theme::PENCIL));
    typed_bold(15.0, theme::INK).write_at(ui, figure, row.right_center(), Align2::RIGHT_CENTER);
}

/// The first index of each band has how often rest alone gives one like it.
pub fn plain_list(ui: &mut Ui, windows: &[&ScoredWindow<Label>], words: &Strings) {
    let mut explained = Vec::new();
    list(ui, windows, words, |ui, score| {
        if !explained.contains(&score.band) {
            explained.push(score.band);
            widgets::small(ui, &rest_alone_text(score.band, words));
        }
    });
}

/// A row for each window, the latest first, with whatever `explain` adds under an index.
pub fn list(
    ui: &mut Ui,
    windows: &[&ScoredWindow<Label>],
    words: &Strings,
    mut explain: impl FnMut(&mut Ui, Score),
) {
    for scored in windows.iter().rev().take(MOST_ROWS) {
        widgets::rule(ui);
        ui.horizontal_top(|ui| {
            let figure = scored.index().map_or("–".into(), |index| index.to_string());
            controls::text(ui, &figure);
            let (_, rect) = ui.allocate_space(vec2(40.0, 26.0));
            let ink = ink(scored.band());
            typed_bold(22.0, ink).write_at(ui, figure, rect.center(), Align2::CENTER_CENTER);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let name = match scored.label.text(words).as_str() {
                    "" => clock_text(scored.window.at_seconds),
                    label => clipped(label),
                };
                typed(15.0, theme::INK).label(ui, &name);
                sans(14.0, ink).label(ui, words.get(scored.band().key()));
                match scored.score {
                    Some(score) => explain(ui, score),
                    None => widgets::small(ui, &why_none(scored, words)),
                }
            });
        });
    }
    let more = windows.len().saturating_sub(MOST_ROWS);
    if more > 0 {
        widgets::small(ui, &words.fill("sitting.score.more", &[("count", &more)]));
    }
}

/// A label from a file may be any length, and hold anything.
pub fn clipped(label: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
    let mut kept: String = label.chars().take(MOST_CHARACTERS).map(plain).collect();
    kept.extend(label.chars().nth(MOST_CHARACTERS).map(|_| '…'));
    kept
}

fn ink(band: Band) -> Color32 {
    theme::colour(band_ink(band))
}
