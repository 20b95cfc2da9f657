//! Each window's index: in rows with its words, or else in a grid, or as bars against time.

use std::ops::Range;

use super::rows::WordedRows;
use super::{SMALL, TYPED, heading};
use crate::base::palette::{BLACK, PENCIL};
use crate::chair::chart::Tags;
use crate::chair::{Label, band_ink, clock_text};
use crate::content::strings::Strings;
use crate::print::{Area, Canvas, Face, Lettering};
use crate::signal::table::{ELEVATED_ABOVE, HIGH_ABOVE, INDEX_AT_REST};
use crate::signal::{Band, ScoredWindow};

/// What a scale of the index marks.
pub const INDEX_STEPS: [u8; 3] = [INDEX_AT_REST as u8, ELEVATED_ABOVE, HIGH_ABOVE];
const GRID_ROWS: usize = 11;
const CELL_WIDTH: f32 = 104.0;
pub const FIGURE: Lettering = Lettering::new(Face::TypewriterBold, 17.0, BLACK);

/// A window with its name on the paper, or its time if it has no mark.
pub type Tagged<'a> = (String, &'a ScoredWindow<Label>);

pub fn tagged<'a>(windows: &'a [ScoredWindow<Label>], strings: &Strings) -> Vec<Tagged<'a>> {
    let mut tags = Tags::default();
    let mut tag = |scored: &ScoredWindow<Label>| match scored.kind {
        Some(kind) => tags.next(kind, &scored.label, strings),
        None => clock_text(scored.window.at_seconds),
    };
    windows.iter().map(|scored| (tag(scored), scored)).collect()
}

pub fn print(
    form: &mut Canvas,
    area: Area,
    listed: &[Tagged],
    seconds: &Range<f64>,
    strings: &Strings,
) {
    let has_marks = listed.iter().any(|(_, scored)| scored.kind.is_some());
    let name = strings.get(if has_marks {
        "sitting.sheet.questions"
    } else {
        "sitting.sheet.windows"
    });
    let area = heading(form, area, name);
    let columns = listed.len().div_ceil(GRID_ROWS);
    if listed.is_empty() {
        let nothing = strings.get("sitting.sheet.nothing");
        form.text(nothing, area.at(0.0, 0.1), TYPED);
    } else if let Some(rows) = WordedRows::set(listed, area.width, strings) {
        rows.print(form, area, strings);
    } else if columns as f32 * CELL_WIDTH <= area.width {
        let pitch = (area.width / columns as f32).min(2.0 * CELL_WIDTH);
        let rows = listed.len().div_ceil(columns);
        let height = area.height / GRID_ROWS as f32;
        for (place, (tag, scored)) in listed.iter().enumerate() {
            let left = area.left + (place / rows) as f32 * pitch;
            let top = area.top + (place % rows) as f32 * height;
            let cell = Area::new(left, top, CELL_WIDTH - 24.0, height);
            form.text(tag, cell.at(0.0, 0.72), SMALL.fitted(tag, 44.0));
            print_index(form, cell.at(1.0, 0.72), scored);
        }
        let corner = [area.left + area.width, area.top - 12.0];
        form.text(strings.get("sitting.sheet.dash"), corner, SMALL.right());
    } else {
        print_bars(form, area, listed, seconds, strings);
    }
}

pub fn print_index(form: &mut Canvas, at: [f32; 2], scored: &ScoredWindow<Label>) {
    let figure = scored.index().map_or("–".into(), |index| index.to_string());
    let colour = band_ink(scored.band());
    form.text(&figure, at, Lettering { colour, ..FIGURE }.right());
}

fn print_bars(
    form: &mut Canvas,
    area: Area,
    listed: &[Tagged],
    seconds: &Range<f64>,
    strings: &Strings,
) {
    let plot = Area::new(area.left, area.top + 4.0, area.width, area.height - 36.0);
    let y = |index: f32| plot.at(0.0, 1.0 - index / 100.0)[1];
    let length = seconds.end - seconds.start;
    let width = (plot.width * (12.0 / length) as f32).clamp(0.6, 8.0);
    for (_, scored) in listed {
        let across = ((scored.window.at_seconds - seconds.start) / length).clamp(0.0, 1.0);
        let [left, bottom] = plot.at(across as f32, 1.0);
        let ends = (scored.index()).map_or([bottom, bottom + 6.0], |index| {
            [y(INDEX_AT_REST as f32), y(f32::from(index))]
        });
        let mut bar = Area::between([left, ends[0]], [left + width, ends[1]]);
        bar.height = bar.height.max(1.0);
        form.block(bar, 0.0, band_ink(scored.band()));
    }
    for step in INDEX_STEPS {
        let y = y(step.into());
        form.rule(plot, y, 1.0, PENCIL.faded(0.5));
        form.text(&step.to_string(), [plot.left - 6.0, y + 4.0], SMALL.right());
    }
    let count = |band| listed.iter().filter(|it| it.1.band() == band).count();
    let tally = strings.fill(
        "sitting.sheet.tally",
        &[
            ("count", &listed.len()),
            ("typical", &count(Band::Typical)),
            ("elevated", &count(Band::Elevated)),
            ("high", &count(Band::High)),
            ("inconclusive", &count(Band::Inconclusive)),
        ],
    );
    form.text(&tally, area.at(0.0, 0.98), SMALL.fitted(&tally, area.width));
}
