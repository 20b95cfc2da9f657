//! What is written over the strip: the lanes' names, the marks' numbers and the three pens.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::{Layer, Screen, theme};
use crate::drawing::palette::INKS;
use crate::exhibit::examination::{Mode, Navigation, Paper};
use crate::trace::lines::{self, LABEL_DOWN, TRACK};

const STEEL: Color32 = Color32::from_rgb(0x55, 0x53, 0x50);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Stage));
}

fn show(screen: Screen, paper: Res<Paper>, navigation: Res<Navigation>) {
    let strip = screen.layout.strip;
    let painter = screen.ui("strip", strip).painter().with_clip_rect(strip);
    let at = |seconds: f64, down: f32| {
        let across = (seconds - paper.view.start) / (paper.view.end - paper.view.start);
        strip.lerp_inside(vec2(across as f32, down))
    };
    let size = (strip.height() * 0.09).round().clamp(11.0, 14.0);

    if navigation.mode == Mode::Desk {
        let speed = screen.words.get("overlay.paper_speed");
        let corner = strip.lerp_inside(vec2(1.0, LABEL_DOWN)) - vec2(5.0, 0.0);
        painter.text(
            corner,
            Align2::RIGHT_CENTER,
            speed,
            theme::sans(size - 2.0),
            theme::PENCIL,
        );
    }
    for mark in paper
        .trace
        .marks
        .iter()
        .filter(|mark| mark.at_seconds <= paper.drawn_seconds)
    {
        let colour = theme::colour(lines::mark_colour(mark));
        let label =
            painter.layout_no_wrap(mark.label.clone(), theme::typed_bold(size), theme::PAPER);
        let tag = Align2::LEFT_BOTTOM.anchor_size(
            at(mark.at_seconds, LABEL_DOWN + 0.022),
            label.size() + vec2(7.0, 0.0),
        );
        let tag = tag.translate(vec2(0.0, (strip.top() - tag.top()).max(0.0)));
        painter.rect_filled(tag, 1.5, colour);
        painter.galley(tag.center() - label.size() / 2.0, label, theme::PAPER);
    }
    for (pen, ink) in INKS.map(theme::colour).into_iter().enumerate() {
        let name = painter.layout_no_wrap(
            screen.words.get(paper.trace.pens[pen].label_key).to_owned(),
            theme::sans(size - 1.0),
            ink,
        );
        let corner = pos2(strip.left() + 4.0, at(0.0, lines::down(pen, 1.0)).y - 2.0);
        painter.rect_filled(
            Rect::from_min_size(corner, name.size()).expand2(vec2(3.0, -1.5)),
            2.0,
            theme::PAPER.gamma_multiply(0.85),
        );
        painter.galley(corner, name, ink);

        let pivot = pos2(strip.right() + 30.0, at(0.0, lines::down(pen, 0.0)).y);
        let tip = paper
            .pen(pen)
            .map(|value| at(paper.head_seconds, lines::down(pen, value)));
        if paper.head_seconds < paper.drawn_seconds {
            painter.vline(
                at(paper.head_seconds, 0.0).x,
                at(0.0, TRACK).y..=at(0.0, 1.0 - TRACK).y,
                Stroke::new(1.0, STEEL),
            );
            painter.extend(tip.map(|tip| Shape::circle_filled(tip, 3.5, ink)));
        } else if paper.head_seconds < paper.view.end {
            arm(
                &painter,
                pivot,
                tip.unwrap_or(pos2(strip.right() - 10.0, pivot.y)),
                ink,
            );
        }
    }
}

/// A tapering steel arm with a drop of ink at its tip.
fn arm(painter: &Painter, pivot: Pos2, tip: Pos2, ink: Color32) {
    let side = (pivot - tip).normalized().rot90();
    let outline = |by| {
        vec![
            tip + side * 0.6 + by,
            pivot + side * 3.5 + by,
            pivot - side * 3.5 + by,
            tip - side * 0.6 + by,
        ]
    };
    painter.add(Shape::convex_polygon(
        outline(vec2(2.0, 3.5)),
        Color32::from_black_alpha(60),
        Stroke::NONE,
    ));
    painter.add(Shape::convex_polygon(
        outline(vec2(0.0, 0.0)),
        STEEL,
        Stroke::NONE,
    ));
    painter.line_segment(
        [tip.lerp(pivot, 0.2), pivot],
        Stroke::new(1.0, Color32::from_gray(205)),
    );
    painter.circle_filled(tip, 3.2, ink);
}
