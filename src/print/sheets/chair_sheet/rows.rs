//! Results with all their words: a row for each question, which the sheet grows to hold, or a column for each try.

use super::questions::{FIGURE, INDEX_STEPS, Tagged, print_index};
use super::{SMALL, TYPED, heading, one_line};
use crate::base::palette::{BLACK, Colour, PENCIL, VIOLET};
use crate::chair::{Label, NeedleResult, band_ink, clock_text};
use crate::content::strings::Strings;
use crate::print::{Area, Canvas, Face, Lettering};
use crate::signal::ScoredWindow;
use crate::signal::table::INDEX_AT_REST;

/// More than an hour in the chair can hold.
const MOST_WORDED_ROWS: usize = 240;
/// With more tries than this, each is a row of the ordinary list.
pub const MOST_TRIES: usize = 3;
/// Past this many, a second column is begun where there is room for one.
const FULL_COLUMN: usize = 11;
const LEAST_WIDTH: f32 = 500.0;
const GUTTER: f32 = 40.0;
const TAG_WIDTH: f32 = 52.0;
const INDEX_WIDTH: f32 = 112.0;
const GAUGE_WIDTH: f32 = 240.0;
/// Rows close up as a column fills.
const PITCHES: [f32; 2] = [17.0, 26.0];
const LINE_HEIGHT: f32 = 16.0;

pub struct WordedRows<'a> {
    /// Each with its words, wrapped.
    entries: Vec<(&'a Tagged<'a>, Vec<String>)>,
    per_column: usize,
    width: f32,
    lettering: Lettering,
}

impl<'a> WordedRows<'a> {
    /// `None` where there are too many, for a list with no words or for any sheet.
    pub fn set(listed: &'a [Tagged<'a>], room: f32, strings: &Strings) -> Option<Self> {
        let has_two = listed.len() > FULL_COLUMN && room >= 2.0 * LEAST_WIDTH + GUTTER;
        let columns = 1 + usize::from(has_two);
        let has_words = (listed.iter()).any(|(_, scored)| !words(scored, strings).is_empty());
        let most = if has_words {
            MOST_WORDED_ROWS
        } else {
            columns * FULL_COLUMN
        };
        if listed.is_empty() || listed.len() > most {
            return None;
        }
        let width = (room + GUTTER) / columns as f32 - GUTTER;
        // The sans fits half as much again on a line.
        let (lettering, gauge_width) = if is_wide(width) {
            (TYPED, GAUGE_WIDTH)
        } else {
            (Lettering::new(Face::Sans, 14.5, BLACK), 0.0)
        };
        let wrapped = |scored| {
            let figures = NeedleResult::of(scored).map_or(INDEX_WIDTH + gauge_width, |_| 0.0);
            lettering.wrap(&words(scored, strings), width - TAG_WIDTH - figures - 10.0)
        };
        Some(Self {
            entries: (listed.iter().map(|entry| (entry, wrapped(entry.1)))).collect(),
            per_column: listed.len().div_ceil(columns),
            width,
            lettering,
        })
    }

    /// With its rows as close as they go.
    pub fn least_height(&self) -> f32 {
        let column_height = |column: &[(_, Vec<String>)]| {
            let heights = column.iter().map(|(_, lines)| height(lines, PITCHES[0]));
            heights.sum::<f32>()
        };
        (self.entries.chunks(self.per_column).map(column_height)).fold(0.0, f32::max)
    }

    pub fn print(&self, form: &mut Canvas, area: Area, strings: &Strings) {
        let spare = (area.height - self.least_height()) / self.per_column as f32;
        let pitch = (PITCHES[0] + spare).min(PITCHES[1]);
        for (place, column) in self.entries.chunks(self.per_column).enumerate() {
            let left = area.left + place as f32 * (self.width + GUTTER);
            let mut baseline = area.top + 0.5 * pitch + 5.0;
            for ((tag, scored), lines) in column {
                form.text(tag, [left, baseline], FIGURE.fitted(tag, 44.0));
                for (line, text) in lines.iter().enumerate() {
                    let at = [left + TAG_WIDTH, baseline + LINE_HEIGHT * line as f32];
                    form.text(text, at, self.lettering);
                }
                if NeedleResult::of(scored).is_none() {
                    let has_gauge = is_wide(self.width) || lines.concat().is_empty();
                    let end = [left + self.width, baseline];
                    print_verdict(form, end, scored, has_gauge, strings);
                }
                baseline += height(lines, pitch);
            }
        }
    }
}

fn is_wide(width: f32) -> bool {
    width > 2.0 * LEAST_WIDTH
}

fn height(lines: &[String], pitch: f32) -> f32 {
    pitch + LINE_HEIGHT * lines.len().saturating_sub(1) as f32
}

/// A question's own, or what a task moved.
fn words(scored: &ScoredWindow<Label>, strings: &Strings) -> String {
    let Some(result) = NeedleResult::of(scored) else {
        return one_line(&scored.label.text(strings));
    };
    let mut said = result.sentences(strings);
    if said.is_empty() {
        said.push(strings.get(result.point_key()).to_owned());
    }
    let task = one_line(&result.task_name(strings));
    format!("{task}: {}", said.join(" "))
}

fn print_verdict(
    form: &mut Canvas,
    [right, baseline]: [f32; 2],
    scored: &ScoredWindow<Label>,
    has_gauge: bool,
    strings: &Strings,
) {
    let band = strings.get(scored.band().key());
    let room = INDEX_WIDTH + GAUGE_WIDTH * f32::from(has_gauge);
    let Some(index) = scored.index() else {
        let reason = scored.window.reasons.first().filter(|_| has_gauge);
        let verdict = match reason.map(|reason| strings.get(reason.key())) {
            Some(why) => strings.fill("sitting.sheet.inconclusive", &[("why", &why)]),
            None => band.to_owned(),
        };
        let lettering = SMALL.fitted(&verdict, room).right();
        return form.text(&verdict, [right, baseline], lettering);
    };
    print_index(form, [right - 72.0, baseline], scored);
    form.text(band, [right - 62.0, baseline], SMALL.fitted(band, 62.0));
    if has_gauge {
        let gauge = Area::new(right - room, baseline - 9.0, GAUGE_WIDTH - 10.0, 8.0);
        print_gauge(form, gauge, index, band_ink(scored.band()));
    }
}

/// A bar from rest to the index, on a scale from 0 to 100.
fn print_gauge(form: &mut Canvas, area: Area, index: u8, colour: Colour) {
    let x = |index: f32| area.at(index / 100.0, 0.0)[0];
    form.block(area, 0.0, PENCIL.faded(0.14));
    let [rest, end] = [x(INDEX_AT_REST as f32), x(f32::from(index))];
    let bar = Area::new(rest.min(end), area.top, (end - rest).abs(), area.height);
    form.block(bar, 0.0, colour);
    for step in INDEX_STEPS.map(f32::from) {
        let tick = [area.top - 3.0, area.top + area.height + 3.0].map(|y| [x(step), y]);
        form.line(&tick, 1.0, PENCIL);
    }
}

/// A sitting in which only Move the needle was played. Each try has a column.
pub fn print_tries(form: &mut Canvas, area: Area, tries: &[NeedleResult], strings: &Strings) {
    let area = heading(form, area, strings.get("sitting.needle.title"));
    let width = (area.width + GUTTER) / tries.len() as f32 - GUTTER;
    let point_size = if tries.len() == 1 { 30.0 } else { 20.0 };
    for (place, result) in tries.iter().enumerate() {
        let time = clock_text(result.found.task.seconds.start);
        let task = format!("{time} {}", one_line(&result.task_name(strings)));
        let name = Lettering::new(Face::TypewriterBold, 16.0, VIOLET).fitted(&task, width);
        let point = Lettering::new(Face::TypewriterBold, point_size, BLACK);
        let mut said = result.sentences(strings);
        said.push(strings.get(result.moral_key()).to_owned());
        let mut at = [area.left + place as f32 * (width + GUTTER), area.top];
        for (text, lettering) in [
            (&*task, name),
            (strings.get(result.point_key()), point),
            (&said.join(" "), TYPED),
        ] {
            for line in lettering.wrap(text, width) {
                at[1] += 1.2 * lettering.size;
                form.text(&line, at, lettering);
            }
            at[1] += 5.0;
        }
    }
}
