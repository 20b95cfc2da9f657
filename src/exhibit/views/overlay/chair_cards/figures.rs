//! Small things drawn on the Chair's cards.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Align2, Color32, Frame, Id, Margin, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::form::{Form, hand_focus_to};
use crate::chair::{Holding, StepProgress, clock_text};
use crate::content::strings::Strings;
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::Command;
use crate::exhibit::views::overlay::widgets::{self, Icon, sans, typed, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};
use crate::print::{self, PLACEMENT_ASPECT};
use crate::sensors::SensorKind;

pub const LEAST_PLATE_HEIGHT: f32 = 96.0;

impl Form<'_> {
    /// A wide button with a line of explanation, and the picture of a sensor if it is for one.
    pub fn tile(
        &self,
        ui: &mut Ui,
        title: &str,
        note: &str,
        of: Option<SensorKind>,
        command: impl Into<Command>,
    ) {
        hand_focus_to(ui, ui.next_auto_id());
        let padding = vec2(12.0, if self.is_roomy { 12.0 } else { 7.0 });
        let picture = vec2(PLACEMENT_ASPECT, 1.0) * if self.is_roomy { 60.0 } else { 46.0 };
        let of = of.filter(|kind| !kind.can_fast_forward());
        let indent = of.map_or(0.0, |_| picture.x + 4.0);
        let width = (ui.available_width() - 2.0 * padding.x - 20.0 - indent).max(1.0);
        let size = if self.is_roomy { 19.0 } else { 17.0 };
        let name = typed_bold(size, theme::VIOLET).fit(ui, title, vec2(width, 110.0));
        let lines = sans(theme::SMALL_SIZE, theme::PENCIL).set(ui, note, width);
        let written = name.size().y + if note.is_empty() { 0.0 } else { lines.size().y };
        let height = (written + 2.0 * padding.y).max(of.map_or(TARGET, |_| picture.y + 12.0));
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        let fill = if response.hovered() {
            theme::WASH
        } else {
            theme::PAPER
        };
        let (painter, edge) = (ui.painter(), Stroke::new(1.0, theme::PENCIL));
        painter.rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);
        if let Some(kind) = of {
            let side = rect.left_center() + vec2(6.0, 0.0);
            placement(ui, Align2::LEFT_CENTER.anchor_size(side, picture), kind);
        }
        let corner = rect.left_center() + vec2(padding.x + indent, -written / 2.0);
        let named = name.paint(painter, Align2::LEFT_TOP, corner);
        lines.paint(painter, Align2::LEFT_TOP, named.left_bottom());
        let arrow = rect.right_center() - vec2(18.0, 0.0);
        Icon::Go.paint(painter, arrow, theme::VIOLET);
        widgets::focus_ring(ui, &response, theme::VIOLET);
        controls::text(ui, note);
        if controls::clicked(ui, response, title, None) {
            self.screen.send(command);
        }
    }
}

/// A place in the middle of a row, as tall as `height` allows and `aspect` times as wide.
pub fn plate(ui: &mut Ui, aspect: f32, height: f32) -> Rect {
    let tallest = ui.available_width() / aspect;
    let height = height.max(LEAST_PLATE_HEIGHT).min(tallest).floor();
    let row = widgets::row(ui, height);
    Rect::from_center_size(row.center(), vec2(aspect, 1.0) * height)
}

/// The picture of how a sensor is worn.
pub fn placement(ui: &Ui, rect: Rect, kind: SensorKind) {
    // A few sizes serve, so that a line of advice coming or going does not print it afresh.
    let pixels = (rect.width() * ui.pixels_per_point()).clamp(8.0, 1500.0) as u32;
    let pixels = pixels.next_multiple_of(60);
    let name = Id::new((kind.key(), pixels));
    let texture = widgets::printed(ui.ctx(), name, || print::placement(kind, pixels));
    let painter = ui.painter();
    painter.image(texture.id(), rect, widgets::WHOLE_TEXTURE, Color32::WHITE);
    painter.rect_stroke(rect, 0.0, (1.0, theme::PENCIL), StrokeKind::Inside);
}

/// Contents on a slip of paper with a coloured edge.
pub fn slip(ui: &mut Ui, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin {
        left: 13,
        ..Margin::symmetric(9, 7)
    };
    let shown = Frame::new()
        .fill(theme::PAPER)
        .inner_margin(margin)
        .show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            contents(ui);
        });
    let rect = shown.response.rect;
    (ui.painter()).rect_filled(rect.with_max_x(rect.left() + 4.0), 0.0, edge);
}

/// Something that went wrong, in plain words.
pub fn trouble(ui: &mut Ui, text: &str) {
    controls::announce(ui, text);
    slip(ui, theme::RED, |ui| widgets::paragraph(ui, text));
}

/// What a sitting holds, a line each, under the words of a key.
pub fn holdings(ui: &mut Ui, key: &str, all: &[Holding], edge: Color32, words: &Strings) {
    slip(ui, edge, |ui| {
        widgets::small(ui, words.get(key));
        for holding in all {
            ui.horizontal_top(|ui| {
                let (_, bullet) = ui.allocate_space(vec2(6.0, 17.0));
                ui.painter().circle_filled(bullet.center(), 2.5, edge);
                ui.vertical(|ui| {
                    typed(15.0, theme::INK).label(ui, &holding.text(words));
                });
            });
        }
    });
}

/// A stopwatch's face, whose ticks turn violet as the time passes.
pub fn stopwatch(ui: &Ui, rect: Rect, progress: StepProgress, words: &Strings) {
    const TICKS: u8 = 40;
    let (centre, radius) = (rect.center(), rect.width() / 2.0 - 1.0);
    let painter = ui.painter();
    painter.circle(centre, radius, theme::PAPER, Stroke::new(1.5, theme::INK));
    for tick in 0..TICKS {
        let share = f32::from(tick) / f32::from(TICKS);
        let outward = Vec2::angled(TAU * (share - 0.25)) * radius;
        let stroke = if share < progress.done {
            Stroke::new(radius * 0.085, theme::VIOLET)
        } else {
            Stroke::new(1.0, theme::PENCIL)
        };
        painter.line_segment([centre + outward * 0.76, centre + outward * 0.92], stroke);
    }
    let seconds = progress.left_seconds.ceil();
    let time = clock_text(seconds);
    controls::text(ui, &words.fill("sitting.time_left", &[("time", &time)]));
    let figure = if seconds < 100.0 {
        seconds.to_string()
    } else {
        time
    };
    let size = radius * (2.1 / figure.len() as f32).min(0.8);
    let lettering = typed_bold(size.round().max(10.0), theme::INK);
    lettering.write_at(ui, figure, centre, Align2::CENTER_CENTER);
}

/// The heart rate inside a ring that swells on each beat.
pub fn heartbeat(ui: &Ui, rect: Rect, bpm: Option<f64>, since_beat: Option<f64>, unit: &str) {
    let (centre, radius) = (rect.center(), rect.width() / 2.0);
    let painter = ui.painter();
    let swell = bpm
        .and(since_beat)
        .map_or(0.0, |since| (-5.0 * since).exp() as f32);
    let ink = bpm.map_or(theme::PENCIL, |_| theme::VIOLET);
    let halo = Stroke::new(radius * 0.14 * swell, ink.gamma_multiply(0.35));
    painter.circle_stroke(centre, radius * 0.86, halo);
    painter.circle(centre, radius * 0.86, theme::PAPER, Stroke::new(2.0, ink));
    let figure = bpm.map_or("–".into(), |bpm| format!("{bpm:.0}"));
    let [above, under] = [-0.08, 0.44].map(|down| centre + vec2(0.0, radius * down));
    typed_bold((radius * 0.66).round(), ink).write_at(ui, figure, above, Align2::CENTER_CENTER);
    sans(theme::SMALL_SIZE, theme::PENCIL).write_at(ui, unit, under, Align2::CENTER_CENTER);
}
