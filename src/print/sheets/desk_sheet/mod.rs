//! The Desk's sheet: a printed form, filled in on a typewriter and stamped.

mod findings;
mod paragraph;
#[cfg(test)]
mod tests;

use self::paragraph::Paragraph;
use super::{SIZE, Sheet};
use crate::base::palette::{BLACK, CARD, INKS, PAPER, PENCIL, RED, VIOLET};
use crate::base::trace::Trace;
use crate::content::strings::Strings;
use crate::desk::edition::Fact;
use crate::desk::{CHART_SECONDS, Claim, Examination, PEN_KEYS, QUESTIONS};
use crate::print::{Area, Canvas, ChartArea, Face, Lettering, can_print};

const LEFT: f32 = 48.0;
const WIDTH: f32 = 1104.0;
const RIGHT: f32 = LEFT + WIDTH;
const CLAIM: Area = Area::new(LEFT, 122.0, WIDTH, 66.0);
/// The pens' names and the chart, side by side.
const CHART: Area = Area::new(LEFT, 196.0, WIDTH, 300.0);
/// The questions' words, and the key to the brackets.
const LEGEND: Area = Area::new(LEFT, 499.0, WIDTH, 54.0);
const MOST_NAME_WIDTH: f32 = 90.0;
const NAME_GAP: f32 = 8.0;
const FACT_WIDTH: f32 = 540.0;
const TAPE_WIDTH: f32 = 136.0;
const FACT_PADDING: f32 = 10.0;
const CREDIT_HEIGHT: f32 = 18.0;

/// The form's own printing, as against what is typed into it.
const CAPTION: Lettering = Lettering::new(Face::Sans, 12.5, PENCIL).tracked(0.14);
const SMALL_PRINT: Lettering = Lettering::new(Face::Sans, 14.0, PENCIL);
/// The end of the letters that European languages add to the Latin alphabet.
const LAST_TYPEWRITER_LETTER: char = 'ț';

pub fn print(examination: &Examination, fact: Option<&Fact>, strings: &Strings) -> Sheet {
    let mut form = Canvas::new(SIZE[0], SIZE[1], CARD);
    let trace = examination.trace();
    heading(&mut form, examination, strings);
    let room = fact.map_or(CLAIM, |fact| fact_box(&mut form, fact, strings));
    claim(&mut form, &examination.claim, room, strings);
    let chart = chart(&mut form, &trace, strings);
    questions(&mut form, &chart, examination, strings);
    bracket_key(&mut form, &chart, strings);
    findings::print(&mut form, examination, strings);
    footing(&mut form, strings);
    Sheet { form, chart, trace }
}

fn heading(form: &mut Canvas, examination: &Examination, strings: &Strings) {
    let title = Lettering::new(Face::Sans, 30.0, BLACK).tracked(0.2).bold();
    for (key, at, lettering) in [
        ("desk.sheet.title", [LEFT, 54.0], title),
        ("desk.sheet.form", [LEFT, 75.0], CAPTION),
        ("desk.sheet.number", [RIGHT, 75.0], CAPTION.right()),
        ("desk.sheet.claim", [LEFT, 116.0], CAPTION),
    ] {
        form.text(&strings.get(key).to_uppercase(), at, lettering);
    }
    let number = Lettering::new(Face::TypewriterBold, 34.0, RED).right();
    form.text(&examination.number(), [RIGHT, 54.0], number);
    form.block(Area::new(LEFT, 86.0, WIDTH, 3.0), 0.0, BLACK);
    form.block(Area::new(LEFT, 91.0, WIDTH, 1.0), 0.0, BLACK);
}

/// What is really so, in a box beside the claim. Gives the room that is left for the claim.
fn fact_box(form: &mut Canvas, fact: &Fact, strings: &Strings) -> Area {
    let area = Area::new(RIGHT - FACT_WIDTH, CLAIM.top, FACT_WIDTH, CLAIM.height);
    let tape = Area {
        width: TAPE_WIDTH,
        ..area
    };
    let colour = fact.truth.colour();
    form.block(area, 0.0, PAPER);
    form.frame(area, 0.0, 1.5, colour);
    form.block(tape, 0.0, colour);
    let said = strings.get(fact.truth.key()).to_uppercase();
    let letters = Lettering::new(Face::TypewriterBold, 32.0, PAPER).centred();
    let letters = letters.fitted(&said, TAPE_WIDTH - 2.0 * FACT_PADDING);
    let [x, y] = tape.at(0.5, 0.5);
    form.text(&said, [x, (y + 0.3 * letters.size).round()], letters);

    let credit = fact.credit(strings);
    let why = Area::new(
        area.left + TAPE_WIDTH + FACT_PADDING,
        area.top + 3.0,
        FACT_WIDTH - TAPE_WIDTH - 2.0 * FACT_PADDING,
        area.height - 6.0 - credit.as_ref().map_or(0.0, |_| CREDIT_HEIGHT),
    );
    Paragraph::fitted(&fact.why, why, Lettering::new(Face::Sans, 17.0, BLACK)).print_centred(form);
    if let Some(credit) = credit {
        let at = [why.left, area.top + area.height - 7.0];
        form.text(&credit, at, SMALL_PRINT.fitted(&credit, why.width));
    }
    Area {
        width: CLAIM.width - FACT_WIDTH - 2.0 * FACT_PADDING,
        ..CLAIM
    }
}

fn claim(form: &mut Canvas, claim: &Claim, room: Area, strings: &Strings) {
    let shown = claim.shown();
    if !can_print(shown) {
        let notice = Lettering::new(Face::Sans, 15.0, RED).right();
        let words = strings.get("desk.sheet.unprintable");
        form.text(words, [RIGHT, 116.0], notice);
    }
    // The typewriter has only a few Greek letters, and two faces in one word look wrong.
    let is_foreign = |c: char| c.is_alphabetic() && c > LAST_TYPEWRITER_LETTER;
    let mut typed = Lettering::new(Face::TypewriterBold, 48.0, BLACK);
    if shown.contains(is_foreign) {
        typed.face = Face::Sans;
    }
    Paragraph::fitted(&claim.quoted(strings), room, typed).print_centred(form);
}

/// The paper, with each pen's name beside the start of its line.
fn chart(form: &mut Canvas, trace: &Trace, strings: &Strings) -> ChartArea {
    let names = PEN_KEYS.map(|key| strings.get(key));
    let widths = names.map(|name| SMALL_PRINT.width(name).min(MOST_NAME_WIDTH));
    let margin = widths.into_iter().fold(0.0, f32::max).ceil() + NAME_GAP;
    let chart = ChartArea {
        area: Area::new(LEFT + margin, CHART.top, WIDTH - margin, CHART.height),
        seconds: 0.0..CHART_SECONDS,
    };
    form.ruled_paper(&chart, trace);
    for (pen, (name, colour)) in names.into_iter().zip(INKS).enumerate() {
        let [top, bottom] = chart.line_start(trace, pen, NAME_GAP);
        let at = [
            chart.area.left - NAME_GAP,
            (top.midpoint(bottom) + 4.5).round(),
        ];
        let lettering = Lettering::new(Face::Sans, SMALL_PRINT.size, colour);
        form.text(name, at, lettering.right().fitted(name, MOST_NAME_WIDTH));
    }
    chart
}

/// Each question's words in full, under its own mark.
fn questions(form: &mut Canvas, chart: &ChartArea, examination: &Examination, strings: &Strings) {
    let lefts = QUESTIONS.map(|question| chart.at(question.at_seconds, 1.0)[0]);
    for (index, question) in QUESTIONS.iter().enumerate() {
        let (right, height) = match lefts.get(index + 1) {
            Some(next) => (next - 12.0, LEGEND.height),
            // The last leaves a line for the key.
            None => (RIGHT, LEGEND.height - 17.0),
        };
        let area = Area::new(lefts[index], LEGEND.top, right - lefts[index], height);
        let colour = if question.counts { VIOLET } else { BLACK };
        let lettering = Lettering::new(Face::Sans, SMALL_PRINT.size, colour);
        let words = examination.question(index, strings);
        Paragraph::fitted(&words, area, lettering).print(form, LEGEND.top + 16.0);
    }
}

fn bracket_key(form: &mut Canvas, chart: &ChartArea, strings: &Strings) {
    let [left, _] = chart.at(QUESTIONS[QUESTIONS.len() - 1].at_seconds, 1.0);
    let (right, baseline) = (left + 30.0, LEGEND.top + LEGEND.height - 6.0);
    let (top, foot) = (baseline - 7.5, baseline - 1.0);
    let bracket = [[left, foot], [left, top], [right, top], [right, foot]];
    form.line(&bracket, 1.2, PENCIL);
    let words = strings.get("desk.sheet.bracket");
    let lettering = SMALL_PRINT.fitted(words, RIGHT - right - NAME_GAP);
    form.text(words, [right + NAME_GAP, baseline], lettering);
}

fn footing(form: &mut Canvas, strings: &Strings) {
    let game = Lettering::new(Face::TypewriterBold, 21.0, BLACK);
    let words = strings.get("desk.sheet.game");
    let small_print = strings.get("desk.sheet.small_print");
    form.text(words, [LEFT, 737.0], game);
    let room = WIDTH - game.width(words) - 24.0;
    let lettering = SMALL_PRINT.right().fitted(small_print, room);
    form.text(small_print, [RIGHT, 736.0], lettering);
}
