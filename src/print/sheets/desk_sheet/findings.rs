//! The three boxes at the foot of the sheet: the scores, the note and the stamp.

use tiny_skia::Transform;

use super::{CAPTION, LEFT, Paragraph, SMALL_PRINT, WIDTH};
use crate::base::palette::{BLACK, INKS, PENCIL, VIOLET};
use crate::content::strings::Strings;
use crate::desk::{Examination, PEN_KEYS, SCORED_QUESTIONS, Working, question_label, signed};
use crate::print::{Area, Canvas, Face, Lettering, STAMP_ASPECT, stamp};

const TOP: f32 = 556.5;
const HEIGHT: f32 = 153.0;
const SCORES: Area = Area::new(LEFT + 0.5, TOP, 375.0, HEIGHT);
const NOTE: Area = Area::new(SCORES.left + SCORES.width, TOP, 380.0, HEIGHT);
const VERDICT: Area = Area::new(
    NOTE.left + NOTE.width,
    TOP,
    WIDTH - SCORES.width - NOTE.width - 1.0,
    HEIGHT,
);
const PADDING: f32 = 14.0;
const CAPTION_BASELINE: f32 = TOP + 21.5;
/// The score table has a column of labels, one for each pen, and one of totals.
const COLUMN_WIDTH: f32 = SCORES.width / 5.0;
/// Where its headings end, and then each question's row.
const ROW_ENDS: [f32; 3] = [TOP + 33.0, TOP + 71.0, TOP + 109.0];
/// What the stamp may cover, however it leans.
const STAMP: Area = Area::new(
    VERDICT.left + PADDING,
    TOP + 31.0,
    VERDICT.width - 2.0 * PADDING,
    HEIGHT - 38.0,
);

pub fn print(form: &mut Canvas, examination: &Examination, strings: &Strings) {
    for (area, key) in [
        (SCORES, "desk.sheet.scores"),
        (NOTE, "desk.sheet.note"),
        (VERDICT, "desk.sheet.verdict"),
    ] {
        form.frame(area, 0.0, 1.0, PENCIL);
        let caption = strings.get(key).to_uppercase();
        form.text(&caption, [area.left + PADDING, CAPTION_BASELINE], CAPTION);
    }
    rule_table(form, strings);
    scores(form, &examination.working);
    let below_caption = Area {
        top: TOP + 16.0,
        height: HEIGHT - 16.0,
        ..NOTE
    };
    let typed = Lettering::new(Face::Typewriter, 21.0, BLACK);
    let note = examination.note(strings);
    Paragraph::fitted(&note, below_caption.inset(PADDING), typed).print_centred(form);
    verdict(form, examination, strings);
}

fn column_middle(column: usize) -> f32 {
    SCORES.left + COLUMN_WIDTH * (column as f32 + 0.5)
}

fn rule_table(form: &mut Canvas, strings: &Strings) {
    let (right, bottom) = (NOTE.left, TOP + HEIGHT);
    let totals_left = right - COLUMN_WIDTH;
    let totals = Area::new(totals_left, TOP, COLUMN_WIDTH, HEIGHT);
    form.block(totals, 0.0, PENCIL.faded(0.09));
    for (y, opacity) in ROW_ENDS.into_iter().zip([0.6, 0.3, 1.0]) {
        form.rule(SCORES, y, 1.0, PENCIL.faded(opacity));
    }
    let headings = PEN_KEYS
        .into_iter()
        .zip(INKS)
        .chain([("desk.sheet.total", BLACK)]);
    for (index, (key, ink)) in headings.enumerate() {
        let name = strings.get(key);
        let lettering = Lettering::new(Face::Sans, 15.0, ink)
            .centred()
            .fitted(name, COLUMN_WIDTH - 6.0);
        let at = [column_middle(index + 1), CAPTION_BASELINE];
        form.text(name, at, lettering);
    }
    let caption = strings.get("desk.sheet.grand_total").to_uppercase();
    let at = [totals_left - PADDING, bottom - 17.5];
    form.text(&caption, at, CAPTION.right());
}

fn scores(form: &mut Canvas, working: &Working) {
    let typed = Lettering::new(Face::Typewriter, 24.0, BLACK).centred();
    let bold = Lettering::new(Face::TypewriterBold, 24.0, BLACK).centred();
    for (row, scores) in working.scores_by_question().into_iter().enumerate() {
        let baseline = ROW_ENDS[row + 1] - 11.5;
        let label = Lettering::new(Face::TypewriterBold, 22.0, VIOLET);
        let question = question_label(SCORED_QUESTIONS[row]);
        form.text(&question, [SCORES.left + PADDING, baseline], label);
        for (pen, score) in scores.into_iter().enumerate() {
            form.text(&signed(score), [column_middle(pen + 1), baseline], typed);
        }
        let total = signed(scores.iter().sum());
        form.text(&total, [column_middle(4), baseline], bold);
    }
    let grand = Lettering::new(Face::TypewriterBold, 31.0, working.verdict().colour()).centred();
    let at = [column_middle(4), TOP + HEIGHT - 12.5];
    form.text(&signed(working.total()), at, grand);
}

fn verdict(form: &mut Canvas, examination: &Examination, strings: &Strings) {
    let verdict = examination.working.verdict();
    let words = strings.for_sentence(&["desk.sheet.cut_off", "desk.totals."]);
    let cut_off = words.fill("desk.sheet.cut_off", &[("totals", &verdict.totals(words))]);
    let at = [VERDICT.left + VERDICT.width - PADDING, CAPTION_BASELINE];
    let small = SMALL_PRINT.right().fitted(&cut_off, VERDICT.width * 0.62);
    form.text(&cut_off, at, small);

    let (sine, cosine) = examination.stamp_tilt_radians.abs().sin_cos();
    let by_width = STAMP.width / (cosine + sine / STAMP_ASPECT);
    let by_height = STAMP.height / (sine + cosine / STAMP_ASPECT);
    // Cut at twice the size, so that turning it does not blur it.
    let width = 2 * by_width.min(by_height) as u32;
    let mark = stamp(strings.get(verdict.key()), verdict.colour(), width);
    let [x, y] = STAMP.at(0.5, 0.5);
    let placed = Transform::from_translate(x, y)
        .pre_rotate(examination.stamp_tilt_radians.to_degrees())
        .pre_scale(0.5, 0.5);
    form.within(placed, |form| {
        form.paste(&mark, mark.size().map(|side| side as f32 / -2.0));
    });
}
