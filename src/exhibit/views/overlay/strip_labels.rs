//! What is written over the strip: the lanes' names, the marks' numbers and the three pens.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::widgets::{self, sans, typed_bold};
use super::{Screen, theme};
use crate::base::palette::INKS;
use crate::base::trace::lines::{self, LABEL_DOWN, TRACK};
use crate::exhibit::examination::Mode;

const STEEL: Color32 = Color32::from_rgb(0x55, 0x53, 0x50);

pub fn show(screen: &Screen) {
    if screen.layout.strip.height() > 1.0 {
        name_lanes(screen);
        marks_and_pens(screen);
    }
}

/// The card at the strip's left, which the paper runs under.
fn name_lanes(screen: &Screen) {
    let card = screen.layout.strip.with_max_x(screen.layout.paper().left());
    let ui = screen.ui("lanes", card);
    let painter = ui.painter();
    painter.add(widgets::shadow(screen.layout.strip, 12.0));
    painter.add(widgets::stock(&ui, card, theme::CARD));
    painter.vline(card.right(), card.y_range(), (1.5, theme::HEAD_RULE));
    let room = vec2(card.width() - 5.0, 0.3 * card.height());
    let write = |key: &str, down: f32, size: f32, ink: Color32| {
        let place = Rect::from_center_size(card.lerp_inside(vec2(0.5, down)), room);
        sans(size, ink).write_centred(&ui, screen.words.get(key), place);
    };
    if screen.visitor.mode != Mode::Chair {
        write("overlay.paper_speed", LABEL_DOWN, 10.0, theme::PENCIL);
    }
    for (pen, ink) in INKS.map(theme::colour).into_iter().enumerate() {
        let key = screen.paper.trace.pens[pen].label_key;
        write(key, lines::down(pen, 0.0), 13.0, ink);
    }
}

fn marks_and_pens(screen: &Screen) {
    let (paper, strip) = (&screen.paper, screen.layout.paper());
    let ui = screen.ui("strip", strip);
    let painter = ui.painter().with_clip_rect(strip);
    let at = |seconds: f64, down: f32| {
        let across = (seconds - paper.view.start) / (paper.view.end - paper.view.start);
        strip.lerp_inside(vec2(across as f32, down))
    };
    let size = (strip.height() * 0.09).round().clamp(11.0, 14.0);

    let marks = paper.trace.marks.iter();
    for mark in marks.filter(|mark| mark.at_seconds <= paper.drawn_seconds) {
        let label = typed_bold(size, theme::PAPER).set(&ui, &mark.label, f32::INFINITY);
        let corner = at(mark.at_seconds, LABEL_DOWN + 0.022);
        let tag = Align2::LEFT_BOTTOM.anchor_size(corner, label.size() + vec2(7.0, 0.0));
        let tag = tag.translate(vec2(0.0, (strip.top() - tag.top()).max(0.0)));
        painter.rect_filled(tag, 1.5, theme::colour(lines::mark_colour(mark)));
        label.paint(&painter, Align2::CENTER_CENTER, tag.center());
    }
    for (pen, ink) in INKS.map(theme::colour).into_iter().enumerate() {
        let pivot = pos2(strip.right() + 30.0, at(0.0, lines::down(pen, 0.0)).y);
        let tip = (paper.pen(pen)).map(|value| at(paper.head_seconds, lines::down(pen, value)));
        if paper.head_seconds < paper.drawn_seconds {
            let between_tracks = at(0.0, TRACK).y..=at(0.0, 1.0 - TRACK).y;
            painter.vline(at(paper.head_seconds, 0.0).x, between_tracks, (1.0, STEEL));
            painter.extend(tip.map(|tip| Shape::circle_filled(tip, 3.5, ink)));
        } else if paper.head_seconds < paper.view.end {
            let lifted = pos2(strip.right() - 10.0, pivot.y);
            arm(&painter, pivot, tip.unwrap_or(lifted), ink);
        }
    }
}

/// A tapering steel arm with a drop of ink at its tip.
fn arm(painter: &Painter, pivot: Pos2, tip: Pos2, ink: Color32) {
    let side = (pivot - tip).normalized().rot90();
    let outline = [(tip, 0.6), (pivot, 3.5), (pivot, -3.5), (tip, -0.6)];
    let shadow = Color32::from_black_alpha(60);
    for (offset, fill) in [(vec2(2.0, 3.5), shadow), (Vec2::ZERO, STEEL)] {
        let corners = outline.map(|(end, across)| end + side * across + offset);
        painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
    }
    let glint = Color32::from_gray(205);
    painter.line_segment([tip.lerp(pivot, 0.2), pivot], (1.0, glint));
    painter.circle_filled(tip, 3.2, ink);
}
