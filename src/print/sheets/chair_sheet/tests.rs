use super::*;
use crate::base::palette::{Colour, INKS};
use crate::chair::tests::Sitter;
use crate::chair::{Action, NeedleStep, Overview, Step};
use crate::signal::{Analysis, Mark, Pipeline, Reading, Sample};

/// Set `SHEETS_TO` to a folder to look at what these tests print.
fn keep(sheet: &Canvas, name: &str) {
    if let Some(folder) = std::env::var_os("SHEETS_TO") {
        let path = std::path::Path::new(&folder).join(format!("{name}.png"));
        std::fs::write(path, sheet.png().unwrap()).unwrap();
    }
}

/// How many of an area's pixel columns hold some of an ink.
fn inked_columns(sheet: &Canvas, area: Area, Colour(ink): Colour) -> usize {
    let is_inked = |x: usize, y: usize| {
        let pixel = &sheet.rgba()[4 * (y * SIZE[0] as usize + x)..][..3];
        // A thin line is paler than its ink, but has the same hue.
        let hue = |rgb: &[u8]| [0, 2].map(|channel| rgb[channel].saturating_sub(rgb[1]) > 40);
        pixel[1] < 150 && hue(pixel) == hue(&ink)
    };
    let rows = area.top as usize..(area.top + area.height) as usize;
    (area.left as usize..(area.left + area.width) as usize)
        .filter(|&x| rows.clone().any(|y| is_inked(x, y)))
        .count()
}

fn lane(pen: usize) -> Area {
    let top = STRIP.at(0.0, crate::base::trace::lines::down(pen, 1.0))[1];
    Area::new(LEFT + 120.0, top, STRIP.width - 120.0, STRIP.height / 4.0)
}

#[test]
fn a_sitting_prints_three_pens_and_its_results() {
    let mut visitor = Sitter::simulated(3).calibrated();
    visitor.play_questions(4);
    let print = |visitor: &Sitter| {
        visitor
            .0
            .report(Strings::english())
            .unwrap()
            .sheet(Strings::english())
            .inked()
    };
    let questions = print(&visitor);
    visitor.act(Action::Back);
    visitor.play_cards();
    let cards = print(&visitor);
    keep(&questions, "questions");
    keep(&cards, "cards");

    assert_eq!(cards.size(), SIZE);
    for (pen, ink) in INKS.into_iter().enumerate() {
        assert!(inked_columns(&cards, lane(pen), ink) > 600, "pen {pen}");
    }
    // Only the pips of hearts and diamonds are red down here.
    let red = |sheet| inked_columns(sheet, RESULTS, INKS[1]);
    assert!(red(&questions) < 20 && red(&cards) > 40);
}

#[test]
fn a_long_sitting_keeps_the_words_of_every_question_on_a_longer_sheet() {
    let strings = Strings::english();
    let mut visitor = Sitter::simulated(3);
    visitor.wait_for(|step| step == Step::Needle(NeedleStep::Result));
    keep(
        &visitor.0.report(strings).unwrap().sheet(strings).inked(),
        "needle",
    );
    let mut visitor = visitor.calibrated();
    visitor.play_questions(20);
    keep(
        &visitor.0.report(strings).unwrap().sheet(strings).inked(),
        "twenty",
    );
    visitor.act(Action::Back);
    visitor.play_cards();
    let sheet = visitor.0.report(strings).unwrap().sheet(strings).inked();
    keep(&sheet, "long");

    // Clear of the tags and the figures, each of the 24 rows has ink where its words begin.
    let is_inked = |y: u32| {
        let line = Area::new(LEFT + 56.0, y as f32, 60.0, 1.0);
        inked_columns(&sheet, line, BLACK) > 0
    };
    let foot = sheet.size()[1] - (SIZE[1] - (RESULTS.top + RESULTS.height) as u32);
    let lines = (RESULTS.top + HEADING_HEIGHT) as u32..foot;
    let rows = lines.filter(|&y| is_inked(y) && !is_inked(y - 1) && !is_inked(y - 2));
    assert!(rows.count() >= 24 && sheet.size()[1] > SIZE[1]);
}

#[test]
fn a_heart_rate_alone_prints_its_caveat_and_one_pen_at_any_length() {
    for seconds in [1_u32, 200, 900, 30_000] {
        let mut pipeline = Pipeline::default();
        for second in (0..seconds).map(f64::from) {
            pipeline.push(Sample {
                seconds: second,
                reading: Reading::HeartRate(75.0 + 12.0 * libm::sin(second.sqrt() / 3.0)),
            });
        }
        let (analysis, overview) = (Analysis::of(&pipeline, &[], None), Overview::default());
        let report = SittingReport::new(analysis, &pipeline, &overview, "watch.csv".into());
        let strings = Strings::english();
        assert!(
            report
                .signals_used(strings)
                .ends_with("fast changes are missed.")
        );
        let sheet = report.sheet(strings).inked();
        keep(&sheet, &format!("rate-{seconds}"));
        assert_eq!(inked_columns(&sheet, lane(2), INKS[2]), 0);
        assert!(seconds == 1 || inked_columns(&sheet, lane(0), INKS[0]) > 500);
    }
}

#[test]
fn an_endless_label_stays_inside_the_margins() {
    let marks = [MarkKind::Question, MarkKind::Target].map(|kind| Mark {
        seconds: 1.0,
        kind,
        label: "W\n".repeat(50_000),
    });
    let (pipeline, overview) = (Pipeline::default(), Overview::default());
    let analysis = Analysis::of(&pipeline, &Label::written(&marks), None);
    let report = SittingReport::new(analysis, &pipeline, &overview, marks[0].label.clone());
    let sheet = report.sheet(Strings::english()).inked();
    keep(&sheet, "labels");
    for left in [0.0, RIGHT + 24.0] {
        assert_eq!(
            inked_columns(&sheet, Area::new(left, 0.0, 16.0, 760.0), BLACK),
            0
        );
    }
}
