//! The card that catches the machine out: the same claim, reworded, with another stamp.

use std::ops::Range;

use bevy_egui::egui::{Align2, Ui, vec2};

use super::report;
use crate::content::strings::Strings;
use crate::desk::rule::HOUSE_WORD;
use crate::desk::{Claim, Examination, SecondOpinion, is_doodle, signed};
use crate::exhibit::examination::{StampFace, Test, timeline};
use crate::exhibit::views::overlay::widgets::{self, Icon, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// The height that the card takes at full size, and what a fact adds to that.
const FULL_HEIGHT: f32 = 430.0;
const FACT_HEIGHT: f32 = 80.0;

/// The last act's card: whatever `catch_out` adds at the scale that lets all be in view, any fact, and the lesson.
pub fn over_lesson(
    ui: &mut Ui,
    screen: &Screen,
    claim: &Claim,
    room_height: f32,
    catch_out: impl FnOnce(&mut Ui, f32),
) {
    let fact_height = screen.fact(claim).map_or(0.0, |_| FACT_HEIGHT);
    let scale = (room_height / (FULL_HEIGHT + fact_height)).clamp(0.45, 1.0);
    ui.spacing_mut().item_spacing.y = 9.0 * scale * scale;
    catch_out(ui, scale);
    widgets::fact_why(ui, screen, claim, scale);
    widgets::head_rule(ui);
    widgets::lesson(ui, &screen.words, ui.available_height() - 2.0);
}

pub fn show(ui: &mut Ui, screen: &Screen, test: &Test, scale: f32) {
    let (words, first) = (&screen.words, &test.examination);

    let cause = match &test.second_opinion {
        SecondOpinion::Reworded {
            examination,
            changed,
        } => {
            let title = words.get("overlay.second.title");
            heading(ui, screen, title, (&examination.claim, changed), scale);
            both_verdicts(ui, screen, test, examination, scale);
            let (claim, verdict) = (examination.claim.shown(), examination.working.verdict());
            let verdict = words.get(verdict.key());
            controls::announce(ui, &format!("{title} {claim}. {verdict}."));
            addition(&claim[changed.clone()], words)
        }
        SecondOpinion::Rigged { word, letters } => {
            let title = words.get("overlay.second.confession");
            heading(ui, screen, title, (&first.claim, letters), scale);
            report::outcome(ui, screen, test, scale);
            confession(word, screen)
        }
    };
    let lettering = sans((19.0 * scale).round().max(14.0), theme::VIOLET);
    lettering.label_within(ui, &cause, (76.0 * scale).max(40.0));
    controls::announce(ui, &cause);
}

/// A caption over a claim, some of whose bytes are marked.
fn heading(ui: &mut Ui, screen: &Screen, title: &str, marked: (&Claim, &Range<usize>), scale: f32) {
    let (claim, bytes) = marked;
    widgets::caption(ui, title, theme::VIOLET);
    widgets::taped(ui, screen, claim, 20.0 * scale, |ui| {
        let room = vec2(ui.available_width(), (70.0 * scale).max(36.0));
        let lettering = typed_bold((14.0 + 14.0 * scale).round(), theme::INK);
        let set = lettering.fit(ui, claim.shown(), room);
        let set = set.marked(ui, claim.shown(), bytes.clone());
        widgets::place(ui, &set, claim.shown());
    });
}

/// The first verdict in words, an arrow, and the second's stamp.
fn both_verdicts(ui: &mut Ui, screen: &Screen, test: &Test, second: &Examination, scale: f32) {
    let (words, working) = (&screen.words, &test.examination.working);
    let row = widgets::row(ui, (96.0 * scale).max(50.0));
    let (before, rest) = row.split_left_right_at_fraction(0.38);
    let (arrow, mark) = rest.split_left_right_at_x(rest.left() + 26.0);
    let (label, verdict) = before.split_top_bottom_at_fraction(0.34);
    let (total, said) = (signed(working.total()), words.get(working.verdict().key()));
    let when = format!("{} {total}", words.get("overlay.second.before"));
    controls::text(ui, &format!("{when}. {said}."));
    sans(theme::SMALL_SIZE, theme::PENCIL).write(ui, &when, label, Align2::LEFT_BOTTOM);
    let ink = theme::colour(working.verdict().colour());
    typed_bold(19.0, ink).write(ui, said, verdict, Align2::LEFT_TOP);
    Icon::Go.paint(ui.painter(), arrow.center(), theme::PENCIL);
    let lands = timeline::SECOND_STAMP_LANDS;
    let fallen = screen.unless_paused(test.through(lands - timeline::FALL..lands));
    widgets::stamp(ui, StampFace::of(second), words, mark, fallen);
}

/// What was added, in words: in a long claim it is easy to miss.
fn addition(added: &str, words: &Strings) -> String {
    if is_doodle(added) {
        return words.get("overlay.second.added_doodle").to_owned();
    }
    let word = added.trim_end_matches([',', ':']);
    words.fill("overlay.second.added_word", &[("word", &word)])
}

fn confession(word: &str, screen: &Screen) -> String {
    let words = &screen.words;
    if word != HOUSE_WORD {
        return words.fill("overlay.second.rug", &[("word", &word)]);
    }
    let rigged = words.fill("overlay.second.house", &[("word", &word)]);
    if screen.venue.edition().is_default() {
        format!("{rigged} {}", words.get("overlay.second.coin"))
    } else {
        rigged
    }
}
