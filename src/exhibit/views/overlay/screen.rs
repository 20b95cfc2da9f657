//! What every part of the overlay draws with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, Rect, Ui, UiBuilder};

use super::output;
use super::widgets::{Button, Icon, Tone};
use crate::desk::Claim;
use crate::desk::edition::{Fact, Tiles};
use crate::exhibit::display::{Hotspots, Layout};
use crate::exhibit::examination::unattended::Attract;
use crate::exhibit::examination::{Clock, Command, Paper, Venue, Visitor, Words};

/// The window's egui context, which `bevy_egui` itself lends only for writing.
#[derive(Resource)]
pub struct Context(pub egui::Context);

/// It can read the state, and change it only by sending a command.
#[derive(SystemParam)]
pub struct Screen<'w> {
    context: Res<'w, Context>,
    pub layout: Res<'w, Layout>,
    pub words: Res<'w, Words>,
    pub visitor: Res<'w, Visitor>,
    pub venue: Res<'w, Venue>,
    pub paper: Res<'w, Paper>,
    pub clock: Res<'w, Clock>,
    pub hotspots: Res<'w, Hotspots>,
    attract: Option<Res<'w, Attract>>,
}

impl Screen<'_> {
    pub fn context(&self) -> &egui::Context {
        &self.context.0
    }

    pub fn send(&self, command: impl Into<Command>) {
        output::send(self.context(), command);
    }

    /// A button with the words of a strings key.
    pub fn button<'a>(
        &'a self,
        key: &'a str,
        tone: Tone,
        command: impl Into<Command>,
    ) -> Button<'a> {
        Button::new(key, self.words.get(key), tone, command)
    }

    pub fn close_button(&self, command: Command) -> Button<'_> {
        let button = self.button("overlay.close", Tone::Quiet, command);
        button.icon(Icon::Close)
    }

    pub fn keep_drawing_if(&self, is_moving: bool) {
        output::with(self.context(), |output| output.is_moving |= is_moving);
    }

    /// In the attract loop, cards are only for reading.
    pub fn is_attracting(&self) -> bool {
        self.attract
            .as_ref()
            .is_some_and(|attract| attract.is_running())
    }

    /// In an edition with facts, no verdict is shown without this.
    pub fn fact(&self, claim: &Claim) -> Option<&Fact> {
        self.venue.languages[self.visitor.language].facts.of(claim)
    }

    /// Whether the Chair can read this visitor's own pulse.
    pub fn offers_own_pulse(&self) -> bool {
        self.venue.settings().chair.enabled && self.visitor.chair.can_read_pulse()
    }

    /// How far through a flourish is, from 0 to 1. With the motion paused it is over at once.
    pub fn unless_paused(&self, through: f32) -> f32 {
        through.max(self.visitor.preferences.motion_paused.into())
    }

    /// The word tiles, if they are on offer.
    pub fn tiles(&self) -> Option<&Tiles> {
        let tiles = self.venue.languages[self.visitor.language].tiles.as_ref();
        tiles.filter(|_| self.venue.input.has_tiles())
    }

    /// A place to draw, over whatever was drawn before it.
    pub fn ui(&self, name: &str, region: Rect) -> Ui {
        // A tiny window can turn a region inside out, which egui does not allow.
        let region = Rect::from_min_size(region.min, region.size().max(egui::Vec2::splat(1.0)));
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(region);
        let mut ui = Ui::new(self.context().clone(), Id::new(name), builder);
        ui.set_clip_rect(self.layout.screen);
        ui
    }
}
