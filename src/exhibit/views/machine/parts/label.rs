//! Paper labels, stuck over the first dial's names on the deck and on its face while that pen draws heart rate.

use bevy::prelude::*;

use super::hardware::BLACK_FILL;
use super::{deck, dial, knob, visible_if};
use crate::chair::chart::HEART_RATE_KEY;
use crate::content::strings::Strings;
use crate::exhibit::examination::{FrameStep, Paper};
use crate::exhibit::views::machine::modelling::finish::CARD;
use crate::exhibit::views::machine::modelling::{Model, Rotate, Shape, Solid, at};
use crate::print::{Face, Lettering};

const SIZE: [f32; 2] = [62.0, 19.5];

pub fn plugin(app: &mut App) {
    app.world_mut()
        .spawn((StuckLabel, Transform::IDENTITY, Visibility::Hidden));
    app.add_systems(Update, stick.in_set(FrameStep::Show));
}

#[derive(Component)]
pub struct StuckLabel;

pub fn stick(mut label: Single<&mut Visibility, With<StuckLabel>>, paper: Res<Paper>) {
    label.set_if_neq(visible_if(paper.trace.pens[0].label_key == HEART_RATE_KEY));
}

/// Only its lettering goes into the model, since the label comes and goes.
pub fn solid(model: &mut Model, strings: &Strings) -> Solid {
    let text = strings.get(HEART_RATE_KEY).to_uppercase();
    let print = model.prints.add(SIZE, 5.0, |canvas| {
        let lettering = Lettering::new(Face::Sans, 11.0, BLACK_FILL);
        let lettering = lettering.centred().bold().fitted(&text, SIZE[0] - 5.0);
        canvas.text(&text, [0.0, 0.34 * lettering.size], lettering);
    });
    let sticker = Shape::rectangle(SIZE, 1.0).printed(print);
    let mut solid = Solid::default();
    let on_deck = at(dial::across(0) + knob::BESIDE_DIAL, 0.6, -30.3).turned(2.0);
    solid.add(deck::bridge() * on_deck, &sticker, CARD);
    let on_face = at(0.0, 0.4, dial::NAME_BASELINE - 3.4).turned(-2.0);
    let on_face = dial::place(0) * on_face.with_scale(Vec3::splat(0.7));
    solid.add(on_face, &sticker, CARD);
    solid
}
