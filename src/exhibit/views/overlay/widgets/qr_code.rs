//! A link as a QR code.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::exhibit::views::overlay::{controls, memory, theme};

/// The blank margin that a reader needs, in modules.
const QUIET_ZONE: usize = 4;
/// Modules to a side. A phone cannot read a finer code off a screen.
const FINEST: usize = 121;

/// Adds the code to a layout, and says whether the link was short enough for one.
pub fn qr_code(ui: &mut Ui, link: &str, side: f32) -> bool {
    let code = memory::kept(ui.ctx(), egui::Id::new(link), || code_of(link));
    if let Some(code) = &code {
        print(ui, code, side);
        controls::text(ui, link);
        ui.add_space(6.0);
    }
    code.is_some()
}

fn code_of(link: &str) -> Option<QrCode> {
    let encode = |level| QrCode::with_error_correction_level(link, level).ok();
    // A long link gives up some of its tolerance of glare, to stay coarse.
    let code = encode(EcLevel::M)
        .filter(|code| code.width() <= FINEST / 2)
        .or_else(|| encode(EcLevel::L));
    code.filter(|code| code.width() <= FINEST)
}

/// Black on white, each module a whole number of pixels, and no smoothing.
fn print(ui: &mut Ui, code: &QrCode, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    let (scale, across) = (ui.pixels_per_point(), code.width());
    let pixels = (side * scale / (across + 2 * QUIET_ZONE) as f32).floor();
    let module = Vec2::splat(pixels.max(1.0) / scale);
    let corner = (rect.center() - module * across as f32 / 2.0).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let place = corner + vec2((index % across) as f32, (index / across) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(place, module), Color32::BLACK);
        }
    }
    (ui.painter()).rect_filled(rect, theme::RADIUS, Color32::WHITE);
    ui.painter().add(mesh);
}
