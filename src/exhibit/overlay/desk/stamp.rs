//! The verdict, stamped.

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{
    Align2, Color32, ColorImage, Mesh, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2,
};

use super::results;
use crate::desk::{Verdict, signed};
use crate::drawing::{STAMP_ASPECT, stamp};
use crate::exhibit::examination::{Desk, Preferences, timeline};
use crate::exhibit::overlay::{Screen, controls, theme};

/// Real seconds from first sight of the stamp to its landing.
const FALL_SECONDS: f64 = 0.16;
const TOTAL_HEIGHT: f32 = 20.0;

pub fn show(
    screen: Screen,
    desk: Res<Desk>,
    preferences: Res<Preferences>,
    mut cut: Local<Option<(Verdict, u32, TextureHandle)>>,
) {
    let Some(test) = desk
        .test
        .as_ref()
        .filter(|test| test.seconds >= timeline::SCORES.end)
    else {
        return;
    };
    let (layout, working) = (&screen.layout, &test.examination.working);
    let ui = screen.ui("stamp", layout.screen);
    let place = layout.results.map_or_else(
        || {
            // With no results card, the stamp gets a slip of its own in a corner of the stage.
            let width = (layout.stage.width() * 0.36).min(230.0);
            let corner = pos2(
                layout.caption.right() - 6.0,
                layout
                    .stage
                    .top()
                    .max(layout.header.bottom().min(layout.stage.center().y))
                    + 8.0,
            );
            let slip = Align2::RIGHT_TOP.anchor_size(
                corner,
                vec2(width, width / STAMP_ASPECT + TOTAL_HEIGHT + 10.0),
            );
            ui.painter()
                .rect_filled(slip.expand2(vec2(6.0, 3.0)), theme::RADIUS, theme::CARD);
            slip
        },
        |card| results::columns(card)[1],
    );
    let total = screen.words.fill(
        "overlay.scores.total",
        &[("total", &signed(working.total()))],
    );
    ui.painter().text(
        place.center_top() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        &total,
        theme::typed_bold(16.0),
        theme::INK,
    );

    let verdict = working.verdict();
    let words = screen.words.get(verdict.key());
    if test.is_stamped() {
        controls::announce(&ui, &format!("{total}. {words}."));
    }
    let fallen = test.through(timeline::STAMP_LANDS - FALL_SECONDS..timeline::STAMP_LANDS);
    if fallen <= 0.0 || (preferences.motion_paused && !test.is_stamped()) {
        return;
    }
    let pixels = (place.width() * layout.pixels_per_point * 1.4).clamp(16.0, 2048.0) as u32;
    cut.take_if(|(cut_for, cut_pixels, _)| (*cut_for, *cut_pixels) != (verdict, pixels));
    let (.., texture) = cut.get_or_insert_with(|| {
        let mark = stamp(words, verdict.colour(), pixels);
        let image =
            ColorImage::from_rgba_premultiplied(mark.size().map(|side| side as usize), mark.rgba());
        (
            verdict,
            pixels,
            screen
                .context()
                .load_texture("stamp", image, TextureOptions::LINEAR),
        )
    });

    let centre = place.with_min_y(place.top() + TOTAL_HEIGHT).center();
    let size = vec2(place.width(), place.width() / STAMP_ASPECT)
        * 0.93
        * (1.0 + 1.3 * (1.0 - fallen * fallen));
    let mut mesh = Mesh::with_texture(texture.id());
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    mesh.add_rect_with_uv(
        Rect::from_center_size(centre, size),
        whole,
        Color32::WHITE.gamma_multiply(fallen),
    );
    mesh.rotate(
        Rot2::from_angle(test.examination.stamp_tilt_radians),
        centre,
    );
    ui.painter().add(mesh);
}
