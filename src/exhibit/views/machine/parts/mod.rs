//! The parts of the P-7. Each file models one, and moves it if it moves.

mod accessories;
pub mod cable;
pub mod case;
mod cuff;
mod deck;
pub mod dial;
mod hardware;
pub mod knob;
pub mod label;
pub mod lid;
pub mod paper_drive;
pub mod pen_arm;
mod room;
pub mod stamp;

use bevy::prelude::*;

use super::modelling::Model;
use crate::content::strings::Strings;
use crate::exhibit::examination::KnobId;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        knob::plugin,
        dial::plugin,
        label::plugin,
        pen_arm::plugin,
        paper_drive::plugin,
        cable::plugin,
        accessories::plugin,
        cuff::plugin,
        lid::plugin,
        case::plugin,
        stamp::plugin,
    ));
}

/// Everything that stands still. Nearer things come first, so that fewer pixels are shaded twice.
pub fn model(strings: &Strings) -> Model {
    let mut model = Model::new();
    // The atlas of prints is nearly full, and takes them in this order: the widest first.
    let engravings = deck::engrave(&mut model, strings);
    accessories::build(&mut model);
    cuff::build(&mut model);
    cable::build(&mut model);
    pen_arm::build(&mut model);
    paper_drive::build(&mut model);
    dial::build(&mut model, strings);
    deck::build(&mut model, engravings);
    case::build(&mut model);
    lid::build(&mut model, strings);
    knob::build(&mut model);
    stamp::build(&mut model);
    room::build(&mut model, strings);
    model
}

pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Visible
    } else {
        Visibility::Hidden
    }
}

/// Something that answers a touch.
#[derive(Component)]
pub struct Touchable {
    /// The strings table that holds its `name` and its `line`.
    pub key: &'static str,
    pub knob: Option<KnobId>,
    /// Where two overlap on screen, the lower rank is touched.
    pub rank: u8,
    /// Points in the room that enclose it.
    pub hull: Vec<Vec3>,
}

impl Touchable {
    /// As the hotspots list them: the knobs first, in their own order.
    pub fn in_order<'a>(parts: impl Iterator<Item = &'a Self>) -> Vec<&'a Self> {
        let mut parts: Vec<_> = parts.collect();
        parts.sort_by_key(|part| (part.rank, part.knob.map(|knob| knob as u8), part.key));
        parts
    }

    /// A box that stands on a place.
    fn block(
        key: &'static str,
        rank: u8,
        place: Transform,
        [width, height, depth]: [f32; 3],
    ) -> Self {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        Self::prism(
            key,
            rank,
            place,
            &corners.map(|[x, z]| vec2(x * width, z * depth)),
            height,
        )
    }

    /// A cylinder that stands on a place.
    fn round(key: &'static str, rank: u8, place: Transform, radius: f32, height: f32) -> Self {
        let rim =
            (0..24_u8).map(|step| Vec2::from_angle(f32::from(step) * 15_f32.to_radians()) * radius);
        Self::prism(key, rank, place, &rim.collect::<Vec<_>>(), height)
    }

    fn prism(key: &'static str, rank: u8, place: Transform, base: &[Vec2], height: f32) -> Self {
        let hull = base
            .iter()
            .flat_map(|flat| [0.0, height].map(|y| place * vec3(flat.x, y, flat.y)));
        Self {
            key,
            knob: None,
            rank,
            hull: hull.collect(),
        }
    }
}
