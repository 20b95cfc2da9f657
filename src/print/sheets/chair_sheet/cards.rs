//! The result of a round of Guess the card.

use super::{TINY, TYPED, heading, shortened};
use crate::base::palette::{BLACK, PAPER, PENCIL, VIOLET};
use crate::chair::{CardOutcome, Label, Tally, effect_text};
use crate::content::strings::Strings;
use crate::print::{Area, CARD_ASPECT, Canvas, Face, Lettering};
use crate::signal::table::CARDS;
use crate::signal::{CardTest, ScoredWindow};

const CARD_WIDTH: f32 = 62.0;
const PITCH: f32 = 77.0;

pub fn print(
    form: &mut Canvas,
    area: Area,
    test: &CardTest<Label>,
    windows: &[ScoredWindow<Label>],
    strings: &Strings,
) {
    let area = heading(form, area, strings.get("sitting.cards.title"));
    let mut tallies = Tally::of(windows);
    // A file may name any number of cards. The target and the strongest are the ones to show.
    tallies.sort_by(|a, b| {
        let strength = |tally: &Tally| tally.mean_z.unwrap_or(f64::MIN);
        (b.is_target.cmp(&a.is_target)).then(strength(b).total_cmp(&strength(a)))
    });
    tallies.truncate(*CARDS.end());
    tallies.sort_by_key(|tally| tally.label.card(strings).map(|card| card.rank));
    for (place, tally) in tallies.iter().enumerate() {
        let left = area.left + 6.0 + PITCH * place as f32;
        let slot = Area::new(left, area.top + 8.0, CARD_WIDTH, CARD_WIDTH * CARD_ASPECT);
        print_card(form, slot, tally, strings);
    }

    let outcome = CardOutcome::of(test, windows);
    let named = outcome.guess_and_card(strings, |name| shortened(name, TYPED, 170.0));
    let said = [outcome.guess_key(), outcome.reaction_key()].map(|key| strings.get(key));
    let said = said.join(" ");
    let result = Lettering::new(Face::TypewriterBold, 20.0, BLACK);
    for (line, down, lettering) in [
        (&said, 158.0, result),
        (&effect_text(test, strings), 181.0, TYPED),
        (&named, 202.0, TYPED),
    ] {
        let at = [area.left, area.top + down];
        form.text(line, at, lettering.fitted(line, area.width));
    }
}

fn print_card(form: &mut Canvas, slot: Area, tally: &Tally, strings: &Strings) {
    if let Some(card) = tally.label.card(strings) {
        form.paste(&card.face(CARD_WIDTH as u32), slot.at(0.0, 0.0));
    } else {
        form.block(slot, 5.0, PAPER);
        form.frame(slot, 5.0, 1.0, PENCIL);
        let lettering = Lettering::new(Face::Sans, 12.0, BLACK).centred();
        let room = slot.width - 6.0;
        let name = shortened(&tally.label.text(strings), lettering, 3.0 * room);
        let lines = lettering.wrap(&name, room);
        for (line, down) in lines.iter().zip([0.3, 0.47, 0.64, 0.81]) {
            form.text(line, slot.at(0.5, down), lettering);
        }
    }
    let [middle, foot] = slot.at(0.5, 1.0);
    let colour = if tally.is_target { VIOLET } else { BLACK };
    let figure = Lettering::new(Face::TypewriterBold, 15.0, colour).centred();
    let mean = strings.decimal(tally.mean_text());
    form.text(&mean, [middle, foot + 20.0], figure);
    let caption = if tally.is_target {
        form.frame(slot.inset(-3.0), 7.0, 2.0, VIOLET);
        strings.get("sitting.sheet.target")
    } else {
        strings.get("sitting.sheet.mean_z")
    };
    let small = TINY.fitted(caption, PITCH - 4.0);
    form.text(caption, [middle, foot + 34.0], small);
}
