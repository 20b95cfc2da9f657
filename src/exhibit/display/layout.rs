//! Where things go in the window, in the overlay's points.

use std::iter::successors;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Pos2, Rangef, Rect as Region, vec2};

use super::room::Room;
use super::spread::{self, BuildingLayout};
use crate::chair::Sitting;
use crate::examiner::ExaminerStep;
use crate::exhibit::examination::unattended::Attract;
use crate::exhibit::examination::{Act, FrameStep, Mode, Venue, Visitor};

/// The least height and width of anything that can be pressed.
pub const TARGET: f32 = 44.0;
/// A window this many times as wide as it is tall has its cards in a column.
const WIDE_FROM: f32 = 1.15;
/// With its shorter side above this, a screen has wider margins.
const ROOMY_ABOVE: f32 = 500.0;
/// Lowered controls keep at least this much height. A screen with no more is all within reach.
const LEAST_REACH: f32 = 330.0;
/// Every part's note is the same size, so that its buttons stay under the finger.
pub const NOTE_HEIGHT: f32 = 204.0;
/// The height that one of the Chair's forms asks for.
const FORM_HEIGHT: f32 = 500.0;
/// With less height than this for itself and its strip, the machine steps aside.
const LEAST_SCENE: f32 = 260.0;
const LEAST_STRIP: f32 = 72.0;
/// A narrower header has no room for the title beside its tabs, which then takes a line this tall.
const TITLE_BESIDE_FROM: f32 = 540.0;
const TITLE_LINE: f32 = 17.0;
/// Well off any screen.
const FAR: f32 = 1000.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::opening(Vec2::new(1280.0, 720.0)))
        .init_resource::<UpcomingLayouts>()
        .add_systems(Update, lay_out.in_set(FrameStep::Measure));
}

/// What the screen is given over to. The layout and the camera both follow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Staging {
    /// The whole machine, beside a card.
    #[default]
    Whole,
    /// The pens and dials, over the strip and a few large words.
    Pens,
    /// The paper from above, beside the examiner's cards.
    Paper,
    /// One part, close, beside its note.
    Part,
    /// One knob, close, beside Be the examiner's building.
    Knob,
    /// On a phone, the machine steps aside for a card that needs the whole screen.
    Aside,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub staging: Staging,
    /// Logical pixels to a point: the overlay grows with the window.
    pub zoom: f32,
    pub pixels_per_point: f32,
    pub screen: Region,
    /// Where controls and pages may go: the screen, or its lower part for a seated visitor.
    pub reach: Region,
    /// The name and the switches, or the attract loop's invitation.
    pub header: Region,
    /// The name's own line, where the header is too narrow for it.
    pub title: Option<Region>,
    /// Where the P-7 is framed.
    pub stage: Region,
    /// It has no height while it has stepped aside with the machine.
    pub strip: Region,
    /// The room for the cards of the act or the step at hand.
    pub card: Region,
    /// For the kiosk's own buttons.
    pub kiosk_bar: Option<Region>,
    pub building: Option<BuildingLayout>,
    gutter: f32,
}

/// Those of the two stagings that usually come next, so that their pictures can be taken early.
#[derive(Resource, Default)]
pub struct UpcomingLayouts(pub Vec<Layout>);

/// What shapes the layout besides the window.
#[derive(Clone, Copy, Debug, Default)]
struct Conditions {
    staging: Staging,
    mode: Mode,
    form: Option<ChairForm>,
    /// Be the examiner's four charts are on show, and whether they are to be pressed.
    lineup: Option<bool>,
    kiosk: bool,
    reach_low: bool,
    /// Which shot of the attract loop. Its header changes ends with each, which moves everything else too.
    attract_shot: Option<u64>,
}

/// One of the Chair's forms, which needs more height than a card of the Desk's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChairForm {
    Alone,
    /// It is about what the pens are drawing this moment.
    WithStrip,
}

impl Layout {
    /// The Desk's first act, outside a kiosk.
    pub fn opening(window: Vec2) -> Self {
        Self::new(window, 1.0, Conditions::default())
    }

    fn new(window: Vec2, scale_factor: f32, conditions: Conditions) -> Self {
        let window = window.max(Vec2::ONE);
        let wide = window.x >= WIDE_FROM * window.y;
        let zoom = zoom(window, wide, conditions.kiosk);
        let screen = Region::from_min_size(Pos2::ZERO, vec2(window.x, window.y) / zoom);
        let (width, height) = (screen.width(), screen.height());
        let reach = screen.with_min_y(if conditions.reach_low {
            (height / 2.0).min(height - LEAST_REACH).max(0.0)
        } else {
            0.0
        });
        let roomy = screen.size().min_elem() > ROOMY_ABOVE;
        let (margin, gap) = if roomy { (18.0, 10.0) } else { (8.0, 6.0) };
        let mut room = Room {
            rest: screen.shrink(margin),
            gap,
        };

        let (mut staging, mut header) = (conditions.staging, None);
        if let Some(shot) = conditions.attract_shot {
            let height = (height * if wide { 0.11 } else { 0.075 }).clamp(50.0, 80.0);
            header = Some(if shot.is_multiple_of(2) {
                room.bottom(height)
            } else {
                room.top(height)
            });
        }
        let has_bar = conditions.kiosk && header.is_none();
        let has_column = wide && staging != Staging::Pens && conditions.lineup.is_none();
        // Be the examiner's header spans the screen at every step, so that its tabs stay put.
        let is_beside_header = has_column && conditions.mode != Mode::Examiner;
        let beside_header = is_beside_header.then(|| column(&mut room, staging, width, reach));
        let (header, title) = match header {
            Some(invitation) => (invitation, None),
            None => header_and_title(&mut room, margin, conditions.reach_low),
        };
        let mut column =
            beside_header.or_else(|| has_column.then(|| column(&mut room, staging, width, reach)));
        let mut low_row = (wide && staging == Staging::Pens).then(|| Room {
            rest: room.bottom(low_card_height(conditions.mode, height)),
            gap,
        });
        let kiosk_bar = has_bar.then(|| match (&mut column, &mut low_row) {
            (Some(column), _) => column.bottom(TARGET),
            (_, Some(row)) => row
                .side(230.0, false)
                .with_min_y(row.rest.bottom() - TARGET),
            _ => room.bottom(TARGET),
        });
        let (card, stage);
        let (mut strip, mut building) = (screen.with_min_y(height), None);
        if staging == Staging::Knob {
            let parts = spread::building(room, column);
            (card, stage, building) = (parts.0, parts.1, Some(parts.2));
        } else if let Some(is_pressed) = conditions.lineup {
            let machine;
            (card, machine) = spread::lineup(room, wide, reach.top() * f32::from(is_pressed));
            staging = machine.map_or(Staging::Aside, |_| staging);
            stage = machine.map_or(card, |stage| stage.expand2(vec2(margin, 0.0)));
            strip = card.with_max_y(card.top());
        } else {
            card = if let Some(cards) = column.or(low_row) {
                cards.rest
            } else {
                let wanted;
                (staging, wanted) = upright_card(conditions, height, &room);
                room.bottom(wanted.min(room.rest.bottom() - reach.top()))
            };
            if staging == Staging::Aside {
                (strip, stage) = (room.bottom(room.rest.height().max(0.0)), card);
            } else {
                let is_tall = wide || staging == Staging::Pens;
                let share = if is_tall { 0.19 } else { 0.125 };
                strip = room.bottom((height * share).clamp(LEAST_STRIP, 190.0));
                stage = room.rest.expand2(vec2(margin, 0.0)).with_max_y(strip.top());
            }
        }
        Self {
            staging,
            zoom,
            pixels_per_point: zoom * scale_factor,
            screen,
            reach,
            header,
            title,
            stage,
            strip,
            card,
            kiosk_bar,
            building,
            // The Chair's pens have the longer names.
            gutter: if conditions.mode == Mode::Chair {
                66.0
            } else {
                46.0
            } + if width < 520.0 { 0.0 } else { 12.0 },
        }
    }

    /// The part of the strip that takes ink. The rest is a gutter for the lanes' names.
    pub fn paper(&self) -> Region {
        self.strip
            .with_min_x((self.strip.left() + self.gutter).min(self.strip.right()))
    }

    /// The heights at which the room is seen at all. Behind the header and the title, and above and
    /// below the one knob, there is only the dark.
    pub fn seen(&self) -> Rangef {
        let top = self.title.map_or(-FAR, |title| title.bottom());
        let seen = if self.header.center().y < self.screen.center().y {
            Rangef::new(self.header.bottom(), self.screen.bottom() + FAR)
        } else {
            Rangef::new(top, self.header.top())
        };
        match self.staging {
            Staging::Knob => seen.intersection(self.stage.y_range()),
            _ => seen,
        }
    }

    /// Where the room is lit. In a close shot it is dark behind the cards.
    pub fn lit(&self) -> Region {
        if self.staging == Staging::Knob {
            return self.stage.expand2(vec2(22.0, 8.0));
        }
        let mut lit = Region::from_x_y_ranges(self.screen.x_range().expand(FAR), self.seen());
        if matches!(self.staging, Staging::Pens | Staging::Paper | Staging::Part) {
            lit.max.y = self.strip.top() + 0.2 * self.strip.height();
        }
        if self.card.right() < self.strip.left() {
            lit.min.x = self.card.right() - 0.1 * self.card.width();
        }
        lit
    }

    /// A region as shares of the window, y down.
    pub fn shares(&self, region: Region) -> Rect {
        let share = |at: Pos2| Vec2::new(at.x / self.screen.width(), at.y / self.screen.height());
        Rect::from_corners(share(region.min), share(region.max))
    }
}

/// Cuts the header, and the title's own line if the header is narrow.
fn header_and_title(room: &mut Room, margin: f32, is_low: bool) -> (Region, Option<Region>) {
    room.rest.min.y -= margin / 2.0;
    let is_narrow = room.rest.width() < TITLE_BESIDE_FROM;
    let title = is_narrow.then(|| room.top(TITLE_LINE));
    room.rest.min.y -= room.gap * f32::from(is_narrow);
    if is_low {
        return (room.bottom(TARGET), title);
    }
    let header = room.top(TARGET + margin / 4.0 * f32::from(!is_narrow));
    room.rest.min.y -= room.gap;
    (header, title)
}

/// Cuts the cards' column from a wide screen.
fn column(room: &mut Room, staging: Staging, screen_width: f32, reach: Region) -> Room {
    // The paper is at the machine's left end, so cards on that side of it lie on the desk.
    let is_paper = staging == Staging::Paper;
    let width = if is_paper {
        (screen_width * 0.37).clamp(340.0, 480.0)
    } else {
        (screen_width * 0.3).clamp(310.0, 420.0)
    };
    let rest = room.side(width, is_paper);
    Room {
        rest: rest.with_min_y(rest.top().max(reach.top())),
        gap: room.gap,
    }
}

/// On a wide screen of this height, for the card under the pens.
fn low_card_height(mode: Mode, height: f32) -> f32 {
    match mode {
        Mode::Desk | Mode::Examiner => (height * 0.15).clamp(62.0, 120.0),
        Mode::Chair => (height * 0.2).clamp(104.0, 150.0),
    }
}

/// On an upright screen of this height: the staging, and how much of the room its card asks for.
fn upright_card(conditions: Conditions, height: f32, room: &Room) -> (Staging, f32) {
    let all = room.rest.height();
    let wanted = match (conditions.staging, conditions.form) {
        (Staging::Part, _) => NOTE_HEIGHT,
        (Staging::Pens, None) => (height * 0.17).clamp(104.0, 200.0),
        (Staging::Pens, Some(_)) => (height * 0.29).clamp(176.0, 240.0),
        (Staging::Paper, None) => all - (height - 403.0).clamp(0.37 * height, 0.45 * height),
        (_, None) => all - (height * 0.45).min(height - 320.0).max(120.0),
        (_, Some(form)) if all - FORM_HEIGHT < LEAST_SCENE && !conditions.reach_low => {
            let strip = (LEAST_STRIP + room.gap) * f32::from(form == ChairForm::WithStrip);
            return (Staging::Aside, all - strip);
        }
        (_, Some(_)) => FORM_HEIGHT,
    };
    (conditions.staging, wanted)
}

fn zoom(window: Vec2, wide: bool, large_type: bool) -> f32 {
    let (least, design) = match (wide, large_type) {
        (true, false) => (Vec2::new(640.0, 320.0), Vec2::new(1280.0, 720.0)),
        (true, true) => (Vec2::new(640.0, 320.0), Vec2::new(1185.0, 666.0)),
        (false, false) => (Vec2::new(320.0, 380.0), Vec2::new(600.0, 1060.0)),
        (false, true) => (Vec2::new(320.0, 380.0), Vec2::new(600.0, 1000.0)),
    };
    let zoom = (window / design)
        .min_element()
        .max(1.0)
        .min((window / least).min_element());
    // Whole twentieths, so that dragging a window's edge does not rebuild the fonts at every pixel.
    ((zoom * 20.0 + 0.05).floor() / 20.0).max(0.1)
}

fn staging(visitor: &Visitor) -> Staging {
    match (visitor.mode, visitor.desk.act()) {
        _ if visitor.part.is_some() => Staging::Part,
        (Mode::Chair, _) => {
            match (visitor.chair.sitting_on_show()).filter(|sitting| !sitting.is_watching()) {
                Some(sitting) if sitting.is_measuring() => Staging::Pens,
                Some(_) => Staging::Paper,
                None => Staging::Whole,
            }
        }
        (Mode::Examiner, _) => match visitor.examiner.step {
            ExaminerStep::Questioning => Staging::Pens,
            ExaminerStep::Lineup | ExaminerStep::Reveal => Staging::Paper,
            ExaminerStep::Building | ExaminerStep::LastWord => Staging::Knob,
        },
        (Mode::Desk, Act::Choose) => Staging::Whole,
        (Mode::Desk, Act::Test) => Staging::Pens,
        (Mode::Desk, Act::Verdict | Act::SecondOpinion) => Staging::Paper,
    }
}

fn usually_after(staging: Staging, mode: Mode) -> Option<Staging> {
    match (staging, mode) {
        (Staging::Whole, _) => Some(Staging::Pens),
        (Staging::Pens, _) => Some(Staging::Paper),
        (Staging::Paper, Mode::Desk) => Some(Staging::Whole),
        (Staging::Paper, Mode::Examiner) => Some(Staging::Knob),
        _ => None,
    }
}

fn lay_out(
    (mut layout, mut upcoming): (ResMut<Layout>, ResMut<UpcomingLayouts>),
    window: Single<&Window, With<PrimaryWindow>>,
    (venue, visitor, attract): (Res<Venue>, Res<Visitor>, Option<Res<Attract>>),
) {
    let conditions = |staging| Conditions {
        staging,
        mode: visitor.mode,
        form: (visitor.mode == Mode::Chair && visitor.part.is_none()).then(|| {
            if (visitor.chair.sitting_on_show()).is_some_and(Sitting::is_watching) {
                ChairForm::WithStrip
            } else {
                ChairForm::Alone
            }
        }),
        lineup: (visitor.mode == Mode::Examiner && staging == Staging::Paper)
            .then_some(visitor.examiner.step != ExaminerStep::Reveal),
        kiosk: venue.kiosk,
        reach_low: visitor.preferences.reach_low,
        attract_shot: (attract.as_ref())
            .filter(|attract| attract.is_running())
            .map(|attract| attract.shot),
    };
    let staged = |staging| Layout::new(window.size(), window.scale_factor(), conditions(staging));
    let now = staging(&visitor);
    if layout.set_if_neq(staged(now)) {
        let stagings = successors(Some(now), |&staging| usually_after(staging, visitor.mode));
        upcoming.0 = stagings.skip(1).take(2).map(staged).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exhibit::tour::SIZES;

    #[test]
    fn during_a_test_the_machine_and_its_strip_hold_two_thirds_of_the_screen() {
        for size in SIZES {
            for kiosk in [false, true] {
                let conditions = Conditions {
                    staging: Staging::Pens,
                    kiosk,
                    ..default()
                };
                let layout = Layout::new(UVec2::from(size).as_vec2(), 1.0, conditions);
                // The machine runs on behind the header.
                let share = layout.strip.bottom() / layout.screen.height();
                assert!(share >= 2.0 / 3.0, "{share} at {size:?}");
            }
        }
    }
}
