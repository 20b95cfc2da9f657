//! A mistake must never widen what visitors can do, nor lose what staff keep. So a setting that
//! one may have touched takes its safe value, where that is not its default.

#[cfg(test)]
mod tests;

use std::path::Path;

use super::{ClaimInput, Mode, Settings};
use crate::content::WordFilter;
use crate::kiosk::{Chord, FiguresFiles};

impl Settings {
    pub(in crate::kiosk) fn fail_safe(&mut self, path: &Path, doubts: impl Fn(&str) -> bool) {
        let doubts_filter = doubts("filter.enabled") || doubts("filter.blocked");
        if doubts("filter.enabled") {
            self.filter.get_or_insert_with(WordFilter::default);
        }
        // Left to the edition, the keyboard is offered unless that has tiles.
        let doubts_tiles = self.input.is_none() && doubts("claims.edition");
        if doubts_filter || doubts_tiles || doubts("claims.input") {
            self.input = Some(ClaimInput::Tiles);
        }
        if doubts("chair.enabled") {
            self.chair.enabled = false;
        }
        if !self.chair.enabled && self.opens_on == Mode::Chair {
            self.opens_on = Mode::Desk;
        }
        // Anyone can look the default chord up.
        if self.staff.chord == Some(Chord::default()) && doubts("staff.chord") {
            self.staff.chord = None;
        }
        self.staff.pin_in_doubt = self.staff.pin.is_none() && doubts("staff.pin");
        if let Some(sheets) = &mut self.sheets
            && doubts("sheets.max_megabytes")
        {
            sheets.cap_bytes = u64::MAX;
        }
        if self.figures.is_none() && doubts("reports.figures") {
            self.figures = Some(FiguresFiles::unnamed(path));
        }
    }
}
