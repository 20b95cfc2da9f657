//! The Chair's sheet: the strip, each question's index or the card result, and the signals used.

mod cards;
mod questions;
mod rows;
mod strip;
#[cfg(test)]
mod tests;

use tiny_skia::Transform;

use super::{SIZE, Sheet};
use crate::base::palette::{BLACK, CARD, PENCIL, VIOLET};
use crate::chair::{Label, NeedleResult, SittingReport, sums_alone_text};
use crate::content::strings::Strings;
use crate::print::{Area, Canvas, ChartArea, Face, Lettering};
use crate::signal::{MarkKind, ScoredWindow};
use questions::Tagged;
use rows::WordedRows;

const LEFT: f32 = 40.0;
const RIGHT: f32 = 1160.0;
const STRIP: Area = Area::new(LEFT, 92.0, RIGHT - LEFT, 290.0);
const RESULTS: Area = Area::new(LEFT, 418.0, RIGHT - LEFT, 232.0);
/// The card result's share of [`RESULTS`] when it stands beside questions.
const CARDS_WIDTH: f32 = 540.0;
const HEADING_HEIGHT: f32 = 24.0;

const HEADING: Lettering = Lettering::new(Face::Sans, 13.0, PENCIL).tracked(0.12);
const TYPED: Lettering = Lettering::new(Face::Typewriter, 16.0, BLACK);
const TINY: Lettering = Lettering::new(Face::Sans, 12.0, PENCIL).centred();
const SMALL: Lettering = Lettering::new(Face::Sans, 14.0, PENCIL);

impl SittingReport<'_> {
    pub fn sheet(&self, strings: &Strings) -> Sheet {
        let listed = self.listed(strings);
        let mut for_questions = RESULTS;
        if self.analysis.card_test.is_some() {
            for_questions.width -= CARDS_WIDTH + 40.0;
        }
        let needed = WordedRows::set(&listed, for_questions.width, strings)
            .map_or(0.0, |rows| rows.least_height() + HEADING_HEIGHT);
        let added = (needed - RESULTS.height).max(0.0).ceil();
        for_questions.height += added;

        let mut form = Canvas::new(SIZE[0], SIZE[1] + added as u32, CARD);
        self.print_head(&mut form, strings);

        let chart = ChartArea {
            area: STRIP,
            seconds: self.seconds.start..self.seconds.end.max(self.seconds.start + 5.0),
        };
        let trace = strip::trace(self, &chart.seconds, strings);
        form.chart_paper(&chart, &trace, strings);
        // A try is compared with its own stillness, and not with any rest.
        let baseline = (self.analysis.baseline.as_ref()).filter(|_| self.only_tries().is_none());
        strip::print_time_scale(&mut form, &chart, baseline, strings);

        if let Some(tries) = self.only_tries() {
            rows::print_tries(&mut form, RESULTS, &tries, strings);
        } else if self.analysis.card_test.is_none() || !listed.is_empty() {
            questions::print(&mut form, for_questions, &listed, &chart.seconds, strings);
        }
        if let Some(test) = &self.analysis.card_test {
            let mut area = RESULTS;
            if !listed.is_empty() {
                (area.left, area.width) = (RIGHT - CARDS_WIDTH, CARDS_WIDTH);
            }
            cards::print(&mut form, area, test, &self.analysis.windows, strings);
        }
        form.within(Transform::from_translate(0.0, added), |form| {
            self.print_foot(form, strings);
        });
        form.grain(0.02);
        Sheet { form, chart, trace }
    }

    fn print_head(&self, form: &mut Canvas, strings: &Strings) {
        let title = Lettering::new(Face::TypewriterBold, 30.0, BLACK).tracked(0.06);
        let name = strings.get("sitting.sheet.title");
        form.text(name, [LEFT, 58.0], title.fitted(name, 560.0));
        let source = Lettering::new(Face::TypewriterBold, 19.0, VIOLET).right();
        let whose = shortened(&self.source, source, 540.0);
        form.text(&whose, [RIGHT, 57.0], source);
        form.line(&[[LEFT, 74.0], [RIGHT, 74.0]], 2.0, BLACK);
    }

    /// The windows that the card result does not account for.
    fn listed(&self, strings: &Strings) -> Vec<Tagged<'_>> {
        let windows = &self.analysis.windows;
        let test = self.analysis.card_test.as_ref();
        let is_listed = |window: &ScoredWindow<Label>| match window.kind {
            None | Some(MarkKind::Neutral | MarkKind::Question | MarkKind::Task) => true,
            Some(MarkKind::Buffer) => false,
            Some(MarkKind::Target | MarkKind::Irrelevant) => test.is_none(),
        };
        let mut listed = questions::tagged(windows, strings);
        listed.retain(|(_, window)| is_listed(window));
        listed
    }

    /// The tries of Move the needle, if nothing else was played and each can be printed large.
    fn only_tries(&self) -> Option<Vec<NeedleResult<'_>>> {
        let windows = &self.analysis.windows;
        let tries = windows.iter().map(NeedleResult::of);
        ((1..=rows::MOST_TRIES).contains(&windows.len())).then(|| tries.collect())?
    }

    fn print_foot(&self, form: &mut Canvas, strings: &Strings) {
        let width = RIGHT - LEFT;
        let fact = self.only_tries().map(|_| sums_alone_text(strings));
        if let Some(remark) = self.remark.as_ref().or(fact.as_ref()) {
            let lines = TYPED.fitted(remark, 1.9 * width).wrap(remark, width);
            let first = 686.0 - 18.0 * (lines.len().min(2) - 1) as f32;
            for (line, y) in lines.iter().zip([first, first + 18.0]) {
                form.text(line, [LEFT, y], TYPED.fitted(remark, 1.9 * width));
            }
        }
        form.line(&[[LEFT, 697.5], [RIGHT, 697.5]], 1.0, BLACK);
        let signals = self.signals_used(strings);
        form.text(&signals, [LEFT, 717.0], SMALL.fitted(&signals, width));
        let meaning = strings.get(if self.only_tries().is_some() {
            "sitting.sheet.needle"
        } else if self.analysis.baseline.is_some() {
            "sitting.sheet.meaning"
        } else {
            "sitting.sheet.no_baseline"
        });
        form.text(meaning, [LEFT, 740.0], SMALL.fitted(meaning, 620.0));
        let notice = strings.get("sitting.notice");
        let bold = Lettering::new(Face::TypewriterBold, 18.0, BLACK).right();
        form.text(notice, [RIGHT, 741.0], bold.fitted(notice, 480.0));
    }

    /// The signals by name, and the caveat of a heart rate that comes once a second.
    fn signals_used(&self, strings: &Strings) -> String {
        let words = strings.for_sentence(&["sitting.sheet.signals", "chair.signal."]);
        let names: Vec<String> = (self.analysis.signals.iter())
            .map(|signal| words.within_sentence(signal.key()))
            .collect();
        let used = if names.is_empty() {
            strings.get("chair.notice.no_signal").to_owned()
        } else {
            words.fill("sitting.sheet.signals", &[("signals", &names.join(", "))])
        };
        let is_noted = |key: &&str| {
            let english = Strings::english().get(key);
            self.analysis.notices.iter().any(|notice| notice == english)
        };
        ["chair.notice.rate_only", "chair.notice.rate_in_places"]
            .into_iter()
            .filter(is_noted)
            .fold(used, |line, key| format!("{line} {}", strings.get(key)))
    }
}

/// A section's name over a rule. Gives what is left of the area.
fn heading(form: &mut Canvas, area: Area, name: &str) -> Area {
    let name = name.to_uppercase();
    let lettering = HEADING.fitted(&name, area.width);
    form.text(&name, [area.left, area.top + 12.0], lettering);
    form.rule(area, area.top + 19.5, 1.0, PENCIL.faded(0.6));
    Area::between([area.left, area.top + HEADING_HEIGHT], area.at(1.0, 1.0))
}

/// A label from a file may be any length, and hold anything.
fn one_line(text: &str) -> String {
    let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
    text.chars().take(200).map(plain).collect()
}

/// A text on one line, cut short with an ellipsis if it is wider than `width`.
fn shortened(text: &str, lettering: Lettering, width: f32) -> String {
    let mut kept = one_line(text);
    if lettering.width(&kept) <= width {
        return kept;
    }
    while lettering.width(&format!("{kept}…")) > width && kept.pop().is_some() {}
    format!("{}…", kept.trim_end())
}
