//! Telling the machine which parts of the room the cards hide.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::layers::PaintList;
use bevy_egui::egui::{LayerId, Shape};

use super::{Layer, Screen, theme};
use crate::exhibit::stage::Stage;

/// A card smaller than this, in square points, saves too little to be worth a hole.
const LEAST_AREA: f32 = 30_000.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, publish.in_set(Layer::End));
}

fn publish(screen: Screen, mut stage: ResMut<Stage>) {
    stage.covered = screen.context().graphics(|layers| {
        let painted = layers
            .get(LayerId::background())
            .into_iter()
            .flat_map(PaintList::all_entries);
        let cards = painted.filter_map(|painted| match &painted.shape {
            Shape::Rect(card) if card.fill == theme::CARD => {
                Some(card.rect.intersect(painted.clip_rect).shrink(theme::RADIUS))
            }
            _ => None,
        });
        let large = cards.filter(|card| card.is_positive() && card.area() > LEAST_AREA);
        large.map(|card| screen.layout.shares(card)).collect()
    });
}
