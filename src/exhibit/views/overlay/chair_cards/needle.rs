//! What Move the needle came to: the point, the chart, and what moved.

use std::ops::Range;

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::form::Form;
use super::{phone, scores};
use crate::base::palette::{GRID, INKS};
use crate::chair::{Action, GameAction, NeedleResult, Sitting, chart, sums_alone_text};
use crate::content::strings::Strings;
use crate::exhibit::examination::{Command, Mode, Page};
use crate::exhibit::views::overlay::widgets::{self, sans, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};

/// The heart's lane spans at least this, so that a steady heart looks steady.
const LEAST_SPAN_BPM: f64 = 20.0;
const HEAD_HEIGHT: f32 = 20.0;
const GUTTER: f32 = 46.0;

pub fn result(form: &mut Form, sitting: &Sitting) {
    let (words, Some(result)) = (form.words, sitting.seat.tries().pop()) else {
        return;
    };
    form.way_out("sitting.leave", Action::Leave);
    if form.visit.is_one_demonstration() {
        form.next("examiner.title", Command::Switch(Mode::Examiner));
        if phone::is_offered(form.screen) {
            form.next("sitting.phone.open", Page::OnYourPhone);
        }
    } else {
        if !result.has_moved() {
            form.next("sitting.needle.another", GameAction::MoveTheNeedle);
        }
        if sitting.is_calibrated() {
            form.next("sitting.needle.onward", Action::Back);
        } else {
            let calibrate = form.next("sitting.needle.onward", GameAction::Calibrate);
            calibrate.is_enabled = sitting.seat.can_calibrate();
        }
        if result.has_moved() {
            form.next("sitting.needle.another", GameAction::MoveTheNeedle);
        }
        form.offer_saves(sitting);
    }
    let title = words.get("sitting.needle.title");
    form.show(title, |form, ui| show_try(form, ui, sitting, result));
}

/// The chart takes what room its words leave.
pub fn show_try(form: &Form, ui: &mut Ui, sitting: &Sitting, result: NeedleResult) {
    let words = form.words;
    form.headline(ui, words.get(result.point_key()));
    let mut said = result.sentences(words);
    if said.len() < 2 {
        said.push(words.get(result.moral_key()).to_owned());
    }
    let size = if form.is_roomy { 17.0 } else { 15.0 };
    let (said, width) = (said.join(" "), ui.available_width());
    let set = sans(size, theme::INK).set(ui, &said, width);
    let fact = sums_alone_text(words);
    let fact_set = sans(size, theme::VIOLET).set(ui, &fact, width);
    let height = form.room_before(ui, set.size().y + fact_set.size().y + 20.0);
    let (_, place) = ui.allocate_space(vec2(width, height.min(0.72 * width).max(104.0)));
    draw_chart(ui, place, sitting, result, words);
    widgets::place(ui, &set, &said);
    widgets::place(ui, &fact_set, &fact);
}

/// Every try, the latest first.
pub fn charts(ui: &mut Ui, sitting: &Sitting, words: &Strings) {
    if !sitting.is_a_person() {
        widgets::warning(ui, &scores::clipped(&sitting.source_name(words)));
    }
    let tries = sitting.seat.tries();
    for &result in tries.iter().rev().take(scores::MOST_ROWS) {
        widgets::heading(ui, words.get(result.point_key()));
        let place = widgets::row(ui, (0.5 * ui.available_width()).max(170.0));
        draw_chart(ui, place, sitting, result, words);
        for sentence in result.sentences(words) {
            widgets::paragraph(ui, &sentence);
        }
        widgets::rule(ui);
    }
    widgets::small(ui, words.get("sitting.notice"));
}

/// One try, before and after, with the heart's lane above those of the other pens that drew.
fn draw_chart(ui: &Ui, paper: Rect, sitting: &Sitting, result: NeedleResult, words: &Strings) {
    let painter = ui.painter();
    let grid = theme::colour(GRID);
    painter.rect(paper, 0.0, theme::PAPER, (1.0, grid), StrokeKind::Inside);
    let corner = paper.min + vec2(GUTTER, HEAD_HEIGHT);
    let plot = Rect::from_min_max(corner, paper.max - vec2(1.0, 5.0));
    let Range { start, end } = result.seconds();
    let hookup = &sitting.seat.hookup;
    let trace = chart::stretch(&hookup.pipeline, &hookup.overview, &result.seconds());
    let x = |seconds: f64| plot.left() + plot.width() * ((seconds - start) / (end - start)) as f32;
    for second in 0..=(end - start) as u32 {
        let faint = Stroke::new(1.0, grid.gamma_multiply(0.2));
        painter.vline(x(start + f64::from(second)), plot.y_range(), faint);
    }
    let (still, task) = (paper.with_min_x(plot.left()).shrink(1.0))
        .split_left_right_at_x(x(result.found.task.seconds.start));
    painter.rect_filled(task, 0.0, theme::VIOLET.gamma_multiply(0.1));
    painter.vline(task.left(), task.y_range(), (1.5, theme::VIOLET));
    let task_name = scores::clipped(&result.task_name(words));
    for (half, name, ink) in [
        (still, words.get("sitting.needle.before"), theme::INK),
        (task, &task_name, theme::VIOLET),
    ] {
        let head = half.with_max_y(plot.top()).shrink2(vec2(3.0, 0.0));
        typed_bold(14.0, ink).write(ui, name, head, Align2::CENTER_CENTER);
        controls::text(ui, name);
    }

    let has_drawn = |pen: &usize| trace.pens[*pen].samples.iter().any(|at| !at.is_nan());
    let others: Vec<usize> = (1..INKS.len()).filter(has_drawn).collect();
    let heart_share = 2.4 * f32::from(!result.found.task.heart.is_empty());
    let unit = plot.height() / (heart_share + others.len() as f32).max(1.0);
    let name = |lane: Rect, key: &str, pen: usize| {
        let place = Rect::from_x_y_ranges(paper.left() + 3.0..=plot.left() - 2.0, lane.y_range());
        sans(12.0, theme::colour(INKS[pen])).write_centred(ui, words.get(key), place);
    };
    let (heart, mut rest) = plot.split_top_bottom_at_y(plot.top() + heart_share * unit);
    if heart_share > 0.0 {
        name(heart, chart::HEART_RATE_KEY, 0);
        draw_heart(ui, heart, result, x);
    }
    for pen in others {
        let lane;
        (lane, rest) = rest.split_top_bottom_at_y(rest.top() + unit);
        let key = trace.pens[pen].label_key;
        name(lane, key, pen);
        let samples = ((end - start) * trace.rate_hz) as u32;
        let point = |sample| {
            let seconds = start + f64::from(sample) / trace.rate_hz;
            let value = trace.value_at(pen, seconds)?.clamp(-1.15, 1.15);
            Some(pos2(x(seconds), lane.center().y - 0.42 * unit * value))
        };
        let points: Vec<Option<Pos2>> = (0..samples).map(point).collect();
        let stroke = Stroke::new(if pen == 1 { 1.8 } else { 1.0 }, theme::colour(INKS[pen]));
        for run in points.split(Option::is_none) {
            painter.add(Shape::line(run.iter().flatten().copied().collect(), stroke));
        }
    }
}

/// The very line that was judged, over the band that it kept within while still.
fn draw_heart(ui: &Ui, lane: Rect, result: NeedleResult, x: impl Fn(f64) -> f32) {
    let (still, task) = (&result.found.still, &result.found.task);
    let heart = || still.heart.iter().chain(&task.heart);
    let low = heart().map(|&(_, bpm)| bpm).fold(f64::MAX, f64::min);
    let high = heart().map(|&(_, bpm)| bpm).fold(f64::MIN, f64::max);
    let (middle, span) = (low.midpoint(high), (high - low).max(LEAST_SPAN_BPM));
    let y = |bpm: f64| lane.center().y - (lane.height() - 16.0) * ((bpm - middle) / span) as f32;
    let painter = ui.painter();
    if let Some(kept) = still.range_bpm() {
        let band = Rect::from_x_y_ranges(lane.x_range(), y(kept.end)..=y(kept.start));
        let shade = theme::PENCIL.gamma_multiply(0.16);
        painter.rect_filled(band.expand2(vec2(0.0, 1.0)), 0.0, shade);
    }
    let line = heart().map(|&(seconds, bpm)| pos2(x(seconds), y(bpm)));
    painter.add(Shape::line(line.collect(), Stroke::new(2.2, theme::INK)));

    let Some([from_bpm, to_bpm]) = result.heart_bpm() else {
        return;
    };
    let tag = |at: Pos2, bpm: f64, ink| {
        let at = pos2(at.x.max(lane.left() + 17.0).min(lane.right() - 17.0), at.y);
        painter.rect_filled(Rect::from_center_size(at, vec2(32.0, 17.0)), 8.0, ink);
        typed_bold(14.0, theme::PAPER).write_at(ui, bpm.round(), at, Align2::CENTER_CENTER);
    };
    tag(pos2(lane.left(), y(from_bpm)), from_bpm, theme::PENCIL);
    // A swing is named by its furthest point, and a held change by its level.
    let furthest = (task.heart.iter()).find(|(_, bpm)| bpm.total_cmp(&to_bpm).is_eq());
    if furthest.is_none() {
        let level = [task.seconds.start, task.seconds.end].map(|at| pos2(x(at), y(to_bpm)));
        painter.extend(Shape::dashed_line(&level, (1.2, theme::VIOLET), 4.0, 3.0));
    }
    let seconds = furthest.map_or(task.seconds.end, |&(seconds, _)| seconds);
    tag(pos2(x(seconds), y(to_bpm)), to_bpm, theme::VIOLET);
}
