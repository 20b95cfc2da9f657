//! The last seven days' counts.

use bevy_egui::egui::{Align2, Ui};

use crate::chair::clock_text;
use crate::exhibit::views::checkup::Checkup;
use crate::exhibit::views::overlay::widgets::{self, TypeStyle, sans, typed, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::kiosk::{Counts, Total};

/// Where each column ends, as a share of the width.
const COLUMN_ENDS: [f32; 6] = [0.24, 0.36, 0.53, 0.69, 0.85, 1.0];

pub fn show(ui: &mut Ui, screen: &Screen, checkup: &Checkup) {
    let words = &screen.words;
    super::heading(ui, words.get("kiosk.staff.week"));
    let headings = [
        "",
        "kiosk.staff.visits",
        "kiosk.staff.tests",
        "kiosk.staff.sittings",
        "kiosk.staff.games",
        "kiosk.staff.stay",
    ];
    let headings = headings.map(|key| words.get(key).to_owned());
    row(ui, &headings, sans(13.0, theme::INK));
    let mut total = Counts::default();
    let today = chrono::Local::now().date_naive();
    for date in std::iter::successors(Some(today), chrono::NaiveDate::pred_opt).take(7) {
        let counts = checkup.visits.figures.on(date);
        total.add(&counts);
        let cells = cells(date.to_string(), &counts);
        row(ui, &cells, typed(13.0, theme::INK));
    }
    widgets::rule(ui);
    let in_all = words.get("kiosk.staff.in_all").to_owned();
    row(ui, &cells(in_all, &total), typed_bold(13.0, theme::INK));
    if screen.venue.settings().figures.is_none() || cfg!(target_arch = "wasm32") {
        widgets::small(ui, words.get("kiosk.staff.figures_off"));
    }
}

fn cells(name: String, counts: &Counts) -> [String; 6] {
    let count = |total| counts.total(total).to_string();
    let stay = counts.median_stay_seconds();
    [
        name,
        count(Total::Visits),
        count(Total::Tests),
        count(Total::Sittings),
        count(Total::ExaminerGames),
        stay.map_or("–".to_owned(), |seconds| clock_text(seconds.into())),
    ]
}

fn row(ui: &mut Ui, cells: &[String; 6], style: TypeStyle) {
    controls::text(ui, cells.join(" ").trim());
    let row = widgets::row(ui, 17.0);
    let (mut rest, mut side) = (row, Align2::LEFT_CENTER);
    for (text, end) in cells.iter().zip(COLUMN_ENDS) {
        let cell;
        (cell, rest) = rest.split_left_right_at_x(row.left() + end * row.width());
        style.write(ui, text, cell, side);
        side = Align2::RIGHT_CENTER;
    }
}
