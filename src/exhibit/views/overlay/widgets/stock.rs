//! The card stock that the overlay is made of: grained, lit by the room's lamp, and casting a shadow.

use bevy_egui::egui::epaint::Vertex;
use bevy_egui::egui::{
    Color32, ColorImage, Id, Mesh, Pos2, Rect, Shape, Stroke, TextureOptions, Ui, vec2,
};

use crate::base::random::Mulberry32;
use crate::exhibit::views::overlay::{memory, output};

const GRAIN_PIXELS: usize = 192;
/// How much darker a card is at the corner furthest from the lamp.
const FALL_OFF: f32 = 0.07;
/// A card smaller than this, in square points, hides too little of the room to be worth telling.
const LEAST_COVER: f32 = 20_000.0;

/// A piece of card, ready to paint.
pub fn stock(ui: &Ui, rect: Rect, colour: Color32) -> Shape {
    raised(ui, rect, colour, (rect.size().min_elem() * 0.14).min(13.0))
}

/// The same, lying flat on another card.
pub fn flat_stock(ui: &Ui, rect: Rect, colour: Color32) -> Shape {
    raised(ui, rect, colour, 2.5)
}

fn raised(ui: &Ui, rect: Rect, colour: Color32, shadow_depth: f32) -> Shape {
    let hidden = rect.intersect(ui.clip_rect()).shrink(2.0);
    if hidden.is_positive() && hidden.area() > LEAST_COVER && ui.opacity() >= 1.0 && ui.is_visible()
    {
        output::with(ui.ctx(), |output| output.covered.push(hidden));
    }
    let grain = memory::kept(ui.ctx(), Id::new("grain"), || {
        ui.ctx()
            .load_texture("grain", grain(), TextureOptions::NEAREST_REPEAT)
    });
    let mut face = Mesh::with_texture(grain.id());
    for (row, column) in (0..3_u8).flat_map(|row| (0..3_u8).map(move |column| (row, column))) {
        let share = vec2(f32::from(column), f32::from(row)) / 2.0;
        let pos = rect.lerp_inside(share);
        let dim = FALL_OFF * (0.4 * share.x * share.x + 0.6 * share.y * share.y);
        // Light that has come further is warmer too.
        let [red, green, blue] = [(colour.r(), 0.85), (colour.g(), 1.0), (colour.b(), 1.5)]
            .map(|(level, loss)| (f32::from(level) * (1.0 - dim * loss)) as u8);
        let uv =
            Pos2::new(1.0, 1.0) + (pos - rect.min) * ui.pixels_per_point() / GRAIN_PIXELS as f32;
        let color = Color32::from_rgb(red, green, blue);
        face.vertices.push(Vertex { pos, uv, color });
    }
    for corner in [0, 1, 3, 4] {
        face.indices
            .extend([0, 1, 3, 1, 4, 3].map(|step| corner + step));
    }
    let edge = rect.shrink(0.5);
    Shape::Vec(vec![
        shadow(rect, shadow_depth),
        face.into(),
        Shape::line(
            vec![edge.left_bottom(), edge.left_top(), edge.right_top()],
            Stroke::new(1.0, Color32::from_white_alpha(110)),
        ),
        Shape::line(
            vec![edge.right_top(), edge.right_bottom(), edge.left_bottom()],
            Stroke::new(1.5, Color32::from_rgba_unmultiplied(90, 62, 30, 120)),
        ),
    ])
}

/// Only the rim that shows round a card, so that no pixel under it is painted twice.
pub fn shadow(rect: Rect, depth: f32) -> Shape {
    let clockwise = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let corners = |rect: Rect| clockwise.map(|share| rect.lerp_inside(share));
    let reach = rect.expand(0.7 * depth).translate(vec2(0.25, 0.4) * depth);
    let mut rim = Mesh::default();
    for (inner, outer) in corners(rect).into_iter().zip(corners(reach)) {
        let first = rim.vertices.len() as u32;
        rim.colored_vertex(inner, Color32::from_black_alpha(150));
        rim.colored_vertex(outer, Color32::TRANSPARENT);
        rim.indices
            .extend([0, 1, 2, 1, 3, 2].map(|step| (first + step) % 8));
    }
    rim.into()
}

/// The tooth of the card, and a few fibres in it.
fn grain() -> ColorImage {
    let mut random = Mulberry32::new(1962);
    let mut levels: Vec<f64> = (0..GRAIN_PIXELS.pow(2))
        .map(|_| random.between(249.0, 256.0))
        .collect();
    for _ in 0..GRAIN_PIXELS {
        let (start, slant) = (random.index(levels.len()), random.between(-1.0, 1.0));
        for step in 0..3 + random.index(7) {
            let rows = (GRAIN_PIXELS as f64 + slant * step as f64) as usize;
            levels[(start + step + rows * GRAIN_PIXELS) % GRAIN_PIXELS.pow(2)] -= 4.5;
        }
    }
    let greys: Vec<u8> = levels.into_iter().map(|level| level as u8).collect();
    ColorImage::from_gray([GRAIN_PIXELS; 2], &greys)
}
