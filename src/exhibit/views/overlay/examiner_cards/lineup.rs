//! The four suspects: questioned one by one, and then lined up.

use bevy_egui::egui::{
    Align2, Color32, Id, Rect, Sense, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2, vec2,
};

use crate::base::trace::lines;
use crate::content::strings::Strings;
use crate::examiner::{ExaminerAction, ExaminerGame, ExaminerStep, Round, SUSPECTS};
use crate::exhibit::display::TARGET;
use crate::exhibit::examination::{StampFace, timeline};
use crate::exhibit::views::overlay::widgets::{
    self, Asked, Icon, Tone, WHOLE_TEXTURE, sans, typed_bold,
};
use crate::exhibit::views::overlay::{Screen, controls, theme};
use crate::print;

const GAP: f32 = 7.0;
/// How long a chart takes to turn over, and how long after the one before it begins.
const TURN_SECONDS: f64 = 0.36;
const STAGGER_SECONDS: f64 = 0.22;
const SKIN_PEN: usize = 1;

/// The story, and then each suspect's answer while the pens draw it.
pub fn questioning(screen: &Screen, game: &ExaminerGame) {
    let words = &screen.words;
    let ui = widgets::card(screen, "suspect", screen.card_room());
    let number = (game.suspect_in_chair()).map(|suspect| (suspect + 1).to_string());
    let (said, note, ink) = if let Some(number) = &number {
        let answer = words.fill("examiner.answer", &[("number", number)]);
        let exchange = format!("{} {answer}", words.get("examiner.question"));
        (exchange, "examiner.suspects", theme::VIOLET)
    } else {
        (story(game, words), "examiner.title", theme::INK)
    };
    controls::announce(&ui, &said);
    let asked = Asked {
        tag: number.as_deref(),
        question: &said,
        note: words.get(note),
        ink,
    };
    let room = ui.max_rect();
    let corner = Align2::RIGHT_CENTER.anchor_size(room.right_center(), Vec2::splat(TARGET));
    widgets::question(&ui, room.with_max_x(corner.left()), &asked);
    let skip = screen.button("examiner.skip", Tone::Quiet, ExaminerAction::Next);
    skip.icon(Icon::Fast).show_at(&ui, corner);
}

/// The four charts side by side, under what the examiner says of them.
pub fn show(screen: &Screen, game: &ExaminerGame) {
    let (words, room) = (&screen.words, screen.card_room());
    let ui = screen.ui("lineup", room);
    let is_revealed = game.step == ExaminerStep::Reveal;
    let (said, aside) = match game.stamped().count() {
        _ if is_revealed => (game.outcome_key(), words.get("examiner.made_up").to_owned()),
        1 => ("examiner.stamp_one", story(game, words)),
        _ => ("examiner.stamp_two", story(game, words)),
    };

    let head = room.with_max_y(room.top() + (0.16 * room.height()).clamp(36.0, 72.0));
    ui.painter().add(widgets::stock(&ui, head, theme::CARD));
    typed_bold(30.0, theme::INK).write_centred(&ui, words.get(said), head.shrink2(vec2(10.0, 3.0)));
    controls::announce(&ui, words.get(said));

    let mut foot = room.with_min_y(room.bottom() - TARGET);
    let grid = (room.with_min_y(head.bottom() + GAP)).with_max_y(foot.top() - GAP);
    let across_and_down = match grid.aspect_ratio() {
        ..=2.6 => [2, SUSPECTS / 2],
        _ => [SUSPECTS, 1],
    };
    for (number, place) in widgets::grid(grid, across_and_down, Vec2::splat(GAP)).enumerate() {
        show_chart(&ui, screen, number, place);
    }
    if is_revealed {
        let next = screen.button("examiner.how_often", Tone::Primary, ExaminerAction::Next);
        let next = next.led_by(Icon::Go);
        let width = next.measure(&ui).max(0.24 * foot.width());
        let place = foot.with_min_x(foot.right() - width);
        foot.max.x = place.left() - GAP;
        next.show_at(&ui, place);
    }
    controls::announce(&ui, &aside);
    sans(theme::BODY_SIZE, theme::PAPER).write(&ui, &aside, foot, Align2::LEFT_CENTER);
}

/// What happened, and who is suspected.
fn story(game: &ExaminerGame, words: &Strings) -> String {
    [game.round.story(words), words.get("examiner.suspects")].join(" ")
}

/// One suspect's chart, torn off the roll. Its back says who drew it.
fn show_chart(ui: &Ui, screen: &Screen, number: usize, place: Rect) {
    let (game, scale) = (&screen.visitor.examiner, ui.pixels_per_point());
    let pixels = (place.size() * scale).round().max(vec2(1.0, 1.0));
    let name = Id::new((game.round.number, number, pixels.x as u32, pixels.y as u32));
    let chart = widgets::printed(ui.ctx(), name, || {
        let seconds = Round::chart_seconds(number);
        print::torn_off_chart(&game.round.trace, seconds, pixels.into(), scale)
    });
    let turned = match game.step {
        ExaminerStep::Reveal => {
            let seconds = game.step_seconds() - STAGGER_SECONDS * number as f64;
            screen.unless_paused((seconds / TURN_SECONDS).clamp(0.0, 1.0) as f32)
        }
        _ => 0.0,
    };
    if turned <= 0.0 {
        return front(ui, screen, number, chart.id(), place);
    }
    let narrowed = place.scale_from_center2(vec2((2.0 * turned - 1.0).abs(), 1.0));
    if turned < 0.5 {
        (ui.painter()).image(chart.id(), narrowed, WHOLE_TEXTURE, Color32::WHITE);
    } else {
        ui.painter().add(widgets::stock(ui, narrowed, theme::CARD));
    }
    if turned >= 1.0 {
        back(ui, screen, number, chart.id(), place);
    }
}

fn front(ui: &Ui, screen: &Screen, number: usize, chart: TextureId, place: Rect) {
    let game = &screen.visitor.examiner;
    let (words, painter) = (&screen.words, ui.painter());
    painter.add(widgets::stock(ui, place, theme::PAPER));
    painter.image(chart, place, WHOLE_TEXTURE, Color32::WHITE);
    let side = (0.17 * place.height()).clamp(18.0, 34.0);
    let tag = Rect::from_min_size(place.min + vec2(4.0, 4.0), vec2(side, side));
    painter.rect_filled(tag, 2.0, theme::VIOLET);
    let style = typed_bold((0.75 * side).round(), theme::PAPER);
    style.write_at(ui, number + 1, tag.center(), Align2::CENTER_CENTER);
    let since_stamp = game.since_stamp(number);
    if let Some(seconds) = since_stamp {
        let fallen = screen.unless_paused((1.0 + seconds / timeline::FALL).clamp(0.0, 1.0) as f32);
        let mark = place.scale_from_center(0.86);
        widgets::stamp(ui, StampFace::on_suspect(number), words, mark, fallen);
    }
    if game.step != ExaminerStep::Lineup {
        return;
    }
    let response = ui.interact(place, Id::new(("suspect", number)), Sense::click());
    if response.hovered() || since_stamp.is_some() {
        let edge = Stroke::new(3.0, since_stamp.map_or(theme::LILAC, |_| theme::RED));
        painter.rect_stroke(place, 0.0, edge, StrokeKind::Inside);
    }
    widgets::focus_ring(ui, &response, theme::VIOLET);
    let key = if game.round.suspects[number].is_nervous {
        "examiner.jumpy_chart"
    } else {
        "examiner.calm_chart"
    };
    let label = words.fill(key, &[("number", &(number + 1))]);
    if controls::clicked(ui, response, &label, Some(since_stamp.is_some())) {
        screen.send(ExaminerAction::Stamp(number));
    }
}

/// Who it was and why, over the skin pen's line, so that the twins can still be compared.
fn back(ui: &Ui, screen: &Screen, number: usize, chart: TextureId, place: Rect) {
    let game = &screen.visitor.examiner;
    let (words, suspect) = (&screen.words, game.round.suspects[number]);
    let (name, why) = (suspect.name(words), game.round.why(suspect, words));
    let inside = place.shrink2((0.045 * place.size()).max(vec2(6.0, 3.0)));
    let (text, foot) = inside.split_top_bottom_at_fraction(0.62);
    let (top, reason) = text.split_top_bottom_at_fraction(0.5);
    let ink = if suspect.is_lying {
        theme::RED
    } else {
        theme::INK
    };
    let reason = reason.shrink2(vec2(0.0, 2.0));
    // All four cards share their sizes of type.
    let all = game.round.suspects;
    let names = all.map(|suspect| suspect.name(words));
    let size =
        typed_bold(23.0, ink).size_to_fit(ui, names.iter().map(|name| (&**name, top.size())));
    typed_bold(size, ink).write(ui, &name, top, Align2::LEFT_CENTER);
    (ui.painter()).hline(top.x_range(), top.bottom(), (1.2, theme::HEAD_RULE));
    let whys = all.map(|suspect| (game.round.why(suspect, words), reason.size()));
    let size = sans(18.0, theme::INK).size_to_fit(ui, whys);
    sans(size, theme::INK).write(ui, why, reason, Align2::LEFT_CENTER);

    let (line, fate) = foot.split_left_right_at_fraction(0.4);
    let lane = [1.15, -1.15].map(|value| lines::down(SKIN_PEN, value));
    let lane = Rect::from_min_max(pos2(0.02, lane[0]), pos2(0.98, lane[1]));
    ui.painter().image(chart, line, lane, Color32::WHITE);
    let fate = fate.with_min_x(fate.left() + 6.0);
    let mut told = format!("{}. {name}. {why}", number + 1);
    if game.since_stamp(number).is_some() {
        let face = StampFace::on_suspect(number);
        widgets::stamp(ui, face, words, fate, 1.0);
        told = format!("{told} {}.", words.get(face.key));
    } else if suspect.is_lying {
        let free = words.get("examiner.went_free");
        typed_bold(21.0, theme::VIOLET).write_centred(ui, free, fate);
        told = format!("{told} {free}.");
    }
    controls::announce(ui, &told);
}
