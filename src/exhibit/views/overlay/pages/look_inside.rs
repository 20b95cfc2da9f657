//! Look inside: this very claim's way through the rule, replayed from the rule's own working.

use bevy_egui::egui::{Align2, Id, Ui, vec2};

use super::how_it_works::band_text;
use super::number_line::{self, Stretch};
use crate::base::palette::INKS;
use crate::base::trace::PENS;
use crate::content::strings::Strings;
use crate::desk::rule::{self, BAND_EDGES, BANDS, SCORE_LIMIT, SCORES};
use crate::desk::{Examination, Verdict, signed};
use crate::exhibit::examination::StampFace;
use crate::exhibit::views::overlay::widgets::{
    self, numbered, paragraph, sans, side_by_side, typed_bold,
};
use crate::exhibit::views::overlay::{Screen, controls, memory, theme};

const STEP_SECONDS: f64 = 1.1;
const STEPS: [fn(&mut Ui, &Examination, &Strings, f32); 7] =
    [as_typed, normalised, seed, band, target, scores, verdict];
/// Every step can be read from the start. From this one on, each in turn works its answer out.
const FIRST_MOVING: f32 = 3.0;
/// How many steps the first of two columns holds.
const FIRST_COLUMN: usize = 4;

/// When the replay began, unless it has been skipped.
#[derive(Clone, Default)]
struct Began(Option<f64>);

pub fn show(ui: &mut Ui, screen: &Screen, examination: &Examination) {
    let (words, now) = (&screen.words, screen.clock.seconds);
    let is_new = memory::has_just_appeared(ui.ctx(), Id::new("look inside"));
    // A visitor who scrolls is reading ahead.
    let is_scrolled = ui.cursor().top() < ui.clip_rect().top();
    let began = memory::with(ui.ctx(), |Began(began)| {
        *began = is_new.then_some(now).or(began.filter(|_| !is_scrolled));
        began.filter(|_| !screen.visitor.preferences.motion_paused)
    });
    let played = began.map_or(f32::INFINITY, |began| {
        FIRST_MOVING + ((now - began) / STEP_SECONDS) as f32
    });
    screen.keep_drawing_if(played < STEPS.len() as f32);
    let column = |ui: &mut Ui, steps: std::ops::Range<usize>| {
        for index in steps {
            let through = (played - index as f32).clamp(0.0, 1.0);
            widgets::slip(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                numbered(ui, index + 1, |ui| {
                    STEPS[index](ui, examination, words, through);
                });
            });
            ui.add_space(2.0);
        }
    };
    widgets::fact_why(ui, screen, &examination.claim, 0.9);
    sans(19.0, theme::INK).label(ui, words.get("overlay.inside.lead"));
    let (first, second) = (0..FIRST_COLUMN, FIRST_COLUMN..STEPS.len());
    side_by_side(ui, |ui| column(ui, first), |ui| column(ui, second));
}

/// A step in words, and what it comes to.
fn stated(ui: &mut Ui, step: &str, value: &str) {
    paragraph(ui, step);
    ui.add_space(-4.0);
    typed_bold(19.0, theme::VIOLET).label(ui, value);
}

/// Says in red that one of the house's two words tipped the scale, or in pencil that it did not need to.
fn rigging(ui: &mut Ui, rigging: rule::Rigging, [tipped, idle]: [String; 2]) {
    if rigging.changed {
        sans(16.0, theme::RED).label(ui, &tipped);
    } else if rigging.matched {
        widgets::small(ui, &idle);
    }
}

fn as_typed(ui: &mut Ui, Examination { claim, .. }: &Examination, words: &Strings, _: f32) {
    stated(ui, words.get("overlay.inside.typed"), claim.shown());
}

fn normalised(ui: &mut Ui, examination: &Examination, words: &Strings, _: f32) {
    let text = match examination.claim.normalised() {
        "" => words.get("overlay.inside.nothing"),
        text => text,
    };
    stated(ui, words.get("overlay.inside.normalised"), text);
}

fn seed(ui: &mut Ui, examination: &Examination, words: &Strings, _: f32) {
    let step = words.fill("overlay.inside.seed", &[("prefix", &rule::SEED_PREFIX)]);
    let value = format!("{} = {}", examination.working.seed, examination.number());
    stated(ui, &step, &value);
}

/// A random draw from 0 to 1, and the stretch that it falls in.
fn draw(
    ui: &mut Ui,
    stretches: impl Iterator<Item = Stretch>,
    draw: f64,
    words: &Strings,
    through: f32,
) {
    let reading = words.decimal(format_args!("{draw:.4}"));
    number_line::show(ui, stretches, draw as f32, &reading, through);
}

fn band(ui: &mut Ui, Examination { working, .. }: &Examination, words: &Strings, through: f32) {
    paragraph(ui, words.get("overlay.inside.band"));
    let stretches = (0..BANDS.len()).map(|index| Stretch {
        until: BAND_EDGES.get(index).map_or(1.0, |&edge| edge as f32),
        label: band_text(BANDS[index], words),
        ink: theme::colour(Verdict::ALL[index].colour()),
    });
    draw(ui, stretches, working.band_draw, words, through);
}

fn target(ui: &mut Ui, Examination { working, .. }: &Examination, words: &Strings, through: f32) {
    let say = |key, target| {
        words.fill(
            key,
            &[("word", &rule::RUG_WORD), ("target", &signed(target))],
        )
    };
    paragraph(ui, &say("overlay.inside.target", working.target_before_rug));
    let band = BANDS[working.band];
    let stretches = (0..band.width()).map(|step| Stretch {
        until: f32::from(step + 1) / f32::from(band.width()),
        label: signed(band.first + step * (band.last - band.first).signum()),
        ink: theme::VIOLET,
    });
    draw(ui, stretches, working.place_draw, words, through);
    let keys = ["overlay.inside.rug_tipped", "overlay.inside.rug_idle"];
    rigging(ui, working.rug, keys.map(|key| say(key, working.target)));
}

fn scores(ui: &mut Ui, Examination { working, .. }: &Examination, words: &Strings, through: f32) {
    let decimal = |number: f64| words.decimal(format!("{number:+.2}").replace('-', "−"));
    let share = decimal(f64::from(working.target) / SCORES as f64);
    let step = words.fill("overlay.inside.scores", &[("share", &share)]);
    paragraph(ui, &step);
    let [score, jitter] =
        ["overlay.inside.score", "overlay.inside.jitter"].map(|key| words.get(key));
    let rows = [
        (jitter, working.jitters.map(decimal), 15.0),
        (score, working.scores_before_poly.map(signed), 19.0),
    ];
    table(ui, &rows, through);
    let say = |key| words.fill(key, &[("word", &rule::HOUSE_WORD)]);
    let keys = ["overlay.inside.poly_tipped", "overlay.inside.poly_idle"];
    rigging(ui, working.poly, keys.map(say));
    if working.poly.changed {
        table(ui, &[(score, working.scores.map(signed), 19.0)], through);
    }
}

/// Rows of six values in their pens' inks, each with a name and a size of type. A narrow page has one
/// question's three under the other's.
fn table(ui: &mut Ui, rows: &[(&str, [String; SCORES], f32)], through: f32) {
    const NAME: f32 = 54.0;
    /// Room for "−0.35" and a gap.
    const LEAST_CELL: f32 = 60.0;
    let room = ui.available_width() - NAME;
    let across = if room >= LEAST_CELL * SCORES as f32 {
        SCORES
    } else {
        PENS
    };
    let (width, shown) = (
        room / across as f32,
        (through * SCORES as f32).ceil() as usize,
    );
    for first in (0..SCORES).step_by(across) {
        if first > 0 {
            ui.add_space(4.0);
        }
        for (name, values, size) in rows {
            let values = &values[first..][..across];
            let start = widgets::row(ui, *size).left_center();
            controls::text(ui, &format!("{name}: {}", values.join(", ")));
            sans(theme::SMALL_SIZE, theme::PENCIL).write_at(ui, name, start, Align2::LEFT_CENTER);
            for (column, value) in values.iter().take(shown.saturating_sub(first)).enumerate() {
                let centre = start + vec2(NAME + width * (column as f32 + 0.5), 0.0);
                let ink = theme::colour(INKS[column % PENS]);
                typed_bold(*size, ink).write_at(ui, value, centre, Align2::CENTER_CENTER);
            }
        }
    }
}

fn verdict(ui: &mut Ui, examination: &Examination, words: &Strings, through: f32) {
    let working = &examination.working;
    let (total, target) = (signed(working.total()), signed(working.target));
    let say = |key| words.fill(key, &[("total", &total), ("target", &target)]);
    paragraph(ui, &say("overlay.inside.verdict"));
    if total != target && !working.poly.changed {
        widgets::small(ui, &say("overlay.inside.missed"));
    }
    let most = f32::from(SCORE_LIMIT) * SCORES as f32 + 0.5;
    let share = |total: f32| (total + most) / (2.0 * most);
    let edges = [
        f32::from(rule::DECEPTION_CUT_OFF) + 0.5,
        f32::from(rule::NO_DECEPTION_CUT_OFF) - 0.5,
        most,
    ];
    let stretches = (Verdict::ALL.into_iter().zip(edges)).map(|(verdict, edge)| Stretch {
        until: share(edge),
        label: verdict.totals(words),
        ink: theme::colour(verdict.colour()),
    });
    let at = share(f32::from(working.total()));
    number_line::show(ui, stretches, at, &total, (through / 0.7).min(1.0));
    controls::text(ui, words.get(working.verdict().key()));
    let place = widgets::row(ui, 62.0);
    let fallen = ((through - 0.8) / 0.2).clamp(0.0, 1.0);
    widgets::stamp(ui, StampFace::of(examination), words, place, fallen);
}
