//! Contents that scroll when there is too little room: by swipe, wheel, bar or key.

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{Color32, InputState, Key, LayerId, Mesh, Rect, ScrollArea, Ui, vec2};

use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::{controls, memory};

const LINE: f32 = 48.0;
const EDGE_DEPTH: f32 = 9.0;

/// It starts at the top again whenever `name` changes, or it has been off screen. Gives how far it is scrolled.
pub fn scroll(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui),
) -> f32 {
    let mut area = ScrollArea::vertical()
        // Many touch screens pass themselves off as a mouse, and a real one is not known until it is touched.
        .scroll_source(ScrollSource::ALL)
        .auto_shrink([false, true])
        .min_scrolled_height(TARGET);
    if memory::has_just_appeared(ui.ctx(), ui.id().with(name)) {
        area = area.vertical_scroll_offset(0.0);
    }
    let page = ui.available_height() * 0.8;
    let shown = area.show(ui, |ui| {
        if controls::is_reachable(ui) {
            // Outside a page, the arrows, Home and End belong to the field and the machine.
            let is_page = ui.layer_id() != LayerId::background();
            let by = ui.input(|input| keyed(input, page, is_page));
            if by != 0.0 {
                ui.scroll_with_delta(vec2(0.0, by));
            }
        }
        contents(ui);
    });
    let (rect, above) = (shown.inner_rect, shown.state.offset.y);
    let below = shown.content_size.y - rect.height() - above;
    if above + below > 0.5 {
        controls::scroller(ui, rect, [above, below]);
        tuck_under(ui, rect, rect.top(), EDGE_DEPTH, above);
        tuck_under(ui, rect, rect.bottom(), -EDGE_DEPTH, below);
    }
    above
}

fn keyed(input: &InputState, page: f32, is_page: bool) -> f32 {
    let net = |back, on| input.num_presses(back) as f32 - input.num_presses(on) as f32;
    let in_page = LINE * net(Key::ArrowUp, Key::ArrowDown) + 1e5 * net(Key::Home, Key::End);
    page * net(Key::PageUp, Key::PageDown) + if is_page { in_page } else { 0.0 }
}

/// A shadow along an edge that has more beyond it.
fn tuck_under(ui: &Ui, rect: Rect, edge: f32, inward: f32, beyond: f32) {
    let shade = Color32::from_black_alpha((70.0 * (beyond / 20.0).min(1.0)) as u8);
    let mut mesh = Mesh::default();
    for x in [rect.left(), rect.right()] {
        mesh.colored_vertex([x, edge].into(), shade);
        mesh.colored_vertex([x, edge + inward].into(), Color32::TRANSPARENT);
    }
    mesh.indices.extend([0, 1, 2, 1, 3, 2]);
    ui.painter().add(mesh);
}
