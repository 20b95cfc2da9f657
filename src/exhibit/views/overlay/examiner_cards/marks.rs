//! One mark for each person, lined up by reaction from the ground floor, so that the accused rise like a flood.
//!
//! One small picture of a person is repeated, so any number of them costs four rectangles.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, ColorImage, Id, Mesh, Pos2, Rect, TextureOptions, Ui, Vec2, vec2};

use crate::exhibit::views::overlay::{memory, theme};

/// A cell narrower than this, in pixels, holds a dot in place of a head and shoulders.
const FIGURE_FROM: u32 = 4;
const CLEARED: Color32 = Color32::from_rgb(0x6E, 0x64, 0x55);
const ACCUSED_WASH: Color32 = Color32::from_rgb(0xF0, 0xC4, 0xAE);

pub struct Marks {
    people: u32,
    across: u32,
    /// Each person's room, in whole pixels, so that all look alike.
    cell_pixels: [u32; 2],
    /// The same, in points.
    cell: Vec2,
    /// The bottom left corner.
    ground: Pos2,
}

impl Marks {
    /// As large as will fit a plot.
    pub fn fitting(ui: &Ui, people: u32, plot: Rect) -> Self {
        let scale = ui.pixels_per_point();
        let [wide, tall] = [plot.width(), plot.height()].map(|side| (side * scale) as u32);
        // A figure is taller than wide, and a dot need not be.
        let least_height = |width| width * if width < FIGURE_FROM { 5 } else { 7 } / 5;
        let cells = (1..40_u32).flat_map(|width| {
            (least_height(width)..=width * 5 / 3).map(move |height| [width, height])
        });
        let cell_pixels = cells
            .filter(|[width, height]| (wide / width) * (tall / height) >= people)
            .max_by_key(|[width, height]| width * height)
            .unwrap_or([1, 1]);
        let most_floors = (tall / cell_pixels[1]).max(1);
        // A width that fills the top floor too, if one fits.
        let mut widths = people.div_ceil(most_floors)..=(wide / cell_pixels[0]).max(1);
        let widest = *widths.end();
        let across = (widths.rfind(|&across| people.is_multiple_of(across))).unwrap_or(widest);
        let cell = Vec2::from(cell_pixels.map(|pixels| pixels as f32)) / scale;
        let size = cell * vec2(across as f32, people.div_ceil(across) as f32);
        let ground = Rect::from_center_size(plot.center(), size).left_bottom();
        Self {
            people,
            across,
            cell_pixels,
            cell,
            ground: ground.round_to_pixels(scale),
        }
    }

    pub fn bounds(&self) -> Rect {
        self.block(0..self.across, 0..self.people.div_ceil(self.across))
    }

    fn block(&self, columns: std::ops::Range<u32>, floors: std::ops::Range<u32>) -> Rect {
        let at = |column: u32, floor: u32| {
            self.ground + self.cell * vec2(column as f32, -(floor as f32))
        };
        Rect::from_min_max(at(columns.start, floors.end), at(columns.end, floors.start))
    }

    /// The rectangles that hold some of the line: the rest of a floor, whole floors, and the start of one.
    fn blocks(&self, from: u32, until: u32) -> impl Iterator<Item = Rect> {
        let [first, last] = [from, until].map(|place| place / self.across);
        let [start, end] = [from, until].map(|place| place % self.across);
        let blocks = if first == last {
            vec![self.block(start..end, first..first + 1)]
        } else {
            vec![
                self.block(start..self.across, first..first + 1),
                self.block(0..self.across, first + 1..last),
                self.block(0..end, last..last + 1),
            ]
        };
        blocks.into_iter().filter(Rect::is_positive)
    }

    pub fn paint(&self, ui: &Ui, accused: u32) {
        let figure = memory::kept(ui.ctx(), Id::new(("person", self.cell_pixels)), || {
            let picture = figure(self.cell_pixels);
            (ui.ctx()).load_texture("person", picture, TextureOptions::NEAREST_REPEAT)
        });
        let (mut wash, mut mesh) = (Mesh::default(), Mesh::with_texture(figure.id()));
        let corner = self.bounds().min;
        let in_cells = |at: Pos2| ((at - corner) / self.cell).to_pos2();
        for (from, until, ink) in [(0, accused, theme::RED), (accused, self.people, CLEARED)] {
            for block in self.blocks(from, until) {
                let cells = Rect::from_min_max(in_cells(block.min), in_cells(block.max));
                mesh.add_rect_with_uv(block, cells, ink);
                if ink == theme::RED {
                    wash.add_colored_rect(block, ACCUSED_WASH);
                }
            }
        }
        ui.painter().add(wash);
        ui.painter().add(mesh);
    }

    /// Picks out the person at a place in the line. The ring closes in as `grown` goes from 0 to 1.
    pub fn ring(&self, ui: &Ui, place: u32, grown: f32) {
        let (column, floor) = (place % self.across, place / self.across);
        let centre = self.block(column..column + 1, floor..floor + 1).center();
        let radius = self.cell.y.max(5.0) * (2.5 - 1.5 * grown);
        let [paper, violet] = [theme::PAPER, theme::VIOLET].map(|ink| ink.gamma_multiply(grown));
        (ui.painter()).circle(centre, radius, violet, (1.5, paper));
        ui.painter().circle_filled(centre, 0.3 * radius, paper);
    }
}

/// A head and shoulders in white, with a clear gap to its neighbours.
fn figure([width, height]: [u32; 2]) -> ColorImage {
    let size = vec2(width as f32 - 1.0, height as f32 - 1.0).max(Vec2::ONE);
    let is_inked = |at: Vec2| {
        let is_head = (at - size * vec2(0.5, 0.17)).length() < 0.17 * size.y;
        let is_body = ((at / size - vec2(0.5, 0.95)) / vec2(0.55, 0.56)).length() < 1.0;
        at.x < size.x && at.y < size.y && (width < FIGURE_FROM || is_head || is_body)
    };
    let pixels = (0..width * height).map(|index| {
        let corner = vec2((index % width) as f32, (index / width) as f32);
        let samples = (0..16_u8).filter(|sample| {
            let within =
                (vec2(f32::from(sample % 4), f32::from(sample / 4)) + vec2(0.5, 0.5)) / 4.0;
            is_inked(corner + within)
        });
        Color32::from_white_alpha((samples.count() * 255 / 16) as u8)
    });
    ColorImage::new([width as usize, height as usize], pixels.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_stretch_of_the_line_is_drawn_with_one_mark_for_each_person() {
        let marks = Marks {
            people: 10_000,
            across: 117,
            cell_pixels: [2, 3],
            cell: vec2(2.0, 3.0),
            ground: Pos2::new(10.0, 400.0),
        };
        for accused in [0, 11, 117, 1665, 9999, 10_000] {
            let count = |from, until| {
                marks
                    .blocks(from, until)
                    .map(|block| block.area() / 6.0)
                    .sum::<f32>() as u32
            };
            assert_eq!(
                [count(0, accused), count(accused, 10_000)],
                [accused, 10_000 - accused]
            );
        }
    }
}
