//! What is really so, whatever the stamp says. An edition without facts has none of this.

use bevy_egui::egui::{Ui, vec2};

use super::card::backed;
use super::{flat_stock, sans};
use crate::desk::Claim;
use crate::exhibit::views::overlay::{Screen, controls, theme};

/// Set any smaller than this, a fact goes without its source, which More still gives.
const SOURCE_FROM: f32 = 0.58;

/// A slip with the reason and its source. The claim and its tape stand above it.
pub fn fact_why(ui: &mut Ui, screen: &Screen, claim: &Claim, scale: f32) {
    let Some(fact) = screen.fact(claim) else {
        return;
    };
    let words = &screen.words;
    let manila = |ui: &Ui, rect| flat_stock(ui, rect, theme::MANILA);
    backed(ui, vec2(10.0, 6.0) * scale, manila, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let lettering = sans((19.0 * scale).round().max(14.0), theme::INK);
        lettering.label_within(ui, &fact.why, (54.0 * scale).max(36.0));
        if let Some(credit) = fact.credit(words).filter(|_| scale >= SOURCE_FROM) {
            sans(12.0, theme::INK).label(ui, &credit);
        }
    });
    ui.add_space(2.0);
    let (claim, truth) = (claim.quoted(words), words.get(fact.truth.key()));
    controls::announce(ui, &format!("{claim} {truth}. {}", fact.why));
}
