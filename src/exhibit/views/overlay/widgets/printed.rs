//! Pictures that are printed on the CPU, and kept as textures for as long as they are on screen.

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2,
    vec2,
};

use crate::content::strings::Strings;
use crate::exhibit::examination::StampFace;
use crate::exhibit::views::overlay::memory;
use crate::print::{Canvas, STAMP_ASPECT};

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn printed(context: &Context, name: Id, print: impl FnOnce() -> Canvas) -> TextureHandle {
    memory::kept(context, name, || {
        let canvas = print();
        let size = canvas.size().map(|side| side as usize);
        let image = ColorImage::from_rgba_premultiplied(size, canvas.rgba());
        context.load_texture("printed", image, TextureOptions::LINEAR)
    })
}

/// Until `fallen` reaches 1 the stamp is still on its way down.
pub fn stamp(ui: &Ui, face: StampFace, words: &Strings, place: Rect, fallen: f32) {
    let said = words.get(face.key);
    let width = place.width().min(place.height() * STAMP_ASPECT * 0.86);
    let pixels = (width * ui.pixels_per_point() * 1.4).clamp(16.0, 2048.0) as u32;
    let texture = printed(ui.ctx(), Id::new((said, pixels)), || {
        crate::print::stamp(said, face.colour, pixels)
    });
    let size = vec2(width, width / STAMP_ASPECT) * (1.0 + 0.9 * (1.0 - fallen * fallen));
    let mut mesh = Mesh::with_texture(texture.id());
    let rect = Rect::from_center_size(place.center(), size);
    mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(fallen));
    mesh.rotate(Rot2::from_angle(0.6 * face.tilt_radians), place.center());
    ui.painter().add(mesh);
}
