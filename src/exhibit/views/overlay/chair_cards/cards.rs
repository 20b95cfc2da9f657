//! Guess the card: the hand, the guess, and the cards themselves.

use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, Shadow, Stroke, StrokeKind, Ui, vec2};

use super::form::{Form, hand_focus_to};
use crate::chair::{Action, Card, CardRound, CardsAction, CardsStep, RoundLength, Sitting};
use crate::exhibit::display::TARGET;
use crate::exhibit::views::overlay::widgets::{self, Button, Tone, typed_bold};
use crate::exhibit::views::overlay::{controls, theme};
use crate::print::CARD_ASPECT;
use crate::sensors::SensorKind;

const GAP: f32 = 8.0;
const CAPTION_HEIGHT: f32 = 20.0;
const BAR_HEIGHT: f32 = 13.0;
const WIDEST_CARD: f32 = 110.0;
/// The bars span at least this much `Z`, so that cards which hardly differ look alike.
const LEAST_SPAN_Z: f64 = 1.5;
/// Past this a face is stretched, so that no window's size asks for a huge texture.
const WIDEST_PIXELS: f32 = 900.0;

pub fn hand(form: &mut Form, sitting: &Sitting) {
    let (words, Some(round)) = (form.words, sitting.cards()) else {
        return;
    };
    let (lead, start) = match sitting.kind() {
        SensorKind::Simulated => ("sitting.cards.simulated_picks", "sitting.cards.begin"),
        _ => ("sitting.cards.pick", "sitting.cards.picked"),
    };
    form.way_out("sitting.back", Action::Back);
    form.next(start, CardsAction::Start);
    form.show(words.get("sitting.cards.title"), |form, ui| {
        form.headline(ui, words.get(lead));
        spread(form, ui, round, &[], form.room_before(ui, 92.0));
        widgets::small(ui, words.get("sitting.cards.length"));
        let choices = RoundLength::ALL.map(|length| {
            let minutes = (length.seconds() / 60.0).round();
            let label = words.fill("sitting.cards.minutes", &[("minutes", &minutes)]);
            let choice = CardsAction::ChooseLength(length);
            Button::new(length, label, Tone::Plain, choice).tab(length == round.length)
        });
        widgets::buttons(ui, choices);
    });
}

pub fn guess(form: &mut Form, sitting: &Sitting) {
    let (words, Some(round)) = (form.words, sitting.cards()) else {
        return;
    };
    let simulated = round.simulated_target;
    form.way_out("sitting.cancel", Action::Back);
    if let Some(place) = simulated {
        form.next("sitting.cards.reveal", CardsAction::Reveal(place));
    }
    form.show(words.get("sitting.cards.guess_title"), |form, ui| {
        let guess = match round.guess {
            Some(card) => {
                let words = words.for_sentence(&["sitting.cards.guess", "sitting.card."]);
                words.fill("sitting.cards.guess", &[("card", &card.name(words))])
            }
            None => words.get("sitting.cards.no_guess").to_owned(),
        };
        form.headline(ui, &guess);
        let key = simulated.map_or("sitting.cards.which", |_| "sitting.cards.simulated_which");
        form.say(ui, words.get(key));
        spread(form, ui, round, &[], form.room_before(ui, 8.0));
    });
}

/// The hand in one row or two, whichever shows it larger within about `height`. `reactions` are
/// each card's mean `Z`, as a bar under it, or empty for no bars.
pub fn spread(form: &Form, ui: &mut Ui, round: &CardRound, reactions: &[Option<f64>], height: f32) {
    let bar_height = BAR_HEIGHT * reactions.len().min(1) as f32;
    let under = bar_height + round.guess.map_or(0.0, |_| CAPTION_HEIGHT);
    let room = ui.available_width();
    let width_in = |rows: usize| {
        let across = room / round.hand.len().div_ceil(rows) as f32 - GAP;
        let down = (height / rows as f32 - under - GAP) / CARD_ASPECT;
        across.min(down.max(TARGET)).clamp(8.0, WIDEST_CARD).floor()
    };
    let rows = if width_in(2) > width_in(1) { 2 } else { 1 };
    let size = vec2(1.0, CARD_ASPECT) * width_in(rows);
    let pitch = size + vec2(GAP, GAP + under);
    let (_, area) = ui.allocate_space(vec2(room, pitch.y * rows as f32));

    let per_row = round.hand.len().div_ceil(rows).max(1);

    for (place, &card) in round.hand.iter().enumerate() {
        let (row, column) = (place / per_row, place % per_row);
        let in_row = (round.hand.len() - row * per_row).min(per_row) as f32;
        let offset = vec2(column as f32 - in_row / 2.0, row as f32) * pitch;
        let corner = area.center_top() + offset + vec2(GAP, GAP) / 2.0;
        let rect = Rect::from_min_size(corner.round(), size);
        show_card(form, ui, rect, round, place);
        let mut foot = rect.with_min_y(rect.bottom() + 6.0);
        if let Some(length) = bar_length(reactions, place) {
            let track = foot.with_max_y(foot.top() + bar_height - 5.0);
            let bar = track.with_max_x(track.left() + length * track.width());
            ui.painter().rect_filled(track, 2.0, theme::RULE);
            ui.painter().rect_filled(bar, 2.0, theme::VIOLET);
        }
        if round.guess == Some(card) {
            let caption = form.words.get("sitting.cards.guessed");
            controls::text(ui, &format!("{}: {caption}", card.name(form.words)));
            foot.min.y += bar_height - 2.0;
            foot.max.y = foot.top() + CAPTION_HEIGHT;
            let place = foot.expand2(vec2(2.0 * GAP, 0.0));
            typed_bold(15.0, theme::INK).write(ui, caption, place, Align2::CENTER_TOP);
        }
    }
}

/// From a stub, for the card that stirred least, to 1.
fn bar_length(reactions: &[Option<f64>], place: usize) -> Option<f32> {
    let all = || reactions.iter().flatten().copied();
    let (least, most) = (all().reduce(f64::min)?, all().reduce(f64::max)?);
    let share = ((*reactions.get(place)?)? - least) / (most - least).max(LEAST_SPAN_Z);
    Some(0.1 + 0.9 * share as f32)
}

/// Once the machine has guessed, a press on a card reveals it as the hidden one.
fn show_card(form: &Form, ui: &Ui, rect: Rect, round: &CardRound, place: usize) {
    let card = round.hand[place];
    paint_face(ui, rect, Some(card));
    let ring = |ui: &Ui, colour| {
        let stroke = Stroke::new(3.0, colour);
        (ui.painter()).rect_stroke(rect, rect.width() * 0.06, stroke, StrokeKind::Outside);
    };
    if round.target == Some(card) {
        ring(ui, theme::VIOLET);
    }
    let name = card.name(form.words);
    if round.step != CardsStep::Guess || round.simulated_target.is_some() {
        return controls::text(ui, &name);
    }
    let id = ui.id().with(card);
    hand_focus_to(ui, id);
    let response = ui.interact(rect, id, Sense::click());
    if response.hovered() || response.has_focus() {
        ring(ui, theme::INK);
    }
    if controls::clicked(ui, response, &name, None) {
        form.screen.send(CardsAction::Reveal(place));
    }
}

/// Paints a card's face, or its back, with a little shadow. Each is printed once at the size shown.
pub fn paint_face(ui: &Ui, rect: Rect, card: Option<Card>) {
    let width = (rect.width() * ui.pixels_per_point())
        .round()
        .clamp(8.0, WIDEST_PIXELS) as u32;
    let texture = widgets::printed(ui.ctx(), Id::new((card, width)), || {
        card.map_or_else(|| Card::back(width), |card| card.face(width))
    });
    let painter = ui.painter();
    let depth = rect.width() * 0.05;
    let shadow = Shadow {
        offset: [0.3, 0.6].map(|share| (share * depth) as i8),
        blur: (2.0 * depth) as u8,
        spread: 0,
        color: Color32::from_black_alpha(110),
    };
    painter.add(shadow.as_shape(rect, rect.width() * 0.07));
    painter.image(texture.id(), rect, widgets::WHOLE_TEXTURE, Color32::WHITE);
}
