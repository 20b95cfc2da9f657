//! Every line of type that the overlay painted in the last frame, and what was painted over it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{Color32, LayerId, Rect, Shape};

use crate::exhibit::views::overlay::{Context, Layer};

pub fn plugin(app: &mut App) {
    app.init_resource::<PaintedLines>()
        .add_systems(EguiPrimaryContextPass, read.after(Layer::End));
}

/// In the order of painting. What lies behind an open page is left out.
#[derive(Resource, Default)]
pub struct PaintedLines(pub Vec<PaintedLine>);

/// Places are in the overlay's points.
pub struct PaintedLine {
    pub text: String,
    /// Round its ink.
    pub rect: Rect,
    pub clip: Rect,
    pub size: f32,
    pub is_elided: bool,
    /// Whether a card or a button was painted over any of it.
    pub is_covered: bool,
}

fn read(mut lines: ResMut<PaintedLines>, context: Res<Context>) {
    let mut layers: Vec<LayerId> = context.0.memory(|memory| {
        let background = LayerId::background();
        let others = memory.layer_ids().filter(|layer| *layer != background);
        let is_in_front = |layer: &LayerId| memory.is_above_modal_layer(*layer);
        others.chain([background]).filter(is_in_front).collect()
    });
    layers.sort_by_key(|layer| layer.order);
    lines.0.clear();
    context.0.graphics(|graphics| {
        for list in layers.into_iter().filter_map(|layer| graphics.get(layer)) {
            for ClippedShape { clip_rect, shape } in list.all_entries() {
                take(&mut lines.0, shape, *clip_rect);
            }
        }
    });
}

fn take(lines: &mut Vec<PaintedLine>, shape: &Shape, clip: Rect) {
    let is_solid = |colour: Color32| colour.a() > 200;
    let solid = match shape {
        Shape::Vec(shapes) => return shapes.iter().for_each(|shape| take(lines, shape, clip)),
        Shape::Text(text) => return lines.extend(rows(text, clip)),
        Shape::Rect(rect) if is_solid(rect.fill) => rect.rect,
        // The cards. A stamp is a mesh too, but a lone one, and its corners are clear.
        Shape::Mesh(mesh)
            if mesh.vertices.len() > 4
                && mesh.vertices.iter().all(|vertex| is_solid(vertex.color)) =>
        {
            mesh.calc_bounds()
        }
        _ => return,
    };
    let cover = solid.intersect(clip).shrink(0.5);
    for line in lines {
        line.is_covered |= cover.intersects(line.rect.intersect(line.clip));
    }
}

fn rows(
    TextShape { galley, pos, .. }: &TextShape,
    clip: Rect,
) -> impl Iterator<Item = PaintedLine> {
    let sizes = (galley.job.sections.iter()).map(|section| section.format.font_id.size);
    let size = sizes.fold(f32::MAX, f32::min);
    let inked = (galley.rows.iter()).filter(|row| row.visuals.mesh_bounds.is_positive());
    inked.map(move |row| {
        let quads = (row.visuals.mesh_bounds).translate(pos.to_vec2() + row.pos.to_vec2());
        PaintedLine {
            text: row.text(),
            // A glyph's quad is a little larger than its ink.
            rect: quads.shrink(1.0),
            clip,
            size,
            is_elided: galley.elided,
            is_covered: false,
        }
    })
}
