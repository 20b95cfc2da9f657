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
pub mod touchable;

use bevy::prelude::*;

use super::modelling::Model;
use crate::content::strings::Strings;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        knob::plugin,
        dial::plugin,
        label::plugin,
        pen_arm::plugin,
        paper_drive::plugin,
        cable::plugin,
        stamp::plugin,
    ));
}

/// Everything that stands still. Nearer things come first, so that fewer pixels are shaded twice.
pub fn model(strings: &Strings) -> Model {
    let mut model = Model::default();
    // The atlas of prints is nearly full, and takes them in this order: the widest first.
    let engravings = deck::print(&mut model, strings);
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
